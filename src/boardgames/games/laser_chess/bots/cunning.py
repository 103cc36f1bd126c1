"""The `cunning` machine: the classic orders, with a look ahead wherever they leave a choice."""

from collections.abc import Iterator

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.classic import (
    OFF_CENTRE,
    acting_order,
    classic_square,
    danger,
    end_turn,
    evasion_rank,
    follow_orders,
    hunting_squares,
)
from boardgames.games.laser_chess.bots.evaluation import WIN, squad_score, worth
from boardgames.games.laser_chess.bots.piece_actions import Action, attacks_from
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position


def cunning(rules: LaserChess, state: Position, _rng: Rng | None = None) -> list[Move]:
    """Like the classic machine it leaves nothing to chance, so its reply can be shown and a solution stays one."""
    return cunning_turn(rules, state)[0]


def cunning_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    plan: list[Move] = []
    waiting = acting_order(state)
    while waiting and not state.outcome:
        choices = list(_choices(state, waiting.pop(0)))
        if len(choices) > 1:
            # Playing out the rest of the turn is what makes fire converge: a wound counts once another can finish it.
            choices.sort(key=lambda choice: _squad_prospects(follow_orders(choice.after, waiting, [])))
        plan += choices[0].moves
        state = choices[0].after
    return end_turn(rules, state, plan)


def _choices(state: Position, cell: Cell) -> Iterator[Action]:
    """All that the piece's orders allow."""
    behaviour, options = state.pieces[cell].kind.behaviour, state.destinations(cell)
    if options and behaviour == "hunt":
        squares = hunting_squares(state, cell, options)
    elif options and behaviour == "evade":
        squares = [_refuge(state, cell, options)]
    else:
        squares = [classic_square(state, cell)]
    for square in squares:
        yield from attacks_from(state, cell, square)


def _refuge(state: Position, cell: Cell, options: list[Cell]) -> Cell:
    def rank(square: Cell) -> tuple[int, ...]:
        at_once, *ties = evasion_rank(state, cell, square)
        return at_once, _trap(state.after_move(cell, square) if square != cell else state, square), *ties

    return min([cell, *options], key=rank)


def _trap(state: Position, cell: Cell) -> int:
    """The danger that one squad move could leave the piece in, wherever it then stepped."""
    exits = [cell, *state.pieces[cell].kind.destinations(cell, state.occupied)]
    worst = 0
    for origin in cells_of(state.squad):
        for square in state.destinations(origin):
            after = state.after_move(origin, square)
            if danger(after, cell, cell) > worst:
                worst = max(worst, min(danger(after, cell, way_out) for way_out in exits if way_out != square))
    return worst


def _squad_prospects(state: Position) -> int:
    if state.outcome:
        return -WIN
    return squad_score(state) + _blows_to_come(state) // 2 + _room_to_run(state)


def _blows_to_come(state: Position) -> int:
    """What the squad could do to each of the machine's pieces next turn."""
    total = 0
    for cell in cells_of(state.machine):
        piece, damage = state.pieces[cell], danger(state, cell, cell)
        total += worth(piece) - (worth(piece._replace(hp=piece.hp - damage)) if damage < piece.hp else 0)
    return total


def _room_to_run(state: Position) -> int:
    """Slow pieces have less of it toward the edges, and with hunters in the way."""
    total = 0
    for cell in cells_of(state.squad):
        exits = len(state.destinations(cell))
        if exits <= 4:
            total += 4 * exits - OFF_CENTRE[cell] // 12
        else:
            total += 16
    return total
