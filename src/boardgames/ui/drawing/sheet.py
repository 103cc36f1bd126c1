"""A surface that is told each frame as a list of strokes, and paints only where they differ from the last frame's."""

from collections.abc import Callable, Iterable
from itertools import compress, count, zip_longest
from operator import ne
from typing import Any, Final

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
Stroke = tuple[Area, Area, Callable[..., object], tuple[Any, ...]]
"""The area that it may touch, its clip, a function of the surface, and that function's other arguments.

Equal strokes must paint equal pixels, however they are clipped. So a picture in one is never drawn on again.
"""

_FEW_STROKES, _MANY_STROKES = 48, 400
_MOST_PATCHES: Final = 32


class Sheet:
    """Between `begin` and `finish` strokes are only listed. At any other time they are painted at once."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] | None = None
        """This frame's so far, while they are being listed."""
        self._ground: Surface | None = None
        self._shown: list[Stroke] | None = None
        """What the surface holds, if that is known."""
        self._spoilt: list[Rect] = []

    def begin(self, ground: Surface | None = None) -> None:
        """The frame lies over `ground`, or over black. One that is begun again is dropped, and costs no painting."""
        if ground is not self._ground:
            self._ground, self._shown = ground, None
        self.strokes = []

    def add(self, stroke: Stroke) -> None:
        if self.strokes is None:
            self._shown = None
            stroke[2](self.surface, *stroke[3])
        else:
            self.strokes.append(stroke)

    def cancel(self) -> None:
        """Drops the frame that was begun. The surface keeps the one before."""
        self.strokes = None

    def spoil(self, patches: Iterable[Rect]) -> None:
        """Has these parts painted with the next frame, as when the ground has changed there."""
        self._spoilt += patches

    def expose(self) -> Surface:
        """The surface, with all strokes so far on it, for anything that is no stroke. The frame is painted in full."""
        self._shown = None
        if self.strokes is not None:
            self.finish()
            self._shown = None
        return self.surface

    def finish(self) -> list[Rect]:
        """Returns the parts of the surface that may have changed."""
        strokes, whole = self.strokes, self.surface.get_rect()
        if strokes is None:
            return [whole]
        patches = [whole] if self._shown is None else _patches(self._spoilt + _changes(self._shown, strokes), whole)
        self.strokes, self._shown, self._spoilt = None, strokes, []
        before, near = self.surface.get_clip(), _touching(patches[0].unionall(patches), strokes) if patches else []
        for patch in patches:
            self._paint(patch, _touching(patch, near))
        self.surface.set_clip(before)
        return patches

    def _paint(self, patch: Rect, strokes: list[Stroke]) -> None:
        surface, clipped_to = self.surface, None
        surface.set_clip(patch)
        surface.blit(self._ground) if self._ground else surface.fill(0)
        for _, clip, paint, arguments in strokes:
            if clip != clipped_to:
                surface.set_clip(patch.clip(clipped_to := clip))
            paint(surface, *arguments)


def _touching(rect: Rect, strokes: list[Stroke]) -> list[Stroke]:
    return [strokes[index] for index in rect.collidelistall([stroke[0] for stroke in strokes])]


def _changes(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Outside these areas, both lists are the same strokes in the same order."""
    if len(old) == len(new):
        differs = list(map(ne, old, new))
        if sum(differs) <= _FEW_STROKES:
            return _areas([*compress(old, differs), *compress(new, differs)])
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    in_old, in_new = set(old), set(new)
    if len(changed := in_old ^ in_new) > _MANY_STROKES:  # As in a pan, where sorting them out would not pay.
        return [Rect(old[0][0] if old else new[0][0]).unionall([stroke[0] for stroke in old + new])]
    stayed = zip_longest(filter(in_new.__contains__, old), filter(in_old.__contains__, new))
    return _areas([*changed, *(stroke for pair in stayed if pair[0] != pair[1] for stroke in pair if stroke)])


def _alike(old: list[Stroke], new: list[Stroke]) -> int:
    """How many strokes they begin with in common. Comparing is far quicker than hashing."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _areas(strokes: list[Stroke]) -> list[Rect]:
    return [Rect(area).clip(clip) for area, clip, _, _ in strokes]


def _patches(areas: list[Rect], whole: Rect) -> list[Rect]:
    """A few rectangles that cover the areas, and do not overlap."""
    patches: list[Rect] = []
    for patch in filter(None, map(whole.clip, areas)):
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
