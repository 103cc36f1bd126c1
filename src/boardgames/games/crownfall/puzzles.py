"""Crownfall's puzzles: take the crown this turn, with a hand of movers that fire once each."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from boardgames.engine.bitboards import Bits, bits_of
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.memo import Memo
from boardgames.engine.puzzles.setter import Draft, Setter, recipe_for, rows_of, squares_of
from boardgames.engine.puzzles.solver import Option, Plan, Solver
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Rules
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.bots.crown_search import rides
from boardgames.games.crownfall.decks import PUZZLE_ATTACKERS, PUZZLE_DEFENDERS, PUZZLE_MOVERS, PUZZLE_RARER_MOVERS
from boardgames.games.crownfall.movement import carries, path_for, place, run_movement
from boardgames.games.crownfall.notation import END, play_move, read_play
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Board, Position, without
from boardgames.games.crownfall.tiles import ENEMY, PLAYER

_GRID: Final = grid_of(7, 8)
_MOST_TILES: Final = 12


class Laid(NamedTuple):
    board: Board
    """As it will be once the movers laid so far have fired."""
    hand: tuple[str, ...]
    plays_left: int
    squares: Bits
    """Those that have a mover, which another would only break."""


class CrownSolver(Solver[Laid]):
    """Movers that fire once can always be laid in the order that they fire, so each goes under a piece at rest."""

    rules: Crownfall

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self._terrain = self.rules.terrain
        self._within_reach: Memo[tuple[tuple[str, ...], int], Bits] = Memo(lambda cards: self._sources(*cards))

    def node(self, state: Position) -> Laid:
        board, squares = run_movement(self._terrain, state.board, PLAYER, []), (m.cell for m in state.board.movers)
        return Laid(board, tuple(sorted(state.cards_of(PLAYER).hand)), state.plays_left, bits_of(squares))

    def is_won(self, node: Laid) -> bool:
        return node.board.crown_taken

    def options(self, node: Laid) -> Iterator[Option[Laid]]:
        terrain, before, plays = self._terrain, node.board, node.plays_left - 1
        crown, attackers = terrain.crowns[ENEMY], bits_of(before.attackers_of(PLAYER))
        unfired = [mover.kind.name for mover in before.movers]  # A player may lay them in any order.
        for name in dict.fromkeys(node.hand) if node.plays_left else ():
            kind, hand = terrain.kinds[name], without(node.hand, name)
            near_enough = self._within_reach[(*hand, *unfired), plays + len(unfired)]
            for cell, piece in before.pieces.items():
                for aim, mover in terrain.fan(PLAYER, kind, cell).items() if not node.squares >> cell & 1 else ():
                    if not (carries(mover, piece) and (path := path_for(mover, piece))):
                        continue
                    move, is_attacker = play_move(kind, terrain.grid.names[cell], aim), attackers >> cell & 1
                    gains = is_attacker and terrain.grid.manhattan(path[-1], crown) < terrain.grid.manhattan(
                        cell, crown
                    )
                    laid = board = before
                    if (attackers | bits_of(path) * is_attacker) & near_enough:
                        laid = place(terrain, before, mover, cell, [])
                        board = run_movement(terrain, laid, PLAYER, [])
                    after = Laid(board, hand, plays, node.squares | 1 << cell) if board is not laid else None
                    if board.crown_taken:
                        yield Option((move, END), move, 100, after)
                    else:
                        yield Option((move,), move, 8 if gains else 1, after)

    def _sources(self, hand: tuple[str, ...], plays: int) -> Bits:
        """The squares from which so many of these cards could lead to the crown, were nothing in the way."""
        squares = 1 << self._terrain.crowns[ENEMY]
        for name in dict.fromkeys(hand) if plays else ():
            kind, onward = self._terrain.kinds[name], self._within_reach[without(hand, name), plays - 1]
            roads = rides(self._terrain, kind) if kind.is_carrier else ()
            squares |= onward | sum(start for start, reached in roads if reached & onward)
        return squares


class CrownSetter(Setter[Crownfall]):
    solver = CrownSolver
    budget = 320_000

    def draft(self, rng: Rng, rating: int) -> Draft:
        plays = 2 if rating < 1000 else 3 if rating < 1450 else 4
        hand = [
            *rng.shuffled(PUZZLE_MOVERS)[:plays],
            rng.choice(PUZZLE_RARER_MOVERS if rating >= 900 else PUZZLE_MOVERS),
        ]
        letters, crown = ["."] * len(_GRID.cells), rng.choice(_GRID.cells[-6:-1])
        letters[3], letters[crown] = "1", "2"
        field = [cell for cell in rng.shuffled(_GRID.cells[14:]) if cell != crown]
        gate = [cell for cell in field if _GRID.manhattan(cell, crown) <= 3][: 3 + rng.below(3)]
        ours = [
            cell
            for cell in field
            if cell not in gate and 2 * plays - 2 <= _GRID.manhattan(cell, crown) <= 2 * plays + 1
        ]
        tiles = [
            _tile(cell, PLAYER, kind)
            for cell, kind in zip(ours, rng.shuffled(PUZZLE_ATTACKERS)[: 2 + rng.below(2)], strict=False)
        ]
        return {
            "game": "crownfall",
            "description": f"Take the crown this turn, with {plays} plays. Each mover fires once.",
            "board": rows_of(_GRID, letters),
            "max_turns": 1,
            "at_limit": "loss",
            "plays": {"1": plays},
            "hand": len(hand),
            "opening_hands": [hand, []],
            "kinds": {name: {"durability": 1} for name in sorted({*PUZZLE_MOVERS, *PUZZLE_RARER_MOVERS})},
            "tiles": tiles + [_tile(cell, ENEMY, rng.choice(PUZZLE_DEFENDERS)) for cell in gate],
        }

    def varied(self, draft: Draft, rng: Rng) -> Draft:
        *others, tile = rng.shuffled(draft["tiles"])
        letters, taken = squares_of(draft["board"]), {tile["at"] for tile in draft["tiles"]}
        free = (cell for cell in rng.shuffled(_GRID.cells) if letters[cell] == "." and _GRID.names[cell] not in taken)
        cell = next(cell for cell in free if _GRID.manhattan(cell, _GRID.by_name[tile["at"]]) <= 4)
        return draft | {"tiles": [*others, _tile(cell, tile["seat"], tile["kind"])]}

    def tightened(self, draft: Draft, rules: Crownfall, plans: Sequence[Plan], rng: Rng) -> Iterator[Draft]:
        """A defender stands on a road."""
        taken, roads = rules.start().board.pieces, set[Cell]()
        for name, square, aim in (read_play(move) for plan in plans for move in plan if move != END):
            roads.update(rules.terrain.fan(PLAYER, rules.kinds[name], _GRID.by_name[square])[aim].path)
        for cell in rng.shuffled(sorted(roads - taken.keys())) if len(draft["tiles"]) < _MOST_TILES else ():
            yield draft | {"tiles": [*draft["tiles"], _tile(cell, ENEMY, rng.choice(PUZZLE_DEFENDERS))]}

    def is_worthy(self, rules: Crownfall, plans: Sequence[Plan]) -> bool:
        """No play is to spare."""
        return len(plans[0]) > rules.level.plays_on(1)


def _tile(cell: Cell, seat: int, kind: str) -> dict[str, Hashable]:
    return {"at": _GRID.names[cell], "seat": seat, "kind": kind}


SETTER: Final = CrownSetter()
RECIPES: Final = (recipe_for(GAME),)
