"""`boardgames edit`"""

from argparse import Namespace
from typing import TYPE_CHECKING

from boardgames.cli.window import open_window
from boardgames.games import CATALOG
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.store import Store

if TYPE_CHECKING:
    from boardgames.screens.router import Router


def run(arguments: Namespace) -> int:
    store = Store(CATALOG, data_folder())
    work = LevelDocument.open(store.library, store.library.find(arguments.level))  # A mistake never flashes a window.

    def edit(router: "Router") -> None:
        from boardgames.screens.editor.drafts import open_editor

        open_editor(router.app, work)

    return open_window(store, arguments.size, edit)
