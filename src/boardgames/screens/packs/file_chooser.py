"""Choosing a pack, a level or a record from anywhere on this machine."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from platformdirs import user_desktop_path, user_downloads_path
from pygame import Rect

from boardgames.engine.wording import printable
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, form_row, leading_icon
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller

_ICONS: Final = {".zip": "pack", ".json": "levels"}


class Entry(NamedTuple):
    path: Path
    icon: str


def places() -> dict[str, Path]:
    usual = {"Downloads": user_downloads_path(), "Desktop": user_desktop_path(), "Home": Path.home()}
    return {name: path for name, path in usual.items() if path.is_dir()} or {"Here": Path.cwd()}


def entries_of(folder: Path) -> list[Entry]:
    """Packs first, then folders, then other files. Raises `OSError`."""
    with os.scandir(folder) as found:
        named = ((Path(each), each.is_dir()) for each in found if each.name[0] != ".")
        entries = [Entry(path, "folder" if is_dir else _ICONS.get(path.suffix.lower(), "")) for path, is_dir in named]
    if sys.platform == "win32" and folder == folder.parent:
        drives = (Path(f"{letter}:/") for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ")
        entries += [Entry(drive, "folder") for drive in filter(os.path.isdir, drives) if drive != folder]
    order = ("pack", "folder", "levels")
    return sorted((entry for entry in entries if entry.icon), key=lambda e: (order.index(e.icon), e.path.name.lower()))


class FileChooser(Page):
    title = "Import"
    widest = 900

    def __init__(self, choose: Callable[[Path], object]) -> None:
        super().__init__()
        self._choose, self._places = choose, places()
        self._go(next(iter(self._places.values())))

    def _go(self, folder: Path) -> None:
        self.folder, self._scroller, self._when_empty = folder, Scroller(), "No packs, levels or replays here."
        try:
            self._entries = entries_of(folder)
        except OSError as error:
            self._entries, self._when_empty = [], f"This folder cannot be opened: {error.strerror}."

    def _open(self, entry: Entry) -> None:
        if entry.icon == "folder":
            self._go(entry.path)
        else:
            self.close()
            self._choose(entry.path)

    def header_actions(self) -> Sequence[Action]:
        return [Action(name, partial(self._go, at), selected=at == self.folder) for name, at in self._places.items()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, gap, height = self.body.copy(), canvas.px(6), canvas.px(theme.BUTTON_HEIGHT)
        line, above = cut_top(room, height, 2 * gap), self.folder.parent
        up = Action("Folder above", partial(self._go, above), "up", icon_only=True, enabled=above != self.folder)
        button(canvas, cut_left(line, height, 2 * gap), up)
        canvas.text(printable(str(self.folder)), line, theme.SMALL, theme.MUTED)
        tip = "You can also drop a file on the window, at any time."
        canvas.text(tip, cut_bottom(room, canvas.px(26), gap), theme.SMALL, theme.MUTED, "centre")
        if not self._entries:
            canvas.text(self._when_empty, room, colour=theme.MUTED, align="centre")
        with self._scroller.showing(canvas, room, len(self._entries) * (height + gap)) as content:
            for entry in self._entries:
                if (rect := cut_top(content, height, gap)).colliderect(room.inflate(0, 4 * height)):
                    self._draw_row(canvas, rect, entry)

    def _draw_row(self, canvas: Canvas, rect: Rect, entry: Entry) -> None:
        name = printable(entry.path.name or str(entry.path))
        form_row(canvas, rect, canvas.declare(Control(name, rect, partial(self._open, entry), key=entry.path)))
        room = inset(rect, canvas.px(12), 0)
        leading_icon(canvas, room, entry.icon, self.accent if entry.icon == "pack" else theme.MUTED, size=22, gap=12)
        canvas.text(name, room)
