"""Crownfall in the window."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, Vector2

from boardgames.engine.rules import Move, Seat, Step, opponent
from boardgames.engine.turns import Event
from boardgames.games.crownfall.bots.crown_search import Threat
from boardgames.games.crownfall.notation import END, play_move
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot, Spot
from boardgames.games.crownfall.state import Phase, Position
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Tile
from boardgames.games.crownfall.view import board_art, markings, panel_card
from boardgames.games.crownfall.view.animation import Animation
from boardgames.games.crownfall.view.card_art import card_face, corner_radius, draw_card
from boardgames.games.crownfall.view.controller import CrownHandling
from boardgames.games.crownfall.view.crown_warning import Lookout
from boardgames.games.crownfall.view.forecast import Forecast, forecast
from boardgames.games.crownfall.view.narration import advise, advise_aim, narrate, warn_of
from boardgames.games.crownfall.view.panel_card import Detail
from boardgames.games.crownfall.view.tokens import Layer, TileToken
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_top, inset
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action


class CrownScene(CrownHandling):
    card_height = 176

    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.animation = Animation(self)
        self._lookout = Lookout(self.rules)
        self._costs = self.rules.level.tile_costs()

    # The panel.

    @property
    def warns(self) -> bool:
        return self.is_on("warning")

    def actions(self) -> Sequence[Action]:
        tip = "Warn when the open hand opposite can take your crown next turn"
        toggle = partial(self.turn_on, "warning", not self.warns)
        can_end = self.my_turn and not self.aiming and not self.drag.dragging
        return [
            Action(
                "Warn me",
                toggle,
                "eye",
                enabled=not self.rules.level.is_puzzle,
                selected=self.warns,
                shortcut="w",
                tip=tip,
            ),
            Action("End turn", partial(self.play, END), "check", enabled=can_end, primary=True, shortcut="e"),
        ]

    def shortcuts(self) -> dict[str, str]:
        return {"1-8": "Pick a card from your hand.", "Wheel or R": "Turn a mover.", **super().shortcuts()}

    def prompt(self) -> str:
        if not self.my_turn:
            return "The movers fire, oldest first." if self.shown.board.movers else ""
        # There is no preview while a tile is still landing, but the words must already be true.
        kind, coming = self.kind_in(self.drag.selected), self.coming() or forecast(self.rules, self.view)
        if self.aiming:
            return advise_aim(self.aiming.kind, coming, self.threat() is not None)
        if kind and kind.role == "mover":
            return "Drop it on any square, even under a piece. The wheel turns it."
        if kind:
            return "Drop it on a lit square of your zone, or on your graveyard."
        if coming.winning_strike:
            return "The crown will fall. End your turn!"
        if threat := self.threat():
            return warn_of(threat, self.seat_name(opponent(self.viewer)))
        return advise(self.rules.level, self.view)

    def turn_banner(self) -> tuple[str, str, Colour]:
        return ("Drawing cards", "copy", self.accent) if self.shown.phase is Phase.DRAW else super().turn_banner()

    def round_label(self) -> str:
        return f"{super().round_label()} · turn {self.shown.turn} of {self.rules.level.max_turns}"

    def seat_colour(self, seat: Seat) -> Colour:
        return board_art.SEAT_COLOURS[seat]

    def narrate(self, event: Event, seat: Seat) -> str | None:
        return narrate(event, self.terrain.grid, self.seat_name)

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        panel_card.draw_plays(canvas, cut_top(rect, canvas.px(52), canvas.px(6)), self.rules.level, self.shown)
        match self.drag.cursor:
            case DeckPile(seat):
                panel_card.draw_pile(canvas, rect, "Still to be drawn", self.shown.cards_of(seat).deck)
            case Graveyard(seat):
                panel_card.draw_pile(canvas, rect, "In the graveyard", self.trays[seat].graveyard)
            case _:
                panel_card.draw_details(canvas, rect, self._details())

    def _details(self) -> list[Detail]:
        cursor, board = self.drag.cursor, self.shown.board
        if isinstance(cursor, int) and (tiles := [t for t in (board.pieces.get(cursor), board.mover_at(cursor)) if t]):
            return [self._detail_of(tile) for tile in tiles]
        for slot in (cursor, self.drag.selected, self.aiming and self.aiming.slot):
            if isinstance(slot, Slot) and (kind := self.kind_in(slot)):
                figures = f"Durability {self.terrain.durability}, deck cost {self._costs[kind.name]}"
                return [Detail(kind, slot.seat, figures)]
        return []

    def _detail_of(self, tile: Tile) -> Detail:
        fresh = self.terrain.durability
        figures = (
            "Never wears" if tile.kind is CROWN else f"Durability {tile.durability} of {max(fresh, tile.durability)}"
        )
        return Detail(tile.kind, tile.seat, figures, tile.durability < fresh)

    # Looking ahead.

    @property
    def _looks_ahead(self) -> bool:
        return self.my_turn and self.caught_up

    def _tried_play(self) -> Move | None:
        """The play that a click or a drop would make now."""
        names, kind, over = self.terrain.grid.names, self.kind_in(self.drag.selected), self.drag.over
        if self.aiming:
            return play_move(self.aiming.kind, names[self.aiming.cell], self.aiming.aim)
        if kind and isinstance(over, int) and (self.turned_to or kind.role != "mover"):
            return play_move(kind, names[over], self.turned_to)
        return None

    def coming(self) -> Forecast | None:
        """The movement that is previewed."""
        return forecast(self.rules, self.shown, self._tried_play()) if self._looks_ahead else None

    def threat(self) -> Threat | None:
        return self._lookout.threat_to(self.shown) if self.warns and self._looks_ahead else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.warns and self._looks_ahead and self._lookout.watch(self.app.worker, self.shown, self._tried_play()):
            self.app.redraw()

    # The picture.

    def show(self, state: Position) -> None:
        self.stop_aiming()
        self.animation.reset(state)
        for seat, tray in self.trays.items():
            tray.show(state.cards_of(seat))

    def animate(self, step: Step[Position]) -> Script:
        return self.animation.perform(step.events, self.handoff)

    def paint_board(self, canvas: Canvas) -> None:
        board_art.paint_field(canvas, self.board, self.terrain.pillars, self.rules.level.zone)
        self.board.draw_coordinates(canvas, round(self.board.side * board_art.FRAME), board_art.PARCHMENT)
        for tray in self.trays.values():
            tray.paint(canvas)

    def draw_board(self, canvas: Canvas) -> None:
        coming = self.coming()
        for seat in self.trays:
            self._draw_tray(canvas, seat)
        self._light_targets(canvas)
        movers, pieces = self._tokens(coming)
        self._draw_tiles(canvas, movers, pieces, coming)
        if (threat := self.threat()) and not (coming and coming.winning_strike):
            markings.draw_threat(canvas, self.board, threat, with_route=not self.aiming)
        if coming:
            aiming = self.aiming
            if aiming and not coming.sets_off_from(aiming.cell):
                markings.draw_aim(canvas, self.board, aiming.cell, self.tip_of(Aim(aiming.cell, aiming.aim)))
            lying = {cell: token.tile for cell, token in movers.items() if isinstance(token.tile, Mover)}
            markings.draw_forecast(canvas, self.board, coming, lying)

    def _tokens(self, coming: Forecast | None) -> tuple[Layer, Layer]:
        """The movers and the pieces, with the tile that is being tried."""
        movers, pieces = dict(self.animation.movers), dict(self.animation.pieces)
        if placed := coming and not self.drag.dragging and coming.placed:
            layer = movers if isinstance(placed.tile, Mover) else pieces
            layer.pop(placed.cell, None)
            layer[placed.cell] = TileToken(placed.tile, self.board.place(placed.cell), self.terrain.durability)
        return movers, pieces

    def _draw_tiles(self, canvas: Canvas, movers: Layer, pieces: Layer, coming: Forecast | None) -> None:
        board, fresh = self.board, self.terrain.durability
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
            look = {"covered": cell in pieces, "cracked": mover.durability < fresh, "doomed": cell in doomed}
            board_art.draw_mover_badges(canvas, board.centre(cell), board.side, mover, laid[mover.seat], **look)
        for token in pieces.values():
            if token.lift:
                token.draw_on(canvas, board)

    def _light_targets(self, canvas: Canvas) -> None:
        board, terrain = self.board, self.terrain
        if aiming := self.aiming:
            markings.draw_fan(canvas, board, aiming.cell, (self.tip_of(Aim(aiming.cell, a)) for a in aiming.kind.aims))
        elif self.drag.selected is not None and (targets := self.targets(self.drag.selected)):
            lit = tuple(target for target in targets if isinstance(target, int))
            field = board_art.lit_field(canvas, terrain.grid, board.side, terrain.pillars, self.rules.level.zone, lit)
            canvas.surface.blit(field, board.rect)
            draw_mark(canvas, inset(self.rect_of(Graveyard(self.viewer)), -canvas.px(4)), "frame", theme.GOOD)

    def _mark_cursor(self, canvas: Canvas) -> None:
        cursor = self.drag.cursor
        if not isinstance(cursor, int):
            return
        if self.drag.by_keyboard:
            self.board.mark(canvas, cursor, "frame", board_art.SEPIA)  # The white cursor alone is lost on parchment.
        if cursor == self.drag.over:
            self.board.mark(canvas, cursor, "corners", board_art.LIT)
        elif self.drag.selected is None and self.caught_up and not self.shown.board.crown_taken:
            markings.draw_reach(canvas, self.board, self.terrain, self.shown, cursor)

    def _face(self, canvas: Canvas, kind: Kind, seat: Seat) -> Surface:
        return card_face(canvas, kind, seat, self._costs[kind.name], self.trays[seat].slot_rects[0].size)

    def _draw_tray(self, canvas: Canvas, seat: Seat) -> None:
        tray, state = self.trays[seat], self.shown
        is_placing = self.rules.to_move(state) == seat
        tray.draw(canvas, self.seat_name(seat), active=is_placing)
        for index, rect in enumerate(tray.slot_rects):
            slot = Slot(seat, index)
            if (kind := self.kind_in(slot)) is None:
                continue
            face = self._face(canvas, kind, seat)
            if slot == self.drag.airborne or (self.aiming and self.aiming.slot == slot):
                canvas.blit(face, rect.center, 0.18)
                continue
            chosen = slot == self.drag.selected
            lift = canvas.follow(slot, 1 if chosen else 0.6 * (slot == self.drag.cursor and self.can_lift(slot)))
            if lift:
                rect = rect.move(0, -canvas.px(7) * lift)
                draw_card(canvas, face, rect, lift)
            else:  # Lying in its well, it casts no shadow.
                canvas.blit(face, rect.center, 0.6 if is_placing and not state.plays_left else 1)
            if chosen:
                canvas.box(rect, None, corner_radius(rect.size), border=self.accent, width=canvas.px(3))

    def draw_hand(self, canvas: Canvas) -> None:
        for flight in self.animation.flights:
            face = None if flight.kind is CROWN else self._face(canvas, flight.kind, flight.seat)
            flight.draw(canvas, self.rect_of(flight.start), self.rect_of(flight.end), face, self.board.side)
        slot, over = self.drag.airborne or self.drag.selected, self.drag.over
        if isinstance(slot, Slot) and (kind := self.kind_in(slot)):
            if slot == self.drag.airborne:
                self._draw_held(canvas, slot, kind, over)
            elif isinstance(over, int) and not self._tried_play():
                canvas.blit(board_art.tile_picture(kind, slot.seat, self.board.side), self.board.centre(over), 0.6)

    def _draw_held(self, canvas: Canvas, slot: Slot, kind: Kind, over: Spot | None) -> None:
        """Over the board a card turns into its tile, so that it hides none of the preview."""
        pose, face = self.drag.pose(slot, self.rect_of(slot).center), self._face(canvas, kind, slot.seat)
        as_tile = canvas.follow("as tile", float(self.drag.dragging and self.board.rect.collidepoint(pose.centre)))
        scale = (0.55 if isinstance(over, Graveyard) else 1) * (1 - 0.5 * as_tile)
        draw_card(canvas, face, centred((face.width * scale, face.height * scale), pose.centre), pose.lift, 1 - as_tile)
        side = round(self.board.side * (0.9 if kind.role == "mover" else 1.12))
        canvas.glow(pose.centre + Vector2(0.08, 0.16) * side, side * 1.4, board_art.SEPIA, 0.7 * as_tile)
        canvas.blit(board_art.tile_picture(kind, slot.seat, side), pose.centre, as_tile)
        if self.turned_to:
            board_art.draw_pointer(canvas, pose.centre, side, self.turned_to)
