"""The end of a game: who won and why, and what next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from typing import Final

from pygame import Rect

from boardgames.engine.errors import BadContent
from boardgames.engine.rules import Seat
from boardgames.engine.scenario.standing import bonus_lines
from boardgames.engine.wording import listed
from boardgames.screens.campaign.honours import Honour
from boardgames.screens.library.achievements import against_par, meets_par, par_words
from boardgames.screens.library.marks import BADGES
from boardgames.screens.library.setup import remembered, start_level
from boardgames.screens.match.leaving import leave_tutorial, play_again, way_out
from boardgames.screens.match.medal_list import MedalList
from boardgames.screens.match.standings import Standings
from boardgames.screens.menus.replays import watch
from boardgames.storage.levels.library import LevelFile
from boardgames.storage.matches.scorekeeper import mark_earned
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.tween import Script, overshoot, tween, wait
from boardgames.ui.match.review.director import can_review
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH: Final = 620
_CORNER: Final = 44


class ResultScreen(Overlay):
    dimming = 0.5

    def __init__(self, scene: MatchScene, seats_here: Sequence[Seat] | None = None) -> None:
        """By default, every person in the game is at this screen."""
        super().__init__()
        match = scene.session.match
        assert match.outcome
        self._scene = scene
        self.outcome = match.outcome
        self.emblem_scale = 0.2
        winners, people = self.outcome.winners, match.human_seats if seats_here is None else list(seats_here)
        self._is_defeat = bool(winners and people) and not set(winners) & set(people)
        self._is_win = bool(winners) and not self._is_defeat
        names = listed([scene.stage.seat_name(seat) for seat in winners])
        self.mark = mark_earned(match) if scene.session.slot and not match.level.tutorial else "none"
        if match.level.tutorial and people:
            self.headline = "Tutorial complete"
        elif not winners:
            self.headline = "Draw"
        elif len(winners) > 1:
            self.headline = f"{names} share the win"
        else:
            self.headline = "You win!" if people == list(winners) else f"{names} wins"
        self.par_line, self.meets_par = "" if self._is_win else par_words(match.level), False
        if match.level.par and 1 in winners and not self._is_defeat:
            rounds = match.rules.round(match.state)
            self.par_line = against_par(match.level, rounds)
            self.meets_par = meets_par(match.level, rounds)
        self.medals = [] if scene.stage.own_seat == 2 else bonus_lines(match.rules, match.state)
        self.standings = Standings(scene.stage, winners)
        self._way_back = scene.session.returns_to
        """Where a game that is tried from the review leads back to."""
        self.story = ""
        self.notes: list[str] = []
        """A campaign's: what happens next, and what the game has earned."""
        self._scroller = Scroller()

    def layout(self, canvas: Canvas) -> None:
        self.size = (_WIDTH, 0)
        super().layout(canvas)
        width = self.content.w - 2 * canvas.px(BAR_ROOM)
        self._reason_height = canvas.text_height(self.story or self._scene.stage.ending(), width) + canvas.px(14)
        notes = canvas.text_height("\n".join(self.notes), width - canvas.px(16), theme.LABEL)
        self._notes_height = notes + canvas.px(26) if self.notes else 0
        self._medal_list = MedalList(canvas, self.honours(), width)
        self._standings_height = self.standings.height(canvas, width)
        self.size = (_WIDTH, max(380, 296 + round(self._scrolled_height / canvas.unit)))
        super().layout(canvas)

    def honours(self) -> list[Honour]:
        """A win with help has its headline, and no more."""
        medals = [Honour("medal", line.words, bool(line.verdict)) for line in self.medals]
        par = [Honour("clock", self.par_line, self.meets_par)] if self.par_line else []
        star = [Honour("star", BADGES[self.mark].meaning, True)] if self.mark == "flawless" else []
        return medals + par + star

    @property
    def _scrolled_height(self) -> int:
        return self._reason_height + self._notes_height + self._standings_height + self._medal_list.height

    def enter(self) -> None:
        super().enter()
        self._next = self._next_level()
        match = self._scene.session.match
        self._has_campaign = bool(match.level.tutorial and self.app.store.campaigns.current(match.game.id))
        self.timeline.add(self._fanfare())

    def _next_level(self) -> LevelFile | None:
        """After a lesson, only a lesson that is listed straight after it. After any other level, never a lesson."""
        match, library = self._scene.session.match, self.app.store.library
        if self._scene.session.returns_to:
            return None
        later = list(dropwhile(lambda file: file.name != match.source, library.files(match.game.id)))[1:]
        for file in later[:1] if match.level.tutorial else later:
            with suppress(BadContent):  # The level list is where a broken level is explained.
                if bool(library.read(file.path).tutorial) == bool(match.level.tutorial):
                    return file
        return None

    def _play_next(self) -> None:
        assert self._next
        game = self._scene.session.match.game
        self.app.remove(self._scene)
        start_level(self.app, game, self._next, remembered(self.app.store, game))

    def _open_campaign(self) -> None:
        self.app.navigator.home()
        self.app.navigator.campaign(self._scene.session.match.game.id)

    def _fanfare(self) -> Script:
        self.sound(sounds.WIN if self._is_win else sounds.LOSE if self._is_defeat else sounds.DRAW)
        yield tween(self, 0.35, overshoot, emblem_scale=1)
        if self._is_win:
            for corner in ("topleft", "topright", "midtop"):
                colours = (self.accent, theme.GOLD, theme.TEXT, theme.GOOD)
                self.effects.burst(getattr(self.panel, corner), self.panel.w * 0.22, *colours, count=46, gravity=5)
                yield wait(0.18)

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(theme.GAP)
        self._draw_winners(canvas, cut_top(room, canvas.px(110), gap))
        canvas.text(self.headline, cut_top(room, canvas.px(48), gap // 2), theme.Style("display", 40), align="centre")
        foot = cut_bottom(room, canvas.px(52), 2 * gap)
        self._draw_reason_and_medals(canvas, room)
        self._draw_buttons(canvas, foot)

    def _draw_buttons(self, canvas: Canvas, foot: Rect) -> None:
        """One large way on, with the others small beside it. The ways out are in the corners."""
        best, *others = self._ways_on()
        others = [*self._looks_back(), *others]
        width = round(foot.w * (0.47 if len(others) > 1 else 0.6))
        place = cut_right(foot, width, canvas.px(14)) if others else centred((width, foot.h), foot.center)
        button(canvas, place, replace(best, primary=True, default=True))
        if others:
            button_row(canvas, inset(foot, 0, canvas.px(6)), others)
        top = cut_top(inset(self.panel, canvas.px(14)), canvas.px(_CORNER))
        if (out := self._way_out()).label != best.label:
            button(canvas, cut_left(top, top.h), replace(out, icon_only=True))
        button(canvas, cut_right(top, top.h), Action("Look at the board", self.close, "eye", icon_only=True))

    def _looks_back(self) -> list[Action]:
        """A review is a replay too, so one button does for both. A tutorial has nothing to look back on."""
        session = self._scene.session
        replay = partial(watch, self.app, session.match, session.level_folder, self._way_back)
        if can_review(session.match.level):
            tip = "The replay, with the moments that mattered"
            return [Action("Review", partial(replay, reviewing=True), "chart", tip=tip)]
        return [] if session.match.level.tutorial else [Action("Watch replay", replay, "replay")]

    def _draw_winners(self, canvas: Canvas, rect: Rect) -> None:
        """All who came first. A game without pictures gets a trophy or a flag."""
        firsts = [standing for place, standing in self.standings.places if place == 1]
        icon, colour = ("trophy", theme.GOLD) if self.outcome.winners else ("flag", theme.MUTED)
        if not firsts:
            canvas.glow(rect.center, rect.h * 1.5, colour, 0.25)
            canvas.sprite(f"ui/{icon}", rect.center, rect.h * 0.8, scale=self.emblem_scale, tint=colour)
        for index, standing in enumerate(firsts):
            x = rect.centerx + (index - (len(firsts) - 1) / 2) * min(rect.h * 1.1, rect.w * 0.8 / len(firsts))
            canvas.glow((x, rect.centery), rect.h * 1.6, self._scene.client.game.colour_of(standing.seat), 0.4)
            canvas.sprite(standing.picture, (x, rect.centery), rect.h, scale=self.emblem_scale)
            if self.outcome.winners:
                corner, radius = (x + rect.h * 0.42, rect.bottom - rect.h * 0.16), rect.h * 0.17
                canvas.disc(corner, radius, theme.GOLD, border=theme.INK, width=canvas.px(2))
                canvas.icon("trophy", corner, radius * 1.25, theme.INK)

    def _draw_reason_and_medals(self, canvas: Canvas, room: Rect) -> None:
        cut_left(room, canvas.px(BAR_ROOM))
        height = max(room.h, self._scrolled_height)
        with self._scroller.showing(canvas, room, height) as content:
            self._medal_list.draw(canvas, cut_bottom(content, self._medal_list.height))
            self.standings.draw(canvas, cut_bottom(content, self._standings_height))
            if self.notes:
                box = cut_bottom(content, self._notes_height)
                cut_bottom(box, canvas.px(8))
                canvas.box(box, theme.mix(theme.WELL, self.accent, 0.14))
                notes = "\n".join(self.notes)
                canvas.paragraph(notes, inset(box, canvas.px(8), 0), theme.LABEL, align="centre", middle=True)
            words, colour = (self.story, theme.TEXT) if self.story else (self._scene.stage.ending(), theme.MUTED)
            canvas.paragraph(words, content, colour=colour, align="centre", middle=True)

    def _ways_on(self) -> list[Action]:
        """The best first."""
        scene = self._scene
        again = Action("Again", partial(play_again, scene), "restart")
        if scene.session.returns_to:
            return [again]
        if scene.session.match.level.tutorial:
            lesson = [Action("Next lesson", self._play_next, "next")] if self._next else []
            campaign = [Action("Campaign", self._open_campaign, "map")] if self._has_campaign else []
            return [*lesson, *campaign, Action("Play a game", partial(leave_tutorial, scene), "play")]
        onward = [Action("Next level", self._play_next, "next")] if self._next else []
        return [*onward, again] if self._is_win else [again, *onward]

    def _way_out(self) -> Action:
        return way_out(self._scene)
