"""The end of a game: who won and why, and what next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Final

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.engine.scenario.standing import bonus_lines
from boardgames.engine.wording import listed
from boardgames.screens.library.achievements import against_par, meets_par, par_words
from boardgames.screens.library.marks import BADGES, draw_badge
from boardgames.screens.library.setup import TUTORIAL_STEM, remembered, start_level
from boardgames.screens.match.leaving import leave_tutorial, play_again, same_seed_action, way_out
from boardgames.screens.match.medal_list import MedalList
from boardgames.screens.match.standings import Standings
from boardgames.screens.menus.replays import watch
from boardgames.storage.levels.library import LevelFile
from boardgames.storage.matches.scorekeeper import mark_earned
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_top, inset
from boardgames.ui.drawing.tween import Script, overshoot, tween, wait
from boardgames.ui.match.review.director import can_review
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH: Final = 560
_BADGE_LINE: Final = 36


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
        self.story = ""
        self.notes: list[str] = []
        """A campaign's: what happens next, and what the game has earned."""
        self._scroller = Scroller()

    def layout(self, canvas: Canvas) -> None:
        self.size = (_WIDTH, 0)
        super().layout(canvas)
        width = self.content.w - 2 * canvas.px(BAR_ROOM)
        self._reason_height = canvas.text_height(self.story or self._scene.stage.ending(), width) + canvas.px(14)
        self._note_heights = [
            canvas.text_height(note, width - canvas.px(16), theme.LABEL) + canvas.px(21) for note in self.notes
        ]
        self._medal_list = MedalList(canvas, self.medals, width)
        self._standings_height = self.standings.height(canvas, width)
        badges = _BADGE_LINE * (bool(self.par_line) + (self.mark in BADGES))
        words = round(self._scrolled_height / canvas.unit)
        self.size = (_WIDTH, max(400, 326 + badges + words))
        super().layout(canvas)

    @property
    def _scrolled_height(self) -> int:
        return self._reason_height + sum(self._note_heights) + self._standings_height + self._medal_list.height

    def enter(self) -> None:
        super().enter()
        self._next = self._next_level()
        match = self._scene.session.match
        self._has_campaign = bool(match.level.tutorial and self.app.store.campaigns.current(match.game.id))
        self.timeline.add(self._fanfare())

    def _next_level(self) -> LevelFile | None:
        match = self._scene.session.match
        files, is_lesson = self.app.store.library.files(match.game.id), bool(match.level.tutorial)
        files = [file for file in files if file.stem.lower().startswith(TUTORIAL_STEM) == is_lesson]
        later = (following for file, following in pairwise(files) if file.name == match.source)
        return None if self._scene.session.returns_to else next(later, None)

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
        look = cut_bottom(room, canvas.px(38), gap)
        buttons = cut_bottom(room, canvas.px(48), gap)
        if badge := BADGES.get(self.mark):
            icon_place = _draw_badge_line(canvas, room, badge.meaning, badge.colour)
            draw_badge(canvas, icon_place.center, icon_place.w / 2, self.mark)
        if self.par_line:
            colour = theme.GOLD if self.meets_par else theme.MUTED
            icon_place = _draw_badge_line(canvas, room, self.par_line, colour)
            canvas.icon("clock", icon_place.center, icon_place.w * 0.85, colour)
        self._draw_reason_and_medals(canvas, room)
        button_row(canvas, buttons, ways_on := self._ways_on())
        looks = [Action("Look at the board", self.close, "eye"), self._look_back()]
        may_repeat = any(action.icon == "restart" for action in ways_on) and not self._scene.client.level.tutorial
        again = same_seed_action(self._scene)
        button_row(canvas, look, [*looks, again] if may_repeat and again.enabled else looks)

    def _look_back(self) -> Action:
        """A review is a replay too, so one button does for both."""
        session = self._scene.session
        replay = partial(watch, self.app, session.match, session.level_folder, session.returns_to)
        if not can_review(session.match.level):
            return Action("Watch replay", replay, "replay")
        return Action(
            "Review", partial(replay, reviewing=True), "chart", tip="The replay, with the moments that mattered"
        )

    def _draw_winners(self, canvas: Canvas, rect: Rect) -> None:
        """All who came first. A game without pictures gets a trophy or a flag."""
        firsts = [standing for place, standing in self.standings.places if place == 1]
        icon, colour = ("trophy", theme.GOLD) if self.outcome.winners else ("flag", theme.MUTED)
        if not firsts:
            canvas.glow(rect.center, rect.h * 1.5, colour, 0.25)
            canvas.sprite(f"ui/{icon}", rect.center, rect.h * 0.8, scale=self.emblem_scale, tint=colour)
        for index, standing in enumerate(firsts):
            x = rect.centerx + (index - (len(firsts) - 1) / 2) * rect.h * 1.1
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
            for note, note_height in reversed(list(zip(self.notes, self._note_heights, strict=True))):
                box = cut_bottom(content, note_height)
                cut_bottom(box, canvas.px(5))
                canvas.box(box, theme.mix(theme.WELL, self.accent, 0.14))
                canvas.paragraph(note, inset(box, canvas.px(8), 0), theme.LABEL, align="centre", middle=True)
            words, colour = (self.story, theme.TEXT) if self.story else (self._scene.stage.ending(), theme.MUTED)
            canvas.paragraph(words, content, colour=colour, align="centre", middle=True)

    def _ways_on(self) -> list[Action]:
        scene = self._scene
        actions = [Action("Again", partial(play_again, scene), "restart")]
        if scene.session.returns_to:
            suggested = 0
        elif scene.session.match.level.tutorial:
            lesson = [Action("Next lesson", self._play_next, "next")] if self._next else []
            campaign = [Action("Campaign", self._open_campaign, "map")] if self._has_campaign else []
            onward = [*lesson, *campaign]
            actions = [*(onward or actions), Action("Play a game", partial(leave_tutorial, scene), "play")]
            suggested = 0 if onward else 1
        else:
            actions += [Action("Next level", self._play_next, "next")] if self._next else []
            suggested = 1 if self._is_win and self._next else 0
        actions[suggested] = replace(actions[suggested], primary=True, default=True)
        return [*actions, way_out(scene)]


def _draw_badge_line(canvas: Canvas, room: Rect, words: str, colour: theme.Colour) -> Rect:
    """Takes a line from the foot of `room`. Returns the place before its words, for an icon."""
    gap, size = canvas.px(theme.GAP), canvas.px(26)
    line = cut_bottom(room, canvas.px(_BADGE_LINE) - gap, gap)
    line = centred((size + gap + canvas.text_width(words, theme.LABEL) + 2, line.h), line.center)
    icon_place = cut_left(line, size, gap)
    canvas.text(words, line, theme.LABEL, colour)
    return icon_place
