"""The deck builder: decks on the left, every tile in the middle, and the chosen deck on the right."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from boardgames.engine.catalog import GameInfo
from boardgames.games.crownfall.deck_builder import panels
from boardgames.games.crownfall.deck_builder.card_table import CardTable
from boardgames.games.crownfall.deck_builder.deck_files import LONGEST_NAME, DeckFolder, NamedDeck
from boardgames.games.crownfall.deck_builder.trial import play_with
from boardgames.games.crownfall.deck_builder.workbench import RULES, Workbench
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.input import Input, Key
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller

_NAME: Final = "Deck name"
_SHELVES: Final = {"": "All", "mover": "Movers", "attacker": "Attackers", "defender": "Defenders"}


class DeckBuilder(Page):
    title = "Deck builder"
    arrows_move_focus = False

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.accent, self.music_of = game.accent, game.id
        self._list_scroller = Scroller()
        self._typed_name = ""

    def enter(self) -> None:
        self.bench = Workbench(DeckFolder(self.app.store.folder, self.app.store.writer))
        self.controller = CardTable(self.bench, self.sound)
        self.drag = self.controller.drag
        self._listed = len(self.bench.folder.decks)

    def leave(self) -> None:
        self.app.store.writer.flush()  # The set-up screen is about to read the files.

    def header_actions(self) -> Sequence[Action]:
        deck, can_undo = self.bench.deck, bool(self.bench.earlier)
        return [
            Action("Undo", self._undo, "undo", icon_only=True, enabled=can_undo, tip="Undo (Ctrl+Z)"),
            Action("New", self._start_empty, "plus"),
            Action("Copy", partial(self.bench.start, deck.name, deck.cards), "copy", enabled=not deck.problem),
            Action("Delete", self._ask_to_delete, "trash", enabled=deck.path is not None),
        ]

    def _choose(self, deck: NamedDeck) -> None:
        self.drag.reset()
        self.bench.choose(deck)
        self._typed_name = deck.name

    def _start_empty(self) -> None:
        """Typing names it at once."""
        self.drag.reset()
        self.bench.start("My deck", {})
        self._typed_name, self.controls.focus = "", _NAME

    def _rename(self, name: str) -> None:
        self._typed_name = name
        self.bench.folder.rename(self.bench.deck, name)

    def _ask_to_delete(self) -> None:
        self.drag.reset()
        message = f"“{self.bench.deck.name}” will be gone for good. Saved games that use it are not affected."
        self.app.push(Dialog("Delete this deck?", message, Action("Delete", self.bench.delete, "trash", primary=True)))

    def _undo(self) -> None:
        self.drag.reset()
        self.bench.undo()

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

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        room, gap = self.body.copy(), canvas.px(14)
        if canvas.wide:
            room = centred((room.w, min(room.h, canvas.px(760))), room.center)
            self._list_panel = cut_left(room, canvas.px(200), gap)
            self._deck_panel = cut_right(room, canvas.px(370), gap)
        else:
            self._list_panel, self._deck_panel = columns(cut_bottom(room, canvas.px(620), gap), (3, 5), gap)
        self._shelves = cut_top(room, canvas.px(36), canvas.px(10))
        self._reading = cut_bottom(room, canvas.px(96), canvas.px(10))
        deck = inset(self._deck_panel, canvas.px(14))
        self._name_row = cut_top(deck, canvas.px(42), canvas.px(8))
        self._play_row = cut_bottom(deck, canvas.px(44), canvas.px(8))
        self._verdict = cut_bottom(deck, canvas.px(164), canvas.px(8))
        self._slot_area = deck
        self.controller.arrange(room, deck, self._deck_panel)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._list_panel)
        canvas.panel(self._deck_panel)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table, decks, room = self.controller, self.bench.folder.decks, inset(self._list_panel, canvas.px(12))
        panels.draw_list(canvas, room, self._list_scroller, decks, self.bench.deck, RULES, self._choose)
        if len(decks) > self._listed:
            self._list_scroller.scroll_by(len(decks))
        self._listed = len(decks)
        shelves = [
            Action(label, partial(table.offer, role), selected=role == table.role) for role, label in _SHELVES.items()
        ]
        button_row(canvas, self._shelves, shelves)
        kind = table.kind_at(self.drag.selected if self.drag.selected is not None else self.drag.cursor)
        panels.draw_reading(canvas, self._reading, kind, self._notice())
        self._draw_deck(canvas, self.bench.deck)
        table.draw(canvas)

    def _draw_deck(self, canvas: Canvas, deck: NamedDeck) -> None:
        if deck.editable:
            self._typed_name = self._typed_name if self.controls.focus == _NAME else deck.name
            name_field(self.app, canvas, self._name_row, _NAME, self._typed_name, self._rename, LONGEST_NAME)
        else:
            canvas.text(deck.name, self._name_row, theme.HEADING)
        if deck.problem:
            panels.draw_problem(canvas, self._slot_area.union(self._play_row), deck.problem)
            return
        panels.draw_requirements(canvas, self._verdict, deck.cards, RULES)
        play = partial(play_with, self.app, deck)
        button(
            canvas,
            self._play_row,
            Action("Play with this deck", play, "play", primary=True, enabled=RULES.allows(deck.cards)),
        )

    def _notice(self) -> str:
        if isinstance(self.drag.selected, str) and self.bench.is_full:
            return "The deck is full: put it on the card to replace."
        return "Starters never change, so this is your own copy." if self.bench.was_copied else ""
