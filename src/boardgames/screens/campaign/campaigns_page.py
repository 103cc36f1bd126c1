"""A game's campaigns: the bundled ones, the player's own, and those from packs."""

from functools import partial

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.screens.campaign.map import CampaignMap
from boardgames.storage.campaigns.campaign_list import Entry
from boardgames.storage.campaigns.finding import BUNDLED, OWN
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller


class CampaignsPage(Page):
    widest = 1000

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.game, self.accent, self.title = game, game.accent, f"{game.title}: campaigns"
        self._scroller = Scroller()

    def resume(self) -> None:
        self.entries = self.app.store.campaigns.of(self.game.id)

    def _open(self, entry: Entry) -> None:
        self.app.push(CampaignMap(entry))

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
        room, found, gap = inset(rect, canvas.px(16), canvas.px(10)), entry.found, canvas.px(12)
        place = centred((canvas.px(130), canvas.px(theme.BUTTON_HEIGHT)), cut_right(room, canvas.px(130), gap).center)
        button(canvas, place, Action("Open", partial(self._open, entry), "map", primary=True, key=("Open", entry.key)))
        canvas.text(found.name, cut_top(room, canvas.px(32)), theme.HEADING)
        line = cut_top(room, canvas.px(22), canvas.px(2))
        bar = cut_left(line, canvas.px(120), gap)
        canvas.bar(centred((bar.w, canvas.px(8)), bar.center), entry.share, self.accent)
        origin = {BUNDLED: "", OWN: f"Yours: {found.file}"}.get(found.origin, f"From the pack {found.origin[5:]}")
        canvas.text(" · ".join(filter(None, (entry.standing, origin))), line, theme.CAPTION, theme.MUTED)
        canvas.paragraph(found.description, room, theme.SMALL, theme.MUTED)
