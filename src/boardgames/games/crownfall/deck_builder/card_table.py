"""The cards in the deck builder: those on offer, the deck's slots, and dragging between the two."""

import math
from collections.abc import Callable, Collection, Iterable

from pygame import Rect

from boardgames.games.crownfall.deck_builder import panels
from boardgames.games.crownfall.deck_builder.workbench import RULES, Workbench
from boardgames.games.crownfall.tiles import BUNDLED_KINDS, Kind
from boardgames.games.crownfall.view import sounds
from boardgames.games.crownfall.view.card_art import corner_radius, draw_card
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drag import Drag, DragTarget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset, tiles
from boardgames.ui.input import Pixel

Place = str | int
"""A tile on offer, by name, or a slot of the deck, by number."""


class CardTable(DragTarget[Place]):
    def __init__(self, bench: Workbench, sound: Callable[[Sound], object]) -> None:
        self._bench, self._sound = bench, sound
        self.drag: Drag[Place] = Drag(self)
        self.role = ""
        """That of the tiles on offer. Empty for all."""

    def arrange(self, offer_area: Rect, slot_area: Rect, deck_panel: Rect) -> None:
        self._offer_area, self._slot_area, self._deck_panel = offer_area, slot_area, deck_panel
        self.offer(self.role)

    def offer(self, role: str) -> None:
        self.role = role
        self.drag.reset()
        names = [name for name, kind in BUNDLED_KINDS.items() if role in ("", kind.role)]
        self._offers = dict(zip(names, _spread(self._offer_area, len(names), 1.5 if role else 1.15), strict=True))

    def kind_at(self, spot: Place | None) -> Kind | None:
        if isinstance(spot, int):
            cards = self._bench.cards
            return BUNDLED_KINDS[cards[spot]] if spot < len(cards) else None
        return BUNDLED_KINDS[spot] if spot else None

    def spots(self) -> Iterable[Place]:
        return [*self._offers, *self._bench.slots]

    def rect_of(self, spot: Place) -> Rect:
        if isinstance(spot, str):
            return self._offers.get(spot, self._offer_area)
        per_row, gap = math.ceil(math.sqrt(max(1, len(self._bench.slots)))), self._slot_area.w // 60
        height = (self._slot_area.h + gap) // per_row - gap
        return tiles(self._slot_area, spot + 1, per_row, height, gap)[spot]

    def spot_at(self, pos: Pixel) -> Place | None:
        """In mid-drag, anywhere on the other side will do."""
        spot = super().spot_at(pos)
        if spot is None and self.drag.dragging:
            if isinstance(self.drag.selected, str) and self._deck_panel.collidepoint(pos):
                return None if self._bench.is_full else len(self._bench.cards)
            if self._offer_area.collidepoint(pos) and (kind := self.kind_at(self.drag.selected)):
                return kind.name
        return spot

    def can_lift(self, spot: Place) -> bool:
        return not self._bench.deck.problem and self.kind_at(spot) is not None

    def targets(self, source: Place) -> Collection[Place]:
        return self._bench.slots if isinstance(source, str) else BUNDLED_KINDS.keys()

    def lifted(self, source: Place) -> None:
        self._sound(shared_sounds.LIFT)

    def drop(self, source: Place, target: Place, released_at: Pixel | None) -> None:
        bench = self._bench
        if isinstance(source, int):
            bench.change(remove=bench.cards[source])
        elif isinstance(target, int):
            bench.change(add=source, remove=bench.cards[target] if bench.is_full else "")
        self._sound(sounds.DISCARD if isinstance(source, int) else shared_sounds.PLACE)

    def click_again(self, source: Place) -> bool:
        """A double click sends a card across."""
        if isinstance(source, str) and self._bench.is_full:
            self._sound(shared_sounds.REFUSE)
            return True
        self.drop(source, 0, None)
        return False

    def draw(self, canvas: Canvas) -> None:
        drag = self.drag
        for spot in self.spots():
            self._draw_spot(canvas, spot)
        if drag.by_keyboard and drag.cursor is not None and drag.cursor in self.spots():
            draw_mark(canvas, inset(self.rect_of(drag.cursor), -canvas.px(3)), "corners", theme.WHITE)
        if drag.airborne is not None and (kind := self.kind_at(drag.airborne)):
            pose, size = drag.pose(drag.airborne, self.rect_of(drag.airborne).center), (canvas.px(88), canvas.px(100))
            draw_card(canvas, panels.priced_card(canvas, kind, size), centred(size, pose.centre), pose.lift)

    def _draw_spot(self, canvas: Canvas, spot: Place) -> None:
        rect, kind, drag = self.rect_of(spot), self.kind_at(spot), self.drag
        if isinstance(spot, int):
            panels.draw_slot(canvas, rect, None if spot == drag.airborne else kind, lit=isinstance(drag.selected, str))
        elif kind:
            lift = canvas.follow(spot, float(spot in (drag.cursor, drag.selected) and not drag.dragging))
            rect = rect.move(0, -canvas.px(5) * lift)
            draw_card(canvas, panels.priced_card(canvas, kind, rect.size, with_rule=bool(self.role)), rect, lift)
            panels.draw_copies(canvas, rect, self._bench.deck.cards.get(spot, 0), RULES.max_copies)
        if spot == drag.selected or (spot == drag.over and isinstance(spot, int)):
            canvas.box(rect, None, corner_radius(rect.size), border=canvas.accent, width=canvas.px(3))


def _spread(area: Rect, count: int, tallness: float) -> list[Rect]:
    """Cards of one shape, in as many columns as makes them largest."""
    gap = area.w // 70

    def cell(per_row: int) -> tuple[int, int]:
        return (area.w + gap) // per_row - gap, (area.h + gap) // math.ceil(count / per_row) - gap

    per_row = max(range(1, count + 1), key=lambda each: min(cell(each)[0], cell(each)[1] / tallness))
    width, height = cell(per_row)
    size = min(width, round(height / tallness * 1.2)), min(height, round(width * tallness))
    return [centred(size, place.center) for place in tiles(area, count, per_row, height, gap)]
