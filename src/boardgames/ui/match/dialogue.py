"""What a level's characters say, one line at a time, in a box of its own beside the board."""

import textwrap
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, Final, NamedTuple

from pygame import Rect

from boardgames.engine.scenario.keys import Arrival
from boardgames.engine.scenario.scenario import Scenario
from boardgames.engine.scenario.world import Figure, Said
from boardgames.engine.wording import capitalised
from boardgames.ui.audio import sounds
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import focus_ring

_PAGE: Final = 170
"""Letters. A longer speech is shown in parts."""
_LETTERS_A_SECOND: Final = 16
_LEAST_SECONDS: Final = 1.5
_PADDING, _PICTURE = 10, 52


class Line(NamedTuple):
    step: int
    words: str
    speaker: str


def _pages(words: str) -> list[str]:
    """Of about one length, so that no word is left over by itself."""
    count = -(-len(words) // _PAGE)
    pages = textwrap.wrap(words, len(words) // count + 20) if count else []
    return [f"{page} …" for page in pages[:-1]] + pages[-1:]


class Dialogue:
    """Lines come from the steps that have been shown, so a skip loses none and an undo takes them back.

    Play goes on meanwhile. The last line stays up, quietly, until there is another.
    """

    def __init__(self, stage: Stage[Any, Any], scenario: Scenario[Any], picture_of: Callable[[Any], Sprite]) -> None:
        self._stage, self._scenario, self._picture_of = stage, scenario, picture_of
        self._pages = [page for event in scenario.level.events for page in _pages(event.say.strip())]
        self._heard = len(stage.client.steps)
        self._lines = list(self._said_in(range(self._heard)))
        self._read = len(self._lines)
        """How many lines have had their time."""
        self._seconds = 0.0

    @property
    def line(self) -> Line | None:
        return self._lines[min(self._read, len(self._lines) - 1)] if self._lines else None

    @property
    def is_speaking(self) -> bool:
        return self._read < len(self._lines)

    def _said_in(self, steps: range) -> Iterator[Line]:
        for index in steps:
            for event in self._stage.client.steps[index].events:
                if isinstance(event, Said):
                    yield from (Line(index, page, event.speaker) for page in _pages(event.words))

    def update(self, seconds: float) -> None:
        if self._heard != self._stage.shown_steps:
            self._follow(self._stage.shown_steps)
        elif self.is_speaking:
            self._seconds += seconds
            if self._seconds > _LEAST_SECONDS + len(self._lines[self._read].words) / _LETTERS_A_SECOND:
                self.go_on()

    def _follow(self, shown: int) -> None:
        was_speaking, is_leap = self.is_speaking, self._stage.client.is_replay and shown > self._heard + 1
        self._lines = [line for line in self._lines if line.step < shown] + [*self._said_in(range(self._heard, shown))]
        self._heard, self._read = shown, len(self._lines) if is_leap else min(self._read, len(self._lines))
        if self.is_speaking and not was_speaking:
            self._seconds = 0
            self._stage.sound(sounds.LIFT)
        self._stage.redraw()

    def go_on(self) -> None:
        self._read, self._seconds = min(self._read + 1, len(self._lines)), 0
        self._stage.redraw()

    def height(self, canvas: Canvas, width: int, is_strip: bool) -> int:
        """For the level's longest line, so that the board never shifts. 0 if nobody ever speaks."""
        return max((self.height_for(canvas, page, width, is_strip) for page in self._pages), default=0)

    def height_for(self, canvas: Canvas, words: str, width: int, is_strip: bool) -> int:
        padding, picture = 2 * canvas.px(_PADDING), canvas.px(_PICTURE)
        if is_strip:
            beside = canvas.text_height(words, width - padding - picture - canvas.px(theme.GAP), theme.SMALL)
            return padding + max(picture, canvas.px(22) + beside)
        return padding + picture + canvas.px(4) + canvas.text_height(words, width - padding, theme.SMALL)

    def draw(self, canvas: Canvas, area: Rect, is_strip: bool) -> None:
        if (line := self.line) is None:
            return
        rect = Rect(area.topleft, (area.w, min(area.h, self.height_for(canvas, line.words, area.w, is_strip))))
        is_live, more = self.is_speaking, len(self._lines) - self._read - 1
        touch = canvas.declare(Control("Next line", rect, self.go_on, enabled=is_live))
        fill, border = (theme.RAISED, canvas.accent) if is_live else (theme.PANEL, theme.BORDER)
        canvas.box(rect, fill, canvas.px(theme.RADIUS), border=border, width=canvas.px(2 if is_live else 1))
        focus_ring(canvas, rect, touch, theme.RADIUS)
        room, size = inset(rect, canvas.px(_PADDING)), canvas.px(_PICTURE)
        head = room if is_strip else cut_top(room, size, canvas.px(4))
        picture = cut_top(cut_left(head, size, canvas.px(theme.GAP)), size)
        name = cut_top(room, canvas.px(22)) if is_strip else head
        if more > 0:
            canvas.icon("next", cut_right(name, canvas.px(16)).center, canvas.px(14), canvas.accent)
        self._draw_speaker(canvas, line, picture, name)
        canvas.paragraph(line.words, room, theme.SMALL, theme.TEXT if is_live else theme.MUTED)

    def _draw_speaker(self, canvas: Canvas, line: Line, picture: Rect, name: Rect) -> None:
        canvas.box(picture, theme.WELL)
        piece = self.speaker_of(line)
        if piece:
            canvas.sprite(self._picture_of(piece), picture.center, picture.w * 0.94)
        else:
            canvas.icon("book", picture.center, picture.w * 0.55, theme.MUTED)
        colour = self._stage.client.game.colour_of(piece.seat) if piece and piece.seat else theme.MUTED
        title = capitalised(self._scenario.world.title_of(line.speaker)) or self._stage.client.level.name
        canvas.paragraph(title, name, theme.CAPTION, theme.mix(colour, theme.WHITE, 0.3), middle=True)

    def speaker_of(self, line: Line) -> Figure | None:
        """It may have fallen, be still to arrive, or never take part."""
        scenario, steps = self._scenario, self._stage.client.steps
        if not line.speaker:
            return None
        states = (state for step in reversed(steps[: line.step + 1]) for state in (step.after, step.before))
        pieces = chain(
            (piece for state in states for piece in scenario.world.pieces(state).values()),
            (change.piece for change in scenario.changes if change.piece),
        )
        found = next((piece for piece in pieces if scenario.is_one(piece, line.speaker)), None)
        if found or line.speaker in scenario.world.sides:
            return found
        side = next(side for side, seat in scenario.world.sides.items() if seat == 1)
        return scenario.world.newcomer(-1, Arrival(kind=line.speaker, side=side))
