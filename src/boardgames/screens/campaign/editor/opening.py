"""The ways into the campaign editor."""

from functools import partial
from pathlib import Path

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.screens.campaign.editor.missions import telling
from boardgames.screens.campaign.editor.scene import CampaignEditor
from boardgames.screens.library.level_actions import show
from boardgames.storage.campaigns.campaign_document import CampaignDocument
from boardgames.storage.campaigns.finding import is_replaceable
from boardgames.ui.app import App
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


def new_campaign(app: App, game: GameInfo) -> None:
    app.push(CampaignEditor(CampaignDocument.new(app.store, game)))


def edit_campaign(app: App, path: Path) -> None:
    def edit_a_copy() -> None:
        with telling(app, "Cannot copy it"):
            app.push(CampaignEditor(CampaignDocument.copy_of(app.store, path)))

    if is_replaceable(path, app.store.library):
        words = "An update would write over this campaign, so the editor works on a copy of your own."
        app.push(Dialog("Edit a copy?", words, Action("Make a copy", edit_a_copy, "copy", primary=True, default=True)))
        return
    try:
        app.push(CampaignEditor(CampaignDocument.open(app.store, path)))
    except BadContent as error:
        mend = Action("Open in a text editor", partial(show, app, path), "edit", primary=True, default=True)
        app.push(Dialog("This needs a text editor", f"The map cannot be drawn as it is. {error}", mend))
