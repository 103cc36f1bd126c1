"""What the machine would do if the squad's turn ended now."""

from collections import Counter
from typing import NamedTuple

from boardgames.games.laser_chess.bots.search import machine_turn
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Attacked, Hit, Moved, Position


class Forecast(NamedTuple):
    moves: list[Moved]
    attacks: list[Attacked]
    damage: Counter[int]
    """By square."""
    machine_wins: bool


def forecast(rules: LaserChess, state: Position) -> Forecast:
    events = []
    if not state.outcome:
        state = rules.apply(state, END)[0]
        for move in machine_turn(rules, state)[0]:
            state, caused = rules.apply(state, move)
            events += caused
    damage: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Hit):
            damage[event.cell] += event.attacker.kind.power
    return Forecast(
        [event for event in events if isinstance(event, Moved)],
        [event for event in events if isinstance(event, Attacked)],
        damage,
        state.outcome is not None and state.outcome.winners == (MACHINE,),
    )
