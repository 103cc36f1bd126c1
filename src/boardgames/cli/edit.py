"""`boardgames edit`"""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.cli.window import open_window
from boardgames.games import CATALOG
from boardgames.storage.campaigns.campaign_document import CampaignDocument
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.library import is_campaign
from boardgames.storage.store import Store

if TYPE_CHECKING:
    from boardgames.screens.router import Router


def run(arguments: Namespace) -> int:
    store = Store(CATALOG, data_folder())
    if is_campaign(path := store.library.find(arguments.level)):
        CampaignDocument.open(store, path)
        return open_window(store, arguments.size, partial(_edit_campaign, path))
    work = LevelDocument.open(store.library, path)  # A mistake never flashes a window.

    def edit(router: "Router") -> None:
        from boardgames.screens.editor.drafts import open_editor

        open_editor(router.app, work)

    return open_window(store, arguments.size, edit)


def _edit_campaign(path: Path, router: "Router") -> None:
    from boardgames.screens.campaign.editor.opening import edit_campaign

    edit_campaign(router.app, path)
