"""The graph of the winning chances. A mistake's fall is red and ends in "!"; bad luck's is blue and ends in a die."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.coach.findings import Moment, Review
from boardgames.engine.rules import Seat
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour, hex_of

_LUCK: Final = (140, 214, 255)
_MOST_MARKS: Final = 8
"""Of each kind. More would hide the line."""


def colour_of(moment: Moment) -> Colour:
    return theme.BAD if moment.better else _LUCK


def draw_badge(canvas: Canvas, centre: Vector2, radius: float, moment: Moment) -> None:
    if moment.better:
        canvas.disc(centre, radius, theme.BAD, border=theme.INK, width=canvas.px(1.5))
        place = Rect(0, 0, radius * 2, radius * 2).move_to(center=centre)
        canvas.text("!", place, theme.CAPTION, theme.INK, "centre")
    else:
        canvas.box(Rect(0, 0, radius * 2, radius * 2).move_to(center=centre), theme.INK, canvas.px(4))
        canvas.icon("dice", centre, radius * 1.9, _LUCK)


class Graph:
    """One seat's chances, over the whole game."""

    def __init__(self, review: Review, seat: Seat, rect: Rect) -> None:
        self._review, self._seat, self.rect = review, seat, rect
        self._length = max(1, review.points[-1][0])
        self.marked = [
            moment
            for moments in (review.bad_luck, review.mistakes)
            for moment in reversed([each for each in moments if each.seat == seat][:_MOST_MARKS])
        ]
        """The worst last, to lie on top."""

    def x_of(self, index: int) -> float:
        return self.rect.x + self.rect.w * index / self._length

    def index_at(self, x: float) -> int:
        return max(0, min(self._length, round((x - self.rect.x) / max(1, self.rect.w) * self._length)))

    def point(self, index: int) -> Vector2:
        return Vector2(
            self.x_of(index), self.rect.bottom - self.rect.h * self._review.chances_at(index)[self._seat - 1]
        )

    def draw(self, canvas: Canvas, colour: Colour) -> None:
        frame, indices = self.rect.inflate(canvas.px(8), canvas.px(8)), [index for index, _ in self._review.points]

        def path(through: Sequence[Vector2]) -> str:
            return " ".join(f"{x - frame.x:.1f},{y - frame.y:.1f}" for x, y in through)

        def line(through: Sequence[Vector2], ink: Colour, width: float) -> str:
            stroke = f'stroke="{hex_of(ink)}" stroke-width="{canvas.px(width)}"'
            return f'<polyline points="{path(through)}" fill="none" stroke-linejoin="round" {stroke}/>'

        points = [self.point(index) for index in indices]
        ground = path([Vector2(self.rect.bottomleft), *points, Vector2(points[-1].x, self.rect.bottom)])
        body = f'<polygon points="{ground}" fill="{hex_of(colour)}" fill-opacity="0.2"/>'
        body += line([Vector2(self.rect.midleft), Vector2(self.rect.midright)], theme.BORDER, 1)
        body += line(points, theme.TEXT, 2)
        for moment in self.marked:
            fall = [self.point(index) for index in indices if moment.index <= index <= moment.end]
            body += line(fall, colour_of(moment), 4)
        canvas.blit(shapes.svg(body, frame.size, frame.size), frame.center)
