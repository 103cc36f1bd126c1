"""Breakthrough in the window: a board that draws, a controller that asks for moves, and the panel's words."""

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.reading.board import read_board
from boardgames.engine.rules import Move, Seat, Step
from boardgames.engine.turns import Event
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.board import BoardLayout, Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.tween import Script, tween
from boardgames.ui.input import Pixel
from boardgames.ui.match.parts import BoardView, Controller, PanelCard, Parts
from boardgames.ui.match.stage import Drop, Stage
from breakthrough.rules import Breakthrough, Moved, PawnLevel, Position

SPRITES = {"I": "breakthrough/ivory", "G": "breakthrough/garnet"}
FRAME = 0.4  # In squares.
LIT = (255, 246, 214)


class PawnController(Controller[Position, Breakthrough, Cell]):
    layout: BoardLayout

    def spots(self) -> range:
        return self.rules.grid.cells

    def rect_of(self, spot: Cell) -> Rect:
        return self.layout.rect_of(spot)

    def can_lift(self, spot: Cell) -> bool:
        return self.stage.my_turn and bool(self.targets(spot))

    def targets(self, source: Cell) -> list[Cell]:
        return self.rules.targets(self.view, source)

    def drop(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        self.play(self.rules.move_of(source, target), drop=Drop(source, target, released_at))

    def refuse(self, source: Cell, target: Cell) -> None:
        self.explain(self.rules.move_of(source, target))

    def arrows_of(self, view: Position, move: Move) -> list[list[Cell]]:
        return [self.rules.cells_of(move)]

    def prompt(self) -> str:
        return "Drag a pawn one square forward. The first to reach the far row wins."


class PawnBoard(BoardView[Position, Breakthrough]):
    def __init__(self, stage: Stage[Position, Breakthrough], controller: PawnController) -> None:
        super().__init__(stage)
        self.controller, self.drag = controller, controller.drag

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.layout = self.controller.layout = BoardLayout(self.rules.grid, area, FRAME)

    def show(self, view: Position) -> None:
        pawns = ((cell, letter) for cell, letter in enumerate(view.squares) if letter in SPRITES)
        self.tokens = {cell: Token(SPRITES[letter], self.layout.place(cell)) for cell, letter in pawns}

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        start, end = self.rules.cells_of(step.move)
        pawn, place = self.tokens[start], self.layout.place(end)
        if drop and drop.released_at:
            yield pawn.settle(self.layout.to_place(drop.released_at), place, 0.1)
        else:
            yield tween(pawn, 0.25, place=place)
        self.stage.sound(sounds.PLACE)
        if end in self.tokens:
            self.stage.effects.burst(self.layout.centre(end), self.layout.side, self.stage.accent)

    def paint(self, canvas: Canvas) -> None:
        paint_squares(canvas, self.layout)
        self.layout.draw_coordinates(canvas, round(self.layout.side * FRAME), (226, 200, 160))

    def draw(self, canvas: Canvas) -> None:
        for cell in () if self.drag.selected is None else self.controller.targets(self.drag.selected):
            self.layout.mark(canvas, cell, "frame" if cell in self.tokens or cell == self.drag.over else "dot", LIT)
        for cell in reversed(self.tokens):
            if cell != self.drag.airborne:
                self._draw_pawn(canvas, cell)

    def draw_hand(self, canvas: Canvas) -> None:
        if self.drag.airborne in self.tokens:
            self._draw_pawn(canvas, self.drag.airborne)

    def _draw_pawn(self, canvas: Canvas, cell: Cell) -> None:
        token = self.tokens[cell]
        token.draw(canvas, self.drag.pose(cell, self.layout.to_pixels(token.place)), self.layout.side * 0.9)


class PawnCard(PanelCard[Position, Breakthrough]):
    action_rows = 0

    def narrate(self, event: Event, seat: Seat) -> str:
        assert isinstance(event, Moved)
        names = self.rules.grid.names
        return f"{names[event.start]} {'takes' if event.captures else 'to'} {names[event.end]}."


def parts(stage: Stage[Position, Breakthrough]) -> Parts:
    controller = PawnController(stage)
    return Parts(PawnBoard(stage, controller), controller, PawnCard(stage))


def paint_squares(canvas: Canvas, layout: BoardLayout) -> None:
    frame = round(layout.side * FRAME)
    canvas.box(layout.rect.inflate(2 * frame, 2 * frame), (62, 40, 30), frame // 2, border=(128, 88, 54))
    for cell in layout.grid.cells:
        is_light = sum(layout.grid.coordinates(cell)) % 2
        canvas.surface.fill((196, 154, 106) if is_light else (156, 112, 74), layout.rect_of(cell))


def draw_preview(canvas: Canvas, rect: Rect, level: PawnLevel) -> None:
    board = read_board(level.board, "IG.")
    layout = BoardLayout(board.grid, rect, FRAME)
    paint_squares(canvas, layout)
    for cell in board.find("IG"):
        canvas.sprite(SPRITES[board.letters[cell]], layout.centre(cell), layout.side * 0.9)
