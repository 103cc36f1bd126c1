"""Today's puzzle of each game, the streak, and the way into the endless mode."""

from datetime import timedelta
from functools import partial
from typing import Any

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import level_id
from boardgames.engine.match import Match
from boardgames.engine.puzzles.daily import ENDLESS, PUZZLE_OPTION, stars
from boardgames.engine.wording import counted
from boardgames.screens.library.marks import draw_badge
from boardgames.screens.library.thumbnails import Thumbnails, card_of
from boardgames.screens.puzzles.supply import Supply, day_in_words
from boardgames.storage.matches.puzzle_book import today
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action, button, leading_icon
from boardgames.ui.widgets.page import Page

FLAME = (255, 150, 70)


class PuzzlesPage(Page):
    title = "Puzzles"
    widest = 1224

    def __init__(self) -> None:
        super().__init__()
        self._wanted: tuple[GameInfo, str] | None = None
        """Opens as soon as it has been set."""
        self._shown: object = None

    def enter(self) -> None:
        self.book, self.supply = self.app.store.puzzles, Supply(self.app.store)
        self._thumbnails = {game: Thumbnails(game) for game in self._games}

    def leave(self) -> None:
        self.supply.worker.close()

    @property
    def _games(self) -> list[GameInfo]:
        return [game for game in self.app.store.catalog.values() if game.puzzles]

    def play(self, game: GameInfo, mark: str) -> None:
        self._wanted = game, mark

    def update(self, seconds: float) -> None:
        day = today().isoformat()
        due = self._wanted or next(((game, day) for game in self._games if not self.supply.level(game, day)), None)
        if due and self.supply.fetch(*due) and self._wanted:
            self._open(*due)
        if self._shown != (shown := (day, due, due and self.supply.progress(*due))):
            self._shown = shown
            self.app.redraw()

    def _open(self, game: GameInfo, mark: str) -> None:
        self._wanted, level = None, self.supply.level(game, mark)
        assert level
        match: Match[Any] = Match(game, level, game.default_players(level), 0, options={PUZZLE_OPTION: mark})
        match.level_id = level_id(self.book.track(game.id).open[mark].level)
        if mark == ENDLESS:
            self.supply.expect_a_win(game)
        self.app.navigator.play(Session(match, returns_to=self.title))

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        room, gap = self.body.copy(), canvas.px(14)
        self._week = cut_top(room, canvas.px(68), gap)
        room.h = min(room.h, canvas.px(560)) if canvas.wide else room.h
        self._cards = dict(
            zip(self._games, (columns if canvas.wide else rows)(room, len(self._games), gap), strict=True)
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        for panel in (self._week, *self._cards.values()):
            canvas.panel(panel)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_week(canvas, inset(self._week, canvas.px(16), canvas.px(8)))
        for game, card in self._cards.items():
            canvas.accent = game.accent
            self._draw_card(canvas, inset(card, canvas.px(12)), game)
        canvas.accent = self.accent

    def _draw_week(self, canvas: Canvas, room: Rect) -> None:
        day, streak = today(), self.book.streak(today())
        for back, place in enumerate(reversed(columns(cut_right(room, canvas.px(266)), 7, 0))):
            then = day - timedelta(back)
            is_solved = self.book.is_solved(then)
            colour = theme.MUTED if back else theme.TEXT
            canvas.text(f"{then:%a}"[:2], cut_top(place, canvas.px(20)), theme.CAPTION, colour, "centre")
            canvas.disc(
                place.center, canvas.px(14), FLAME if is_solved else theme.WELL, border=None if back else colour
            )
            if is_solved:
                canvas.icon("check", place.center, canvas.px(16), theme.INK)
        leading_icon(canvas, room, "flame", FLAME if streak else theme.DISABLED, size=40, gap=12)
        words = f"{counted(streak, 'day')} in a row" if streak else "Solve one to start a streak"
        canvas.text(words, cut_top(room, canvas.px(30)), theme.HEADING)
        canvas.text(f"{day_in_words(day)}. Everybody gets the same.", room, theme.SMALL, theme.MUTED)

    def _draw_card(self, canvas: Canvas, room: Rect, game: GameInfo) -> None:
        mark, track, gap = today().isoformat(), self.book.track(game.id), canvas.px(theme.GAP)
        picture = (
            cut_top(room, room.h - canvas.px(214), gap) if canvas.wide else cut_left(room, room.w * 9 // 20, 2 * gap)
        )
        level, is_solved = self.supply.level(game, mark), mark in track.days
        heading = cut_top(room, canvas.px(34))
        if level:
            self._thumbnails[game].draw(canvas, picture, mark, level, None)
            canvas.declare(Control(game.title, picture, partial(self.play, game, mark), tabbable=False))
            _draw_stars(canvas, cut_right(heading, canvas.px(100)), stars(track.open[mark].rating))
            canvas.paragraph(level.description, cut_top(room, canvas.px(66)), theme.SMALL, theme.MUTED)
        else:
            canvas.surface.blit(sprites.cover(card_of(game), picture.size, canvas.px(8)), picture)
        if is_solved:
            draw_badge(canvas, inset(picture, canvas.px(28)).topright, canvas.px(18), track.days[mark])
        if not level or self._wanted == (game, ENDLESS):
            self._draw_wait(canvas, picture, self.supply.progress(game, ENDLESS if level else mark))
        canvas.text(game.title, heading, theme.HEADING, game.accent)
        endless, daily = (cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap) for _ in range(2))
        label, icon = ("Solved today", "check") if is_solved else ("Today's puzzle", "play")
        if self._wanted == (game, mark):
            label, icon = "Opens when it is ready", "clock"
        button(
            canvas,
            daily,
            Action(label, partial(self.play, game, mark), icon, primary=not is_solved, key=("Daily", game.id)),
        )
        tip = f"One after another, harder as you solve them. {track.solved} solved; your rating is {track.rating}."
        onward = partial(self.play, game, ENDLESS)
        button(canvas, endless, Action("Endless puzzles", onward, "next", tip=tip, key=("Endless", game.id)))

    def _draw_wait(self, canvas: Canvas, picture: Rect, share: float) -> None:
        plate = cut_bottom(inset(picture, canvas.px(12)), canvas.px(68))
        canvas.box(plate, theme.WELL, canvas.px(8), alpha=0.92)
        middle = centred((plate.w * 0.8, canvas.px(48)), plate.center)
        canvas.text("Making a puzzle...", cut_top(middle, canvas.px(30), canvas.px(8)), theme.LABEL, align="centre")
        canvas.bar(middle, share, canvas.accent, theme.RAISED)


def _draw_stars(canvas: Canvas, rect: Rect, count: int) -> None:
    for index, place in enumerate(columns(rect, 5, 0)):
        icon, colour = ("star", theme.GOLD) if index < count else ("star-outline", theme.DISABLED)
        canvas.icon(icon, place.center, place.w * 0.9, colour)
