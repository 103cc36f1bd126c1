"""Bouts and mirrors on a simulated clock."""

import json
from itertools import pairwise

import pytest
from msgspec import to_builtins
from pymunk import Vec2d

from boardgames.engine.errors import BadContent
from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.live.bout import PATIENCE, Bout
from boardgames.games.bean_bandits.minigames.live.messages import GAMES, LONGEST_LAG
from boardgames.games.bean_bandits.minigames.rules.lockpick import Picked
from boardgames.games.bean_bandits.minigames.rules.minigame import IDLE, TICK, Keys
from boardgames.games.bean_bandits.minigames.rules.runes import BEAT, RUNES
from boardgames.games.bean_bandits.minigames.rules.stare import Caught, Mood
from tests.support.lag import Table, on_the_host, spoil

TWO = ["human", "normal"]


def test_every_minigame_can_be_played_live():
    assert GAMES.keys() == KINDS.keys()


@pytest.mark.parametrize("name", ["stare", "lockpick", "runes"])
def test_lag_costs_nothing_in_a_game_of_timing(name):
    table = Table(name, TWO, 3)
    game, mirror = table.play_out(), table.screens[0].mirror
    assert game.score(1) == on_the_host(name, 2, 3).score(1) > 0
    assert (mirror.game.results(), mirror.frame.stage) == (game.results(), "over")


@pytest.mark.parametrize("name", ["sumo", "dash", "hockey", "barrels", "bats"])
def test_the_host_plays_each_key_at_the_step_that_the_screen_showed_and_the_picture_glides(name):
    table = Table(name, TWO, 1)
    (screen,), alone, places = table.screens, Bout(name, TWO, 1), []
    while table.bout.step < 240:
        table.tick()
        places.append((screen.mirror.step, screen.mirror.game.movers()[2].position))
    rival = alone.game.bot(2, 1, Rng.one_way(1, "bot", 2, 1))
    for step in range(1, table.bout.step + 1):
        alone.game.step({**screen.pressed[step], 2: rival()})
    assert alone.game.seen((), 0) == table.bout.game.seen((), 0)
    moves = [(b - a, there.get_distance(here)) for (a, here), (b, there) in pairwise(places) if a > 0]
    assert sum(steps == 1 for steps, _ in moves) > 0.93 * len(moves)
    assert max(distance / steps for steps, distance in moves if steps and distance < 2) < 0.4


def test_an_event_is_shown_once_and_a_rival_is_never_caught_by_mistake():
    table = Table("lockpick", TWO, 2)
    game = table.play_out()
    picks = [event.seat for event in table.screens[0].events if isinstance(event, Picked)]
    assert [picks.count(seat) for seat in (1, 2)] == [game.score(1), game.score(2)]
    table = Table("stare", ["human", "hard"], 2)
    table.play_out()
    assert not [event for event in table.screens[0].events if isinstance(event, Caught) and event.seat == 2]


def _other_moods(game):
    first = game._moods.index(Mood.WARNING)
    game._moods[first : first + 30], game.best_progress = [Mood.SLEEP] * 30, 1
    return first


def _other_rune(game):
    spell = game._spells[0]
    game._spells[0] = spell._replace(runes=(*spell.runes[:2], RUNES[RUNES.index(spell.runes[2]) - 1]))
    return spell.shown_at + 2 * BEAT


def _other_gate(game):
    game.gates[1] = game.gates[1]._replace(y=0)
    return 134  # When it is 11 beans ahead, at the edge of the picture.


@pytest.mark.parametrize(("name", "change"), [("stare", _other_moods), ("runes", _other_rune), ("bats", _other_gate)])
def test_two_deals_are_sent_alike_until_a_screen_would_show_the_difference(name, change):
    tables = [Table(name, ["human", "human"], 5) for _ in range(2)]
    due = change(tables[1].bout.game)
    for table in tables:
        table.play_to(due + 5)
    pairs = zip(*(table.screens[0].down.texts for table in tables), strict=False)
    assert due <= next(json.loads(one)["clock"] for one, other in pairs if one != other) <= due + 2


@pytest.mark.parametrize("name", ["dash", "lockpick", "hockey"])
def test_nothing_is_sent_of_what_is_yet_to_be_drawn(name):
    tables = [Table(name, TWO, 5) for _ in range(2)]
    tables[1].bout.game.rng = Rng("another")
    for table in tables:
        table.play_to(20)
    assert tables[0].screens[0].down.texts == tables[1].screens[0].down.texts


def test_a_rival_is_not_told_which_rune_was_pressed():
    def told(rune):
        table = Table("runes", ["human", "human"], 5)
        table.screens[0].keys = lambda: {1: IDLE}
        table.screens[1].keys = lambda: {2: Keys(rune) if table.bout.step > 240 else IDLE}
        assert table.play_to(280).attempts[2].has_slipped
        return table.screens[0].down.texts

    right = Bout("runes", TWO, 5).game.spell.runes[0]
    wrong = [rune for rune in RUNES if rune != right]
    assert told(wrong[0]) == told(wrong[1])


def test_a_screen_speaks_only_for_its_own_seats_and_only_of_steps_that_have_come():
    bout, hold = Bout("stare", ["human", "human"], 1), [[[0, 0], True, False]] * 10
    bout.hear([1], {"attempt": bout.attempt, "ready": [1, 2]})
    bout.advance(1, [1, 2], [1, 2])
    assert (bout.frame([1]).stage, bout.frame([1]).ready) == ("card", {1})
    bout.advance(PATIENCE, [1, 2], [1, 2])
    while bout.clock < 55:
        bout.advance(TICK, [1, 2], [1, 2])
        bout.hear([1], {"attempt": bout.attempt, "step": max(0, bout.clock + 1), "keys": {"1": hold}})
        bout.hear([1], {"attempt": bout.attempt, "step": max(0, bout.clock - 9), "keys": {"2": hold}})
    assert bout.game.progress == {1: 0, 2: 0} and bout.clock - bout.step <= LONGEST_LAG + 1


def test_a_bot_stands_in_for_one_who_drops_until_they_return():
    table = Table("lockpick", ["human", "human"], 4)
    staying, leaving = table.screens
    before = table.play_to(100).score(2)
    leaving.is_connected = False
    assert table.play_to(400).score(2) > before and staying.mirror.frame.stood_in == {2}
    leaving.is_connected, leaving.keys = True, lambda: {2: IDLE}
    before = table.play_to(460).score(2)
    assert table.play_out().score(2) == before == leaving.mirror.game.score(2) and not staying.mirror.frame.stood_in


def test_keys_still_count_over_a_line_too_slow_to_wait_for():
    table = Table("stare", TWO, 3, round_trip=0.7)
    table.bout.game.seconds = 2.95
    assert table.play_out().score(1) > 10 and table.screens[0].mirror.frame.stage == "over"


def test_two_people_share_a_screen_while_another_watches():
    table = Table("bats", ["human", "human", "easy"], 1, screens=[(1, 2), ()])
    game, (_, watcher) = table.play_to(400), table.screens
    assert game.score(1) and game.score(2) and not watcher.mirror.frame.stood_in
    assert watcher.mirror.game.riders[1].position.get_distance(Vec2d(0, game.riders[1].y)) < 1
    assert len(table.screens[0].up.texts) < 62 * table.now


@pytest.mark.parametrize("name", GAMES)
def test_fuzzing_a_bout(name):
    table, rng, refused = Table(name, TWO, 1), Rng("fuzz", name), 0
    table.play_to(10)
    for _ in range(100):
        try:
            table.bout.hear([1], spoil(json.loads(table.screens[0].up.texts[-1]), rng))
        except BadContent:
            refused += 1
        table.tick()
    assert 0 < refused < 100 and table.bout.step > 90 and to_builtins(table.bout.frame([1]))
