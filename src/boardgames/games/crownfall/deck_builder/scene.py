"""The deck builder: decks on the left, every tile in the middle, and the chosen deck on the right."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.games.crownfall.deck_builder import panels
from boardgames.games.crownfall.deck_builder.deck_files import LONGEST_NAME, DeckFolder, NamedDeck
from boardgames.games.crownfall.decks import Deck, DeckRules
from boardgames.games.crownfall.tiles import KINDS, PLAYER, Kind
from boardgames.games.crownfall.view import sounds
from boardgames.games.crownfall.view.card_art import card_face, corner_radius, draw_card
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.drag import Drag, DragTarget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, tiles
from boardgames.ui.input import Input, Key, Pixel
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller

Place = str | int
"""A tile on offer, by name, or a slot of the deck, by number."""

RULES: Final = DeckRules()
_MOST_SLOTS: Final = 64
_NAME: Final = "Deck name"


class DeckBuilder(Page, DragTarget[Place]):
    title = "Deck builder"
    arrows_move_focus = False

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.accent = game.accent
        self.drag: Drag[Place] = Drag(self)
        self._list_scroller = Scroller()
        self._typed_name = ""
        self._earlier: list[Deck] = []

    def enter(self) -> None:
        self.folder = DeckFolder(self.app.store.folder, self.app.store.writer)
        self.choose(next((deck for deck in self.folder.decks if deck.editable), self.folder.decks[0]))

    def leave(self) -> None:
        self.app.store.writer.flush()  # The set-up screen is about to read the files.

    # Decks.

    def choose(self, deck: NamedDeck) -> None:
        self.deck, self._typed_name, self._earlier = deck, deck.name, []
        self.drag.reset()

    def header_actions(self) -> Sequence[Action]:
        deck = self.deck
        return [
            Action("Undo", self._undo, "undo", icon_only=True, enabled=bool(self._earlier), tip="Undo (Ctrl+Z)"),
            Action("New", self._start_empty, "plus"),
            Action("Copy", lambda: self._start(deck.name, deck.cards), "copy", enabled=not deck.problem),
            Action("Delete", self._ask_to_delete, "trash", enabled=deck.path is not None),
        ]

    def _start(self, name: str, cards: Deck) -> None:
        self.choose(self.folder.create(name, cards))
        self._list_scroller.scroll_by(len(self.folder.decks))

    def _start_empty(self) -> None:
        """Typing names it at once."""
        self._start("My deck", {})
        self._typed_name, self.controls.focus = "", _NAME

    def _rename(self, name: str) -> None:
        self._typed_name = name
        self.folder.rename(self.deck, name)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            index = self.folder.decks.index(self.deck)
            self.folder.delete(self.deck)
            self.choose(self.folder.decks[index - 1])

        message = f"“{self.deck.name}” will be gone for good. Saved games that use it are not affected."
        self.app.push(Dialog("Delete this deck?", message, Action("Delete", delete, "trash", primary=True)))

    def _change(self, add: str = "", remove: str = "") -> None:
        if self.deck.path is None:
            self._start(f"My {self.deck.name}", self.deck.cards)
            self.app.notify(f"Starter decks stay as they are, so this is now your own copy, {self.deck.name}.")
        self._earlier.append(self.deck.cards)
        self.folder.set_cards(self.deck, Counter(self.deck.cards) + Counter([add]) - Counter([remove]))
        self.sound(shared_sounds.PLACE if add else sounds.DISCARD)

    def _undo(self) -> None:
        if self._earlier:
            self.drag.reset()
            self.folder.set_cards(self.deck, self._earlier.pop())

    # The hand.

    @property
    def _cards(self) -> list[str]:
        return list(Counter(self.deck.cards).elements())[:_MOST_SLOTS]

    def _slots(self) -> range:
        """A file written by hand may hold too many cards, and they must be seen to be taken out."""
        return range(0 if self.deck.problem else max(RULES.size, len(self._cards)))

    def _kind_at(self, spot: Place | None) -> Kind | None:
        if isinstance(spot, int):
            return KINDS[self._cards[spot]] if spot < len(self._cards) else None
        return KINDS[spot] if spot else None

    def spots(self) -> Iterable[Place]:
        return [*KINDS, *self._slots()]

    def rect_of(self, spot: Place) -> Rect:
        if isinstance(spot, str):
            return self._offers[spot]
        per_row, gap = math.ceil(math.sqrt(max(1, len(self._slots())))), self._slot_area.w // 60
        height = (self._slot_area.h + gap) // per_row - gap
        return tiles(self._slot_area, spot + 1, per_row, height, gap)[spot]

    def spot_at(self, pos: Pixel) -> Place | None:
        """In mid-drag, anywhere on the other side will do."""
        spot = super().spot_at(pos)
        if spot is None and self.drag.dragging:
            if isinstance(self.drag.selected, str) and self._deck_panel.collidepoint(pos):
                return len(self._cards) if len(self._cards) < RULES.size else None
            if self._offer_area.collidepoint(pos) and (kind := self._kind_at(self.drag.selected)):
                return kind.name
        return spot

    def can_lift(self, spot: Place) -> bool:
        return not self.deck.problem and self._kind_at(spot) is not None

    def targets(self, source: Place) -> Collection[Place]:
        return self._slots() if isinstance(source, str) else KINDS.keys()

    def lifted(self, source: Place) -> None:
        self.sound(shared_sounds.LIFT)

    def drop(self, source: Place, target: Place, released_at: Pixel | None) -> None:
        if isinstance(source, int):
            self._change(remove=self._cards[source])
        elif isinstance(target, int):
            self._change(add=source, remove=self._cards[target] if len(self._cards) >= RULES.size else "")

    def click_again(self, source: Place) -> bool:
        """A double click sends a card across."""
        if isinstance(source, int):
            self._change(remove=self._cards[source])
        elif len(self._cards) < RULES.size:
            self._change(add=source)
        else:
            self.sound(shared_sounds.REFUSE)
            return True
        return False

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.ctrl and event.name == "z":
            self._undo()
        elif not self.drag.handle(event):
            super().handle(event)

    @property
    def busy(self) -> bool:
        return super().busy or self.drag.busy

    def update(self, seconds: float) -> None:
        self.drag.update(seconds)

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        room, gap = self.body.copy(), canvas.px(14)
        if canvas.wide:
            room = centred((room.w, min(room.h, canvas.px(760))), room.center)
            self._list_panel, self._deck_panel = (
                cut_left(room, canvas.px(230), gap),
                cut_right(room, canvas.px(390), gap),
            )
        else:
            self._list_panel, self._deck_panel = columns(cut_bottom(room, canvas.px(620), gap), (3, 5), gap)
        self._advice = cut_bottom(room, canvas.px(24), canvas.px(6))
        self._offer_area, per_row, between = room, 4 if room.w < room.h * 1.3 else 6, canvas.px(10)
        places = tiles(room, len(KINDS), per_row, (room.h + between) // (len(KINDS) // per_row) - between, between)
        size = (min(places[0].w, round(places[0].h * 0.85)), min(places[0].h, round(places[0].w * 1.55)))
        self._offers = {name: centred(size, place.center) for name, place in zip(KINDS, places, strict=True)}
        deck = inset(self._deck_panel, canvas.px(14))
        self._name_row = cut_top(deck, canvas.px(42), canvas.px(10))
        self._verdict = cut_bottom(deck, canvas.px(196), canvas.px(10))
        self._slot_area = deck

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._list_panel)
        canvas.panel(self._deck_panel)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        deck, drag = self.deck, self.drag
        room = inset(self._list_panel, canvas.px(12))
        panels.draw_list(canvas, room, self._list_scroller, self.folder.decks, deck, RULES, self.choose)
        if deck.editable:
            typing = self.controls.focus == _NAME
            self._typed_name = self._typed_name if typing else deck.name
            name_field(self.app, canvas, self._name_row, _NAME, self._typed_name, self._rename, LONGEST_NAME)
        else:
            canvas.text(deck.name, self._name_row, theme.HEADING)
        if deck.problem:
            panels.draw_problem(canvas, self._slot_area.union(self._verdict), deck.problem)
        else:
            panels.draw_requirements(canvas, self._verdict, RULES.requirements(deck.cards))
        canvas.text(self._what_next(), self._advice, theme.SMALL, theme.MUTED, "centre")
        for spot in self.spots():
            self._draw_spot(canvas, spot)
        if drag.by_keyboard and drag.cursor is not None and drag.cursor in self.spots():
            draw_mark(canvas, inset(self.rect_of(drag.cursor), -canvas.px(3)), "corners", theme.WHITE)
        if drag.airborne is not None and (kind := self._kind_at(drag.airborne)):
            pose, size = drag.pose(drag.airborne, self.rect_of(drag.airborne).center), self._offers[kind.name].size
            size = (round(size[0] * 0.8), round(size[1] * 0.8))
            draw_card(canvas, card_face(canvas, kind, PLAYER, kind.cost, size), centred(size, pose.centre), pose.lift)

    def _what_next(self) -> str:
        if isinstance(self.drag.selected, str) and len(self._cards) >= RULES.size:
            return "The deck is full: put it on the card that it should replace."
        return "Drag cards into the deck or out of it, or double-click them. Changes are saved."

    def _draw_spot(self, canvas: Canvas, spot: Place) -> None:
        rect, kind, drag = self.rect_of(spot), self._kind_at(spot), self.drag
        if isinstance(spot, int):
            panels.draw_slot(canvas, rect, None if spot == drag.airborne else kind, lit=isinstance(drag.selected, str))
        elif kind:
            lift = canvas.follow(spot, float(spot in (drag.cursor, drag.selected) and not drag.dragging))
            rect = rect.move(0, -canvas.px(5) * lift)
            draw_card(canvas, card_face(canvas, kind, PLAYER, kind.cost, rect.size), rect, lift)
            panels.draw_copies(canvas, rect, self.deck.cards.get(spot, 0), RULES.max_copies)
        if spot == drag.selected or (spot == drag.over and isinstance(spot, int)):
            canvas.box(rect, None, corner_radius(rect.size), border=self.accent, width=canvas.px(3))
