"""The rows of which every page of the form is made."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from pygame import Rect

from boardgames.engine.editing.fields import Field, Group
from boardgames.engine.errors import Key, KeyPath
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.picking import Picking
from boardgames.screens.editor.form.dialogs import Choice, Chooser
from boardgames.screens.editor.help_line import HelpLine
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.ui.app import App
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.sprites import Sprite, level_sprite
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import Action, button, focus_ring, form_row, leading_icon
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.letter_pad import spell_action
from boardgames.ui.widgets.text_field import LONGEST_TEXT

_CAPTION: Final = 20
_LINE: Final = 21


class Row(NamedTuple):
    draw: Callable[[Canvas, Rect], object]
    height: int = ROW_HEIGHT
    path: KeyPath = ()
    """The part of the level that it shows, by which a problem finds it."""
    key: Hashable = None
    """Of its control."""
    help: str = ""
    depth: int = 0
    card: KeyPath = ()
    """The card that it belongs to. It is shown only while that is open."""
    also: tuple[KeyPath, ...] = ()
    """Further paths."""


class Page(ABC):
    title: str

    def __init__(self, make: "Rows") -> None:
        self._make = make

    def shows(self, key: str) -> bool:
        """Whether it may have a row for this key of the level."""
        return True

    @abstractmethod
    def rows(self) -> Iterator[Row]:
        """Those of closed cards too."""


def indented(rows: Iterable[Row]) -> Iterator[Row]:
    return (row._replace(depth=row.depth + 1) for row in rows)


class Rows:
    """Makes rows, and gives the pages what they all need."""

    def __init__(self, app: App, board: BoardEditor, form: Form, help_line: HelpLine, work: LevelDocument) -> None:
        self.app, self.board, self.edits = app, board, board.edits
        self.form, self.help, self.work = form, help_line, work
        self.open_card: KeyPath = ()
        """One is open at a time."""
        self.to_reveal: Callable[[Row], bool] | None = None

    def open(self, card: KeyPath) -> None:
        self.stop_picking()
        self.open_card, self.to_reveal = card, (lambda row: card in (row.card, row.path)) if card else None

    def stop_picking(self) -> None:
        if isinstance(self.board.tool, Picking):
            self.board.take(None)

    def picture(self, spec: dict[str, Any]) -> Sprite:
        return level_sprite(self.work.game.id, spec["sprite"], self.work.folder)

    def ask(self, title: str, choices: Sequence[Choice], use: Callable[[Any], object], chosen: Any = None) -> None:
        self.app.push(Chooser(title, choices, chosen, use))

    # Rows.

    def heading(self, words: str, path: KeyPath = (), look: tuple[str, Colour] | None = None) -> Row:
        def draw(canvas: Canvas, rect: Rect) -> None:
            if look:
                leading_icon(canvas, rect, *look, size=16, gap=6)
            canvas.text(words, rect, theme.CAPTION, theme.MUTED)

        return Row(draw, 26, path)

    def note(self, words: str) -> Row:
        return Row(lambda canvas, rect: canvas.paragraph(words, rect, theme.SMALL, theme.MUTED), 66)

    def buttons(self, *actions: Action, meaning: str = "") -> Row:
        def draw(canvas: Canvas, rect: Rect) -> None:
            for action, place in zip(actions, columns(rect, len(actions), canvas.px(4)), strict=True):
                button(canvas, place, action)

        return Row(draw, 34, key=actions[0].key or actions[0].label, help=meaning)

    def field(
        self, field: Field[Any], key: Hashable, use: Callable[[Any], object] | None = None, lines: int = 1
    ) -> Row:
        """Without a `use`, the field gives a patch. `lines` are for text."""
        use = use or partial(self.edits.patch, gesture=key)
        is_text = field.values is None and isinstance(field.value, str)

        def draw(canvas: Canvas, rect: Rect) -> None:
            if is_text:
                caption = inset(cut_top(rect, canvas.px(_CAPTION)), canvas.px(4), 0)
                canvas.text(field.label, caption, theme.Style("regular", 15), theme.MUTED)
                spell = spell_action(self.app, field.label, field.value, lambda s: use(field.change(s)), LONGEST_TEXT)
                place = cut_top(cut_right(rect, canvas.px(34), canvas.px(4)), canvas.px(ROW_HEIGHT))
                button(canvas, place, replace(spell, key=("Spell", field.label, *field_path(field)[1:])))
            self.form.row(canvas, rect, field, use, key)

        limits = f" From {field.values[0]} to {field.values[-1]}." if isinstance(field.values, range) else ""
        height = ROW_HEIGHT + (_CAPTION + _LINE * (lines - 1) if is_text else 0)
        return Row(draw, height, field_path(field), key, field.help + limits)

    def group(self, group: Group) -> Iterator[Row]:
        rows = (self.field(field, (group.title, field.label)) for field in group.fields)
        if group.folded:
            return self.card(("Group", group.title), group.title, rows)
        return iter([self.heading(group.title), *rows])

    def value(
        self,
        label: str,
        shown: str,
        run: Callable[[], object],
        path: KeyPath,
        meaning: str = "",
        *,
        key: Hashable = None,
        icon: str = "down",
        picture: Sprite = "",
        is_on: bool = False,
        remove: Action | None = None,
    ) -> Row:
        """A value that is changed elsewhere: in a list that opens, or on the board."""
        key = key or (label, *path)

        def draw(canvas: Canvas, rect: Rect) -> None:
            remove_at = cut_right(rect, canvas.px(34), canvas.px(4)) if remove else None
            form_row(canvas, rect, canvas.declare(Control(label, rect, run, key)))
            if is_on:
                canvas.box(rect, None, border=canvas.accent, width=canvas.px(2))
            room = inset(rect, canvas.px(11), 0)
            canvas.icon(icon, cut_right(room, canvas.px(15), canvas.px(6)).center, canvas.px(15), canvas.accent)
            canvas.text(label, cut_left(room, canvas.text_width(label) + 2, canvas.px(8)))
            if picture:
                canvas.sprite(picture, cut_right(room, canvas.px(28), canvas.px(4)).center, canvas.px(28))
            canvas.text(shown, room, theme.Style("bold", 17), align="right")
            if remove and remove_at:
                button(canvas, remove_at, remove)

        return Row(draw, ROW_HEIGHT, path, key, meaning)

    def card(
        self, path: KeyPath, words: str, rows: Iterable[Row], picture: Sprite = "", remove: Action | None = None
    ) -> Iterator[Row]:
        """A heading that opens to show its rows. One that can be removed has room for a sentence."""

        def draw(canvas: Canvas, rect: Rect) -> None:
            is_open = path == self.open_card
            remove_at = cut_right(rect, canvas.px(34), canvas.px(4)) if remove else None
            touch = canvas.declare(Control(words, rect, partial(self.open, () if is_open else path), path))
            if remove and remove_at:
                button(canvas, cut_top(remove_at, canvas.px(ROW_HEIGHT)), remove)
            if canvas.scroller and not rect.colliderect(canvas.scroller.rect):
                return
            shade = 1 if is_open else 0.4 + round(touch.hover * 4) * 0.15
            canvas.box(rect, theme.mix(theme.PANEL, theme.RAISED, shade))
            focus_ring(canvas, rect, touch)
            room = inset(rect, canvas.px(10), 0)
            leading_icon(canvas, room, "down" if is_open else "next", canvas.accent, size=13, gap=8)
            if picture:
                canvas.sprite(picture, cut_left(room, canvas.px(28), canvas.px(8)).center, canvas.px(28))
            canvas.paragraph(words, room, theme.Style("bold", 16), middle=True)

        lines = max(2, min(4, 1 + len(words) // 27))  # Seldom changing, so that the rows beneath keep still.
        yield Row(draw, 6 + _LINE * lines if remove else 32, path, path, words if remove else "")
        yield from (row._replace(card=path) for row in indented(rows))


def removal(what: str, run: Callable[[], object], path: KeyPath) -> Action:
    return Action(f"Remove {what}", run, "trash", icon_only=True, key=("Remove", *path))


def field_path(field: Field[Any]) -> KeyPath:
    return Key(field.key).path
