"""Choosing what goes into a pack, and making it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from pygame import Rect

from boardgames.engine.wording import counted, printable
from boardgames.storage.desktop import show_on_desktop
from boardgames.storage.files import json_files, stem_of
from boardgames.storage.levels.level_files import LONGEST_STEM, stem_for
from boardgames.storage.levels.library import is_campaign, title_at
from boardgames.storage.packs.exporting import Exported, export
from boardgames.storage.packs.installed import Label
from boardgames.storage.store import Store
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, form_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller
from boardgames.ui.widgets.working import Working

_NAME, _AUTHOR = "Name of the pack", "Your name"
_NOTHING: Final = "Nothing of yours to send yet. Make a level or a deck, or play a game."


@dataclass
class Offer:
    path: Path
    details: str
    known_title: str = ""

    @cached_property
    def title(self) -> str:
        """Read only once it is in view."""
        return self.known_title or title_at(self.path) or printable(stem_of(self.path))


def offers(store: Store) -> Iterator[Offer]:
    """All that is the player's own."""
    yield from (Offer(path, "Campaign") for path in json_files(store.library.own_folder) if is_campaign(path))
    for game in store.catalog.values():
        yield from (Offer(file.path, f"{game.title} level") for file in store.library.files(game.id) if file.own)
    yield from (Offer(path, "Deck") for path in json_files(store.folder / "decks"))
    for saved in store.saves.all():
        what = "Saved game" if saved.winners is None else "Replay"
        when = time.strftime("%d %b, %H:%M", time.localtime(min(saved.played, time.time())))
        yield Offer(saved.path, f"{what}, {when}", saved.level_name)


class ExportPage(Page):
    title = "Export a pack"
    widest = 900

    def __init__(self, first: Path | None = None) -> None:
        """`first` is ticked, and comes at the top."""
        super().__init__()
        self._first, self._scroller = first, Scroller()
        self.name = self.author = ""

    def enter(self) -> None:
        unique = {offer.path: offer for offer in offers(self.app.store)}  # A broken level is in every game's list.
        self.offers = sorted(unique.values(), key=lambda offer: offer.path != self._first)
        self.ticked = {offer.path for offer in self.offers if offer.path == self._first}
        self.name = self._name[:LONGEST_STEM] if self.ticked else ""

    @property
    def _name(self) -> str:
        return self.name.strip() or next((offer.title for offer in self.offers if offer.path in self.ticked), "Pack")

    @property
    def _target(self) -> Path:
        return self.app.store.folder / "exports" / f"{stem_for(self._name, 'pack')}.zip"

    def _export(self) -> None:
        paths = [offer.path for offer in self.offers if offer.path in self.ticked]
        label = Label(name=self._name, author=self.author.strip())
        work = partial(export, paths, self._target, label, self.app.store.library)
        self.app.push(Working(f"Making {self._target.name}", "Nothing was exported", work, self._done))

    def _done(self, exported: Exported) -> None:
        target, notices = self._target, self.app.store.writer.notices
        show = partial(show_on_desktop, target.parent, partial(notices.append, f"The pack is at {target}"))
        lacks = f" It lacks {counted(len(exported.warnings), 'picture')}." if exported.warnings else ""
        way_in = "Send it to a friend, who drops it on their window, or chooses Friends and Import a pack."
        message = f"It holds {exported.summary}.{lacks} {way_in}\n{target}"
        self.close()
        folder = Action("Open its folder", show, "folder", primary=True, default=True)
        self.app.push(Dialog("Your pack is ready", message, folder, dismiss="Done"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, gap, height = self.body.copy(), canvas.px(6), canvas.px(theme.BUTTON_HEIGHT)
        fields = columns(cut_top(room, canvas.px(24) + height, 2 * gap), (3, 2), 3 * gap)
        for place, label, key in zip(fields, (_NAME, _AUTHOR), ("name", "author"), strict=True):
            canvas.text(
                "Made by" if label == _AUTHOR else label, cut_top(place, canvas.px(24)), theme.CAPTION, theme.MUTED
            )
            name_field(self.app, canvas, place, label, getattr(self, key), partial(setattr, self, key), LONGEST_STEM)
        footer = cut_bottom(room, canvas.px(50), 2 * gap)
        if not self.offers:
            canvas.paragraph(_NOTHING, room, colour=theme.MUTED, align="centre", middle=True)
        with self._scroller.showing(canvas, room, len(self.offers) * (height + gap)) as content:
            for offer in self.offers:
                if (rect := cut_top(content, height, gap)).colliderect(room.inflate(0, 4 * height)):
                    self._draw_offer(canvas, rect, offer)
        go = Action("Export", self._export, "export", primary=True, default=True, enabled=bool(self.ticked))
        button(canvas, cut_right(footer, canvas.px(180), 2 * gap), go)
        canvas.paragraph(self._advice(), footer, theme.SMALL, theme.MUTED, middle=True)

    def _advice(self) -> str:
        if not self.ticked:
            return "Tick what to send. Pictures and a campaign's missions go along by themselves."
        if self._target.exists():
            return f"{len(self.ticked)} ticked. This replaces the {self._target.name} that you exported before."
        return f"{len(self.ticked)} ticked. Export under the same name later, and it updates your friends' copies."

    def _draw_offer(self, canvas: Canvas, rect: Rect, offer: Offer) -> None:
        flip = partial(self.ticked.symmetric_difference_update, {offer.path})
        form_row(canvas, rect, canvas.declare(Control(offer.title, rect, flip, key=offer.path)))
        room, size, is_ticked = inset(rect, canvas.px(12), 0), canvas.px(24), offer.path in self.ticked
        box = centred((size, size), cut_left(room, size, canvas.px(12)).center)
        canvas.box(box, self.accent if is_ticked else theme.PANEL, canvas.px(6), border=theme.MUTED)
        if is_ticked:
            canvas.icon("check", box.center, size * 0.7, theme.INK)
        canvas.text(offer.details, cut_right(room, canvas.px(230), canvas.px(8)), theme.SMALL, theme.MUTED, "right")
        canvas.text(offer.title, room)
