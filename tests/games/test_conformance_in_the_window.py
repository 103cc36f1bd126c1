"""What every game's parts must keep to, checked by playing it through the window over a bad line."""

import gc
from types import BuiltinFunctionType, FunctionType, ModuleType

import pytest

from boardgames.engine.hosting.host import MatchHost
from boardgames.engine.hosting.messages import Play
from boardgames.engine.match import Match
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.ui.app import App
from tests.support.bad_line import BadLine
from tests.support.conformance import every_game, weakest_bots
from tests.support.matches import level_of, match_of
from tests.support.pupil import gesture_towards

SEED = 987_654_321


def seats_of(game_id, people):
    counts = level_of(game_id).seat_counts()
    count = max(counts[0], min(2, counts[-1]))
    return (["human"] * people + weakest_bots(game_id, count)[people:])[:count]


def near_the_end(game_id, players, moves_left):
    played = match_of(game_id, players=weakest_bots(game_id, len(players)), seed=SEED)
    played.advance()
    return played.moves[:-moves_left], played.moves[-moves_left:]


def rest(driver, line):
    quiet = 0
    for _ in range(3000):
        driver.tick(1)
        quiet = quiet + 1 if line.is_quiet and not driver.scene.busy else 0
        if quiet == 3 or len(driver.app.stack) > 2:
            return
    raise AssertionError("the game never comes to rest")


@every_game
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("part", ["opening", "ending"])
def test_a_game_is_played_over_a_bad_line(driver, game_id, people, part):
    """Each gesture is made twice over, as by someone who gets no answer. The host must never have to refuse one."""
    players, rng = seats_of(game_id, people), Rng(game_id)
    before = near_the_end(game_id, players, 12)[0] if part == "ending" else []
    scene = driver.play(game_id, before, players, SEED, options={"minigames": "skip"})
    line, match = BadLine(scene), scene.session.match
    wanted = None
    for _ in range(400):
        rest(driver, line)
        if match.outcome or (len(line.requests) >= 12 and line.lost):
            break
        assert scene.stage.shown == scene.client.view == match.view(scene.client.seat)
        assert scene.controller.drag.airborne is None
        if scene.stage.my_turn and (wanted is None or wanted[0] is not match.state):
            wanted = match.state, rng.choice(match.legal_moves())
        gesture_towards(driver, wanted[1] if scene.stage.my_turn else None, impatient=True)
    else:
        raise AssertionError("the game does not get on")
    assert line.host_s_refusals == []
    sent = [move for request in line.requests if isinstance(request, Play) for move in request.moves]
    own = [step.move for step in match.steps[len(before) :] if match.is_human(step.seat)]
    assert own and set(own) <= set(sent)
    assert [step.seat for step in scene.client.steps] == [step.seat for step in match.steps]


@every_game
def test_nothing_is_played_for_a_bot_or_for_chance(driver, game_id):
    players = seats_of(game_id, 1)
    played = match_of(game_id, players=weakest_bots(game_id, len(players)), seed=SEED)
    played.advance()
    driver.app.worker.holding = True
    for seat in {step.seat for step in played.steps} - {1}:
        index = next(index for index, step in enumerate(played.steps) if step.seat == seat)
        host = MatchHost(match := match_of(game_id, played.moves[:index], players, SEED), driver.app.worker.submit)
        client = host.connect()
        client.receive()
        for claimed in (1, seat, CHANCE):
            client.submit(Play, claimed, (played.moves[index],))
            host.answer()
            assert client.receive().reason == "it is not your turn" and len(match.steps) == index


@every_game
def test_the_parts_cannot_reach_the_match_or_its_seed(driver, game_id):
    """Short of going through the window's own stack of scenes."""
    players = seats_of(game_id, 1)
    scene = driver.play(game_id, near_the_end(game_id, players, 12)[0], players, SEED, options={"minigames": "skip"})
    scene.hint.ask() if scene.stage.my_turn else None
    seen, waiting = set(), [scene.parts, scene.hint]
    while waiting:
        thing = waiting.pop()
        assert not isinstance(thing, Match | MatchHost) and not (isinstance(thing, int) and thing == SEED)
        if id(thing) not in seen and not isinstance(thing, App | type | ModuleType | BuiltinFunctionType):
            seen.add(id(thing))
            waiting += thing.__closure__ or () if isinstance(thing, FunctionType) else gc.get_referents(thing)
    assert id(scene.client.view) in seen
