"""Between the games of a cup: the running score, and what comes next."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.errors import UserError
from boardgames.engine.wording import capitalised, listed
from boardgames.screens.cup.champion import ChampionScene
from boardgames.screens.cup.pictures import MEDALS, SEAT_COLOURS, draw_fixture, draw_player
from boardgames.screens.cup.playing import claim_result, contest_of, play_next
from boardgames.storage.matches.cup import FOR_BEATING, FOR_TYING, Cup, Fixture, Standing
from boardgames.storage.matches.cup_games import saves_of_next
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.tween import Script, tween, wait
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page


class StandingsPage(Page):
    widest = 1224

    def __init__(self) -> None:
        super().__init__()
        self.counted_in = 1.0
        """How much of the last game's points the bars show."""
        self._seen: int | None = None

    def resume(self) -> None:
        store = self.app.store
        claim_result(store)
        assert store.cups.latest
        self._show(store.cups.latest)
        self._is_under_way = bool(saves_of_next(store, self.cup))
        if self.cup.is_over:
            self.close()
            self.app.push(ChampionScene(self.cup))

    def _show(self, cup: Cup) -> None:
        self.cup = cup
        self.title = f"The cup: game {min(cup.played + 1, len(cup.fixtures))} of {len(cup.fixtures)}"
        if self._seen not in (None, cup.played):
            self.counted_in = 0
            self.timeline.add(self._count_in())
        self._seen = self.cup.played

    def _count_in(self) -> Script:
        yield wait(0.3)
        yield tween(self, 0.7, counted_in=1)

    def header_actions(self) -> Sequence[Action]:
        return [Action("New cup", self._new_cup, "plus")]

    def _new_cup(self) -> None:
        self.app.navigator.cup(afresh=True)

    def _play_action(self) -> Action:
        return Action("Continue" if self._is_under_way else "Play", self._play, "play", primary=True, default=True)

    def _rule(self) -> str:
        return f"Each game: {FOR_BEATING} points for every player you beat, and {FOR_TYING} for each you tie with."

    def _name(self, standing: Standing) -> str:
        return standing.player.name

    def _note(self, standing: Standing) -> str:
        return ""

    def _play(self) -> None:
        try:
            play_next(self.app, self.cup)
        except UserError as error:
            skip = Action("Skip this game", self._skip, "skip-forward")
            self.app.push(Dialog("Cannot start this game", capitalised(str(error)), skip))

    def _skip(self) -> None:
        self.app.store.cups.score(self.cup.next_mark, ())
        self.resume()

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._table, gap = self.body.copy(), canvas.px(theme.MARGIN)
        self._table.h = min(self._table.h, canvas.px(700 if canvas.wide else 1180))
        self._programme = cut_bottom(self._table, canvas.px(120), gap)
        cut = partial(cut_right, size=canvas.px(372)) if canvas.wide else partial(cut_bottom, size=canvas.px(480))
        self._next = cut(self._table, gap=gap)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        for rect in (self._table, self._next, self._programme):
            canvas.panel(rect)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_table(canvas, inset(self._table, canvas.px(18), canvas.px(14)))
        fixture = self.cup.fixtures[min(self.cup.played, len(self.cup.fixtures) - 1)]
        self._draw_next(canvas, inset(self._next, canvas.px(18), canvas.px(14)), fixture)
        room, count = inset(self._programme, canvas.px(12)), len(self.cup.fixtures)
        room = centred((min(room.w, count * canvas.px(170)), room.h), room.center)
        for index, place in enumerate(columns(room, count, canvas.px(6))):
            self._draw_in_programme(canvas, place, index)

    def _draw_table(self, canvas: Canvas, room: Rect) -> None:
        gap, standings = canvas.px(theme.GAP), self.cup.standings()
        leaders = [one.player.name for one in standings if one.place == 1]
        headline = f"{listed(leaders)} {'lead' if len(leaders) > 1 else 'leads'}"
        headline = headline if len(leaders) < len(standings) else "All level" if self.cup.played else "All to play for"
        canvas.text(headline, cut_top(room, canvas.px(40), gap), theme.HEADING, self.accent)
        canvas.text(self._rule(), cut_bottom(room, canvas.px(24), gap), theme.SMALL, theme.MUTED)
        height = (room.h + gap) // len(standings) - gap
        for standing in standings:
            self._draw_standing(canvas, cut_top(room, height, gap), standing)

    def _draw_standing(self, canvas: Canvas, row: Rect, standing: Standing) -> None:
        cup, gap, colour = self.cup, canvas.px(12), SEAT_COLOURS[standing.seat - 1]
        gained = cup.fixtures[cup.played - 1].points(standing.seat) if cup.played else 0
        points = standing.points - gained * (1 - self.counted_in)
        canvas.box(row, theme.mix(theme.WELL, colour, 0.1))
        room = centred((row.w - 2 * gap, min(row.h, canvas.px(110))), row.center)
        if cup.played:
            disc = cut_left(room, canvas.px(36), gap)
            canvas.disc(disc.center, disc.w / 2, MEDALS[standing.place - 1])
            canvas.text(str(standing.place), disc, theme.HEADING, theme.INK, "centre")
        draw_player(self.app.store, canvas, cut_left(room, room.h, gap).center, room.h - canvas.px(6), standing)
        canvas.text(str(round(points)), cut_right(room, canvas.px(70), gap), theme.BANNER, align="right")
        name = cut_top(room, room.h * 3 // 5)
        canvas.text(f"+{gained}" if gained else "", cut_right(name, canvas.px(50)), theme.HEADING, theme.GOOD, "right")
        if note := self._note(standing):
            canvas.text(note, cut_right(name, canvas.px(70)), theme.LABEL, theme.MUTED, "right")
        canvas.text(self._name(standing), name, theme.TITLE, theme.mix(colour, theme.WHITE, 0.3))
        most = FOR_BEATING * (len(cup.players) - 1) * len(cup.fixtures)
        canvas.bar(cut_top(room, canvas.px(14)), round(points / most, 2), colour, theme.INK)

    def _draw_next(self, canvas: Canvas, room: Rect, fixture: Fixture) -> None:
        store, gap = self.app.store, canvas.px(theme.GAP)
        contest, game = contest_of(store, fixture), store.catalog.get(fixture.game)
        heading = "The last game" if self.cup.played + 1 == len(self.cup.fixtures) else "Next"
        canvas.text(heading, cut_top(room, canvas.px(40), gap), theme.HEADING, self.accent)
        button(canvas, cut_bottom(room, canvas.px(50), gap), self._play_action())
        words = contest.blurb if contest else game.title if game else ""
        canvas.paragraph(words, cut_bottom(room, canvas.px(50)), colour=theme.MUTED, align="centre")
        canvas.text(fixture.title, cut_bottom(room, canvas.px(48), gap), theme.TITLE, align="centre")
        canvas.glow(room.center, min(room.size) * 1.3, self.accent, 0.25)
        draw_fixture(store, canvas, room, fixture)

    def _draw_in_programme(self, canvas: Canvas, place: Rect, index: int) -> None:
        fixture, is_next = self.cup.fixtures[index], index == self.cup.played
        winners = [one.name for one, at in zip(self.cup.players, fixture.places or (), strict=False) if at == 1]
        won = f"{winners[0]} won" if len(winners) == 1 else listed(winners)
        words = "Skipped" if not winners else "A tie" if len(winners) == len(self.cup.players) else won
        canvas.declare(Control(fixture.title, place, key=("Game", index), tip=fixture.title, tabbable=False))
        canvas.box(place, theme.WELL, border=self.accent if is_next else None, width=canvas.px(2))
        room = inset(place, canvas.px(6))
        caption = cut_bottom(room, canvas.px(22), canvas.px(2))
        draw_fixture(self.app.store, canvas, centred((min(room.size),) * 2, room.center), fixture)
        if fixture.places is None:
            canvas.text(fixture.title, caption, theme.CAPTION, theme.TEXT if is_next else theme.MUTED, "centre")
        else:
            canvas.icon("check", (room.right - canvas.px(10), room.top + canvas.px(10)), canvas.px(18), theme.GOOD)
            canvas.text(words, caption, theme.CAPTION, theme.GOLD, "centre")
