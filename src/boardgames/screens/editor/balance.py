"""Test balance: bots play the level in the background, and their results are charted as they come."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.balance import Tally, tallies
from boardgames.engine.editing.fields import Field
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.rng import fresh_seed
from boardgames.engine.simulation import Series
from boardgames.engine.wording import counted
from boardgames.engine.worker import Job, Worker
from boardgames.screens.editor.charts import draw_lengths, draw_wins
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.form import ROW_HEIGHT, Form

_GAMES: Final = {games: str(games) for games in (10, 20, 50, 100, 200, 500, 1000)}
_ADVICE: Final = (
    "Between equal bots, a fair level gives each seat a share of the wins near its white line. "
    "A level that the weaker bots win is an easy one."
)


class Trial:
    """Outlives its panel, so that editing can go on. Its own process leaves the bots of a play-test free."""

    def __init__(self, game: GameInfo) -> None:
        self.game = game
        self.games = 50
        self.bots: dict[int, str] = {}
        self.seats = 0
        self.series: Series | None = None
        self.tally: Tally | None = None
        self.wanted = 0
        """The games of the latest run."""
        self._worker: Worker | None = None
        self._job: Job[Tally] | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    @property
    def share(self) -> float:
        return self.tally.games / self.wanted if self.tally else 0

    def players(self, level: Level) -> tuple[str, ...]:
        defaults = enumerate(self.game.default_players(level), start=1)
        usual = [self.game.usual_bot(seat) if player == HUMAN else player for seat, player in defaults]
        seats = self.seats if self.seats in level.seat_counts() else len(usual)
        return tuple(self.bots.get(seat, usual[min(seat, len(usual)) - 1]) for seat in range(1, seats + 1))

    def start(self, level: Level) -> None:
        self.cancel()
        self.series, self.tally = Series(self.game, level, self.players(level), fresh_seed()), None
        self.wanted, self._worker = self.games, Worker()
        self._job = self._worker.submit(partial(tallies, self.series, self.games))

    def cancel(self) -> None:
        """The games played so far still count."""
        if self._worker:
            self._worker.close()
        self._worker = self._job = None

    def update(self) -> bool:
        """Says whether there is news."""
        job, before = self._job, self.tally
        if job and job.done:
            self.cancel()
            self.tally = job.result()
            return True
        self.tally = job.progress if job else before
        return self.tally is not before


class BalancePanel(Overlay):
    def __init__(self, trial: Trial, level: Level) -> None:
        super().__init__()
        self.trial, self._level = trial, level
        self._form = Form(self.controls)

    def layout(self, canvas: Canvas) -> None:
        self.size = (940, 560) if canvas.wide else (660, 860)
        super().layout(canvas)

    def update(self, seconds: float) -> None:
        if self.trial.update():
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        room, gap, trial = self.content.copy(), canvas.px(6), self.trial
        canvas.text("Test balance", cut_top(room, canvas.px(36), 2 * gap), theme.HEADING)
        footer = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), 2 * gap)
        fields, height = list(self._fields()), canvas.px(ROW_HEIGHT)
        if canvas.wide:
            column = cut_left(room, canvas.px(300), 3 * gap)
            places = tiles(cut_top(column, len(fields) * (height + gap), gap), len(fields), 1, height, gap)
            canvas.paragraph(_ADVICE, column, theme.SMALL, theme.MUTED)
        else:
            places = tiles(cut_top(room, math.ceil(len(fields) / 2) * (height + gap), gap), len(fields), 2, height, gap)
        for field, place in zip(fields, places, strict=True):
            self._form.row(canvas, place, field, lambda _: None)

        start = Action("Start", partial(trial.start, self._level), "play", primary=True, default=True, key="run")
        actions = [
            Action("Keep editing" if trial.is_running else "Close", self.close, key="close"),
            Action("Cancel", trial.cancel, "close", key="run") if trial.is_running else start,
        ]
        button_row(canvas, cut_right(footer, canvas.px(300), 3 * gap), actions)
        self._draw_progress(canvas, footer)
        self._draw_charts(canvas, room)

    def _fields(self) -> Iterator[Field[None]]:
        trial, counts = self.trial, self._level.seat_counts()
        players = trial.players(self._level)
        if len(counts) > 1:
            yield Field("Players", len(players), counts, partial(setattr, trial, "seats"))
        for seat, player in enumerate(players, start=1):
            bots = {bot: f"{bot.capitalize()} bot" for bot in trial.game.bots_for(seat)}
            yield Field(trial.game.seat_names[seat - 1], player, bots, partial(trial.bots.__setitem__, seat))
        yield Field("Games", trial.games, _GAMES, partial(setattr, trial, "games"))

    def _draw_progress(self, canvas: Canvas, rect: Rect) -> None:
        trial = self.trial
        if trial.series is None:
            return
        played = trial.tally.games if trial.tally else 0
        words = f"{played} of {counted(trial.wanted, 'game')}"
        is_stale = trial.series.level != self._level
        words += ", before your last changes" if is_stale else "" if trial.is_running else " played"
        canvas.text(words, cut_top(rect, canvas.px(26)), theme.SMALL, theme.GOLD if is_stale else theme.MUTED)
        canvas.bar(cut_top(rect, canvas.px(10)), trial.share, self.accent)

    def _draw_charts(self, canvas: Canvas, room: Rect) -> None:
        trial = self.trial
        if not (trial.tally and trial.series):
            canvas.box(room, theme.WELL)
            canvas.icon("chart", (room.centerx, room.centery - canvas.px(40)), canvas.px(64), theme.DISABLED)
            words = "The bots are playing the first game." if trial.is_running else "Choose the bots, and press Start."
            canvas.text(words, room.move(0, canvas.px(24)), colour=theme.MUTED, align="centre")
            return
        wins, lengths = rows(room, (len(trial.series.players) + 3, 6), canvas.px(10))
        for place in (wins, lengths):
            canvas.box(place, theme.WELL)
        names = [f"{name} ({bot})" for name, bot in zip(trial.game.seat_names, trial.series.players, strict=False)]
        draw_wins(canvas, inset(wins, canvas.px(14), canvas.px(10)), trial.tally, names)
        draw_lengths(canvas, inset(lengths, canvas.px(14), canvas.px(10)), trial.tally)
