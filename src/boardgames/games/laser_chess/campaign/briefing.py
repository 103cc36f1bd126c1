"""A page of the story, before a mission."""

from boardgames.games.laser_chess.campaign.definition import Mission
from boardgames.games.laser_chess.campaign.logbook import Logbook, draw_emblem
from boardgames.games.laser_chess.campaign.missions import launch
from boardgames.games.laser_chess.campaign.shop import Shop
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_top
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row


class Briefing(Overlay):
    size = (720, 350)

    def __init__(self, logbook: Logbook, mission: Mission) -> None:
        super().__init__()
        self._logbook = logbook
        self.mission = mission

    def _begin(self) -> None:
        self.close()
        launch(self.app, self._logbook, self.mission)

    def _open_shop(self) -> None:
        self.app.push(Shop(self._logbook, self.accent))

    def draw(self, canvas: Canvas) -> None:
        room, mission, unspent = self.content.copy(), self.mission, self._logbook.expedition.unspent
        actions = [
            Action("Not yet", self.close, "back"),
            Action(f"Shop: {unspent} salvage", self._open_shop, "shield", key="Shop"),
            Action("Begin", self._begin, "play", primary=True, default=True),
        ]
        button_row(canvas, cut_bottom(room, canvas.px(48), canvas.px(16)), actions)
        picture = cut_left(room, canvas.px(170), canvas.px(22))
        draw_emblem(canvas, self._logbook.sprite(mission.emblem), picture, SIDE_COLOURS[MACHINE])
        canvas.text(self._logbook.heading(mission), cut_top(room, canvas.px(24)), theme.CAPTION, self.accent)
        canvas.text(mission.name, cut_top(room, canvas.px(46), canvas.px(10)), theme.TITLE)
        canvas.paragraph(mission.briefing, room, theme.Style("regular", 20))
