from enum import Enum

import pytest
from msgspec.structs import replace

from boardgames.engine.turns import Event, On, State, TurnMachine, When, always

Phase = Enum("Phase", "PLAY SCORE OVER")


class Tally(State, frozen=True):
    total: int = 0


class Scored(Event, frozen=True):
    total: int


def add(_rules, state, move, _events):
    return replace(state, total=state.total + int(move.split()[1]))


def score(_rules, state, events):
    events.append(Scored(state.total))
    return state


MACHINE = TurnMachine(
    On(Phase.PLAY, "add", do=add, to=Phase.SCORE),
    When(Phase.SCORE, lambda goal, state: state.total >= goal, to=Phase.OVER),
    When(Phase.SCORE, always, do=score, to=Phase.PLAY),
)


def test_automatic_rows_run_until_the_game_must_wait():
    assert MACHINE.run(5, Tally(Phase.PLAY), "add", "add 3") == (Tally(Phase.PLAY, 3), [Scored(3)])


def test_the_first_guard_that_holds_wins():
    assert MACHINE.run(5, Tally(Phase.PLAY, 3), "add", "add 2") == (Tally(Phase.OVER, 5), [])


def test_an_ambiguous_table_is_refused():
    with pytest.raises(ValueError, match="two rows"):
        TurnMachine(On(Phase.PLAY, "add"), On((Phase.SCORE, Phase.PLAY), "add"))
