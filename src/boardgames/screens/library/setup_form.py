"""The set-up beside the level list: who plays, and the game's own options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from boardgames.engine.catalog import GameInfo, SetupOption
from boardgames.engine.level import HUMAN, Level
from boardgames.screens.library.setup import players_for, value_of
from boardgames.storage.settings import Setup
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.widgets.buttons import chooser

Row = Callable[[Canvas, Rect], None]


class SetupForm:
    def __init__(
        self, game: GameInfo, setup: Setup, own_bots: Sequence[str] = (), wins: Mapping[str, int] = {}
    ) -> None:
        self.game = game
        self.setup = setup
        self.own_bots = own_bots
        self.wins = wins

    def rows(self, level: Level, options: Sequence[SetupOption]) -> list[Row]:
        players = players_for(self.game, level, self.setup, self.wins)
        found: list[Row] = []
        if len(counts := level.seat_counts()) > 1:
            sizes = {count: str(count) for count in counts}
            found.append(partial(chooser, label="Players", choices=sizes, chosen=len(players), change=self._set_count))
        for seat, player in enumerate(players, start=1):
            bots = (*self.game.rivals_on(level), *self.game.bots_for(seat), *self.own_bots)
            choices = {HUMAN: "Person"} | {bot: self.game.bot_label(bot) for bot in bots}
            change = partial(self._set_player, len(players), seat)
            label = self.game.seat_names[seat - 1]
            found.append(partial(chooser, label=label, choices=choices, chosen=player, change=change))
        for option in options:
            value, change = value_of(option, self.setup), partial(self._set_option, option.key)
            found.append(partial(chooser, label=option.label, choices=option.choices, chosen=value, change=change))
        return found

    def _set_count(self, count: int) -> None:
        self.setup = replace(self.setup, players=(self.setup.players + ("",) * count)[:count])

    def _set_player(self, count: int, seat: int, player: str) -> None:
        self._set_count(count)
        players = self.setup.players
        self.setup = replace(self.setup, players=(*players[: seat - 1], player, *players[seat:]))

    def _set_option(self, key: str, value: str) -> None:
        self.setup = replace(self.setup, options={**self.setup.options, key: value})
