"""One game's statistics at a time: results by opponent or by name, the latest games, what is won, and the dice."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.wording import capitalised, listed
from boardgames.screens.library.achievements import against_par, draw_medals, draw_on_thumbnail, medal_count, par_words
from boardgames.screens.library.marks import BADGES, draw_badge, draw_level_mark
from boardgames.screens.library.thumbnails import Thumbnails
from boardgames.screens.menus.dice_chart import draw_dice_chart
from boardgames.screens.menus.your_games import YourGames
from boardgames.storage.campaigns.campaign_list import Entry
from boardgames.storage.files import each_json_file
from boardgames.storage.matches.scorekeeper import OTHER_PEOPLE
from boardgames.storage.matches.statistics import Best, Mark, Result, Tally
from boardgames.storage.store import Store
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.widgets.buttons import Action, button_row, chooser, focus_ring
from boardgames.ui.widgets.scroller import Scroller

_COLUMNS: Final = ("Played", "Won", "Drawn", "Lost", "Streak", "Best")
_SHARES: Final = (2.6, 1.1, 1, 1.1, 1, 1.1, 1)
_ROW: Final = 32
_MOST_LATEST: Final = 20
_FEW_LEVELS: Final = 20
"""So many of the player's own are read between two frames."""
_VERDICTS: Final = {
    "won": ("Won against", "trophy", theme.GOLD),
    "lost": ("Lost to", "skull", theme.BAD),
    "drawn": ("Drew with", "flag", theme.MUTED),
    "shared-screen": ("Played with", "person", theme.MUTED),
}


class _Marked(NamedTuple):
    path: Path
    level: Level
    mark: Mark
    best: Best | None


_Counted = tuple[GameInfo, list[_Marked], list[Entry]]


def _count(store: Store, game: GameInfo | None) -> _Counted:
    """The part that reads files. From any thread."""
    statistics, levels = store.statistics, []
    game = game or max(store.catalog.values(), key=lambda game: statistics.tally(game.id).played)
    for file in store.library.files(game.id):
        with suppress(BadContent):  # The level list is where a broken level is explained.
            level = store.library.read(file.path)
            levels.append(_Marked(file.path, level, statistics.mark_of(file), statistics.best_of(file)))
    return game, levels, store.campaigns.of(game.id)


class StatisticsPage(YourGames):
    tab = "Statistics"
    by_name = False
    _lacks_pictures = False

    def enter(self) -> None:
        self._counting: Future[_Counted] | None = None
        self._pool = ThreadPoolExecutor(1, "statistics")
        self._choose(None)

    def leave(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    @property
    def busy(self) -> bool:
        return self._counting is not None or self._lacks_pictures

    def update(self, seconds: float) -> None:
        if self._counting and self._counting.done():
            counted, self._counting = self._counting, None
            self._show(*counted.result())

    def _choose(self, game: GameInfo | None) -> None:
        """With none, the game that has been played most."""
        store = self.app.store
        levels = chain.from_iterable(map(each_json_file, (store.library.own_folder, store.library.packs.folder)))
        if store.has_long_statistics or any(islice(levels, _FEW_LEVELS, None)):
            self._counting = self._pool.submit(_count, store, game)
        else:
            self._counting = None
            self._show(*_count(store, game))

    def _show(self, game: GameInfo, levels: list[_Marked], campaigns: list[Entry]) -> None:
        statistics, self.levels, self.campaigns = self.app.store.statistics, levels, campaigns
        self.game, self.accent = game, game.accent
        self.total = statistics.tally(game.id)
        met = statistics.tallies_by_opponent(game.id)
        self.by_opponent = {bot: met[bot] for bot in game.bots_for(2) if bot in met} | met  # Weakest first.
        self.names = statistics.tallies_by_name(game.id)
        self.by_name &= bool(self.names)
        self.results = statistics.results_of(game.id)
        self.dice = statistics.dice(game.id)
        self.sides = next(iter(self.dice), 0)
        self._thumbnails = Thumbnails(game)
        self._opponent_scroller, self._latest_scroller, self._level_scroller = Scroller(), Scroller(), Scroller()
        self.app.repaint()

    def _table(self) -> list[tuple[str, ...]]:
        if self.by_name:
            return [(name, *map(str, tally)) for name, tally in self.names.items()]
        return [_cells(self.game, bot, tally) for bot, tally in self.by_opponent.items()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._has_painted = self._lacks_pictures = False
        if self._counting:
            canvas.text("Counting…", self.body, colour=theme.MUTED, align="centre")
            return
        room, gap = self.body.copy(), canvas.px(12)
        self._draw_games(canvas, cut_top(room, canvas.px(theme.BUTTON_HEIGHT), gap))
        self._draw_totals(canvas, cut_top(room, canvas.px(92 if canvas.wide else 180), gap))
        left, right = columns(room, 2, gap) if canvas.wide else rows(room, 2, gap)
        if self.names:
            self._draw_subjects(canvas, cut_top(left, canvas.px(36), canvas.px(theme.GAP)))
        if lines := min(6, max(len(self.by_opponent), len(self.names))):
            self._draw_table(canvas, _plate(canvas, cut_top(left, canvas.px(24 + _ROW * (1 + lines)), gap)))
        self._draw_latest(canvas, _plate(canvas, left))
        if self.dice:
            self._draw_dice(canvas, _plate(canvas, cut_bottom(right, right.h * 13 // 20, gap)))
        self._draw_levels(canvas, _plate(canvas, right))

    def _draw_games(self, canvas: Canvas, rect: Rect) -> None:
        games = self.app.store.catalog.values()
        if len(games) > (7 if canvas.wide else 5):
            chooser(canvas, rect, "Game", {game: game.title for game in games}, self.game, self._choose)
        else:
            tabs = [Action(game.title, partial(self._choose, game), selected=game is self.game) for game in games]
            button_row(canvas, rect, tabs)

    def _draw_totals(self, canvas: Canvas, rect: Rect) -> None:
        figures: dict[str, object] = {
            "Played": self.total.played,
            "Won": self.total.won,
            "Streak": self.total.streak,
            "Best streak": self.total.best_streak,
            "Levels won": f"{sum(one.mark != 'none' for one in self.levels)} of {len(self.levels)}",
        }
        if medals := sum(medal_count(one.level) for one in self.levels):
            figures["Medals"] = f"{sum(len(one.best.medals) for one in self.levels if one.best)} of {medals}"
        figures |= _campaign_figures(self.campaigns)
        lines, gap = rows(rect, 1 if canvas.wide else 2, canvas.px(12)), canvas.px(12)
        counts = [len(figures)] if canvas.wide else [len(figures) // 2, (len(figures) + 1) // 2]
        places = (place for line, count in zip(lines, counts, strict=True) for place in columns(line, count, gap))
        for (label, figure), place in zip(figures.items(), places, strict=True):
            room = _plate(canvas, place)
            canvas.text(label, cut_bottom(room, canvas.px(22)), theme.CAPTION, theme.MUTED, "centre")
            canvas.text(str(figure), room, theme.TITLE, self.accent, "centre")

    def _draw_subjects(self, canvas: Canvas, rect: Rect) -> None:
        subjects = [
            Action(label, partial(setattr, self, "by_name", by_name), icon, selected=self.by_name == by_name)
            for label, icon, by_name in (("By opponent", "robot", False), ("By name", "person", True))
        ]
        button_row(canvas, rect, subjects)

    def _draw_table(self, canvas: Canvas, room: Rect) -> None:
        height, table, subject = canvas.px(_ROW), self._table(), "Name" if self.by_name else "Opponent"
        heading = cut_top(room, height)
        with self._opponent_scroller.showing(canvas, room, height * len(table)) as content:
            heading.w = content.w
            for index, cells in enumerate(table):
                row = cut_top(content, height)
                if index % 2 == 0:
                    canvas.box(row, theme.WELL, canvas.px(6))
                _draw_row(canvas, row, cells, theme.BODY, theme.TEXT)
                _let_keys_reach(canvas, row, (subject, cells[0]))
        _draw_row(canvas, heading, (subject, *_COLUMNS), theme.CAPTION, theme.MUTED)

    def _draw_latest(self, canvas: Canvas, room: Rect) -> None:
        height = canvas.px(_ROW)
        canvas.text("Latest games", cut_top(room, height), theme.LABEL)
        if not self.results:
            canvas.text("Finish a game, and it will be here.", room, colour=theme.MUTED, align="centre")
        latest = self.results[: -_MOST_LATEST - 1 : -1]
        with self._latest_scroller.showing(canvas, room, height * len(latest)) as content:
            for number, result in enumerate(latest):
                row, (_, icon, colour) = cut_top(content, height), _VERDICTS[result.verdict]
                _let_keys_reach(canvas, row.copy(), ("Game", number))
                canvas.icon(icon, cut_left(row, canvas.px(30), canvas.px(4)).center, canvas.px(18), colour)
                words, level, date = self.line_of(result)
                canvas.text(date, cut_right(row, canvas.px(92), canvas.px(6)), theme.SMALL, theme.MUTED, "right")
                if level:
                    canvas.text(level, cut_right(row, row.w * 9 // 20, canvas.px(6)), theme.SMALL, theme.MUTED)
                canvas.text(words, row)

    def line_of(self, result: Result) -> tuple[str, str, str]:
        """What happened, on which level, and when."""
        name = self.game.bot_titles.get(result.opponent) or _opponent_name(self.game, result.opponent).lower()
        winners = [person.name for person in result.people if person.verdict == "won"]
        is_named = result.verdict == "shared-screen" and winners
        words = f"{listed(winners)} won" if is_named else f"{_VERDICTS[result.verdict][0]} {name}"
        return words, result.level, time.strftime("%d %b %Y", time.localtime(result.ended)) if result.ended else ""

    def _draw_levels(self, canvas: Canvas, room: Rect) -> None:
        height, radius, gap = canvas.px(_ROW), canvas.px(11), canvas.px(theme.GAP)
        heading = cut_top(room, height, canvas.px(4))
        for mark, badge in reversed(BADGES.items()):
            width = min(canvas.text_width(badge.meaning, theme.SMALL) + 2, heading.w // 2)
            canvas.text(badge.meaning, cut_right(heading, width, gap // 2), theme.SMALL, theme.MUTED)
            draw_badge(canvas, cut_right(heading, 2 * radius, 2 * gap).center, radius, mark)
        canvas.text("Levels", heading, theme.LABEL)
        is_roomy = room.h > canvas.px(220)
        per_row = 4 if is_roomy and room.w > room.h else 3
        height = room.w // per_row + canvas.px(14) if is_roomy else height
        near = room.inflate(0, 4 * height)
        with self._level_scroller.showing(canvas, room, height * math.ceil(len(self.levels) / per_row)) as content:
            for marked, place in zip(self.levels, tiles(content, len(self.levels), per_row, height, 0), strict=True):
                if place.colliderect(near):
                    _let_keys_reach(canvas, place, ("Level", marked.path), _best_words(marked))
                if place.colliderect(room):
                    self._draw_level(canvas, place.copy(), marked, is_roomy)

    def _draw_level(self, canvas: Canvas, place: Rect, marked: _Marked, with_picture: bool) -> None:
        colour = theme.MUTED if marked.mark == "none" else theme.TEXT
        if with_picture:
            place = inset(place, canvas.px(4))
            name = cut_bottom(place, canvas.px(40))
            canvas.paragraph(marked.level.name, name, theme.SMALL, colour, "centre")
            self._draw_picture(canvas, place, marked)
            draw_on_thumbnail(canvas, place, marked.level, marked.best)
            draw_level_mark(canvas, place, marked.mark)
        else:
            draw_badge(canvas, cut_left(place, canvas.px(30), canvas.px(4)).center, canvas.px(12), marked.mark)
            place = inset(place, 0, canvas.px(4))
            draw_medals(canvas, place, marked.level, marked.best)
            canvas.text(marked.level.name, place, colour=colour)

    def _draw_picture(self, canvas: Canvas, place: Rect, marked: _Marked) -> None:
        """A frame paints one that is missing, and leaves the rest to the next."""
        if not self._thumbnails.draw_kept(canvas, place, marked.path, marked.level):
            if not self._has_painted:
                self._thumbnails.draw(canvas, place, marked.path, marked.level, marked.path.parent)
            self._has_painted = self._lacks_pictures = True

    def _draw_dice(self, canvas: Canvas, room: Rect) -> None:
        heading = cut_top(room, canvas.px(38), canvas.px(6))
        kinds = {sides: f"{sides}-sided" for sides in self.dice}
        if len(kinds) > 1:
            place = cut_right(heading, canvas.px(260))
            chooser(canvas, place, "Die", kinds, self.sides, partial(setattr, self, "sides"))
        canvas.text("Every die rolled", heading, theme.LABEL)
        draw_dice_chart(canvas, room, self.sides, self.dice[self.sides])


def _campaign_figures(entries: Sequence[Entry]) -> dict[str, str]:
    figures = {}
    if runs := [run for entry in entries for run in entry.progress.history]:
        figures["Runs won"] = f"{sum(run.is_won for run in runs)} of {len(runs)}"
    elif entries:
        missions = sum(len(entry.found.missions) for entry in entries)
        figures["Missions won"] = f"{sum(entry.won for entry in entries)} of {missions}"
    if len(entries) > 1:
        won = (entry.is_complete or any(run.is_won for run in entry.progress.history) for entry in entries)
        figures["Campaigns won"] = f"{sum(won)} of {len(entries)}"
    return figures


def _plate(canvas: Canvas, rect: Rect) -> Rect:
    canvas.box(rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
    return inset(rect, canvas.px(16), canvas.px(12))


def _let_keys_reach(canvas: Canvas, rect: Rect, key: tuple[str, object], tip: str = "") -> None:
    """A row that takes the focus can be scrolled to without a mouse."""
    focus_ring(canvas, rect, canvas.declare(Control(key[0], rect, key=key, tip=tip)))


def _best_words(marked: _Marked) -> str:
    level, best = marked.level, marked.best
    return f"Your best: {against_par(level, best.rounds)}" if best else par_words(level)


def _opponent_name(game: GameInfo, opponent: str) -> str:
    if opponent == OTHER_PEOPLE:
        return "Other people"
    return f"{capitalised(opponent)} bots" if "," in opponent else game.bot_label(opponent)


def _cells(game: GameInfo, opponent: str, tally: Tally) -> tuple[str, ...]:
    rest = ["–" if opponent == OTHER_PEOPLE else str(figure) for figure in tally[1:]]
    return (_opponent_name(game, opponent), str(tally.played), *rest)


def _draw_row(canvas: Canvas, row: Rect, cells: tuple[str, ...], style: theme.Style, colour: theme.Colour) -> None:
    for index, (cell, place) in enumerate(zip(cells, columns(inset(row, canvas.px(8), 0), _SHARES), strict=True)):
        canvas.text(cell, place, style, colour, "right" if index else "left")
