"""The end of a mission: the salvage earned, and how the story goes on."""

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.campaign.definition import Mission
from boardgames.games.laser_chess.campaign.logbook import Logbook, draw_salvage, draw_stars, stars_for
from boardgames.games.laser_chess.campaign.map import CampaignMap
from boardgames.games.laser_chess.campaign.missions import credit, launch, mission_of
from boardgames.games.laser_chess.campaign.progress import MISSION_OPTION, is_won, losses_in
from boardgames.games.laser_chess.campaign.shop import Shop
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row

_ADVICE = "Nothing is lost: your squad is rebuilt for free. Try again, or spend your salvage another way."


def debrief(scene: MatchScene) -> bool:
    """Credits a finished mission and shows its debrief. Says whether the match was one."""
    if MISSION_OPTION not in scene.session.match.options or scene.session.watching:
        return False
    try:
        logbook = Logbook(scene.app.store)
    except BadContent as error:
        scene.app.notify(f"{error}. Once it is mended, the map will count this game.", warning=True)
        return False
    mission = mission_of(scene.session.match, logbook)
    if mission:
        scene.app.push(Debrief(scene, logbook, mission))
    return mission is not None


class Debrief(Overlay):
    dimming = 0.5

    def __init__(self, scene: MatchScene, logbook: Logbook, mission: Mission) -> None:
        super().__init__()
        self._scene = scene
        self._logbook = logbook
        self.mission = mission
        self.won = is_won(scene.session.match)
        self.losses = losses_in(scene.session.match)
        self.size = (640, 460 if self.won else 372)
        self.gained = 0
        self._stars_shown = 0

    def enter(self) -> None:
        super().enter()
        before = self._logbook.expedition.earned
        credit(self._logbook, self.mission, self._scene.session.match)
        self.gained = self._logbook.expedition.earned - before
        self.timeline.add(self._fanfare())

    def _fanfare(self) -> Script:
        self.sound(sounds.WIN if self.won else sounds.LOSE)
        for star in range(stars_for(self.losses) if self.won else 0):
            yield wait(0.28)
            self._stars_shown = star + 1
            place = (self.panel.centerx + (star - 1) * self.panel.w * 0.1, self.content.top + self.panel.w * 0.05)
            self.effects.burst(place, self.panel.w * 0.1, theme.GOLD, theme.TEXT, count=22, gravity=5)

    def _to_map(self) -> None:
        """After Continue on the home screen there is no map beneath, so one is opened."""
        self.app.remove(self._scene)
        if not isinstance(self.app.scene, CampaignMap):
            self.app.push(CampaignMap(self._scene.session.match.game))

    def _to_shop(self) -> None:
        self._to_map()
        self.app.push(Shop(self._logbook, self.accent))

    def _again(self) -> None:
        self._to_map()
        launch(self.app, self._logbook, self.mission)

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(theme.GAP)
        emblem = cut_top(room, canvas.px(64), gap)
        canvas.glow(emblem.center, (emblem.h * 4, emblem.h * 1.6), theme.GOLD if self.won else theme.BAD, 0.2)
        if self.won:
            draw_stars(canvas, emblem.center, emblem.h * 0.92, self._stars_shown)
        else:
            canvas.icon("skull", emblem.center, emblem.h * 0.92, theme.BAD)
        canvas.text(self.headline, cut_top(room, canvas.px(48), gap), theme.Style("display", 38), align="centre")
        button(canvas, cut_bottom(room, canvas.px(38), gap), Action("Look at the board", self.close, "eye"))
        actions = [
            Action("Again", self._again, "restart", primary=not self.won, default=not self.won),
            Action("Shop", self._to_shop, "shield"),
            Action("Map", self._to_map, "map", primary=self.won, default=self.won),
        ]
        button_row(canvas, cut_bottom(room, canvas.px(48), gap), actions)
        if self.won:
            tally = cut_top(room, canvas.px(46), gap)
            canvas.box(tally, theme.WELL)
            draw_salvage(canvas, tally, self.tally)
            canvas.paragraph(self.mission.debriefing, room, align="centre", middle=True)
        else:
            assert self._scene.session.match.outcome
            words = f"{self._scene.session.match.outcome.reason} {_ADVICE}"
            canvas.paragraph(words, room, colour=theme.MUTED, align="centre", middle=True)

    @property
    def headline(self) -> str:
        if not self.won:
            return "Mission failed"
        return "Campaign complete" if self.mission is self._logbook.campaign.missions[-1] else "Mission complete"

    @property
    def tally(self) -> str:
        cost = counted(self.losses, "loss", "losses") if self.losses else "no losses"
        if not self.gained:
            return f"Won with {cost}. The salvage for that is already yours"
        if self.gained < self.mission.reward(self.losses):
            return f"+{self.gained} salvage for a new best: {cost}"
        bonus = self.gained - self.mission.salvage
        if not bonus:
            return f"+{self.gained} salvage for the win, with {cost}"
        return f"+{self.gained} salvage: {self.mission.salvage} for the win, and {bonus} more with {cost}"
