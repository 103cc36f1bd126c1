"""A campaign's map: the missions along their roads, and a card for the chosen one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect, Vector2

from boardgames.engine.campaign.journey import AnyJourney
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.screens.campaign.briefing import Briefing
from boardgames.screens.campaign.honours import Honour, draw_plate, draw_sign, honours_of
from boardgames.screens.campaign.launching import after_choices, resume
from boardgames.screens.campaign.runs import RunsPage
from boardgames.screens.campaign.stops import Chart, Stop, draw_road, draw_stop, heading
from boardgames.screens.library.setup import is_new_to, start_tutorial
from boardgames.screens.library.thumbnails import draw_preview
from boardgames.storage.campaigns.campaign_list import Entry
from boardgames.storage.campaigns.logbook import DamagedProgress, Logbook, clear_progress
from boardgames.ui.campaign.art import art_of, paint_backdrop
from boardgames.ui.campaign.camp import camp_of
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller


class CampaignMap(Page):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry, self.title = entry, entry.found.name
        self.problem: BadContent | None = None
        """Why the campaign cannot be opened, in which case nothing else is shown."""
        self.chosen: Any = None
        self._standing: object = None
        self._save: Path | None = None
        self._level: Level | None = None
        self._honours: dict[str, list[Honour]] = {}
        self._scroller = Scroller()

    @property
    def journey(self) -> AnyJourney:
        return self.logbook.journey

    def enter(self) -> None:
        self.accent = self.app.store.catalog[self.entry.found.game_id].accent
        self.music_of = self.entry.found.game_id
        try:
            self.logbook, self.problem = Logbook(self.app.store, self.entry), None
        except BadContent as error:
            self.problem = error
            return
        self._camp = camp_of(self.app, self.logbook)

    def resume(self) -> None:
        if self.problem:
            return
        try:
            self.logbook.count_unseen()
            journey = self.journey
            self._missions = journey.missions
            self._offers_tutorial = not journey.wins and is_new_to(self.app.store, journey.game)
            reached = [each for each in self._missions if each.id in journey.wins or journey.is_open(each)]
            self._honours = {mission.id: honours_of(journey, mission) for mission in reached}
        except BadContent as error:
            self.problem = DamagedProgress(str(error))
            return
        before, self._standing = self._standing, (journey.progress.run, len(journey.wins))
        latest = journey.mission(next(reversed(journey.wins), "")) or self._missions[0]
        is_new = before != self._standing
        self.choose(next(iter(journey.next_missions), latest) if is_new else journey.mission(self.chosen.id))

    def choose(self, mission: Any) -> None:
        self.chosen = mission
        self._save = self.logbook.unfinished_save(mission)
        self._level = self.journey.level(mission) if mission.id in self._honours else None
        self.app.repaint()

    def go_on(self) -> None:
        """To the next briefing, unless there is a road to choose."""

        def brief() -> None:
            journey = self.journey
            last = next(reversed(journey.wins), "")
            onward = [each for each in journey.next_missions if last in journey.campaign.leading_to(each)]
            if len(onward or journey.next_missions) == 1:
                self.brief()

        if not self.problem:
            after_choices(self.app, self.logbook, brief)

    def brief(self) -> None:
        if self._save and self.journey.is_run:
            resume(self.app, self._save)
        else:
            after_choices(self.app, self.logbook, lambda: self.app.push(Briefing(self.logbook, self.chosen)))

    def header_actions(self) -> Sequence[Action]:
        others = Action("Campaigns", partial(self.app.navigator.campaigns, self.entry.found.game_id), "map")
        if isinstance(self.problem, DamagedProgress):
            return [Action("Start over", partial(self._ask_to_start_over, self._clear), "restart"), others]
        if self.problem:
            return [others]
        if self.journey.is_run:
            again = Action("Runs", lambda: self.app.push(RunsPage(self.logbook)), "chart", tip="Past runs, and new")
        else:
            ask = partial(self._ask_to_start_over, self.logbook.start_over)
            again = Action("Start over", ask, "restart", enabled=bool(self.journey.wins), icon_only=True)
        is_narrow = not self.app.canvas.wide
        learn = Action("Tutorial", partial(start_tutorial, self.app, self.journey.game), "hint", icon_only=is_narrow)
        actions = again, learn if self._offers_tutorial else None, replace(others, icon_only=is_narrow)
        return [action for action in (*actions, self._camp.action()) if action and action.enabled]

    def _clear(self) -> None:
        clear_progress(self.app.store, self.entry)
        self.enter()

    def _then_show(self, step: Callable[[], object]) -> None:
        step()
        self.resume()

    def _ask_to_start_over(self, start_over: Callable[[], None]) -> None:
        forget = Action("Start over", partial(self._then_show, start_over), "restart")
        words = f"Every win in {self.title} will be lost, with all that it earned."
        self.app.push(Dialog("Start the campaign over?", words, forget))

    def _ask_to_go_back(self) -> None:
        mission = self.chosen
        step = partial(self.logbook.change, lambda journey: journey.going_back_to(mission))
        words = "All will be as it was before you won this mission. That win and every later one will be lost."
        self.app.push(Dialog("Go back to here?", words, Action("Go back", partial(self._then_show, step), "undo")))

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        room, gap = self.body.copy(), canvas.px(theme.MARGIN)
        cut = partial(cut_right, size=canvas.px(340)) if canvas.wide else partial(cut_bottom, size=canvas.px(330))
        self._card = cut(room, gap=gap)
        self._chart = Chart(canvas, room, len(self.entry.found.missions))
        self._details = inset(self._card, canvas.px(18))
        side = min(self._details.w, self._details.h // 2) if canvas.wide else self._details.h
        self._preview = (cut_top if canvas.wide else cut_left)(self._details, side, canvas.px(12))

    def _point(self, mission: Any) -> Vector2:
        return self._chart.point(self.journey.campaign.place_of(mission))

    def paint(self, canvas: Canvas) -> None:
        canvas.table(None if self.problem else self.chosen.colour)
        if self.problem:
            return
        journey, campaign = self.journey, self.journey.campaign
        paint_backdrop(canvas, self._chart.rect, campaign.game, campaign.backdrop, self.logbook.folder)
        for end in self._missions:
            for start in campaign.leading_to(end):
                is_open = start in journey.wins and end.id in self._honours
                draw_road(canvas, self._point(campaign.mission(start)), self._point(end), is_open)
        canvas.panel(self._card)
        if self._level:
            canvas.level_folder = journey.loaded.site(self.chosen).path.parent
            draw_preview(
                canvas, centred((min(self._preview.size),) * 2, self._preview.center), journey.game, self._level
            )
        else:
            canvas.box(self._preview, theme.WELL)
            canvas.icon("lock", self._preview.center, self._preview.h * 0.25, theme.DISABLED)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.problem:
            words = f"The campaign cannot be opened.\n{self.problem.report()}"
            canvas.paragraph(words, inset(self.body, canvas.px(60)), colour=theme.BAD, align="centre", middle=True)
            return
        for number, mission in enumerate(self._missions, start=1):
            self._draw_stop(canvas, mission, number)
        self._draw_details(canvas, self._details.copy())

    def _draw_stop(self, canvas: Canvas, mission: Any, number: int) -> None:
        journey, rect = self.journey, self._chart.stop_rect(self._point(mission))
        is_won, is_open, is_chosen = mission.id in journey.wins, journey.is_open(mission), mission.id == self.chosen.id
        press = self.brief if is_chosen and is_open else partial(self.choose, mission)
        name, emblem = journey.name(mission), journey.campaign.emblem_of(mission)
        touch = canvas.declare(Control(name, rect, press, key=("mission", mission.id), tip=name))
        picture = art_of(journey.loaded, emblem) if emblem else None
        colour = mission.colour or (self.accent if is_won else theme.GOLD)
        stop = Stop(number, picture, colour, "plain" if is_won else "next" if is_open else "locked", is_chosen)
        draw_stop(canvas, rect, stop, touch)
        if is_won:
            draw_plate(canvas, (rect.centerx, rect.bottom + canvas.px(6)), self._honours[mission.id])
            tick = Vector2(rect.center) + Vector2(0.4, -0.4) * rect.w
            canvas.disc(tick, canvas.px(11), theme.GOOD, border=theme.INK)
            canvas.icon("check", tick, canvas.px(14), theme.INK)

    def _draw_details(self, canvas: Canvas, room: Rect) -> None:
        journey, mission, gap = self.journey, self.chosen, canvas.px(4)
        bots = dict.fromkeys(journey.opponents(mission, self._level) if self._level else ())
        caption = " · ".join((heading(journey, mission), *map(journey.game.bot_label, bots)))
        canvas.text(caption, cut_top(room, canvas.px(22)), theme.CAPTION, self.accent, "centre")
        canvas.text(journey.name(mission), cut_top(room, canvas.px(36), gap), theme.HEADING, align="centre")
        first, *rest = self._ways_on()
        button_row(
            canvas, cut_bottom(room, canvas.px(48), 2 * gap), [replace(first, primary=True, default=True), *rest]
        )
        remark, honours = self._remark(), self._honours.get(mission.id, [])
        heights = [canvas.text_height(each.words, room.w - canvas.px(28), theme.SMALL) + gap for each in honours]
        remark_height = canvas.text_height(remark, room.w, theme.SMALL) + 2 * gap if remark else 0
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, remark_height + sum(heights)) as sheet:
            canvas.paragraph(remark, cut_top(sheet, remark_height), theme.SMALL, theme.GOLD, "centre")
            for honour, height in zip(honours, heights, strict=True):
                line = cut_top(sheet, height)
                draw_sign(canvas, cut_left(line, canvas.px(22), canvas.px(6)).center, canvas.px(18), honour)
                colour = theme.TEXT if honour.is_earned else theme.MUTED
                canvas.paragraph(honour.words, line, theme.SMALL, colour, middle=True)

    def _remark(self) -> str:
        journey, mission = self.journey, self.chosen
        if journey.is_over:
            return "This run is won." if journey.is_complete else "This run is over."
        if mission.id in self._honours:
            return journey.remark(mission)
        leading = [journey.name(journey.mission(name)) for name in journey.campaign.leading_to(mission)]
        if journey.is_run:
            return "Not on your road yet."
        return f"First win {(' and ' if mission.needs == 'all' else ' or ').join(leading)}."

    def _ways_on(self) -> list[Action]:
        journey, mission = self.journey, self.chosen
        if journey.is_over:
            return [Action("New run", partial(self._then_show, self.logbook.start_over), "restart")]
        if choice := journey.choice():
            return [Action(choice.title, partial(after_choices, self.app, self.logbook, self.resume), key="Choose")]
        if self._save and journey.is_open(mission):
            restart = [] if journey.is_run else [Action("Restart", self.brief)]
            return [Action("Continue", partial(resume, self.app, self._save), "play"), *restart]
        label = "Launch" if mission.id not in journey.wins else "Won" if journey.is_run else "Play again"
        back = Action("Go back to here", self._ask_to_go_back, "undo", icon_only=True)
        launch = Action(label, self.brief, "play", enabled=journey.is_open(mission))
        return [launch, *([back] if journey.can_go_back_to(mission) else [])]
