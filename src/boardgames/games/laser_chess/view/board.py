"""The deck, its pieces and the two rows of portraits."""

import math

from pygame import Rect

from boardgames.engine.rules import Step
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Attacked, Hit, Moved, Position
from boardgames.games.laser_chess.view.animation import Animation
from boardgames.games.laser_chess.view.board_art import FRAME, paint_deck
from boardgames.games.laser_chess.view.controller import LaserController
from boardgames.games.laser_chess.view.panel_card import PORTRAITS_PER_ROW, draw_portraits
from boardgames.games.laser_chess.view.picture import BoardPicture
from boardgames.games.laser_chess.view.portraits import portraits_of
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top, inset
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.stage import Drop, Stage


class LaserBoard(BoardView[Position, LaserChess]):
    has_two_sides = True

    def __init__(self, stage: Stage[Position, LaserChess], controller: LaserController) -> None:
        super().__init__(stage)
        self.animation = Animation(stage)
        self._controller = controller

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        start, gap = self.rules.start(), canvas.px(6)
        above, below = (
            canvas.px(42 if army.bit_count() <= PORTRAITS_PER_ROW else 68) for army in (start.machine, start.squad)
        )
        area = centred((area.w, min(area.h, area.w + above + below + 2 * gap)), area.center)
        far, near = (cut_bottom, cut_top) if self.stage.flipped else (cut_top, cut_bottom)
        self._portrait_rows = {MACHINE: far(area, above, gap), SQUAD: near(area, below, gap)}
        self.stage.viewport.arrange(canvas, area, self._lay_out)

    def _lay_out(self, area: Rect) -> tuple[Rect, int]:
        board = BoardLayout(GRID, area, FRAME, self.stage.flipped)
        self.layout = self.animation.board = self._controller.layout = board
        return inset(board.rect, -math.ceil(board.side * FRAME)), board.side

    def show(self, view: Position) -> None:
        flipped = {token.piece.id for token in self.animation.tokens.values() if token.flip}
        sprite, place = self.stage.sprite, self.layout.place
        self.animation.reset(
            {
                cell: PieceToken(sprite(piece.kind.sprite), place(cell), flip=piece.id in flipped, piece=piece)
                for cell, piece in view.pieces.items()
            }
        )
        if self._controller.inspected not in view.pieces:
            self._controller.inspected = None

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        animation, is_bot = self.animation, not self.client.is_human(step.seat)
        army = step.before.squad if step.seat == SQUAD else step.before.machine
        animation.pace = max(0.55, min(1, 8 / army.bit_count())) if is_bot else 1
        for event in step.events:
            if isinstance(event, Moved) and drop and drop.released_at:
                yield from animation.settle(event, self.layout.to_place(drop.released_at))
            elif isinstance(event, Moved):
                yield from animation.travel(event)
            elif isinstance(event, Attacked):
                yield from animation.attack(event, [hit for hit in step.events if isinstance(hit, Hit)])
        if is_bot or self.client.is_replay:
            yield wait(0.14 * animation.pace**2)

    def paint(self, canvas: Canvas) -> None:
        paint_deck(canvas, self.layout)
        self.layout.draw_coordinates(canvas, round(self.layout.side * FRAME))

    def draw(self, canvas: Canvas) -> None:
        controller = self._controller
        self._picture().draw(canvas)
        for seat, row in self._portrait_rows.items():
            draw_portraits(canvas, row, portraits_of(self.stage, seat), controller.in_focus, controller.choose_portrait)

    def draw_hand(self, canvas: Canvas) -> None:
        if (cell := self._controller.drag.airborne) in self.animation.tokens:
            self._picture().draw_held(canvas, cell)

    def _picture(self) -> BoardPicture:
        controller, shown, move = self._controller, self.stage.shown, self._controller.previewed_move
        return BoardPicture(
            self.animation,
            controller.drag,
            shown,
            focus=controller.in_focus if self.stage.caught_up else None,
            attacking=controller.attacking,
            preview=self.rules.apply(shown, move) if move else None,
            danger=controller.danger.after(move),
        )
