"""What the main loop asks of each thing on its stack. Subclass `Scene`, which can also ask things of the app."""

from collections.abc import Hashable
from typing import Any

from boardgames.ui.audio import sounds
from boardgames.ui.controls import Controls
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.effects import Effects
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Followers, Timeline
from boardgames.ui.input import Input, Pixel


class Screen:
    """Only the top scene gets time and input. It is drawn after any input, and while it is `busy`."""

    app: Any
    """Set before `enter`."""
    accent: Colour = theme.GOLD
    music_of = ""
    """The id of the game whose music plays here. With none, that of the screen beneath goes on."""
    arrows_move_focus = True

    def __init__(self) -> None:
        self.controls = Controls(on_activate=lambda: self.app.audio.play(sounds.CLICK))
        self.followers = Followers()
        self.timeline = Timeline()
        self.effects = Effects()
        self.laid_out_on: Canvas | None = None

    def enter(self) -> None:
        """It has been put on the stack."""

    def resume(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """It has been taken off the stack."""

    def layout(self, canvas: Canvas) -> None:
        """Called before the first frame, and when the window's size or the text size changes."""

    def paint(self, canvas: Canvas) -> None:
        """Draws what never moves, once. `app.repaint()` asks for it again."""
        canvas.table()

    def draw(self, canvas: Canvas) -> None:
        """Draws the rest over it, and declares the controls."""

    def update(self, seconds: float) -> None:
        """Called every frame, drawn or not, so it must be cheap while nothing happens."""

    @property
    def busy(self) -> bool:
        return self.timeline.busy or self.effects.busy

    def receive(self, event: Input) -> None:
        """Sees every input, before the controls do."""
        if not self.controls.handle(event, self.arrows_move_focus):
            self.handle(event)

    def handle(self, event: Input) -> None:
        """Sees the input that no control took."""

    def meaning_at(self, pos: Pixel) -> Hashable:
        """What a click here is aimed at. The second half of a double click counts only if this is still the same."""
        control = self.controls.at(pos)
        return control.identity if control and control.enabled else None

    def ask_to_quit(self) -> None:
        """The window's close button."""
