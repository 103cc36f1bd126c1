"""Moves as text: `e2-e5` moves, `e5xf5` attacks, `e5+d5` heals, `wait e5` does neither, `deploy archer g1` drafts."""

import re
from collections.abc import Collection
from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.errors import MalformedMove
from boardgames.engine.grid import CELL_NAME, Cell, Grid
from boardgames.engine.rules import Move
from boardgames.engine.wording import quoted, suggestion

_SQUARE: Final = f"({CELL_NAME.pattern})"
_VERBS: Final = {"-": "move", "x": "attack", "+": "heal"}
_TWO_SQUARES: Final = re.compile(f"{_SQUARE} ?([-x+]) ?{_SQUARE}")
_WAIT: Final = re.compile(f"wait ?{_SQUARE}")
_DEPLOY: Final = re.compile(f"deploy (.+) {_SQUARE}")


class Order(NamedTuple):
    """A move, read."""

    verb: str
    start: Cell
    end: Cell
    """For `wait` and `deploy`, the same as the start."""
    kind: str = ""


class Notation:
    """Spells and reads the moves of one board. It remembers both, since bots go through millions."""

    def __init__(self, grid: Grid, classes: Collection[str]) -> None:
        self._grid = grid
        self._classes = classes
        self.waits = tuple(f"wait {name}" for name in grid.names)
        self.moves_from = cache(self._moves_from)
        self.read = cache(self._read)

    def move(self, start: Cell, end: Cell) -> Move:
        return self.moves_from(start)[end]

    def attack(self, start: Cell, target: Cell) -> Move:
        return f"{self._grid.names[start]}x{self._grid.names[target]}"

    def heal(self, start: Cell, friend: Cell) -> Move:
        return f"{self._grid.names[start]}+{self._grid.names[friend]}"

    def deploy(self, kind: str, cell: Cell) -> Move:
        return f"deploy {kind} {self._grid.names[cell]}"

    def spell(self, order: Order) -> Move:
        match order.verb:
            case "move":
                return self.move(order.start, order.end)
            case "attack":
                return self.attack(order.start, order.end)
            case "heal":
                return self.heal(order.start, order.end)
            case "wait":
                return self.waits[order.start]
            case _:
                return self.deploy(order.kind, order.start)

    def _moves_from(self, start: Cell) -> tuple[Move, ...]:
        prefix = f"{self._grid.names[start]}-"
        return tuple(prefix + name for name in self._grid.names)

    def _read(self, text: str) -> Order:
        """Raises `MalformedMove`."""
        if found := _TWO_SQUARES.fullmatch(text):
            return Order(_VERBS[found[2]], self._cell(found[1]), self._cell(found[3]))
        if found := _WAIT.fullmatch(text):
            return Order("wait", self._cell(found[1]), self._cell(found[1]))
        if found := _DEPLOY.fullmatch(text):
            if found[1] not in self._classes:
                raise MalformedMove(f"there is no class {quoted(found[1])}; {suggestion(found[1], self._classes)}")
            return Order("deploy", self._cell(found[2]), self._cell(found[2]), found[1])
        raise MalformedMove("write a move as e2-e5, e5xf5, e5+d5, wait e5 or deploy archer g1")

    def _cell(self, name: str) -> Cell:
        if name not in self._grid.by_name:
            raise MalformedMove(f"{name} is not on this map; use a1 to {self._grid.names[-1]}")
        return self._grid.by_name[name]


@cache
def notation_of(grid: Grid, classes: tuple[str, ...]) -> Notation:
    return Notation(grid, classes)
