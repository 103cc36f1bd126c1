"""The scene, drawn as it is fed spoiled frames. Set BOARDGAMES_FUZZ for more of them."""

import json
import os

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.live.messages import GAMES
from boardgames.games.bean_bandits.minigames.view.live_scene import LiveScene
from boardgames.games.bean_bandits.minigames.view.scene import Phase
from tests.support.lag import Table, spoil

ROUNDS = int(os.environ.get("BOARDGAMES_FUZZ", "8"))


class FalseLine:
    seats, is_connected, is_due = (1,), True, True

    def __init__(self):
        self.frames, self.reasons = [], []
        self.give_up = self.reasons.append

    def send(self, data): ...

    def take(self):
        frames, self.frames = self.frames, []
        return frames


@pytest.mark.parametrize("name", GAMES)
def test_fuzzing_the_scene(name, driver):
    players, rng, line = ["human", "normal", "normal"], Rng("fuzz", name), FalseLine()
    table = Table(name, players, 1, screens=[()])
    table.bout.hear([1], {"attempt": 1, "ready": [1]})
    table.screens[0].update = lambda _now: None
    table.play_to(320)
    frames = [json.loads(text) for text in table.screens[0].down.texts]
    frames = [frame for frame in frames if frame["events"]] + frames[-10:]
    for _ in range(ROUNDS):
        if not isinstance(driver.scene, LiveScene) or driver.scene.phase.name == "FINISH":
            driver.app.navigator.home()
            driver.app.push(LiveScene(name, entrants_of(players, str), line, lambda: None))
        line.frames = [spoil(rng.choice(frames), rng)]
        driver.scene.update(0.05)
        if isinstance(driver.scene, LiveScene):
            driver.tick(0.05)
    assert line.reasons


def test_the_scene_waits_out_a_drop_and_begins_afresh_with_a_host_that_has(driver):
    table, line = Table("sumo", ["human", "normal"], 1), FalseLine()
    table.play_to(60)
    card, *_, playing = map(json.loads, table.screens[0].down.texts)
    driver.open(scene := LiveScene("sumo", entrants_of(["human", "normal"], str), line, lambda: None))
    line.frames = [playing]
    driver.tick()
    assert scene.phase is Phase.PLAY and scene.ready == {1} and not driver.labels()
    line.is_connected = False
    driver.tick()
    assert driver.labels() == ["Leave", "Settings"]
    line.is_connected, line.frames = True, [card | {"attempt": 2}]
    driver.tick()
    assert (scene.phase, scene.game.tick, scene.ready) == (Phase.CARD, 0, set()) and "Ready (Enter)" in driver.labels()
    line.is_due = False
    driver.tick()
    assert driver.scene is not scene
