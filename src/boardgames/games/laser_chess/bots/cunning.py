"""The `cunning` machine: the classic orders, with a look ahead wherever they leave a choice."""

import math
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.search.budget import Budget
from boardgames.games.laser_chess.bots.classic import (
    acting_order,
    classic_square,
    danger,
    end_turn,
    evasion_rank,
    follow_orders,
    hunting_squares,
    obstacles,
    quarry_of,
)
from boardgames.games.laser_chess.bots.evaluation import WIN, squad_score
from boardgames.games.laser_chess.bots.measures import is_large, measures_of
from boardgames.games.laser_chess.bots.piece_actions import Action, attacks_from
from boardgames.games.laser_chess.bots.worth import worth
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position

_MOST_EFFORT: Final = 60_000
"""On a board larger than the usual one. Once a turn has taken this much, the remaining pieces follow plain orders."""
_MOST_WORK: Final = 9_000_000
"""Likewise, where jumps, terrain or events make each look ahead slow. The usual board without them has no limit."""


def cunning(rules: LaserChess, state: Position, _rng: Rng | None = None) -> list[Move]:
    """Like the classic machine it leaves nothing to chance, so its reply can be shown and a solution stays one."""
    return cunning_turn(rules, state)[0]


def cunning_turn(rules: LaserChess, state: Position) -> tuple[list[Move], Position]:
    plan: list[Move] = []
    arena, waiting = state.arena, acting_order(state)
    work = _MOST_WORK if is_large(state.grid) or not arena.is_plain or _has_traits(state) else 1 << 60
    state = state.charging(budget := Budget(work))
    effort_left = _MOST_EFFORT if is_large(state.grid) else math.inf
    while waiting and not state.outcome and effort_left > 0 and not budget.spent:
        if not state.machine >> (cell := waiting.pop(0)) & 1:
            continue
        choices = list(_choices(state, cell))
        if state.pieces[cell].kind.behaviour == "evade":
            effort_left -= 10 * state.squad.bit_count() * len(state.pieces)
        if len(choices) > 1:
            effort_left -= len(choices) * state.machine.bit_count() * len(state.pieces)
            # Playing out the rest of the turn is what makes fire converge: a wound counts once another can finish it.
            scores = [_squad_prospects(follow_orders(c.after, waiting, [])) for c in choices if not budget.spent]
            choices = [choices[scores.index(min(scores))]] if scores else choices
        plan += choices[0].moves
        state = choices[0].after
    arena.budget.charge(work - budget.left)
    return end_turn(rules, follow_orders(replace(state, arena=arena), waiting, plan), plan)


def _has_traits(state: Position) -> bool:
    return any(piece.kind.move_lines.passes or piece.kind.pierce for piece in state.pieces.values())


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
        actions = list(attacks_from(state, cell, square))
        yield from _at_quarry(state, cell, square, actions) or _at_obstacles(state, cell, square, actions) or actions


def _at_quarry(state: Position, cell: Cell, square: Cell, actions: list[Action]) -> list[Action]:
    return _aimed_at(state, cell, square, quarry_of(state, state.pieces[cell].kind), actions)


def _at_obstacles(state: Position, cell: Cell, square: Cell, actions: list[Action]) -> list[Action]:
    """No look ahead would show the gain in breaking a crate, so with nothing else to shoot it always does."""
    if not state.neutral:
        return []
    there = state.shifted(cell, square) if square != cell else state
    if any(there.squad >> target & 1 or there.pieces[target].kind.explodes for target in there.targets(square)):
        return []
    return _aimed_at(state, cell, square, obstacles(there, square), actions)


def _aimed_at(state: Position, cell: Cell, square: Cell, victims: Bits, actions: list[Action]) -> list[Action]:
    kind = state.pieces[cell].kind
    in_sights = victims and victims & state.deck.attacks[kind].reach(square, state.occupied ^ 1 << cell)
    shots = {state.arena.notation.attack(kind, square, victim) for victim in cells_of(in_sights)}
    return [action for action in actions if shots.intersection(action.moves)]


def _refuge(state: Position, cell: Cell, options: list[Cell]) -> Cell:
    ranks = sorted(evasion_rank(state, cell, square) for square in (cell, *options))
    safest = [square for at_once, _, _, square in ranks if at_once == ranks[0][0]]
    refuge, least = safest[0], math.inf
    for square in safest if len(safest) > 1 else ():
        if least and (trap := _trap(state.shifted(cell, square) if square != cell else state, square, least)) < least:
            refuge, least = square, trap
    return refuge


def _trap(state: Position, cell: Cell, enough: float) -> float:
    """The danger that one squad move could leave the piece in, wherever it then stepped. It stops at `enough`."""
    exits = [cell, *state.refreshed().destinations(cell)]
    worst = 0.0
    for origin in cells_of(state.squad):
        for square in state.destinations(origin):
            after, least = state.shifted(origin, square), math.inf
            for way_out in exits:
                if way_out != square and (least := min(least, danger(after, cell, way_out))) <= worst:
                    exits.insert(0, exits.pop(exits.index(way_out)))  # It will likely serve after the next move too.
                    break
            worst = max(worst, least)
            if worst >= enough or state.arena.budget.spent:
                return worst
    return worst


def _squad_prospects(state: Position) -> int:
    if not (state.outcome or state.arena.is_plain):
        state = state.after_round()
    if state.outcome:
        return -WIN if MACHINE in state.outcome.winners else squad_score(state)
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
    total, off_centre = 0, measures_of(state.grid).off_centre
    for cell in cells_of(state.squad):
        exits = len(state.destinations(cell))
        if exits <= 4:
            total += 4 * exits - off_centre[cell] // 12
        else:
            total += 16
    return total
