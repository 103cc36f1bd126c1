"""A game's campaigns: the bundled ones, the player's own, and those from packs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.screens.campaign.editor.missions import telling
from boardgames.screens.campaign.editor.opening import edit_campaign, new_campaign
from boardgames.screens.campaign.map import CampaignMap
from boardgames.screens.library.level_actions import export_action
from boardgames.storage.campaigns.art import has_art
from boardgames.storage.campaigns.campaign_list import Entry
from boardgames.storage.campaigns.finding import BUNDLED, OWN, Found
from boardgames.storage.files import move, unused_backup
from boardgames.ui.campaign.art import paint_backdrop
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller


class CampaignsPage(Page):
    widest = 1000

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.game, self.accent, self.title = game, game.accent, f"{game.title}: campaigns"
        self.music_of = game.id
        self._scroller = Scroller()

    def resume(self) -> None:
        self.app.store.writer.flush()
        self.entries = self.app.store.campaigns.of(self.game.id)

    def _open(self, entry: Entry) -> None:
        self.app.push(CampaignMap(entry))

    def _ask_to_delete(self, found: Found) -> None:
        def delete() -> None:
            with telling(self.app, f"Cannot delete {found.path.name}"):
                move(found.path, unused_backup(found.path))
            self.resume()

        words = (
            f"{found.name} leaves the list. Its levels stay, and so does its file, as {unused_backup(found.path).name}."
        )
        self.app.push(Dialog("Delete this campaign?", words, Action("Delete", delete, "trash")))

    def header_actions(self) -> Sequence[Action]:
        return [Action("New campaign", partial(new_campaign, self.app, self.game), "plus")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        height, gap = canvas.px(120), canvas.px(12)
        if not self.entries:
            canvas.text("This game has no campaign yet.", self.body, colour=theme.MUTED, align="centre")
        with self._scroller.showing(canvas, self.body, len(self.entries) * (height + gap)) as sheet:
            for entry in self.entries:
                self._draw_row(canvas, cut_top(sheet, height, gap), entry)

    def _draw_row(self, canvas: Canvas, rect: Rect, entry: Entry) -> None:
        canvas.box(rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        room, found, gap = inset(rect, canvas.px(10)), entry.found, canvas.px(14)
        picture = cut_left(room, room.h, gap)
        canvas.stamp(picture, _paint_picture, found.game_id, found.backdrop, found.path.parent)
        room = inset(room, canvas.px(4), 0)
        buttons = cut_right(room, canvas.px(150), gap)
        opener = Action("Open", partial(self._open, entry), "map", primary=True, key=("Open", entry.key))
        button(canvas, cut_top(buttons, buttons.h // 2, canvas.px(6)), opener)
        edit = Action("Edit", partial(edit_campaign, self.app, found.path), "edit", key=("Edit", entry.key))
        if found.origin == OWN:
            ask = partial(self._ask_to_delete, found)
            delete = Action("Delete", ask, "trash", icon_only=True, key=("Delete", entry.key))
            own = [edit, export_action(self.app, found.path), delete]
            button_row(canvas, buttons, [replace(action, icon_only=True) for action in own])
        else:
            button(canvas, buttons, edit)
        canvas.text(found.name, cut_top(room, canvas.px(32)), theme.HEADING)
        line = cut_top(room, canvas.px(22), canvas.px(2))
        bar = cut_left(line, canvas.px(90), canvas.px(10))
        canvas.bar(centred((bar.w, canvas.px(8)), bar.center), entry.share, self.accent, theme.RAISED)
        canvas.text(" · ".join(filter(None, (entry.standing, _origin(found)))), line, theme.CAPTION, theme.MUTED)
        canvas.paragraph(found.description, room, theme.SMALL, theme.MUTED)


def _paint_picture(canvas: Canvas, rect: Rect, game_id: str, backdrop: str, folder: Path) -> None:
    paint_backdrop(canvas, rect, game_id, backdrop if has_art(game_id, backdrop, folder) else "", folder, depth=0)


def _origin(found: Found) -> str:
    if found.pack:
        return f"From the pack {found.pack}"
    return "" if found.origin == BUNDLED else found.file
