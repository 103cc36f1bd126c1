"""Can a hand take the crown this turn? The bots ask, and so does the warning.

The search is kept small by an optimistic map of where an attacker would have to stand: a play is tried only if the
crown could still be reached with the cards that are left. A line that it finds has been run by the rules, so it is
never wrong; it can miss one only when its budget runs out, or when a play matters for no reason that it knows.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, Slide, bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Seat, opponent
from boardgames.games.crownfall.bots.search import Budget, Line, Play, Turn, carriers
from boardgames.games.crownfall.notation import END
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Position, without
from boardgames.games.crownfall.terrain import Terrain
from boardgames.games.crownfall.tiles import PLAYER, Kind, Mover

Roads = tuple[tuple[Bits, Bits], ...]
"""The square and the path of each of a side's movers that could carry its attacker."""

_WARNING_POSITIONS: Final = 12_000
_MOST_CARDS_MAPPED: Final = 4
"""The orders of more cards are too many to map, so each may then be used again: a looser map, but never too small."""
_MOST_BOUNCES_MAPPED: Final = 1000


class Threat(NamedTuple):
    moves: list[Move]
    line: Line


def winning_line(turn: Turn, *, reorder: bool = True) -> Line | None:
    """The fewest plays that strike the crown. `reorder` also tries laying the same movers in other orders."""
    if turn.root.result.crown_taken:
        return turn.root
    for plays in range(1, turn.plays + 1):
        if turn.budget.spent:
            break
        if _in_range(turn, turn.root, turn.root.hand, plays) and (
            line := _search(turn, turn.root, plays, reorder, set())
        ):
            return line
    return None


def crown_threat(rules: Crownfall, state: Position) -> Threat | None:
    """The plays with which the opponent would take the crown, if the side to move ended its turn now."""
    after = rules.apply(state, END)[0]
    if after.outcome:
        return None
    hand, plays = after.cards_of(after.seat).hand, rules.level.plays_on(after.turn)
    turn = Turn(rules.terrain, after.board, after.seat, hand, plays, Budget(_WARNING_POSITIONS))
    line = winning_line(turn)
    return Threat(turn.moves(line), line) if line else None


def _search(turn: Turn, line: Line, plays: int, reorder: bool, seen: set[frozenset[Play]]) -> Line | None:
    for play in _promising(turn, line, plays):
        if turn.budget.spent:
            return None
        if (chosen := frozenset((*line.plays, play))) in seen and reorder:
            continue
        seen.add(chosen)
        for longer in _orders(turn, line, play) if reorder else (turn.extend(line, play),):
            if longer.result.crown_taken:
                return longer
            if plays > 1 and (found := _search(turn, longer, plays - 1, reorder, seen)):
                return found
    return None


def _orders(turn: Turn, line: Line, play: Play) -> Iterator[Line]:
    """The play made last, and then before each mover already laid, since the older mover fires first."""
    yield turn.extend(line, play)
    for index, (tile, _) in enumerate(line.plays if isinstance(play[0], Mover) else ()):
        if isinstance(tile, Mover) and (other := turn.follow((*line.plays[:index], play, *line.plays[index:]))):
            yield other


def _promising(turn: Turn, line: Line, plays: int) -> list[Play]:
    """Plays that bring an attacker within range; and, where a play is to spare, those that might clear its way."""
    turn.budget.left -= 2 * turn.weight
    direct: list[Play] = []
    spare: list[Play] = []
    visits = turn.riders(line)
    for name in dict.fromkeys(line.hand):
        kind, rest = turn.terrain.kinds[name], without(line.hand, name)
        goal = _range(turn.terrain, turn.seat, _roads(turn, line), carriers(turn.terrain, rest), plays - 1)
        can_spare = _in_range(turn, line, rest, plays - 1)
        if kind.role != "mover":
            for play in turn.placements(line, kind):
                if (kind.role == "attacker" and goal >> play[1] & 1) or (
                    kind.musters and plays > 1 and goal & _beside(turn.terrain, play[1])
                ):
                    direct.append(play)
                elif can_spare:
                    spare.append(play)
            continue
        riders = visits if can_spare else [visit for visit in visits if visit[1].kind.role == "attacker"]
        if can_spare or kind.is_carrier:
            for mover, piece in turn.rides(kind, riders):
                if piece.seat == turn.seat and piece.kind.role == "attacker" and goal & _bits(mover.long_path):
                    direct.append((mover, mover.cell))
                elif can_spare:
                    spare.append((mover, mover.cell))
        if can_spare:
            # To break a mover of one's own that leads astray: cover it, or crowd it out from under one's crown.
            cells = [*(mover.cell for mover in line.laid.movers_of(turn.seat)), turn.terrain.crowns[turn.seat]]
            spare += [(turn.cover(kind, cell), cell) for cell in cells]
    turn.budget.left -= (len(direct) + len(spare)) // 40
    return list(dict.fromkeys(direct + spare))


def _in_range(turn: Turn, line: Line, hand: tuple[str, ...], plays: int) -> bool:
    """Whether some attacker, on the board or in the hand, could reach the crown if nothing were in the way."""
    terrain, seat, roads, cards = turn.terrain, turn.seat, _roads(turn, line), carriers(turn.terrain, hand)
    turn.budget.left -= len(cards) * plays * terrain.vastness // 17
    goal = _range(terrain, seat, roads, cards, plays)
    for cell, piece in line.laid.pieces.items():
        if goal >> cell & 1 and piece.seat == seat and piece.kind.role == "attacker":
            return True
    attacker, musterer = _foremost(terrain, hand)
    if not (plays and attacker):
        return False
    if _range(terrain, seat, roads, cards, plays - 1) & _bits(terrain.entries(line.laid.pieces, seat, attacker)):
        return True
    if musterer is None or plays < 2:
        return False
    goal = _range(terrain, seat, roads, cards, plays - 2)
    return any(goal & _beside(terrain, cell) for cell in terrain.entries(line.laid.pieces, seat, musterer))


@lru_cache(maxsize=4096)
def _foremost(terrain: Terrain, hand: tuple[str, ...]) -> tuple[Kind | None, Kind | None]:
    """The hand's attacker that may start furthest ahead, and likewise its piece that musters."""
    kinds = sorted((terrain.kinds[name] for name in hand), key=lambda kind: -kind.ahead)
    return next((k for k in kinds if k.role == "attacker"), None), next((k for k in kinds if k.musters), None)


def _roads(turn: Turn, line: Line) -> Roads:
    return tuple(_road(mover) for mover in line.laid.movers if mover.seat == turn.seat and mover.kind.is_carrier)


@lru_cache(maxsize=4096)
def _road(mover: Mover) -> tuple[Bits, Bits]:
    return 1 << mover.cell, bits_of(mover.long_path)


@lru_cache(maxsize=16_384)
def _range(terrain: Terrain, seat: Seat, roads: Roads, cards: tuple[str, ...], plays: int) -> Bits:
    """The squares from which these roads and some of these cards could lead to the crown. Any path may stop short."""
    squares = 1 << terrain.crowns[opponent(seat)]
    if plays:
        for name in dict.fromkeys(cards):
            rest = cards if len(cards) > _MOST_CARDS_MAPPED else without(cards, name)
            onward = _range(terrain, seat, roads, rest, plays - 1)
            squares |= onward | _one_ride_from(terrain, terrain.kinds[name], onward)
    while leading_in := sum(start for start, path in roads if path & squares and not start & squares):
        squares |= leading_in
    return squares


@lru_cache(maxsize=16_384)
def _one_ride_from(terrain: Terrain, kind: Kind, squares: Bits) -> Bits:
    if kind.bounces and len(terrain.squares) * kind.reach > _MOST_BOUNCES_MAPPED:
        return _slide(terrain, kind)[1]
    if kind.bounces:
        return sum(start for start, reached in rides(terrain, kind) if reached & squares)
    slide, passable = _slide(terrain, kind)
    return slide(squares, passable)


@lru_cache(maxsize=64)
def _slide(terrain: Terrain, kind: Kind) -> tuple[Slide, Bits]:
    """Every mover's aims are symmetric, so sliding out from a square finds the squares that lead to it."""
    if kind.jumps:
        leaps = [(files * kind.reach, ranks * kind.reach) for files, ranks in kind.ways]
        return Slide(terrain.grid, leaps, 1), bits_of(terrain.squares)
    reach = kind.reach + (terrain.most_charge if kind.is_straight else 0)
    return Slide(terrain.grid, kind.ways, reach), bits_of(terrain.squares)


@lru_cache(maxsize=64)
def rides(terrain: Terrain, kind: Kind) -> Roads:
    """Each square, and all that such a mover can reach from there."""
    fans = ((cell, terrain.fan(PLAYER, kind, cell).values()) for cell in terrain.squares)
    return tuple((1 << cell, bits_of(square for mover in fan for square in mover.long_path)) for cell, fan in fans)


def _beside(terrain: Terrain, cell: Cell) -> Bits:
    return _bits(terrain.grid.neighbours8[cell])


_bits = lru_cache(maxsize=4096)(bits_of)
