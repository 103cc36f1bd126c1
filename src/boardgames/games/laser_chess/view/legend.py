"""What the marks on the deck mean. The card shows it while nothing is pointed at."""

from collections.abc import Callable
from typing import Final

from pygame import Rect, Vector2

from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.view import markings
from boardgames.games.laser_chess.view.markings import AIM, BLAST, THREAT
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, inset, tiles
from boardgames.ui.match.scenario_marks import mark_coming

_Sample = Callable[[Canvas, Rect], object]


def _dots(canvas: Canvas, rect: Rect) -> None:
    for across in (-1, 0, 1):
        canvas.disc((rect.centerx + across * rect.w * 0.36, rect.centery), rect.w * 0.14, THREAT)


def _badge(falls: bool) -> _Sample:
    def draw(canvas: Canvas, rect: Rect) -> None:
        square = Rect(0, 0, rect.w * 2.5, rect.w * 2.5).move_to(topright=(rect.right, rect.y + rect.h // 10))
        markings.damage_badge(canvas, square, 1, falls, THREAT)

    return draw


_SAMPLES: Final[dict[str, _Sample]] = {
    "Will move": lambda canvas, rect: canvas.arrow([rect.midleft, rect.midright], THREAT, rect.w * 0.17),
    "Will fire": _dots,
    "Will be hurt": _badge(falls=False),
    "Will fall": _badge(falls=True),
    "Could move": lambda canvas, rect: canvas.disc(rect.center, rect.w * 0.2, THREAT, alpha=0.55),
    "In its sights": lambda canvas, rect: draw_mark(canvas, rect, "hatch", AIM),
    "Is pushed": lambda canvas, rect: markings.draw_chevrons(canvas, rect.center, rect.w, Vector2(1, 0)),
    "Blast": lambda canvas, rect: canvas.box(inset(rect, 1), BLAST, rect.w // 5, border=BLAST, alpha=0.24),
    "Will change": lambda canvas, rect: mark_coming(canvas, rect, None),
}


def marks_in(rules: LaserChess) -> tuple[str, ...]:
    """Those that this level can show."""
    kinds = [rules.kind_named(name) for name in rules.level.kinds_in_play()]
    needed = {
        "Is pushed": any(kind.push or kind.pull for kind in kinds),
        "Blast": any(kind.explodes for kind in kinds),
        "Will change": bool(rules.scenario.changes),
    }
    return tuple(words for words in _SAMPLES if needed.get(words, True))


def draw_legend(canvas: Canvas, rect: Rect, marks: tuple[str, ...]) -> None:
    entries = [(words, _SAMPLES[words]) for words in marks]
    height = min(canvas.px(32), rect.h // ((len(entries) + 1) // 2))
    for (words, sample), place in zip(entries, tiles(rect, len(entries), 2, height, 0), strict=True):
        size = min(canvas.px(22), place.h - 2)
        sample(canvas, centred((size, size), cut_left(place, canvas.px(30), canvas.px(6)).center))
        canvas.text(words, place, theme.SMALL, theme.MUTED)
