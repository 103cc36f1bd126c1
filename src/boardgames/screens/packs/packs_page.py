"""The installed packs and what is in each, and importing another."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.progress import Progress
from boardgames.engine.wording import counted
from boardgames.screens.campaign.map import CampaignMap
from boardgames.screens.library.setup import remembered, start_level
from boardgames.screens.library.thumbnails import Thumbnails, card_of
from boardgames.screens.packs.export_page import ExportPage
from boardgames.screens.packs.file_chooser import FileChooser
from boardgames.storage.levels.library import LevelFile
from boardgames.storage.packs.importing import earlier_version, install, open_pack, uninstall
from boardgames.storage.packs.installed import Item, Pack
from boardgames.ui.app import App
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller
from boardgames.ui.widgets.working import Working

_HEAD, _ROW, _EDGE = 56, 84, 14
_WHEN_EMPTY: Final = (
    "A pack is one .zip file of levels, campaigns, decks or replays, with their pictures.\n"
    "Import a friend's, or drop it on this window. Export makes one of your own."
)


def import_pack(app: App, path: Path, *, may_update: bool = False, name: str = "") -> None:
    """Asks before it replaces an earlier version."""
    library = app.store.library

    def work(progress: Progress) -> tuple[Pack, int | None]:
        """The pack and its number of warnings; or the earlier version that is in the way."""
        opened = open_pack(path, library, progress, to_keep=True)
        try:
            opened = opened.named(name or opened.about.name)
            if (old := earlier_version(opened, library.packs)) and not may_update:
                return old, None
            progress(1)
            return install(opened, library.packs, old), len(opened.warnings)
        finally:
            opened.discard()

    def then(result: tuple[Pack, int | None]) -> None:
        pack, warnings = result
        if warnings is None:
            _ask_to_update(app, path, pack)
            return
        if isinstance(app.scene, PacksPage):
            app.scene.close()
        app.push(PacksPage(pack.id))
        app.notify(f"{'Updated' if may_update else 'Imported'} {pack.about.name}.")
        if warnings:
            app.notify(f"It lacks {counted(warnings, 'picture')}, so a stand-in will show.", warning=True)

    app.push(Working(f"Importing {path.name}", "Nothing was imported", work, then))


def _ask_to_update(app: App, path: Path, old: Pack) -> None:
    taken = {pack.about.name for pack in app.store.library.packs.all()}
    name = next(name for number in count(2) if (name := f"{old.about.name[:34]} {number}") not in taken)
    both = Action("Keep both", partial(import_pack, app, path, name=name), "copy")
    update = Action("Update", partial(import_pack, app, path, may_update=True), "import", primary=True, default=True)
    message = f"You have {old.about.name} already. Updating it keeps your saves, marks and progress."
    app.push(Dialog("Update this pack?", message, both, update))


class PacksPage(Page):
    title = "Packs"
    widest = 900

    def __init__(self, first: str = "") -> None:
        """`first` is the id of a pack to put at the top."""
        super().__init__()
        self._first, self._scroller = first, Scroller()
        self._thumbnails = cache(Thumbnails)
        self._levels: dict[Path, Level | None] = {}
        """Those that have come into view. None for one that cannot be read."""
        self._unpainted: list[tuple[GameInfo, Path, Rect]] = []

    def resume(self) -> None:
        self.packs = sorted(self.app.store.library.packs.all(), key=lambda pack: pack.id != self._first)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._unpainted)

    def update(self, seconds: float) -> None:
        """One level's picture to a frame."""
        for game, path, place in self._unpainted[:1]:
            self._levels[path] = None
            with suppress(BadContent):  # Play says what is wrong.
                level = self._levels[path] = self.app.store.library.read(path)
                self._thumbnails(game).paint(self.app.canvas, place.size, path, level, path.parent)

    def header_actions(self) -> Sequence[Action]:
        choose = self.app.navigator.open_file
        return [
            Action("Export", lambda: self.app.push(ExportPage()), "export"),
            Action("Import", lambda: self.app.push(FileChooser(choose)), "import", primary=not self.packs),
        ]

    def _items(self, pack: Pack) -> list[Item]:
        return [item for item in pack.about.items if item.game in self.app.store.catalog]

    def _words_height(self, canvas: Canvas, pack: Pack) -> int:
        width, words = self.body.w - canvas.px(BAR_ROOM + 2 * _EDGE), pack.about.description.strip()[:600]
        return min(canvas.px(90), canvas.text_height(words, width, theme.SMALL)) + canvas.px(8) if words else 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        gap, self._unpainted = canvas.px(_EDGE), []
        if not self.packs:
            room = centred((self.body.w, canvas.px(240)), self.body.center)
            canvas.icon("pack", cut_top(room, canvas.px(96), gap).center, canvas.px(88), theme.DISABLED)
            canvas.paragraph(_WHEN_EMPTY, room, colour=theme.MUTED, align="centre")
        heights = [
            canvas.px(_HEAD + 2 * _EDGE) + self._words_height(canvas, pack) + len(self._items(pack)) * canvas.px(_ROW)
            for pack in self.packs
        ]
        with self._scroller.showing(canvas, self.body, sum(heights) + gap * len(heights)) as content:
            for pack, height in zip(self.packs, heights, strict=True):
                self._draw_pack(canvas, cut_top(content, height, gap), pack)

    def _draw_pack(self, canvas: Canvas, rect: Rect, pack: Pack) -> None:
        near, about = self.body.inflate(0, 4 * canvas.px(_ROW + _HEAD)), pack.about
        if not rect.colliderect(near):
            return
        canvas.box(rect.clip(near), theme.PANEL, canvas.px(12), border=theme.BORDER)
        room = inset(rect, canvas.px(_EDGE))
        head = cut_top(room, canvas.px(_HEAD))
        size = canvas.px(theme.BUTTON_HEIGHT)
        remove = Action("Remove", partial(self._ask_to_remove, pack), "trash", icon_only=True, key=("Remove", pack.id))
        button(canvas, cut_top(cut_right(head, size, canvas.px(theme.GAP)), size), remove)
        canvas.text(about.name, cut_top(head, canvas.px(28)), theme.HEADING, self.accent)
        details = [about.summary, f"by {about.author[:80]}" if about.author else ""]
        canvas.text(" · ".join(filter(None, details)), cut_top(head, canvas.px(22)), theme.SMALL, theme.MUTED)
        canvas.paragraph(about.description.strip()[:600], cut_top(room, self._words_height(canvas, pack)), theme.SMALL)
        for item in self._items(pack):
            if (row := cut_top(room, canvas.px(_ROW))).colliderect(near):
                self._draw_item(canvas, inset(row, 0, canvas.px(3)), pack, item)
        canvas.accent = self.accent

    def _draw_item(self, canvas: Canvas, rect: Rect, pack: Pack, item: Item) -> None:
        game, gap = self.app.store.catalog[item.game], canvas.px(6)
        canvas.accent = game.accent
        canvas.box(rect, theme.WELL)
        room = inset(rect, gap)
        art = cut_left(room, room.h, 2 * gap)
        path = pack.path_of(item)
        if item.kind != "level" or self._levels.get(path, True) is None:
            canvas.place(sprites.cover(card_of(game), art.size, gap), art)
        elif not self._thumbnails(game).draw_kept(canvas, art, path, self._levels.get(path)):
            self._unpainted.append((game, path, art))
        label, icon = ("Open", "replay") if item.kind == "record" else ("Play", "play")
        place = inset(cut_right(room, canvas.px(120), gap), 0, 2 * gap)
        if item.kind != "deck":
            button(canvas, place, Action(label, partial(self._open, pack, item), icon, key=(label, path)))
        title, details = rows(inset(room, 0, 2 * gap), 2)
        canvas.text(item.title, title, theme.LABEL)
        where = ", offered when you set up a game" if item.kind == "deck" else ""
        canvas.text(f"{game.title} {item.kind}{where}", details, theme.SMALL, theme.MUTED)

    def _open(self, pack: Pack, item: Item) -> None:
        game = self.app.store.catalog[item.game]
        if item.kind == "level":
            file = LevelFile(game.id, pack.path_of(item), pack.stem_of(item))
            start_level(self.app, game, file, remembered(self.app.store, game))
        elif item.kind == "campaign" and (entry := self.app.store.campaigns.at(pack.path_of(item), game.id)):
            self.app.push(CampaignMap(entry))
        else:
            self.app.navigator.open_file(pack.path_of(item))

    def _ask_to_remove(self, pack: Pack) -> None:
        def remove() -> None:
            self.app.push(Working("Removing", "It is still there", lambda _: uninstall(pack), lambda _: None))

        message = f"{pack.about.name} leaves the lists. Your saves, marks and progress stay, in case it comes back."
        self.app.push(Dialog("Remove this pack?", message, Action("Remove", remove, "trash")))
