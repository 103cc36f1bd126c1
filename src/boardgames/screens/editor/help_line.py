"""The line at the foot of the editor, which explains whatever has the pointer or the focus."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Rect

from boardgames.ui.controls import Controls


@dataclass
class HelpLine:
    controls: Controls
    words: str = ""

    def offer(self, rect: Rect, words: str, key: Hashable = None) -> None:
        """Call it while drawing a control."""
        focus = self.controls.focus
        if rect.collidepoint(self.controls.pointer) if focus is None else key == focus:
            self.words = words
