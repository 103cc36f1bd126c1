"""The table: the board, and for each side a tray with its open hand, its deck and its graveyard."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot, Spot
from boardgames.games.crownfall.state import Cards
from boardgames.games.crownfall.tiles import ENEMY, PLAYER, SEATS, Kind
from boardgames.games.crownfall.view.board_art import FRAME, SEAT_INKS, TileArt, heading, sprite_of
from boardgames.games.crownfall.view.card_art import card_back, corner_radius
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.drawing.sprites import Layered
from boardgames.ui.drawing.theme import Colour

_COLUMN_WIDTH: Final = 322
_LOWEST_ROW: Final = 164
_TALLEST_ROW: Final = 182
_TALLEST_TRAY: Final = 380
_PILE_MARGIN: Final = 7
_CAPTION: Final = theme.Style("bold", 14)


class Tray:
    """What is shown, which trails the rules while cards are in the air."""

    def __init__(self, seat: Seat, capacity: int) -> None:
        self.seat = seat
        self.slots: list[str | None] = [None] * capacity
        self.deck = 0
        self.graveyard: list[str] = []

    def show(self, cards: Cards) -> None:
        """Cards that are still in the hand keep their places, and new ones fill the gaps."""
        unplaced = Counter(cards.hand)
        for index, name in enumerate(self.slots):
            if name and unplaced[name]:
                unplaced[name] -= 1
            else:
                self.slots[index] = None
        for name in unplaced.elements():
            self.slots[self.slots.index(None)] = name
        self.deck, self.graveyard = len(cards.deck), list(cards.graveyard)

    def arrange(self, canvas: Canvas, rect: Rect, *, in_a_row: bool) -> None:
        self.rect, gap, count = rect, canvas.px(6), len(self.slots)
        room = inset(rect, canvas.px(7))
        self._title = cut_top(room, canvas.px(20), canvas.px(3))
        if in_a_row:
            piles = columns(cut_right(room, canvas.px(140), gap), 2, gap)
            per_row = count
        else:
            piles = rows(cut_left(room, canvas.px(62), gap), 2, gap)
            per_row = 2 if count <= 4 else 3
        height = canvas.px(78) if in_a_row else min(canvas.px(78), max(canvas.px(50), piles[0].h - canvas.px(40)))
        self.deck_rect, self.grave_rect = (centred((height * 56 / 78, height), pile.center) for pile in piles)
        row_count = math.ceil(count / per_row)
        places = tiles(room, count, per_row, (room.h - gap * (row_count - 1)) // row_count, gap)
        width = min(place.w for place in places)
        size = (min(width, round(places[0].h * 0.86)), min(places[0].h, round(width * 1.45)))
        self.slot_rects = [centred(size, place.center) for place in places]

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.mix(theme.WELL, SEAT_INKS[self.seat], 0.1), canvas.px(12), border=theme.BORDER)
        for rect in (*self.slot_rects, self.deck_rect, self.grave_rect):
            canvas.box(rect, theme.TABLE, corner_radius(rect.size), border=theme.RAISED)
        for words, pile in (("Deck", self.deck_rect), ("Graveyard", self.grave_rect)):
            below = centred((canvas.px(68), canvas.px(18)), (pile.centerx, pile.bottom + canvas.px(13)))
            canvas.text(words, below, _CAPTION, theme.MUTED, "centre")

    def draw(self, canvas: Canvas, name: str, buried: Layered | None, *, active: bool) -> None:
        """All but the hand, whose cards may be anywhere. `buried` lies on top of the graveyard."""
        if active:
            canvas.keep_in(self.rect, _outline, GAME.colour_of(self.seat))
        canvas.keep_in(self._title, _draw_title, self.seat, name)
        margin = -canvas.px(_PILE_MARGIN)
        canvas.stamp(inset(self.deck_rect, margin), _paint_deck, self.seat, self.deck)
        canvas.stamp(inset(self.grave_rect, margin), _paint_graveyard, buried, len(self.graveyard))


def _draw_title(canvas: Canvas, room: Rect, seat: Seat, name: str) -> None:
    canvas.sprite(sprite_of(f"base-{seat}"), cut_left(room, room.h, canvas.px(6)).center, room.h)
    canvas.text(name, room, theme.Style("display", 17), GAME.colour_of(seat))


def _outline(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """Edge by edge, as blending the whole clear middle would be the dearest thing in the frame."""
    middle, radius = rect.copy(), canvas.px(12)
    for cut in (cut_top, cut_bottom, cut_left, cut_right):
        with canvas.clipped(cut(middle, radius)):
            canvas.box(rect, None, radius, border=colour, width=canvas.px(2))


def _paint_deck(canvas: Canvas, rect: Rect, seat: Seat, count: int) -> None:
    pile = inset(rect, canvas.px(_PILE_MARGIN))
    for depth in range(min(3, count)):
        canvas.blit(card_back(seat, pile.size), pile.move(0, -canvas.px(3 * depth)).center)
    _paint_count(canvas, pile, count)


def _paint_graveyard(canvas: Canvas, rect: Rect, buried: Layered | None, count: int) -> None:
    pile = inset(rect, canvas.px(_PILE_MARGIN))
    canvas.sprite(sprite_of("graveyard"), pile.center, pile.w, alpha=1 if buried else 0.45)
    if buried:
        canvas.sprite(buried, pile.center, pile.w * 0.62)
    _paint_count(canvas, pile, count)


def _paint_count(canvas: Canvas, pile: Rect, count: int) -> None:
    badge = centred((canvas.px(30), canvas.px(21)), (pile.centerx, pile.bottom - canvas.px(8)))
    canvas.box(badge, theme.INK, badge.h, border=theme.BORDER)
    canvas.text(str(count), badge, theme.CAPTION, align="centre")


class TableLayout:
    """Where the board, the two trays and every spot on them are."""

    def __init__(self, rules: Crownfall, art: TileArt) -> None:
        self.art = art
        self._terrain, level = rules.terrain, rules.level
        capacity = max([level.hand, *map(len, level.opening_hands or ())])
        self.trays = {seat: Tray(seat, capacity) for seat in SEATS}
        slots = (Slot(seat, index) for seat in SEATS for index in range(capacity))
        self.card_spots: list[Spot] = [*slots, *map(DeckPile, SEATS), *map(Graveyard, SEATS)]

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """Puts the trays beside the board, or above and below it, whichever suits the window and the board."""
        grid, gap, column = self._terrain.grid, canvas.px(10), canvas.px(_COLUMN_WIDTH)
        row = max(canvas.px(_LOWEST_ROW), min(canvas.px(_TALLEST_ROW), round(area.h * 0.216)))
        beside = BoardLayout(grid, Rect(0, 0, area.w - column - gap, area.h), FRAME)
        between = BoardLayout(grid, Rect(0, 0, area.w, area.h - 2 * (row + gap)), FRAME)
        in_a_row = between.side > beside.side * (1 if canvas.wide else 0.8)
        if in_a_row:
            area = centred((area.w, round(between.side * (grid.height + 2 * FRAME)) + 1 + 2 * (row + gap)), area.center)
            places = [cut_top(area, row, gap), cut_bottom(area, row, gap)]
        else:
            area = centred((round(beside.side * (grid.width + 2 * FRAME)) + 1 + column + gap, area.h), area.center)
            strip = cut_left(area, column, gap)
            places = rows(centred((column, min(strip.h, canvas.px(2 * _TALLEST_TRAY))), strip.center), 2, gap)
        for seat, place in zip((ENEMY, PLAYER), places, strict=True):
            self.trays[seat].arrange(canvas, place, in_a_row=in_a_row)
        self.board = BoardLayout(grid, area, FRAME)

    def rect_of(self, spot: Spot, path: Sequence[Cell] = ()) -> Rect:
        match spot:
            case Slot(seat, index):
                return self.trays[seat].slot_rects[index]
            case DeckPile(seat):
                return self.trays[seat].deck_rect
            case Graveyard(seat):
                return self.trays[seat].grave_rect
            case Aim():
                return centred((self.board.side * 0.6,) * 2, self.tip_of(spot, path))
            case _:
                return self.board.rect_of(spot)

    def tip_of(self, aim: Aim, path: Sequence[Cell]) -> Vector2:
        """The end of its path; or, if there is none, the square's rim."""
        board = self.board
        return board.centre(path[-1]) if path else board.centre(aim.cell) + heading(aim.name) * board.side * 0.66

    def kind_in(self, spot: Spot | None) -> Kind | None:
        name = self.trays[spot.seat].slots[spot.index] if isinstance(spot, Slot) else None
        return self._terrain.kinds[name] if name else None
