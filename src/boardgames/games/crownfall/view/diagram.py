"""The little board on a card that shows what its tile does, drawn from the tile's traits."""

from collections.abc import Iterable
from typing import Final

from pygame import Surface

from boardgames.engine.grid import ALL_EIGHT, Direction
from boardgames.games.crownfall.tiles import Kind
from boardgames.ui.drawing import shapes
from boardgames.ui.drawing.cache import cached_picture

Marks = dict[Direction, str]
"""By files and ranks from the middle square."""

_FURTHEST: Final = 4
# Each fills a square of 10 by 10, and has a shape of its own as well as a colour.
_SHAPES: Final = {
    "self": '<circle cx="5" cy="5" r="4.4" fill="#2458a8"/>',
    "friend": '<circle cx="5" cy="5" r="3.2" fill="#fff" stroke="#2458a8" stroke-width="2"/>',
    "enemy": '<path d="M.8 .8H9.2V5.5L5 9.8L.8 5.5Z" fill="#9e2626"/>',
    "either": '<path d="M5 .6A4.4 4.4 0 0 0 5 9.4Z" fill="#2458a8"/><path d="M5 .8H9.2V5.5L5 9.8Z" fill="#9e2626"/>',
    "stop": '<rect x=".8" y=".8" width="8.4" height="8.4" rx="1.5" fill="#1c7a42"/>',
    "pass": '<circle cx="5" cy="5" r="2.2" fill="#1c7a42"/>',
    "hit": '<path d="M1.6 1.6L8.4 8.4M8.4 1.6L1.6 8.4" stroke="#d02c24" stroke-width="2.6"/>',
    "hard": '<rect width="10" height="10" fill="#d02c24"/><path d="M2 2L8 8M8 2L2 8" stroke="#fff" stroke-width="2"/>',
    "jam": '<path d="M5 .6L9.4 5L5 9.4L.6 5Z" fill="#5a4a9a"/>',
    "edge": '<rect width="10" height="10" fill="#5c3a20"/>',
    "zone": '<rect width="10" height="10" fill="#6f9ccf"/>',
}


def marks_of(kind: Kind) -> Marks:
    if kind.role == "mover":
        return _ride(kind)
    if kind.shoots:
        return {**_lines(ALL_EIGHT, kind.shoots, "hit", "hit"), (0, 0): "self"}
    for radius, mark in ((kind.jams, "jam"), (kind.shields, "friend"), (kind.musters, "zone")):
        if radius:
            return {**_area((0, 0), radius, mark), (0, 0): "self"}
    if kind.ahead:
        zone = {(file, rank): "zone" for file in range(-2, 3) for rank in (-2, -1)}
        return zone | {(file, rank): "stop" for file in range(-2, 3) for rank in range(kind.ahead)} | {(0, 0): "self"}
    if kind.role == "attacker" or kind.strikes or kind.swaps:
        return _attack(kind)
    return {(0, 2): "enemy", (0, 1): "pass", (0, 0): "self"}


def _ride(kind: Kind) -> Marks:
    rider = {"own": "self", "enemy": "enemy", "both": "either"}[kind.carries]
    if kind.bounces:  # One way, beside an edge.
        ranks = range(-2, kind.reach - 1)
        path = {(abs(rank + 1) - 1, rank): "pass" for rank in ranks}
        edge = {(-2, rank): "edge" for rank in range(-_FURTHEST, _FURTHEST + 1) if abs(rank) <= max(2, kind.reach - 2)}
        return path | edge | {list(path)[-1]: "stop", (0, -2): rider}
    marks = _lines(kind.ways, kind.reach, "" if kind.jumps else "pass", "stop") | {(0, 0): rider}
    if kind.swaps:
        marks[next(iter(kind.ways))] = "enemy"
    return {(-2, 2): "enemy", (-1, 1): "jam"} | marks if kind.snares else marks


def _attack(kind: Kind) -> Marks:
    """It comes from below, and its target is on the file above it."""
    target = 0 if kind.shoves else 2 if kind.charge else 1
    marks: Marks = {(0, rank): "pass" for rank in range(-1, target)}
    if kind.blast:
        marks |= _area((0, target), kind.blast, "hit")
    if kind.cleaves:
        marks = _area((0, target), 1, "enemy") | marks
    if kind.charge:
        marks[0, target - 1] = "stop"
    if kind.phases:
        marks[0, -1] = "enemy"
    if kind.shoves:
        marks |= {(0, rank): "pass" for rank in range(1, kind.shoves)} | {(0, kind.shoves): "enemy"}
    return marks | {(0, -2): "self", (0, target): "enemy" if kind.swaps else "hard" if kind.damage > 1 else "hit"}


def _lines(ways: Iterable[Direction], reach: int, along: str, end: str) -> Marks:
    steps = range(1, reach + 1)
    return {(x * step, y * step): end if step == reach else along for x, y in ways for step in steps}


def _area(centre: Direction, radius: int, mark: str) -> Marks:
    span = range(-radius, radius + 1)
    return {(centre[0] + x, centre[1] + y): mark for x in span for y in span}


@cached_picture
def diagram(kind: Kind, side: int) -> Surface:
    marks = {place: mark for place, mark in marks_of(kind).items() if mark}
    radius = min(_FURTHEST, max(2, *(abs(step) for place in marks for step in place)))
    span, parts = range(-radius, radius + 1), []
    for x, y in ((x, y) for x in span for y in span):
        square = f'<rect width="10" height="10" fill="{"#e2cfa2" if (x + y) % 2 else "#faf1d8"}"/>'
        shape = _SHAPES[marks[x, y]] if (x, y) in marks else ""
        parts.append(f'<g transform="translate({10 * (x + radius)} {10 * (radius - y)})">{square}{shape}</g>')
    board = f'<g transform="translate(3 3) scale({9.4 / len(span)})">{"".join(parts)}</g>'
    return shapes.svg(f'<rect width="100" height="100" rx="6" fill="#342316"/>{board}', (side, side))
