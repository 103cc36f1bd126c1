"""A button in the panel that turns one of a game's overlays on and off. The settings remember it."""

from functools import partial
from typing import Any, NamedTuple

from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action


class Switch(NamedTuple):
    setting: str
    label: str
    icon: str
    shortcut: str
    tip: str
    default: bool = True

    def is_on(self, stage: Stage[Any, Any]) -> bool:
        return stage.is_on(self.setting, self.default)

    def button(self, stage: Stage[Any, Any], enabled: bool = True) -> Action:
        """A tutorial points at it by its label, as in "warn-me"."""
        is_on, key = self.is_on(stage), self.label.lower().replace(" ", "-")
        flip = partial(stage.turn_on, self.setting, not is_on)
        return Action(
            self.label, flip, self.icon, enabled=enabled, selected=is_on, shortcut=self.shortcut, tip=self.tip, key=key
        )
