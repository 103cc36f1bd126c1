"""The panel's log, in the game's own words."""

from typing import Any, Final

from boardgames.ui.drawing import theme
from boardgames.ui.match.panel import LogLine
from boardgames.ui.match.parts import PanelCard

_MOST_LINES: Final = 40


class Log:
    def __init__(self, card: PanelCard[Any, Any]) -> None:
        self._card = card
        self._written_for: object = None
        self._lines: list[LogLine] = []

    def lines(self) -> list[LogLine]:
        """Newest first, up to what the picture has shown."""
        card, stage = self._card, self._card.stage
        if (wanted := (stage.shown_steps, stage.shown, stage.settings.player_names)) != self._written_for:
            self._written_for, self._lines = wanted, []
            for step in reversed(stage.client.steps[: stage.shown_steps]):
                colour = stage.client.game.colour_of(actor) if (actor := card.actor(step)) else theme.MUTED
                told = (card.narrate(event, step.seat) for event in reversed(step.events))
                self._lines += [LogLine(line, colour) for line in told if line]
                if len(self._lines) >= _MOST_LINES:
                    break
        return self._lines
