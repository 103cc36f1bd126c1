"""The end of a mission: the usual result, with how the story goes on and what it earned."""

from dataclasses import replace
from typing import Any

from boardgames.engine.campaign.journey import is_won
from boardgames.engine.errors import BadContent
from boardgames.engine.scenario.standing import GoalLine
from boardgames.screens.campaign.launching import launch
from boardgames.screens.campaign.map import CampaignMap
from boardgames.screens.match.result import ResultScreen
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.campaign.camp import camp_of
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets.buttons import Action


def debrief(scene: MatchScene) -> bool:
    """Counts a finished mission and shows its debrief. Says whether the match was one."""
    app, match, slot = scene.app, scene.session.match, scene.session.slot
    if not (slot and (entry := app.store.campaigns.named_in(match.game.id, match.options))):
        return False
    try:
        logbook = Logbook(app.store, entry)
        if mission := logbook.mission_of(match):
            before = logbook.journey
            logbook.count(match, slot.path)
            app.push(Debrief(scene, logbook, mission, list(logbook.journey.report(mission, match, before))))
    except BadContent as error:
        app.notify(f"{error}. Once it is mended, the map will count this game.", warning=True)
        return False
    return mission is not None


class Debrief(ResultScreen):
    def __init__(self, scene: MatchScene, logbook: Logbook, mission: Any, report: list[str]) -> None:
        super().__init__(scene)
        match, journey = scene.session.match, logbook.journey
        self._logbook, self.mission, self.won, self.notes = logbook, mission, is_won(match), report
        if journey.is_run:
            self.headline = "Run won" if journey.is_complete else "Run over" if journey.is_over else "Fight won"
            if self.won != (mission.id in journey.wins):  # It has ended again, after an undo.
                self.won, self.notes = False, ["In a run, a fight's first result stands."]
        elif self.won:
            is_last = mission.id == journey.campaign.missions[-1].id
            self.headline = "Campaign complete" if is_last else "Mission complete"
        else:
            self.headline = "Mission failed"
        self.standings.is_listed = False
        if not self.won:
            self.par_line = ""
        if self.won:
            self.story = mission.debriefing
            self.mark = "won" if match.hints or match.undos else "flawless"
        medals = journey.medals(mission, match) if self.won else []
        self.medals = [GoalLine("bonus", words, "", is_earned, 0, verdict=is_earned) for words, is_earned in medals]

    def _to_map(self) -> CampaignMap:
        """After Continue on the home screen there is no map beneath, so one is opened."""
        self.app.remove(self._scene)
        chart = self.app.scene
        if not (isinstance(chart, CampaignMap) and chart.entry.key == self._logbook.entry.key):
            self.app.push(chart := CampaignMap(self._logbook.entry))
        return chart

    def _again(self) -> None:
        self._to_map()
        launch(self.app, self._logbook, self.mission)

    def _new_run(self) -> None:
        self._logbook.start_over()
        self._to_map()

    def _ways_on(self) -> list[Action]:
        journey = self._logbook.journey
        again = [] if journey.is_run else [Action("Again", self._again, "restart")]
        if journey.is_over:
            best = Action("New run", self._new_run, "restart")
        elif not self.won and again:
            best = again.pop()
        elif journey.next_missions:
            best = Action("Next fight" if journey.is_run else "Next mission", lambda: self._to_map().go_on(), "next")
        else:
            return [self._way_out(), *again]
        camp = None if self.won or journey.is_run else camp_of(self.app, self._logbook).action()
        visit = [replace(camp, run=lambda: (self._to_map(), camp.run()))] if camp else []
        return [best, *again, *visit]

    def _way_out(self) -> Action:
        return Action("Map", self._to_map, "map")
