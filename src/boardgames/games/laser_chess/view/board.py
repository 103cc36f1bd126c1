"""The deck, its pieces and the two rows of portraits."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Step
from boardgames.engine.scenario.world import Arrived, GroundActed, GroundChanged
from boardgames.games.laser_chess.events import Attacked, Exploded, Hit, Hurt, Moved, Placed, Pushed
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Piece
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.games.laser_chess.view.animation import Animation
from boardgames.games.laser_chess.view.board_art import frame_of, frame_width, paint_deck
from boardgames.games.laser_chess.view.controller import LaserController
from boardgames.games.laser_chess.view.ground_art import ground_pictures
from boardgames.games.laser_chess.view.outlook import Outlook, outlook_of
from boardgames.games.laser_chess.view.picture import BoardPicture
from boardgames.games.laser_chess.view.portrait_row import draw_portraits, row_height
from boardgames.games.laser_chess.view.portraits import portraits_of
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.scenario_marks import ScenarioMarks
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.zooming.coordinates import draw_coordinates


class LaserBoard(BoardView[Position, LaserChess]):
    has_two_sides = True

    def __init__(self, stage: Stage[Position, LaserChess], controller: LaserController) -> None:
        super().__init__(stage)
        self.animation = Animation(stage)
        self.marks = ScenarioMarks(
            self.rules.scenario, controller.rect_of, self.picture_of, self._ground_picture, stage.own_seat
        )
        self._controller = controller

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        grid, gap = self.rules.grid, canvas.px(6)
        arrivals = (change.piece for change in self.rules.scenario.changes if change.piece)
        seats = [piece.seat for piece in (*self.rules.start().pieces.values(), *arrivals)]
        above, below = (canvas.px(row_height(seats.count(seat))) for seat in (MACHINE, SQUAD))
        tallest = round(area.w * (grid.height + 2 * frame_of(grid)) / (grid.width + 2 * frame_of(grid)))
        area = centred((area.w, min(area.h, tallest + above + below + 2 * gap)), area.center)
        far, near = (cut_bottom, cut_top) if self.stage.flipped else (cut_top, cut_bottom)
        self._portrait_rows = {MACHINE: far(area, above, gap), SQUAD: near(area, below, gap)}
        self.stage.viewport.arrange(canvas, area, self._lay_out)

    def _lay_out(self, area: Rect) -> tuple[Rect, int]:
        board = BoardLayout(self.rules.grid, area, frame_of(self.rules.grid), self.stage.flipped)
        self.layout = self.animation.board = self._controller.layout = board
        return inset(board.rect, -math.ceil(board.side * frame_of(board.grid))), board.side

    def show(self, view: Position) -> None:
        flipped = {token.piece.id for token in self.animation.tokens.values() if token.flip}
        tokens = {cell: self._token(cell, piece, piece.id in flipped) for cell, piece in view.pieces.items()}
        self.animation.reset(tokens, ground_pictures(self.rules.level, view.progress.ground, self.stage.sprite))
        if self._controller.inspected not in view.pieces:
            self._controller.inspected = None

    def _token(self, cell: Cell, piece: Piece, flip: bool = False) -> PieceToken:
        return PieceToken(self.picture_of(piece), self.layout.place(cell), flip=flip, piece=piece)

    def _ground_picture(self, symbol: str) -> Sprite:
        return self.stage.sprite(str(self.rules.level.terrain[symbol].sprite))

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        animation, is_bot = self.animation, not self.client.is_human(step.seat)
        army = step.before.squad if step.seat == SQUAD else step.before.machine
        animation.pace = max(0.55, min(1, 8 / max(1, army.bit_count()))) if is_bot else 1
        for _, run in groupby(step.events, type):
            alike = list(run)
            if not (drop and drop.released_at and isinstance(alike[0], Moved)):
                yield from self._look_at([cell for event in alike for cell in _cells_in(event)])
            yield from self._animate_alike(alike, step, drop)
        if is_bot or self.client.is_replay:
            yield wait(0.14 * animation.pace**2)
        if is_bot and (seat := self.rules.to_move(step.after)) and self.client.is_human(seat):
            yield from self._look_home(step.after)

    def _look_home(self, state: Position) -> Script:
        """Following the opponent may have left all of a person's own pieces out of sight."""
        own = [cell for cell, piece in state.pieces.items() if piece.seat == self.rules.to_move(state)]
        if all(self.stage.viewport.hides(self.layout.centre(cell)) for cell in own):
            yield from self._look_at(own)

    def _look_at(self, cells: Sequence[Cell]) -> Script:
        """The last is the one that matters most, if they do not all fit."""
        rects, keep_in_sight = [self.layout.rect_of(cell) for cell in cells], self.stage.viewport.keep_in_sight
        if rects and keep_in_sight(*rects) | keep_in_sight(rects[-1]):
            yield wait(0.4)

    def _animate_alike(self, events: Sequence[Any], step: Step[Position], drop: Drop | None) -> Script:
        """A run of events of one type, which are shown together where they can be."""
        animation, terrain, kind_named = self.animation, self.rules.level.terrain, self.rules.kind_named
        match first := events[0]:
            case Placed():
                released_at = self.layout.to_place(drop.released_at) if drop and drop.released_at else None
                yield from animation.place(first, released_at)
            case Moved() if drop and drop.released_at:
                yield from animation.settle(first, self.layout.to_place(drop.released_at))
            case Moved():
                yield from animation.travel(first)
            case Attacked():
                yield from animation.attack(first, [hit for hit in step.events if isinstance(hit, Hit)])
            case Pushed() | Exploded():
                for event in events:
                    yield from animation.push(event) if isinstance(event, Pushed) else animation.explode(event)
            case Hurt():
                yield from animation.hurt(events)
            case GroundActed():
                for is_deadly, acts in groupby(events, lambda act: bool(terrain[act.symbol].deadly)):
                    yield from animation.let_ground_act(list(acts), is_deadly)
            case Arrived():
                pieces = {e.cell: Piece(e.piece_id, kind_named(e.kind), kind_named(e.kind).hp) for e in events}
                yield from animation.arrive({cell: self._token(cell, piece) for cell, piece in pieces.items()})
            case GroundChanged():
                changes = {e.cell: self._ground_picture(e.symbol) if e.symbol in terrain else None for e in events}
                yield from animation.change_ground(changes)

    def paint(self, canvas: Canvas) -> None:
        with self.stage.viewport.clipping(canvas):
            paint_deck(canvas, self.layout, self.rules.level)
            if not self.stage.viewport.is_zoomed:
                self.layout.draw_coordinates(canvas, frame_width(self.layout))

    def draw(self, canvas: Canvas) -> None:
        controller = self._controller
        with self.stage.viewport.clipping(canvas):
            self.picture().draw(canvas)
            if self.stage.viewport.is_zoomed:
                draw_coordinates(canvas, self.stage.viewport, self.rules.grid, self.layout.centre)
        for seat, row in self._portrait_rows.items():
            portraits = portraits_of(self.stage, seat)
            canvas.keep_in(row, draw_portraits, portraits, controller.in_focus, controller.choose_portrait)

    def draw_hand(self, canvas: Canvas) -> None:
        if (cell := self._controller.drag.airborne) in self.animation.tokens:
            self.picture().draw_held(canvas, cell)

    def picture(self) -> BoardPicture:
        controller, shown, move = self._controller, self.stage.shown, self._controller.previewed_move
        return BoardPicture(
            self.animation,
            controller.drag,
            shown,
            self.marks,
            sprite=self.stage.sprite,
            focus=controller.in_focus if self.stage.caught_up else None,
            attacking=controller.attacking,
            preview=_preview(self.rules, shown, move) if move else None,
            reply=controller.danger.reply(move),
            shows_danger=controller.danger.is_on,
        )


@latest
def _preview(rules: LaserChess, state: Position, move: Move) -> Outlook:
    return outlook_of(state, *rules.apply(state, move))


def _cells_in(event: object) -> Sequence[Cell]:
    match event:
        case Moved(_, start, end) | Pushed(_, start, end):
            return start, end
        case Attacked():
            return [corner for path in event.paths for corner in path]
        case Exploded(cell=cell) | GroundActed(cell=cell) | Arrived(cell=cell) | GroundChanged(cell=cell):
            return (cell,)
    return ()
