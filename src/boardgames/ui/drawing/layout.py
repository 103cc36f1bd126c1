"""Dividing rectangles. Lengths are in pixels."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from pygame import Rect, Vector2

T = TypeVar("T")

Point = tuple[float, float] | Vector2


def unit_of(size: tuple[int, int]) -> float:
    """Pixels to a design unit, in a window of this size. It is always at least 1280x720 or 720x1280 units."""
    width, height = size
    return max(min(width / 1280, height / 720), min(width / 720, height / 1280))


def inset(rect: Rect, across: int, down: int | None = None) -> Rect:
    down = across if down is None else down
    return Rect(rect.x + across, rect.y + down, max(0, rect.w - 2 * across), max(0, rect.h - 2 * down))


# Each `cut` takes a strip and a gap off `rect`, which shrinks, and returns the strip.


def cut_top(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.y, rect.w, min(size, rect.h))
    taken = min(size + gap, rect.h)
    rect.update(rect.x, rect.y + taken, rect.w, rect.h - taken)
    return strip


def cut_bottom(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(0, 0, rect.w, min(size, rect.h)).move_to(bottomleft=rect.bottomleft)
    rect.h = max(0, rect.h - size - gap)
    return strip


def cut_left(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.y, min(size, rect.w), rect.h)
    taken = min(size + gap, rect.w)
    rect.update(rect.x + taken, rect.y, rect.w - taken, rect.h)
    return strip


def cut_right(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(0, 0, min(size, rect.w), rect.h).move_to(topright=rect.topright)
    rect.w = max(0, rect.w - size - gap)
    return strip


def columns(rect: Rect, shares: int | Sequence[float], gap: int = 0) -> list[Rect]:
    """So many equal columns, or columns in these proportions."""
    return [Rect(x, rect.y, width, rect.h) for x, width in _spans(rect.x, rect.w, shares, gap)]


def rows(rect: Rect, shares: int | Sequence[float], gap: int = 0) -> list[Rect]:
    return [Rect(rect.x, y, rect.w, height) for y, height in _spans(rect.y, rect.h, shares, gap)]


def tiles(rect: Rect, count: int, per_row: int, height: int, gap: int) -> list[Rect]:
    """Left to right, then down, past the bottom of `rect` if need be."""
    across = columns(Rect(rect.topleft, (rect.w, height)), per_row, gap)
    return [across[index % per_row].move(0, index // per_row * (height + gap)) for index in range(count)]


def centred(size: tuple[float, float], centre: Point) -> Rect:
    rect = Rect((0, 0), size)
    rect.center = (round(centre[0]), round(centre[1]))
    return rect


def _spans(start: int, length: int, shares: int | Sequence[float], gap: int) -> list[tuple[int, int]]:
    return _weighted_spans(start, length, (1,) * shares if isinstance(shares, int) else tuple(shares), gap)


@lru_cache(maxsize=512)
def _weighted_spans(start: int, length: int, weights: tuple[float, ...], gap: int) -> list[tuple[int, int]]:
    scale = max(0, length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    spans, edge = [], float(start)
    for weight in weights:
        spans.append((round(edge), round(edge + weight * scale) - round(edge)))
        edge += weight * scale + gap
    return spans


def nearest_towards(origin: Rect, direction: tuple[int, int], places: Iterable[tuple[T, Rect]]) -> T | None:
    """Where an arrow key leads: the nearest place that way, much preferring one in line."""
    best, lowest = None, float("inf")
    for place, rect in places:
        dx, dy = rect.centerx - origin.centerx, rect.centery - origin.centery
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] + dy * direction[0])
        span = (rect.h + origin.h if direction[0] else rect.w + origin.w) / 2
        cost = ahead + aside * (0.1 if aside < span * 0.9 else 4)
        if ahead > min(origin.w, origin.h) / 3 and cost < lowest:
            best, lowest = place, cost
    return best
