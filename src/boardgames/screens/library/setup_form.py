"""The set-up that Play and the level list show: who plays, and the game's own options."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, NamedTuple

from msgspec.structs import replace
from pygame import Rect

from boardgames.engine.catalog import GameInfo, SetupOption
from boardgames.engine.level import HUMAN, REMOTE, Level
from boardgames.screens.library.seat_row import ONE_LINE, TWO_LINES, USUAL_CONTROLS, SeatRow
from boardgames.screens.library.setup import (
    left_to_the_host,
    players_for,
    remember,
    remembered,
    takes_friends,
    value_of,
    wins_against,
    with_a_friend,
)
from boardgames.storage.matches.bot_files import bot_files
from boardgames.ui.app import App
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.widgets.buttons import Action, chooser

_CHOICE: Final = 42


class Row(NamedTuple):
    draw: Callable[[Canvas, Rect], None]
    height: int = _CHOICE
    """In units."""


class SetupForm:
    def __init__(self, app: App, game: GameInfo) -> None:
        self.app = app
        self.game = game
        self.own_bots = list(bot_files(app.store.folder))
        self.refresh()

    def refresh(self) -> None:
        """Another screen may have played a game, or changed the players."""
        self.setup = remembered(self.app.store, self.game)
        self.wins = wins_against(self.app.store, self.game)

    def players(self, level: Level) -> tuple[str, ...]:
        return players_for(self.game, level, self.setup, self.wins, with_friends=True)

    def seat_a_friend(self, level: Level) -> None:
        self._change(players=with_a_friend(self.game, level, self.setup).players)

    def start_action(self, level: Level | None, label: str, start: Callable[[], None]) -> Action:
        label, icon = ("Invite", "friends") if level and REMOTE in self.players(level) else (label, "play")
        return Action(label, start, icon, primary=True, default=True, enabled=level is not None)

    def rows(self, level: Level, options: Sequence[SetupOption], is_wide: bool = False) -> list[Row]:
        game, players = self.game, self.players(level)
        found: list[Row] = []
        if len(counts := level.seat_counts()) > 1:
            sizes = {count: str(count) for count in counts}
            found.append(
                Row(partial(chooser, label="Players", choices=sizes, chosen=len(players), change=self._set_count))
            )
        controls = game.controls.load()(self.app, players) if game.controls else {}
        for seat, player in enumerate(players, start=1):
            bots = (*game.rivals_on(level), *game.bots_for(seat), *self.own_bots)
            choices = {HUMAN: "Person", REMOTE: "Friend"} if takes_friends(level) else {HUMAN: "Person"}
            choices |= {bot: game.bot_label(bot) for bot in bots}
            people = {HUMAN: controls.get(seat, USUAL_CONTROLS), REMOTE: "Joins from another machine, by invitation."}
            words = people.get(player) or game.bot_line(player)
            change = partial(self._set_player, len(players), seat)
            row = SeatRow(
                self.app, seat, game.seat_names[seat - 1], game.colour_of(seat), choices, player, change, words
            )
            found.append(Row(row.draw, ONE_LINE if is_wide else TWO_LINES))
        for option in left_to_the_host(options, players):
            value, change = value_of(option, self.setup), partial(self._set_option, option.key)
            found.append(Row(partial(chooser, label=option.label, choices=option.choices, chosen=value, change=change)))
        return found

    @staticmethod
    def height_when_full(level: Level, options: Sequence[SetupOption], gap: int, is_wide: bool) -> int:
        """Of the rows, in units, with every seat taken."""
        counts = level.seat_counts()
        seats = counts[-1] * ((ONE_LINE if is_wide else TWO_LINES) + gap)
        return seats + (len(options) + (len(counts) > 1)) * (_CHOICE + gap)

    def _change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        remember(self.app.store, self.game, self.setup)

    def _set_count(self, count: int) -> None:
        self._change(players=(self.setup.players + ("",) * count)[:count])

    def _set_player(self, count: int, seat: int, player: str) -> None:
        players = (self.setup.players + ("",) * count)[:count]
        self._change(players=(*players[: seat - 1], player, *players[seat:]))

    def _set_option(self, key: str, value: str) -> None:
        self._change(options={**self.setup.options, key: value})
