"""The overlay that shows what the machine would do."""

from typing import Final

from boardgames.engine.rules import Move, Outcome
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.games.laser_chess.view.outlook import Outlook, reply_to
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.switch import Switch
from boardgames.ui.widgets.buttons import Action

_SWITCH: Final = Switch("danger", "Danger", "eye", "d", "Show what the machine would do if your turn ended now")


class Danger:
    def __init__(self, stage: Stage[Position, LaserChess]) -> None:
        self._stage = stage
        self._is_predictable = stage.client.players[MACHINE - 1] == stage.rules.level.machine
        self._position = stage.client.view
        self._replies: dict[Move | None, Outlook] = {}

    @property
    def is_on(self) -> bool:
        """Off, only the piece that is pointed at shows its plan. A loss is announced either way."""
        return _SWITCH.is_on(self._stage)

    def reply(self, move: Move | None = None) -> Outlook | None:
        """The machine's answer to the position in the picture, as it stands or as this move would leave it."""
        return self._foresee(move) if self._stage.caught_up else None

    def loss(self) -> Outcome | None:
        """How the game would be lost if the turn ended now."""
        reply = self._foresee(None)
        return reply.after.outcome if reply and reply.is_fatal else None

    def _foresee(self, move: Move | None) -> Outlook | None:
        state, rules = self._stage.client.view, self._stage.rules
        if not (self._is_predictable and self._stage.my_turn):
            return None
        if state is not self._position:
            self._position, self._replies = state, {}
        if move not in self._replies:
            self._replies[move] = reply_to(rules, rules.apply(state, move)[0] if move else state)
        return self._replies[move]

    def switch(self) -> Action:
        return _SWITCH.button(self._stage, enabled=self._is_predictable)
