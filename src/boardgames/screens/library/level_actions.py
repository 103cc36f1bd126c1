"""The level list's ways to make and manage levels. The editor is imported only when it is opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.storage.desktop import show_on_desktop
from boardgames.storage.files import move, unused_backup
from boardgames.storage.levels.level_files import prepare_own_folder
from boardgames.ui.app import App
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog

_NOT_COPIED = ("$schema", "name", "description", "solution", "tutorial")


def edit_level(app: App, game: GameInfo, path: Path | None = None) -> None:
    """Without a path, a new one."""
    from boardgames.engine.editing.fields import REMOVE
    from boardgames.engine.editing.level_draft import LevelDraft
    from boardgames.screens.editor.drafts import open_editor
    from boardgames.storage.levels.level_document import LevelDocument

    library = app.store.library
    try:
        if path:
            work = LevelDocument.open(library, path)
        elif game.editing:
            work = LevelDocument(library, LevelDraft.blank(game))
        else:  # Only a kit knows what a blank level is, so this starts from the game's first.
            first = LevelDocument.open(library, path := library.find(game.id)).draft
            work = LevelDocument(library, first.patched({(key,): REMOVE for key in _NOT_COPIED}))
        open_editor(app, work)
    except BadContent as error:
        assert path
        mend = Action("Open in a text editor", partial(show, app, path), "edit", primary=True, default=True)
        app.push(Dialog("This needs a text editor", f"The level cannot be drawn as it is. {error}", mend))


def generate_level(app: App, game: GameInfo) -> None:
    from boardgames.screens.library.generate import GeneratePage

    app.push(GeneratePage(game))


def open_levels_folder(app: App, game: GameInfo) -> None:
    try:
        show(app, prepare_own_folder(app.store.library, game.id))
    except OSError as error:
        app.notify(f"Cannot make {app.store.library.own_folder}: {error.strerror}.", warning=True)


def open_packs(app: App) -> None:
    from boardgames.screens.packs.packs_page import PacksPage

    app.push(PacksPage())


def export_action(app: App, path: Path) -> Action:
    """For one of the player's own files."""

    def open_page() -> None:
        from boardgames.screens.packs.export_page import ExportPage

        app.push(ExportPage(path))

    return Action("Export", open_page, "export", tip="Make a pack to send to a friend", key=("Export", path))


def ask_to_delete(app: App, name: str, path: Path, then: Callable[[], None]) -> None:
    def delete() -> None:
        try:
            move(path, unused_backup(path))
        except OSError as error:
            app.notify(f"Cannot delete {path.name}: {error.strerror}.", warning=True)
        then()

    message = f"{name} leaves the list. Its file stays in the levels folder as {unused_backup(path).name}."
    app.push(Dialog("Delete this level?", message, Action("Delete", delete, "trash")))


def show(app: App, path: Path) -> None:
    show_on_desktop(path, partial(app.store.writer.notices.append, f"No program here opens it. It is at {path}"))
