"""Animation as scripts: generators that yield one tween after another.

    def animate(self, step):
        yield tween(token, 0.2, pos=target)
        self.sound(THUD)
        yield together(tween(token, 0.3, alpha=0), tween(other, 0.1, flash=0))

No rule waits on a script, so any script may be dropped half-way.
"""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from pygame import Vector2

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return math.sin(math.pi * t) if t < 1 else 0.0


def shudder(t: float) -> float:
    """Two swings to either side that die away, as after a blow."""
    return math.sin(t * 4 * math.pi) * (1 - t)


def tremble(t: float) -> float:
    """Many quick swings that swell and fade."""
    return math.sin(t * 14 * math.pi) * there_and_back(t)


class Tween(NamedTuple):
    seconds: float
    update: Callable[[float], object]
    """Called with the share of the time that has passed; the last call is with exactly 1."""
    travels: bool = False
    """With reduced motion it arrives at once, and then waits out its time."""


Script = Iterator[Tween]


def tween(target: object, seconds: float, ease: Ease = ease_in_out, **ends: Any) -> Tween:
    """Takes attributes, numbers or vectors, from where they are now to `ends`."""
    starts = {name: getattr(target, name) for name in ends}

    def update(t: float) -> None:
        share = ease(t)
        for name, start in starts.items():
            setattr(target, name, start * (1 - share) + ends[name] * share)

    travels = any(isinstance(start, Vector2) or name in ("angle", "lift") for name, start in starts.items())
    return Tween(seconds, update, travels)


def wait(seconds: float) -> Tween:
    return Tween(seconds, lambda _t: None)


def together(*tweens: Tween) -> Tween:
    longest = max((part.seconds for part in tweens), default=0)

    def update(t: float) -> None:
        for part in tweens:
            part.update(min(1, t * longest / part.seconds) if part.seconds else 1)

    return Tween(longest, update, travels=any(part.travels for part in tweens))


class Timeline:
    """Plays scripts one after another."""

    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._tween: Tween | None = None
        self._elapsed = 0.0
        self._running = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        """On an idle timeline it starts at once, so that the very next frame shows its beginning."""
        self._scripts.append(script)
        if len(self._scripts) == 1 and not self._running:
            self.update(0)

    def clear(self) -> None:
        self._scripts.clear()
        self._tween, self._elapsed = None, 0.0

    def update(self, seconds: float, reduced_motion: bool = False) -> None:
        self._elapsed += seconds
        self._running = True
        while current := self._tween or self._next_tween():
            unfinished = self._elapsed < current.seconds
            current.update(
                self._elapsed / current.seconds if unfinished and not (reduced_motion and current.travels) else 1
            )
            if unfinished:
                break
            self._elapsed -= current.seconds
            self._tween = None
        else:
            self._elapsed = 0.0
        self._running = False

    def _next_tween(self) -> Tween | None:
        while self._scripts:
            script = self._scripts[0]
            self._tween = next(script, None)
            if not self._scripts or self._scripts[0] is not script:
                self._tween = None  # The script cleared the timeline.
            elif self._tween:
                return self._tween
            else:
                self._scripts.popleft()
        return None


class Followers:
    """Numbers that glide towards whatever the last frame asked for, such as a hover's glow or a health bar."""

    def __init__(self) -> None:
        self._now: dict[Hashable, float] = {}
        self._wanted: dict[Hashable, float] = {}

    def begin_frame(self) -> None:
        self._now = {key: self._now[key] for key in self._wanted}
        self._wanted = {}

    def follow(self, key: Hashable, wanted: float) -> float:
        self._wanted[key] = wanted
        return self._now.setdefault(key, wanted)

    def update(self, seconds: float, at_once: bool) -> bool:
        """Says whether anything moved."""
        share = 1 if at_once else 1 - math.exp(-18 * seconds)
        moved = False
        for key, wanted in self._wanted.items():
            if gap := wanted - self._now[key]:
                self._now[key] = wanted if abs(gap) < 0.02 or at_once else self._now[key] + gap * share
                moved = True
        return moved
