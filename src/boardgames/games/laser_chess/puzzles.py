"""Laser Chess's puzzles: the machine is asleep, and the command unit must fall in one turn."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, Final

from msgspec import to_builtins

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.memo import Memo
from boardgames.engine.puzzles.setter import Draft, Setter, rows_of, squares_of
from boardgames.engine.puzzles.solver import Option, Plan, Solver
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Rules
from boardgames.games.laser_chess.kinds import EXTRA_KINDS, STANDARD_KINDS
from boardgames.games.laser_chess.lines import union
from boardgames.games.laser_chess.pieces import Kind
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position

_GRID: Final = grid_of(6, 6)
_ASLEEP: Final = {"move": None, "attack": None, "power": 0}
_KINDS: Final = {
    "C": ("command", _ASLEEP),
    "D": ("drone", _ASLEEP | {"behaviour": "hunt"}),
    **{str(EXTRA_KINDS[name].letter): (name, to_builtins(EXTRA_KINDS[name])) for name in ("ram", "sniper", "barrel")},
}
_POWERS: Final = {kind.letter: kind.power or 0 for kind in (STANDARD_KINDS | EXTRA_KINDS).values()}


class LaserSolver(Solver[Position]):
    """For one command unit, at most one piece that pushes, by one square, and no pits."""

    rules: LaserChess

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        deck = self.rules.start().deck

        def in_sight(piece: tuple[Kind, Cell, bool]) -> Bits:
            kind, cell, may_move = piece
            stands = 1 << cell | (deck.moves[kind].reach(cell, 0) if may_move else 0)
            return union(deck.attacks[kind].reach(stand, 0) for stand in cells_of(stands))

        self._in_sight = Memo(in_sight)

    def node(self, state: Position) -> Position:
        return state

    def is_won(self, node: Position) -> bool:
        return node.outcome is not None

    def key(self, node: Position) -> Hashable:
        return frozenset((cell, piece.id, piece.hp) for cell, piece in node.pieces.items()), node.moved, node.attacked

    def options(self, node: Position) -> Iterator[Option[Position]]:
        notation, command = self.rules.notation, _command_in(node)
        for cell in cells_of(node.squad & ~node.attacked):
            piece, targets = node.pieces[cell], node.targets(cell)
            for end in node.destinations(cell):
                after = node.after_move(cell, end)
                appeal = 8 if command in after.targets(end) and command not in targets else 1
                yield Option((notation.steps[cell][end],), None, appeal, self._if_hopeful(after))
            for hit in [targets] if piece.kind.hits_all and targets else [[target] for target in targets]:
                deed = piece.id, cell, *(node.pieces[target].id for target in hit)
                move, after = notation.attack(piece.kind, cell, hit[0]), node.after_attack(cell, hit)
                yield Option((move,), deed, 24 if command in hit else 4, self._if_hopeful(after))

    def _if_hopeful(self, state: Position) -> Position | None:
        """Unless the command unit would stand even if nothing were in anybody's way."""
        if state.outcome:
            return state if state.outcome.winners == (1,) else None
        pieces, command = state.pieces, _command_in(state)
        ready = [(cell, pieces[cell].kind) for cell in cells_of(state.squad & ~state.attacked)]
        may_be_pushed = any(kind.push for _, kind in ready)
        places = [command, *(state.grid.neighbours4[command] if may_be_pushed else ())]
        marks, harm = bits_of(places), 0
        for cell, kind in ready:
            if self._in_sight[kind, cell, not state.moved >> cell & 1] & marks:
                harm += kind.power + kind.push
        for cell in cells_of(state.neutral if ready else 0):
            if any(near in places for near in state.grid.neighbours8[cell]):
                harm += pieces[cell].kind.explodes
        return state if harm >= pieces[command].hp else None


def _command_in(state: Position) -> Cell:
    return next(cell for cell in cells_of(state.machine) if state.pieces[cell].kind.behaviour == "evade")


class LaserSetter(Setter[LaserChess]):
    solver = LaserSolver
    budget = 130_000

    def draft(self, rng: Rng, rating: int) -> Draft:
        squad = rng.shuffled("GGJTTAS")[: 2 if rating < 800 else 3 if rating < 1300 else 4]
        command = rng.choice([cell for cell in _GRID.cells[18:30] if 0 < cell % _GRID.width < _GRID.width - 1])
        letters, ground = ["."] * len(_GRID.cells), ["."] * len(_GRID.cells)
        letters[command] = "C"

        def scatter(layer: list[str], symbols: Sequence[str], cells: Sequence[Cell]) -> None:
            free = [cell for cell in rng.shuffled(cells) if letters[cell] == ground[cell] == "."]
            for symbol, cell in zip(symbols, free, strict=False):
                layer[cell] = symbol

        scatter(letters, rng.shuffled("DDDO")[: 1 + rng.below(3)], _GRID.neighbours8[command])
        scatter(letters, squad, _GRID.cells[:24])
        scatter(ground, rng.shuffled("##/`/`")[: 1 + rng.below(4)], _GRID.cells)
        hp = sum(_POWERS[letter] for letter in squad) + letters.count("O") - rng.below(3)
        return _level(letters, ground, max(2, hp), rng.choice(("steel", "reactor", "cargo", "ice", "hive")))

    def varied(self, draft: Draft, rng: Rng) -> Draft:
        letters, ground = squares_of(draft["board"]), squares_of(draft["ground"])
        start = rng.choice([cell for cell in _GRID.cells if letters[cell] not in ".C" or ground[cell] != "."])
        end = rng.choice([cell for cell in _GRID.cells if letters[cell] == ground[cell] == "."])
        for layer in (letters, ground):
            layer[start], layer[end] = layer[end], layer[start]
        return _level(letters, ground, draft["pieces"]["command"]["hp"], draft["floor"])

    def tightened(self, draft: Draft, rules: LaserChess, plans: Sequence[Plan], rng: Rng) -> Iterator[Draft]:
        """The command unit has more health, or something stands where a piece went."""
        letters, ground = squares_of(draft["board"]), squares_of(draft["ground"])
        hp, floor = draft["pieces"]["command"]["hp"], draft["floor"]
        yield _level(letters, ground, hp + 1, floor)
        stops = {rules.notation.squares_of(move)[1] for plan in plans for move in plan}
        for cell in rng.shuffled(sorted(stops)) if letters.count("D") + ground.count("#") < 8 else ():
            if letters[cell] == "." and rng.below(3):
                yield _level([*letters[:cell], "D", *letters[cell + 1 :]], ground, hp, floor)
            elif letters[cell] == ".":
                yield _level(letters, [*ground[:cell], "#", *ground[cell + 1 :]], hp, floor)

    def is_worthy(self, rules: LaserChess, plans: Sequence[Plan]) -> bool:
        """Every piece has a part."""
        state, actors = rules.start(), set()
        for move in plans[0]:
            actors.add(state.pieces[rules.notation.squares_of(move)[0]].id)
            state = rules.apply(state, move)[0]
        return len(actors) == rules.start().squad.bit_count()


def _level(letters: Sequence[str], ground: Sequence[str], hp: int, floor: str) -> Draft:
    kinds = {name: spec for letter, (name, spec) in _KINDS.items() if letter in letters}
    return {
        "game": "laser-chess",
        "description": "The machine is asleep. Destroy the command unit in one turn.",
        "board": rows_of(_GRID, letters),
        "ground": rows_of(_GRID, ground),
        "deployment": "free",
        "max_rounds": 1,
        "floor": floor,
        "pieces": kinds | {"command": _ASLEEP | {"hp": hp}},
    }


SETTER: Final = LaserSetter()
