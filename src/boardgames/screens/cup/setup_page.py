"""Setting up a cup: who plays, and which games."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.level import HUMAN, REMOTE, as_people
from boardgames.engine.players import LADDER, bot_label, bot_line
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.screens.cup.champion import ChampionScene
from boardgames.screens.cup.pictures import SEAT_COLOURS, draw_fixture, host_of
from boardgames.screens.cup.programme import (
    BOT_NAMES,
    MINIGAMES,
    Shelf,
    all_files,
    levels_in,
    one_of_each,
    players_of,
    run_of,
    shelves_for,
)
from boardgames.screens.cup.standings_page import StandingsPage
from boardgames.screens.library.seat_row import TWO_LINES, USUAL_CONTROLS, SeatRow
from boardgames.screens.library.setup import chosen_file
from boardgames.storage.matches.cup import MOST_GAMES, TABLE_SIZES, Cup, Fixture
from boardgames.storage.settings import Setup
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button, button_row, chooser
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_CHOICES: Final = {HUMAN: "Person", REMOTE: "Friend"} | {bot: bot_label(bot) for bot in LADDER[1:]}
_USUAL_TABLE: Final = (HUMAN, "normal", "normal", "normal")
_READ_EACH_FRAME = 3
"""Levels, of which there may be thousands. Each game's usual one is there from the start."""
_WORTH_SAYING = 100


class CupSetup(Page):
    title = "A new cup"
    widest = 1224

    def enter(self) -> None:
        """The last cup's table, or else the one that played the minigames last."""
        store, host = self.app.store, host_of(self.app.store)
        setup = store.settings.setups.get(host.id) if host else None
        last = [one.player for one in store.cups.latest.players] if store.cups.latest else setup and setup.players
        table = zip(last if last and len(last) in TABLE_SIZES else _USUAL_TABLE, _USUAL_TABLE, strict=False)
        self._rng, self._scroller = Rng(fresh_seed()), Scroller()
        files = all_files(store)
        usual = {chosen_file(game, store.library.files(game.id), Setup()).path for game in store.catalog.values()}
        self._levels = levels_in(store, (file for file in files if file.path in usual))
        self._unread = sorted((file for file in files if file.path not in usual), key=lambda file: file.is_added)
        self.fixtures: list[Fixture] = []
        self._seat([player if player in _CHOICES else usual for player, usual in table])

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._unread)

    def update(self, seconds: float) -> None:
        if self._unread:
            files, self._unread = self._unread[:_READ_EACH_FRAME], self._unread[_READ_EACH_FRAME:]
            self._levels |= levels_in(self.app.store, files)
            if not (self._unread and files[0].is_added):
                self._seat(self.players)

    def _seat(self, players: list[str]) -> None:
        """Games that this table cannot play leave the programme."""
        people = as_people(players)
        self.players, self.shelves = players, shelves_for(self.app.store.catalog, self._levels, people)
        fitting = [fixture for fixture in self.fixtures if self._shelf_of(fixture)]
        if len(fitting) < len(self.fixtures):
            self.app.notify("Games that do not fit these players have left the cup.")
        self.fixtures = fitting
        if not fitting and self.shelves:
            self._draw_lots()

    def _shelf_of(self, fixture: Fixture) -> Shelf | None:
        return next((shelf for shelf in self.shelves if fixture in shelf.fixtures), None)

    def _set_count(self, count: int) -> None:
        self._seat([*self.players, *_USUAL_TABLE[len(self.players) :]][:count])

    def _set_player(self, seat: int, player: str) -> None:
        self._seat([*self.players[: seat - 1], player, *self.players[seat:]])

    def _draw_lots(self) -> None:
        self.fixtures = run_of(self.shelves[0], self._rng)

    def _take_one_of_each(self) -> None:
        self.fixtures = one_of_each(self.shelves)[:MOST_GAMES]

    def _add(self) -> None:
        shelf = self._shelf_of(self.fixtures[-1]) or self.shelves[0]
        self.fixtures.append(min(shelf.fixtures, key=self.fixtures.count))
        self._scroller.offset = float("inf")

    def _set_shelf(self, index: int, shelf: int) -> None:
        self.fixtures[index] = self.shelves[shelf].fixtures[0]

    def _ask_to_start(self) -> None:
        if cup := self.app.store.cups.unfinished:
            message = f"You have played {cup.played} of its {len(cup.fixtures)} games. A new cup ends it for good."
            self.app.push(Dialog("Give up the unfinished cup?", message, Action("Start the new cup", self._start)))
        else:
            self._start()

    def _start(self) -> None:
        players = players_of(self.players, self.app.store.settings.player_names)
        if REMOTE in self.players:
            self.app.navigator.host_cup(players, self.fixtures)
            return
        self.app.store.cups.begin(Cup(os.urandom(4).hex(), tuple(players), tuple(self.fixtures)))
        self.app.navigator.home()
        self.app.push(StandingsPage())

    def header_actions(self) -> Sequence[Action]:
        cup = self.app.store.cups.latest
        if cup and cup.is_over:
            return [Action("Last champion", lambda: self.app.push(ChampionScene(cup)), "medal")]
        return ()

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._games, gap = self.body.copy(), canvas.px(theme.MARGIN)
        self._games.h = min(self._games.h, canvas.px(760 if canvas.wide else 1240))
        cut = partial(cut_left, size=canvas.px(440)) if canvas.wide else partial(cut_top, size=canvas.px(500))
        self._table = cut(self._games, gap=gap)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.panel(self._table)
        canvas.panel(self._games)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_table(canvas, inset(self._table, canvas.px(18), canvas.px(14)))
        self._draw_games(canvas, inset(self._games, canvas.px(18), canvas.px(14)))

    def _draw_table(self, canvas: Canvas, room: Rect) -> None:
        gap, host = canvas.px(6), host_of(self.app.store)
        canvas.text("Who is playing?", cut_top(room, canvas.px(theme.BUTTON_HEIGHT), gap), theme.HEADING, self.accent)
        sizes = {count: str(count) for count in TABLE_SIZES}
        chooser(canvas, cut_top(room, canvas.px(42), gap), "Players", sizes, len(self.players), self._set_count)
        controls = host.controls.load()(self.app, self.players) if host and host.controls else {}
        for seat, player in enumerate(self.players, start=1):
            people = {HUMAN: controls.get(seat, USUAL_CONTROLS), REMOTE: "Joins from another machine, by invitation."}
            words = people.get(player) or f"{BOT_NAMES[seat - 1]}. {bot_line(player)}"
            change, colour = partial(self._set_player, seat), SEAT_COLOURS[seat - 1]
            row = SeatRow(self.app, seat, f"Seat {seat}", colour, _CHOICES, player, change, words)
            row.draw(canvas, cut_top(room, canvas.px(TWO_LINES), gap))
        if canvas.wide and len(self.players) > TABLE_SIZES[0]:
            words = "Games for two are offered once there are two players."
            canvas.paragraph(words, cut_bottom(room, canvas.px(48)), theme.SMALL, theme.MUTED, middle=True)

    def _draw_games(self, canvas: Canvas, room: Rect) -> None:
        gap, height, has_any = canvas.px(6), canvas.px(52), bool(self.shelves)
        heading = cut_top(room, canvas.px(theme.BUTTON_HEIGHT), gap)
        has_minigames = has_any and self.shelves[0].title == MINIGAMES
        ready_made = [
            Action("Five minigames", self._draw_lots, "dice", enabled=has_minigames, tip="Drawn by lot"),
            Action("One of each game", self._take_one_of_each, "levels", enabled=has_any),
        ]
        button_row(canvas, cut_right(heading, canvas.px(420), gap), ready_made)
        canvas.text("The games", heading, theme.HEADING, self.accent)
        footer = cut_bottom(room, canvas.px(50), 2 * gap)
        if len(self._unread) > _WORTH_SAYING:
            words = f"Reading your levels: {len(self._unread):,} to go"
            canvas.text(words, cut_bottom(room, canvas.px(22), gap), theme.SMALL, theme.MUTED, "centre")
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, len(self.fixtures) * (height + gap)) as content:
            for index, fixture in enumerate(self.fixtures):
                self._draw_fixture(canvas, cut_top(content, height, gap), index, fixture)
        add = Action("Add a game", self._add, "plus", enabled=0 < len(self.fixtures) < MOST_GAMES)
        label = "Invite" if REMOTE in self.players else "Start the cup"
        start = Action(label, self._ask_to_start, "trophy", enabled=has_any, primary=True, default=True)
        button_row(canvas, footer, [add, start])

    def _draw_fixture(self, canvas: Canvas, room: Rect, index: int, fixture: Fixture) -> None:
        gap, shelf, number = canvas.px(6), self._shelf_of(fixture), index + 1
        assert shelf
        draw_fixture(self.app.store, canvas, cut_left(room, room.h, gap), fixture)
        cross = inset(cut_right(room, canvas.px(44), gap), 0, canvas.px(4))
        kind, which = columns(room, (5, 6), gap)
        titles, levels = dict(enumerate(one.title for one in self.shelves)), {one: one.title for one in shelf.fixtures}
        chooser(canvas, kind, "", titles, self.shelves.index(shelf), partial(self._set_shelf, index), f"Game {number}")
        chooser(canvas, which, "", levels, fixture, partial(self.fixtures.__setitem__, index), f"Level {number}")
        remove, may = partial(self.fixtures.pop, index), len(self.fixtures) > 1
        button(canvas, cross, Action("Remove", remove, "close", icon_only=True, enabled=may, key=("Remove", number)))
