"""What would happen, up to the end of the round, if the squad's turn ended now."""

from collections import Counter
from typing import Final, NamedTuple

from msgspec.structs import replace

from boardgames.engine.bitboards import bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.world import Arrived, GroundActed
from boardgames.engine.search.budget import Budget
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.bots.search import machine_turn
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Attacked, Hit, Hurt, Moved, Phase, Position, Pushed

_MOST_WORK: Final = 2_000_000
"""On finding more pieces that would win, after the first."""


class Forecast(NamedTuple):
    moves: list[Moved]
    attacks: list[Attacked]
    damage: Counter[Cell]
    """From shots, pushes, blasts and terrain, to any side, by the square that the piece stands on now."""
    machine_wins: bool
    winners: frozenset[Cell]
    """Where each piece stands now that would win for the machine, even if one before it were stopped."""
    fallen: frozenset[Cell]
    """Where each piece stands now that would be destroyed."""
    events: list[Event]
    """Everything, in order: pushes, blasts, terrain and arrivals too."""
    after: Position
    """Its outcome has the reason, if the game would end."""


def forecast(rules: LaserChess, state: Position) -> Forecast:
    state = state.after_deployment() if state.phase is Phase.DEPLOY else state
    machine_to_move, events = (state, list[Event]()) if state.outcome else rules.apply(state, END)
    after, last_events = _play_out(rules, machine_to_move, events)
    squares, survivors = {piece.id: cell for cell, piece in state.pieces.items()}, _ids(after)
    winners = _winners(rules, machine_to_move, after, events, last_events)
    return Forecast(
        [event for event in events if isinstance(event, Moved)],
        [event for event in events if isinstance(event, Attacked)],
        _damage(state, events),
        _is_lost(after),
        frozenset(squares[piece_id] for piece_id in winners if piece_id in squares),
        frozenset(cell for piece_id, cell in squares.items() if piece_id not in survivors),
        events,
        after,
    )


def _play_out(rules: LaserChess, state: Position, events: list[Event]) -> tuple[Position, list[Event]]:
    """The position after the machine's turn, and what its last move caused."""
    caused: list[Event] = []
    for move in [] if state.outcome else machine_turn(rules, state)[0]:
        state, caused = rules.apply(state, move)
        events += caused
    return state, caused


def _ids(state: Position) -> set[int]:
    return {piece.id for piece in state.pieces.values()}


def _is_lost(state: Position) -> bool:
    return state.outcome is not None and state.outcome.winners == (MACHINE,)


def _damage(state: Position, events: list[Event]) -> Counter[Cell]:
    damage: Counter[Cell] = Counter()
    came_from: dict[Cell, Cell | None] = {cell: cell for cell in state.pieces}
    for event in events:
        if isinstance(event, Moved | Pushed):
            came_from[event.end] = came_from.pop(event.start)
        elif isinstance(event, Arrived):
            came_from[event.cell] = None
        elif isinstance(event, Hit | Hurt | GroundActed) and (square := came_from[event.cell]) is not None:
            lost = -event.change if isinstance(event, GroundActed) else event.damage
            if lost >= 0:
                damage[square] += lost
    return damage


def _winners(rules: LaserChess, start: Position, after: Position, events: list[Event], last: list[Event]) -> set[int]:
    """The game ends with the first, so the turn is played again with those found so far held still."""
    found: set[int] = set()
    start = start.charging(budget := Budget(_MOST_WORK))
    while _is_lost(after) and (more := _culprits(after, events, last) - found):
        found |= more
        if budget.spent:
            break
        held = bits_of(cell for cell, piece in start.pieces.items() if piece.id in found)
        events = []
        after, last = _play_out(rules, replace(start, attacked=held), events)
    return found


def _culprits(end: Position, events: list[Event], last: list[Event]) -> set[int]:
    """The piece that made the last move, all that shot what it destroyed, and any that stand on a winning square."""
    scenario = end.arena.scenario
    met = [goal for goal in scenario.lose if scenario.holds(end, goal)]
    places = [aim.goal for goal in met for aim in goal.aims(MACHINE) if aim.seat == MACHINE and aim.goal.cells]
    there = (cell for goal in places for cell in scenario.cells_of(end, goal.who) if goal.cells >> cell & 1)
    victims = {event.victim.id for event in last if isinstance(event, Hit | Hurt) and event.destroys}
    return {
        *(event.piece.id for event in last if isinstance(event, Moved | Attacked)),
        *(event.attacker.id for event in events if isinstance(event, Hit) and event.victim.id in victims),
        *(end.pieces[cell].id for cell in there if end.machine >> cell & 1),
    }
