"""The panel's log, in the game's own words."""

from typing import Any, Final

from boardgames.engine.rules import Seat
from boardgames.engine.scenario.scenario import scenario_of
from boardgames.engine.scenario.world import SCENARIO_EVENTS
from boardgames.engine.turns import Event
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
                for event in reversed(step.events):
                    if words := self._words(event, step.seat):
                        self._lines.append(LogLine(words, theme.TEXT if isinstance(event, SCENARIO_EVENTS) else colour))
                if len(self._lines) >= _MOST_LINES:
                    break
        return self._lines

    def _words(self, event: Event, seat: Seat) -> str | None:
        """A game may have its own for a scenario's events."""
        scenario = scenario_of(self._card.rules)
        return self._card.narrate(event, seat) or (scenario.words.narrate(event) if scenario else None)
