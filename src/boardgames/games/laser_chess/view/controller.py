"""From drags, clicks and keys to moves."""

from collections.abc import Collection, Iterable
from typing import cast

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import SHOTS, STEPS, attack_move
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.input import Pixel
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session


class LaserHandling(MatchScene[Position, Cell]):
    """The half of the scene that takes input. `LaserScene` adds the drawing."""

    board: BoardLayout

    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.rules = cast(LaserChess, self.match.rules)
        self.prefers_attack = False
        self.inspected: Cell | None = None
        self.released_at: Vector2 | None = None

    def spots(self) -> Iterable[Cell]:
        return GRID.cells

    def rect_of(self, spot: Cell) -> Rect:
        return self.board.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Cell | None:
        return self.board.cell_at(pos)

    def can_lift(self, spot: Cell) -> bool:
        state = self.view
        is_own = self.my_turn and spot in state.pieces and state.pieces[spot].kind.seat == self.viewer
        return is_own and bool(state.destinations(spot) or state.targets(spot))

    @property
    def attacking(self) -> bool:
        """Whether the selected piece shows its lines of fire rather than its moves."""
        cell = self.drag.selected
        if cell is None or not self.view.targets(cell):
            return False
        return not self.view.destinations(cell) or (self.prefers_attack and not self.drag.dragging)

    def targets(self, source: Cell) -> Collection[Cell]:
        return self.view.targets(source) + ([] if self.attacking else self.view.destinations(source))

    def lifted(self, source: Cell) -> None:
        super().lifted(source)
        self.prefers_attack, self.inspected = False, None

    def click_again(self, source: Cell) -> bool:
        can_do_both = bool(self.view.destinations(source) and self.view.targets(source))
        self.prefers_attack = can_do_both and not self.prefers_attack
        self.sound(sounds.CLICK)
        return can_do_both

    def drop(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        self.released_at = self.board.to_place(released_at) if released_at else None
        is_step = target not in self.view.pieces
        self.play(self.move_between(source, target))
        self.released_at = None
        if is_step and self.can_lift(target):
            self.drag.select(target)  # It has a shot from there.

    def refuse(self, source: Cell, target: Cell) -> None:
        if target in self.view.destinations(source):
            self.say_why("it is set to attack; choose Move, or drag it")
        else:
            self.explain(SHOTS[source][target] if self._is_enemy(target) else STEPS[source][target])

    def tap(self, spot: Cell) -> None:
        self.inspected = spot if spot in self.view.pieces and spot != self.inspected else None

    def _is_enemy(self, cell: Cell) -> bool:
        return bool(self.view.enemies_of(self.viewer) >> cell & 1)

    def move_between(self, source: Cell, target: Cell) -> Move:
        kind = self.view.pieces[source].kind
        return attack_move(kind, source, target) if target in self.view.pieces else STEPS[source][target]

    def choose_portrait(self, cell: Cell) -> None:
        self.drag.cancel()
        if self.can_lift(cell):
            self.drag.select(cell)
        else:
            self.inspected = cell
