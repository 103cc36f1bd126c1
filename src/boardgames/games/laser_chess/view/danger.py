"""The overlay that shows what the machine would do."""

from functools import lru_cache, partial

from boardgames.engine.rules import Move
from boardgames.games.laser_chess.bots.forecast import Forecast, forecast
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action


class Danger:
    def __init__(self, stage: Stage[Position, LaserChess]) -> None:
        self._stage = stage
        self._is_predictable = stage.client.players[MACHINE - 1] == stage.rules.level.machine
        self._forecast = lru_cache(maxsize=64)(partial(_forecast, stage.rules))

    def after(self, move: Move | None) -> Forecast | None:
        """The machine's reply to the position as it stands, or as this move would leave it."""
        stage = self._stage
        is_due = stage.is_on("danger") and self._is_predictable and stage.my_turn and stage.caught_up
        return self._forecast(stage.shown, move) if is_due else None

    def switch(self) -> Action:
        is_on, tip = self._stage.is_on("danger"), "Show what the machine would do if your turn ended now"
        flip = partial(self._stage.turn_on, "danger", not is_on)
        return Action(
            "Danger", flip, "eye", enabled=self._is_predictable, selected=is_on, shortcut="d", tip=tip, key="danger"
        )


def _forecast(rules: LaserChess, state: Position, move: Move | None) -> Forecast:
    return forecast(rules, rules.apply(state, move)[0] if move else state)
