"""Offering back the work of an editor that was closed without a chance to ask."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from boardgames.engine.errors import BadContent
from boardgames.screens.editor.scene import Editor
from boardgames.storage.files import json_files
from boardgames.storage.levels.drafts import read_draft, remove_draft
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.ui.app import App
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


def offer(app: App, path: Path) -> None:
    try:
        work = read_draft(app.store, path)
    except BadContent as error:
        app.notify(str(error), warning=True)
    else:
        _ask(app, path, work)


def open_editor(app: App, work: LevelDocument) -> None:
    """Offers a draft of the same file, if there is one."""
    app.push(editor := Editor(work))
    app.store.writer.flush()
    for path in json_files(app.store.drafts_folder) if work.path else ():
        with suppress(BadContent):  # The home screen tells of it.
            drafted = read_draft(app.store, path)
            if drafted.path and work.path and drafted.path.resolve() == work.path.resolve():
                _ask(app, path, drafted, editor)
                return


def _ask(app: App, path: Path, work: LevelDocument, in_place_of: Editor | None = None) -> None:
    def restore() -> None:
        if in_place_of:
            app.remove(in_place_of)
        app.push(Editor(work, kept_at=path))

    message = f"The editor closed with unsaved changes to {work.name}, a level of {work.game.title}. They were kept."
    discard = Action("Discard", partial(app.store.writer.submit, path, partial(remove_draft, path)), "trash")
    keep = Action("Keep editing", restore, "edit", primary=True, default=True)
    app.push(Dialog("Your unsaved level", message, discard, keep, dismiss="Later"))
