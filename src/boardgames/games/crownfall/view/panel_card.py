"""Crownfall's part of the panel: the plays left, whatever the pointer is on, and the words for the log."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.card_text import summary
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import DeckPile, Graveyard, Slot
from boardgames.games.crownfall.state import (
    Broke,
    Discarded,
    Fired,
    Jammed,
    Mulliganed,
    Phase,
    Placed,
    Position,
    Reshuffled,
    Shielded,
    Shoved,
    Struck,
    Swapped,
)
from boardgames.games.crownfall.tiles import CROWN, Kind, Tile
from boardgames.games.crownfall.view.board_art import TileArt
from boardgames.games.crownfall.view.controller import CrownController
from boardgames.games.crownfall.view.diagram import diagram
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Banner, Stage

_NOTE: Final = theme.Style("regular", 15)


class Detail(NamedTuple):
    kind: Kind
    seat: Seat
    figures: str
    cracked: bool = False


class CrownCard(PanelCard[Position, Crownfall]):
    height = 176

    def __init__(self, stage: Stage[Position, Crownfall], controller: CrownController) -> None:
        super().__init__(stage)
        self._controller = controller

    def banner(self) -> Banner:
        is_drawing = self.stage.shown.phase is Phase.DRAW
        return Banner("Drawing cards", "copy", self.stage.accent) if is_drawing else super().banner()

    def round_label(self) -> str:
        return f"{super().round_label()} · turn {self.stage.shown.turn} of {self.rules.level.max_turns}"

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.keep_in(cut_top(rect, canvas.px(52), canvas.px(6)), _draw_plays, self.rules, self.stage.shown)
        match self._controller.drag.cursor:
            case DeckPile(seat):
                self._draw_pile(canvas, rect, "Still to be drawn", self.stage.shown.cards_of(seat).deck)
            case Graveyard(seat):
                self._draw_pile(canvas, rect, "In the graveyard", self._controller.layout.trays[seat].graveyard)
            case _:
                canvas.keep_in(rect, _draw_details, self._controller.layout.art, tuple(self._details()))

    def _details(self) -> list[Detail]:
        controller, board, fresh = self._controller, self.stage.shown.board, self.rules.terrain.fresh
        cursor = controller.drag.cursor
        if isinstance(cursor, int) and (tiles := [t for t in (board.pieces.get(cursor), board.mover_at(cursor)) if t]):
            return [_detail_of(tile, fresh(tile.kind)) for tile in tiles]
        for slot in (cursor, controller.drag.selected, controller.aiming and controller.aiming.slot):
            if isinstance(slot, Slot) and (kind := controller.layout.kind_in(slot)):
                return [Detail(kind, slot.seat, f"Durability {fresh(kind)}")]
        return []

    def _draw_pile(self, canvas: Canvas, rect: Rect, title: str, names: Sequence[str]) -> None:
        canvas.box(rect, theme.WELL)
        room = inset(rect, canvas.px(8), canvas.px(5))
        canvas.text(f"{title}: {counted(len(names), 'card')}", cut_top(room, canvas.px(24)), theme.CAPTION)
        counts = Counter(names)
        present = [kind for kind in self.rules.kinds.values() if counts[kind.name]]
        places = tiles(room, len(present), max(6, (len(present) + 1) // 2), room.h // 2, 0)
        for kind, place in zip(present, places, strict=True):
            side, count = min(place.size), counts[kind.name]
            canvas.sprite(self._controller.layout.art.emblem(kind), place.center, side * 0.88)
            if count > 1:
                canvas.mark(f"×{count}", (place.centerx + side * 0.36, place.centery + side * 0.3), side * 0.38)

    def narrate(self, event: Event, seat: Seat) -> str | None:
        names, name_of = self.rules.terrain.grid.names, self.stage.seat_name
        match event:
            case Placed(tile, cell):
                return f"{name_of(tile.seat)} plays {tile.kind.a_title} on {names[cell]}."
            case Discarded(seat, kind):
                return f"{name_of(seat)} discards {kind.a_title}."
            case Fired(mover, piece, stop) if stop != mover.cell:
                verb = "blows" if mover.seat != piece.seat else "carries"
                return f"{mover.kind.title} {verb} the {piece.kind.title} to {names[stop]}."
            case Jammed(mover):
                return f"The {mover.kind.title} on {names[mover.cell]} is jammed."
            case Struck(striker, _, victim, target):
                verb = "shoots" if event.is_shot else "strikes"
                return f"{striker.kind.title} {verb} the {victim.kind.title} on {names[target]}."
            case Shielded(piece, _, ward):
                return f"{piece.kind.title} shields the {ward.kind.title}."
            case Swapped(piece, _, other, target):
                return f"{piece.kind.title} swaps with the {other.kind.title} on {names[target]}."
            case Shoved(piece, _, end):
                return f"The {piece.kind.title} is pushed to {names[end]}."
            case Mulliganed(seat):
                return f"{name_of(seat)} takes a new hand."
            case Broke(tile, cell):
                return f"{name_of(tile.seat)}'s {tile.kind.title} on {names[cell]} breaks."
            case Reshuffled(seat):
                return f"{name_of(seat)} reshuffles the graveyard."
        return None


def _detail_of(tile: Tile, fresh: int) -> Detail:
    figures = "Never wears" if tile.kind is CROWN else f"Durability {tile.durability} of {max(fresh, tile.durability)}"
    return Detail(tile.kind, tile.seat, figures, tile.durability < fresh)


def _draw_plays(canvas: Canvas, rect: Rect, rules: Crownfall, state: Position) -> None:
    canvas.box(rect, theme.WELL)
    level = rules.level
    allowed = level.plays_on(state.turn)
    left = allowed if state.phase is Phase.DRAW else state.plays_left
    room = inset(rect, canvas.px(10), canvas.px(4))
    pips = cut_right(room, min(room.w * 2 // 5, canvas.px(24) * allowed), canvas.px(4))
    for number, pip in enumerate(columns(pips, allowed)):
        width = min(pip.w * 0.75, canvas.px(17))  # Shaped as cards, so that none is taken for a coin of cost.
        fill = canvas.accent if number < left else None
        card = centred((width, width * 1.4), pip.center)
        canvas.box(card, fill, canvas.px(3), border=canvas.accent, width=canvas.px(2))
    top, bottom = rows(room, (6, 5))
    canvas.text(f"{counted(left, 'play')} left", top, theme.LABEL)
    if (turn := level.next_extra_play(state.turn)) is not None:
        note = f"Next extra play in {counted(turn - state.turn, 'turn')}"
    elif level.at_limit == "loss":
        note = "Win this turn" if state.turn == level.max_turns else f"Win by turn {level.max_turns}"
    else:
        note = f"Tie-break after turn {level.max_turns}"
    canvas.text(note, bottom, _NOTE, theme.MUTED)


def _draw_details(canvas: Canvas, rect: Rect, art: TileArt, details: Sequence[Detail]) -> None:
    """One tile, or a piece and the mover under it."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(8), canvas.px(5))
    if not details:
        words = "Point at any card, tile or pile\nto read about it."
        canvas.paragraph(words, inset(room, canvas.px(24), 0), theme.SMALL, theme.MUTED, "centre", middle=True)
    for detail, row in zip(details, rows(room, len(details)), strict=True):
        alone = len(details) == 1
        place = cut_left(row, min(row.h, canvas.px(84 if alone else 46)), canvas.px(8))
        side = round(place.w * (0.9 if detail.kind.role == "mover" else 1.2))
        if alone and detail.kind is not CROWN:
            canvas.blit(diagram(detail.kind, place.w), place.center)
        else:
            canvas.blit(art.picture(detail.kind, detail.seat, side, detail.cracked), place.center)
        title = cut_top(row, canvas.px(30 if alone else 24))
        style = theme.Style("display", 21 if alone else 18)
        written = canvas.text(detail.kind.title, title, style, GAME.colour_of(detail.seat))
        cut_left(title, written.w, canvas.px(6))
        if alone:
            canvas.text(detail.kind.role.title(), title, _NOTE, theme.MUTED, "right")
            canvas.text(detail.figures, cut_top(row, canvas.px(22)), theme.CAPTION, theme.GOLD)
        else:
            canvas.text(detail.figures, title, theme.CAPTION, theme.GOLD, "right")
        canvas.paragraph(summary(detail.kind), row, theme.SMALL if alone else _NOTE)
