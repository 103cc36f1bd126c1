"""The field, its tiles and both sides' cards."""

from collections import Counter
from pathlib import Path

from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, Step
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import Aim, Graveyard, Slot
from boardgames.games.crownfall.state import Position
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Piece
from boardgames.games.crownfall.view import board_art, markings
from boardgames.games.crownfall.view.animation import Animation
from boardgames.games.crownfall.view.card_art import card_face, corner_radius, draw_card
from boardgames.games.crownfall.view.controller import CrownController
from boardgames.games.crownfall.view.forecast import Forecast
from boardgames.games.crownfall.view.tokens import Layer
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout, draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.sprites import Layered
from boardgames.ui.drawing.tween import Script
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.scenario_marks import ScenarioMarks
from boardgames.ui.match.stage import Drop, Stage


class CrownBoard(BoardView[Position, Crownfall]):
    fills_width = True

    def __init__(self, stage: Stage[Position, Crownfall], controller: CrownController) -> None:
        super().__init__(stage)
        self._controller, self._drag, self.layout = controller, controller.drag, controller.layout
        self.animation = Animation(stage, self.layout, self.rules)
        medals = self.rules.scenario
        self._marks = medals and ScenarioMarks(medals, self.layout.rect_of, self._picture_of_piece)

    def _picture_of_piece(self, piece: Piece) -> Layered:
        return self.layout.art.sprite(piece.kind, piece.seat)

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.layout.arrange(canvas, area)

    def show(self, view: Position) -> None:
        self._controller.stop_aiming()
        self.animation.reset(view)

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        return self.animation.perform(step.events, drop)

    def paint(self, canvas: Canvas) -> None:
        level = self.rules.level
        board_art.paint_board(canvas, self.layout.board, self.rules.terrain.pillars, level.zone, level.floor)
        for tray in self.layout.trays.values():
            tray.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        board, coming, aiming = self.layout.board, self._controller.coming, self._controller.aiming
        for seat in self.layout.trays:
            self._draw_tray(canvas, seat)
        self._light_targets(canvas)
        if self._marks:
            self._marks.draw_squares(canvas, self.stage.shown)
        movers, pieces = self._tokens(coming)
        self._draw_tiles(canvas, movers, pieces, coming)
        if (threat := self._controller.warning.threat) and not (coming and coming.winning_strike):
            markings.draw_threat(canvas, board, threat, with_route=not aiming)
        if coming:
            if aiming and not coming.sets_off_from(aiming.cell):
                tip = self.layout.tip_of(Aim(aiming.cell, aiming.aim), aiming.paths[aiming.aim])
                markings.draw_aim(canvas, board, aiming.cell, tip)
            lying = {cell: token.tile for cell, token in movers.items() if isinstance(token.tile, Mover)}
            markings.draw_forecast(canvas, board, self.layout.art, coming, lying)

    def _tokens(self, coming: Forecast | None) -> tuple[Layer, Layer]:
        """The movers and the pieces, with the tile that is being tried."""
        movers, pieces = dict(self.animation.movers), dict(self.animation.pieces)
        if placed := coming and not self._drag.dragging and coming.placed:
            layer = movers if isinstance(placed.tile, Mover) else pieces
            layer.pop(placed.cell, None)
            layer[placed.cell] = self.animation.token_for(placed.tile, placed.cell)
        return movers, pieces

    def _draw_tiles(self, canvas: Canvas, movers: Layer, pieces: Layer, coming: Forecast | None) -> None:
        board, fresh = self.layout.board, self.rules.terrain.fresh
        for token in movers.values():
            token.draw_on(canvas, board)
        self._mark_cursor(canvas)
        for token in pieces.values():
            if not token.lift:
                token.draw_on(canvas, board)
        laid, doomed = Counter[Seat](), {mover.cell for mover in coming.broken_movers} if coming else set()
        for cell, token in movers.items():
            mover = token.tile
            assert isinstance(mover, Mover)
            laid[mover.seat] += 1
            looks = laid[mover.seat], mover.durability < fresh(mover.kind), cell in doomed
            emblem = self.layout.art.emblem(mover.kind) if cell in pieces else None
            canvas.keep(_draw_badges, board, cell, mover, emblem, *looks)
        for token in pieces.values():
            if token.lift:
                token.draw_on(canvas, board)

    def _light_targets(self, canvas: Canvas) -> None:
        board = self.layout.board
        if aiming := self._controller.aiming:
            tips = (self.layout.tip_of(Aim(aiming.cell, aim), path) for aim, path in aiming.paths.items())
            markings.draw_fan(canvas, board, aiming.cell, tips)
        elif self._drag.selected is not None and (targets := self._controller.targets(self._drag.selected)):
            lit = tuple(target for target in targets if isinstance(target, int))
            canvas.keep(board_art.light_squares, board, lit)
            draw_mark(canvas, inset(self.layout.trays[self.client.seat].grave_rect, -canvas.px(4)), "frame", theme.GOOD)

    def _mark_cursor(self, canvas: Canvas) -> None:
        drag, cursor, board, state = self._drag, self._drag.cursor, self.layout.board, self.stage.shown
        if not isinstance(cursor, int):
            return
        if drag.by_keyboard:
            board.mark(canvas, cursor, "frame", board_art.SEPIA)  # The white cursor alone is lost on parchment.
        if cursor == drag.over:
            board.mark(canvas, cursor, "corners", board_art.LIT)
        elif drag.selected is None and self.stage.caught_up and not state.board.crown_taken:
            markings.draw_reach(canvas, board, self.rules.terrain, state, cursor)

    def _face(self, canvas: Canvas, kind: Kind, seat: Seat) -> Surface:
        return card_face(canvas, kind, self.layout.art.emblem(kind), seat, self.layout.trays[seat].slot_rects[0].size)

    def _draw_tray(self, canvas: Canvas, seat: Seat) -> None:
        tray, state, drag, aiming = self.layout.trays[seat], self.stage.shown, self._drag, self._controller.aiming
        is_placing = self.rules.to_move(state) == seat
        buried = self.layout.art.sprite(self.rules.kinds[tray.graveyard[-1]], seat, True) if tray.graveyard else None
        tray.draw(canvas, self.stage.seat_name(seat), buried, active=is_placing)
        for index, rect in enumerate(tray.slot_rects):
            slot = Slot(seat, index)
            if (kind := self.layout.kind_in(slot)) is None:
                continue
            face = self._face(canvas, kind, seat)
            if slot == drag.airborne or (aiming and aiming.slot == slot):
                canvas.blit(face, rect.center, 0.18)
                continue
            chosen = slot == drag.selected
            lift = canvas.follow(slot, 1 if chosen else 0.6 * (slot == drag.cursor and self._controller.can_lift(slot)))
            if lift:
                rect = rect.move(0, -canvas.px(7) * lift)
                draw_card(canvas, face, rect, lift)
            else:  # Lying in its well, it casts no shadow.
                canvas.blit(face, rect.center, 0.6 if is_placing and not state.plays_left else 1)
            if chosen:
                canvas.box(rect, None, corner_radius(rect.size), border=self.stage.accent, width=canvas.px(3))

    def draw_hand(self, canvas: Canvas) -> None:
        layout, board = self.layout, self.layout.board
        for flight in self.animation.flights:
            face = None if flight.kind is CROWN else self._face(canvas, flight.kind, flight.seat)
            flight.draw(canvas, layout.rect_of(flight.start), layout.rect_of(flight.end), face, board.side)
        slot, over = self._drag.airborne or self._drag.selected, self._drag.over
        if isinstance(slot, Slot) and (kind := layout.kind_in(slot)):
            if slot == self._drag.airborne:
                self._draw_held(canvas, slot, kind)
            elif isinstance(over, int) and not self._controller.previewed_move:
                canvas.blit(self.layout.art.picture(kind, slot.seat, board.side), board.centre(over), 0.6)

    def _draw_held(self, canvas: Canvas, slot: Slot, kind: Kind) -> None:
        """Over the board a card turns into its tile, so that it hides none of the preview."""
        drag, board, dropped = self._drag, self.layout.board, self.stage.sent.drop
        pose, face = drag.pose(slot, self.layout.rect_of(slot).center), self._face(canvas, kind, slot.seat)
        is_on_board = (drag.dragging or dropped is not None) and board.rect.collidepoint(pose.centre)
        as_tile = canvas.follow("as tile", float(is_on_board))
        scale = (0.55 if isinstance(dropped.target if dropped else drag.over, Graveyard) else 1) * (1 - 0.5 * as_tile)
        draw_card(canvas, face, centred((face.width * scale, face.height * scale), pose.centre), pose.lift, 1 - as_tile)
        side = round(board.side * (0.9 if kind.role == "mover" else 1.12))
        canvas.glow(pose.centre + Vector2(0.08, 0.16) * side, side * 1.4, board_art.SEPIA, 0.7 * as_tile)
        canvas.blit(self.layout.art.picture(kind, slot.seat, side), pose.centre, as_tile)
        if self._controller.turned_to:
            board_art.draw_pointer(canvas, pose.centre, side, self._controller.turned_to)


def _draw_badges(
    canvas: Canvas,
    board: BoardLayout,
    cell: Cell,
    mover: Mover,
    emblem: str | Path | None,
    order: int,
    cracked: bool,
    doomed: bool,
) -> None:
    centre = board.centre(cell)
    board_art.draw_mover_badges(canvas, centre, board.side, mover, order, emblem=emblem, cracked=cracked, doomed=doomed)
