"""What every minigame's picture has: a stage, torches, a clock, and tags that say who is who."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, TypeVar

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.rules.minigame import Minigame
from boardgames.games.bean_bandits.minigames.view.scenery import Torch, draw_polygon
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.feedback import Feedback

G = TypeVar("G", bound=Minigame)


class MinigameView(ABC, Generic[G]):
    finish: ClassVar[str] = "Time!"
    has_leaders: ClassVar[bool] = True
    """Whether the scoreboard stars whoever is ahead."""
    shows_presses: ClassVar[bool] = True
    """Whether keys light up on the scoreboard, where a rival could copy them."""
    head_height: ClassVar[float] = 0.65
    """Above `position`, in bean widths."""
    stage: Rect
    scale: float
    """Pixels to the width of a bean."""

    def __init__(self, game: G, entrants: Sequence[Entrant], feedback: Feedback) -> None:
        self.game = game
        self.people = {entrant.seat: entrant.name for entrant in entrants if entrant.is_human}
        self.effects = feedback.effects
        self.torches: list[Torch] = []
        self.clock = 0.0
        self.lead = 0.0
        """Seconds since the last tick. Moving things are drawn this far ahead, so they glide at any frame rate."""
        self._feedback = feedback
        self._stamps: dict[Hashable, float] = {}

    @abstractmethod
    def layout(self, canvas: Canvas) -> None:
        """Fits the picture to `stage`."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """The scenery, over the whole window."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def show(self, event: Event) -> None: ...

    @abstractmethod
    def position(self, seat: Seat) -> Vector2:
        """Where a bandit is on the screen."""

    def steers_from(self, seat: Seat) -> Vector2:
        """The place from which the mouse points."""
        return self.position(seat)

    def badge(self, seat: Seat) -> str:
        """The sprite of its side, where a minigame has sides."""
        return ""

    def advance(self, seconds: float) -> None:
        self.clock += seconds

    def standing(self, seat: Seat) -> str:
        """For the scoreboard."""
        return str(self.game.score(seat))

    def stamp(self, *key: Hashable) -> None:
        self._stamps[key] = self.clock

    def fading(self, seconds: float, *key: Hashable) -> float:
        """Falls from 1 to 0 in the `seconds` after `stamp(*key)`."""
        return max(0, 1 - (self.clock - self._stamps.get(key, -math.inf)) / seconds)

    def wave(self, per_second: float, offset: float = 0) -> float:
        """For bobbing and shaking: between -1 and 1, or still with reduced motion."""
        return 0 if self.effects.reduced_motion else math.sin(math.tau * per_second * self.clock + offset)

    def sound(self, sound: Sound, *seats: Seat, loudness: float = 1) -> None:
        """What only bots do is quieter, so that people hear themselves."""
        only_bots = seats and self.people.keys().isdisjoint(seats)
        self._feedback.sound(sound, loudness * (0.35 if only_bots else 1))

    def draw_tags(self, canvas: Canvas, *, named: bool) -> None:
        """A pointer over each person's bandit. Several names at once would hide the play, so they come off."""
        alone, side = len(self.people) == 1, canvas.px(9)
        for seat in filter(self.game.in_play, self.people):
            tip = self.position(seat) - Vector2(0, self.scale * self.head_height + named * side * 0.3 * self.wave(2))
            tip = Vector2(round(tip.x), round(tip.y))
            corners = [tip, tip + Vector2(-1, -1.3) * side, tip + Vector2(1, -1.3) * side]
            draw_polygon(canvas, corners, theme.TEXT, canvas.px(2))
            if named or alone:
                name, style = "You" if alone else self.people[seat], theme.LABEL if named else theme.CAPTION
                width = min(canvas.text_width(name, style), canvas.px(110)) + canvas.px(18)
                tag = Rect(0, 0, width, canvas.px(style.size + 9)).move_to(midbottom=tip - Vector2(0, side * 0.8))
                canvas.box(tag.clamp(canvas.rect), theme.TEXT, tag.h, border=theme.INK, width=canvas.px(2))
                canvas.text(name, inset(tag.clamp(canvas.rect), canvas.px(7), 0), style, theme.INK, "centre")
