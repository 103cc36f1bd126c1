"""The scene, drawn as it is fed spoiled frames."""

import json
import os

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.live.messages import GAMES
from boardgames.games.bean_bandits.minigames.view.live_scene import LiveScene
from tests.support.lag import Table, spoil

ROUNDS = int(os.environ.get("BOARDGAMES_FUZZ", "25"))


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
    table.play_to(420)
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
    assert 0 < len(line.reasons) < ROUNDS
