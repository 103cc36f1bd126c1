"""The one drag-and-drop controller. A drag, two clicks and the keyboard all end in the same `DragTarget.drop`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable
from typing import Any, Final, Generic, NamedTuple, TypeVar

from pygame import Rect, Vector2

from boardgames.ui.drawing.layout import Point, nearest_towards
from boardgames.ui.drawing.tween import ease_out
from boardgames.ui.input import (
    ARROWS,
    LEFT,
    NOWHERE,
    RIGHT,
    WOBBLE,
    Blur,
    Input,
    Key,
    Motion,
    Pixel,
    Press,
    Release,
    Wheel,
)

Spot = TypeVar("Spot", bound=Hashable)
"""A place that can hold or take a piece: a cell, a card in a hand, a slot. Never None."""

_GLIDE_BACK: Final = 0.18
_LIFTING: Final = 0.08


class DragTarget(ABC, Generic[Spot]):
    """What a scene tells the controller, and what it hears back."""

    @abstractmethod
    def spots(self) -> Iterable[Spot]:
        """Every place that the keyboard's cursor can visit."""

    @abstractmethod
    def rect_of(self, spot: Spot) -> Rect: ...

    def spot_at(self, pos: Pixel) -> Spot | None:
        return next((spot for spot in self.spots() if self.rect_of(spot).collidepoint(pos)), None)

    @abstractmethod
    def can_lift(self, spot: Spot) -> bool: ...

    @abstractmethod
    def targets(self, source: Spot) -> Collection[Spot]:
        """Where it may be dropped. Include `source` only if dropping it in place means something."""

    @abstractmethod
    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        """`released_at` is None unless it was dragged. The selection is already cleared."""

    def lifted(self, source: Spot) -> None:
        """It has become the selection."""

    def refuse(self, source: Spot, target: Spot) -> None:
        """It was put somewhere else. Say why."""

    def tap(self, spot: Spot) -> None:
        """A click on something that cannot be lifted."""

    def click_elsewhere(self, source: Spot, spot: Spot) -> None:
        """Such a click, which has also put down the selection."""
        self.refuse(source, spot)
        self.tap(spot)

    def click_again(self, source: Spot) -> bool:
        """A click on the selection. Says whether it stays selected."""
        return False

    def turn(self, source: Spot, steps: int) -> bool:
        """The wheel or R, with something selected; positive is clockwise. Says whether it can turn."""
        return False


class Pose(NamedTuple):
    centre: Vector2
    lift: float
    """From 0, at rest, to 1, in the hand."""


class _Grip(NamedTuple, Generic[Spot]):
    """A press that is not yet known to be a click or a drag."""

    spot: Spot
    pos: Pixel
    was_selected: bool

    def strayed_to(self, pos: Pixel) -> bool:
        return Vector2(pos).distance_to(self.pos) > WOBBLE


class Drag(Generic[Spot]):
    def __init__(self, table: DragTarget[Spot]) -> None:
        self.table = table
        self.selected: Spot | None = None
        self.cursor: Spot | None = None
        """Under the pointer, or where the arrow keys left it."""
        self.by_keyboard = False
        self.dragging = False
        self.pointer: Pixel = NOWHERE
        self._grip: _Grip[Spot] | None = None
        self._lift = 0.0
        self._returning: tuple[Spot, Pixel, float] | None = None
        self._is_held = False

    @property
    def over(self) -> Spot | None:
        """The legal target under the cursor, whose result a scene should preview."""
        if self.selected is None or self.cursor is None:
            return None
        return self.cursor if self.cursor in self.table.targets(self.selected) else None

    @property
    def airborne(self) -> Spot | None:
        """The spot whose piece is off the table, and so is drawn above everything."""
        if self._returning:
            return self._returning[0]
        return self.selected if self.dragging else None

    @property
    def busy(self) -> bool:
        return (self._returning is not None and not self._is_held) or (self.selected is not None and self._lift < 1)

    def pose(self, spot: Spot, at_rest: Point) -> Pose:
        """Where to draw the piece that belongs on `spot`."""
        if self._returning and self._returning[0] == spot:
            share = ease_out(self._returning[2])
            return Pose(Vector2(self._returning[1]).lerp(at_rest, share), 1 - share)
        if spot != self.selected:
            return Pose(Vector2(at_rest), 0)
        if self.dragging:
            return Pose(Vector2(self.pointer), self._lift)
        return Pose(Vector2(at_rest), self._lift * (1 if self._grip and self._grip.spot == spot else 0.45))

    def select(self, spot: Spot) -> None:
        if spot != self.selected:
            self.selected, self._lift, self._returning = spot, 0.0, None
            self.table.lifted(spot)

    def cancel(self) -> None:
        """Deselects; anything in the hand glides back."""
        if self.dragging and self.selected is not None:
            self._returning = (self.selected, self.pointer, 0.0)
        self.selected, self._grip, self.dragging = None, None, False

    def forget_press(self) -> None:
        """The press has turned out to be neither a click nor a drag. The selection stays."""
        if not self.dragging:
            self._grip = None

    def reset(self) -> None:
        """For when the pieces have changed under the hand."""
        self.selected, self._grip, self.dragging, self._returning = None, None, False, None

    def hold(self, spot: Any, pos: Pixel) -> None:
        """Keeps a dropped piece where it was released, until `let_go`."""
        self._returning, self._is_held = (spot, pos, 0.0), True

    def let_go(self, glide_back: bool) -> None:
        if self._is_held and not glide_back:
            self._returning = None
        self._is_held = False

    def update(self, seconds: float) -> None:
        self._lift = min(1, self._lift + seconds / _LIFTING)
        if self._returning and not self._is_held:
            spot, start, share = self._returning
            share += seconds / _GLIDE_BACK
            self._returning = (spot, start, share) if share < 1 else None

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        match event:
            case Motion(pos):
                self._move(pos)
            case Press(pos, button) if button == LEFT:
                self._press(pos)
            case Release(pos, button) if button == LEFT and self._grip:
                self._release(pos, self._grip)
            case Press(_, button) if button == RIGHT and self.selected is not None:
                self.cancel()
            case Blur() if self._grip:
                self.cancel()
            case Wheel(_, steps) if steps:
                return self.selected is not None and self.table.turn(self.selected, -steps)
            case Key(ctrl=False):
                return self._key(event)
            case _:
                return False
        return True

    def _point(self, pos: Pixel) -> None:
        self.pointer, self.by_keyboard = pos, False
        self.cursor = self.table.spot_at(pos)

    def _move(self, pos: Pixel) -> None:
        self._point(pos)
        grip = self._grip
        if grip and not self.dragging and grip.strayed_to(pos) and self.table.can_lift(grip.spot):
            self.select(grip.spot)
            self.dragging = True

    def _press(self, pos: Pixel) -> None:
        if self.dragging:  # Its release never came.
            self.cancel()
        self._point(pos)
        spot = self.cursor
        if spot is None:
            self.cancel()
            return
        self._grip = _Grip(spot, pos, spot == self.selected)
        # A press on a target waits: it is a drop if it turns out to be a click, but may yet start another drag.
        if self.over is None and self.table.can_lift(spot):
            self.select(spot)

    def _release(self, pos: Pixel, grip: _Grip[Spot]) -> None:
        self._move(pos)
        self._grip = None
        source, target = self.selected, self.cursor
        if not self.dragging or source is None:
            is_click = target == grip.spot or not grip.strayed_to(pos)
            if is_click and (grip.was_selected or grip.spot != source):
                self._click(grip.spot)
        elif target is not None and target in self.table.targets(source):
            self.reset()
            self.table.drop(source, target, pos)
        else:
            self.cancel()
            if target is not None and target != source:
                self.table.refuse(source, target)

    def _click(self, spot: Spot) -> None:
        source = self.selected
        if source is not None and spot in self.table.targets(source):
            self.reset()
            self.table.drop(source, spot, None)
        elif spot == source:
            if not self.table.click_again(spot):
                self.cancel()
        elif self.table.can_lift(spot):
            self.select(spot)
        else:
            self.cancel()
            self.table.tap(spot) if source is None else self.table.click_elsewhere(source, spot)

    def _key(self, key: Key) -> bool:
        if key.name == "escape" and self.selected is not None:
            self.cancel()
            return True
        if key.name == "r":
            return self.selected is not None and self.table.turn(self.selected, -1 if key.shift else 1)
        if self._grip or key.name not in (*ARROWS, "return", "space", "n"):
            return False
        spots = list(self.table.spots())
        if key.name == "n" or self.cursor is None or self.cursor not in spots:
            self.cursor = self._next_useful(spots, -1 if key.shift else 1)
        elif key.name in ARROWS:
            places = ((spot, self.table.rect_of(spot)) for spot in spots)
            onward = nearest_towards(self.table.rect_of(self.cursor), ARROWS[key.name], places)
            self.cursor = self.cursor if onward is None else onward
        else:
            self._click(self.cursor)
        self.by_keyboard = True
        return True

    def _next_useful(self, spots: list[Spot], step: int) -> Spot | None:
        """The next target of the selection, or else the next thing that can be lifted."""
        targets = () if self.selected is None else self.table.targets(self.selected)
        useful = [s for s in spots if s in targets] or [s for s in spots if self.table.can_lift(s)] or spots
        if self.cursor is not None and self.cursor in useful:
            return useful[(useful.index(self.cursor) + step) % len(useful)]
        return useful[0] if useful else None
