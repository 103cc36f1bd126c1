"""A tray of dice on the screen.

    self.dice = DiceView(stage, DieStyle(sides=6), count=1, on_throw=self.throw)

Give it room with `arrange`, and pass on `handle`, `update` and `draw`. In `show`, call `offer`, `rest` or `clear`; in
`animate`, `yield from self.dice.roll(faces)`.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import about, after
from boardgames.physics.solids import solid_of
from boardgames.physics.throw import Impact, Throw, throw
from boardgames.physics.tray import RADIUS, Pose, Tray, jumbled
from boardgames.ui.audio import sounds
from boardgames.ui.audio.sounds import Tone
from boardgames.ui.dice.die import Die
from boardgames.ui.dice.style import DieStyle
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.tween import Script, Tween
from boardgames.ui.feedback import Feedback
from boardgames.ui.input import LEFT, RIGHT, WOBBLE, Blur, Input, Key, Motion, Pixel, Press, Release

CLACKS: Final = tuple(
    (Tone("noise", 7000, 0.03, 0.5, to=2500, attack=0.001), Tone("sine", pitch, 0.04, 0.35, attack=0.001))
    for pitch in (1480, 1790, 2130)
)
THUD: Final = (Tone("noise", 1100, 0.04, 0.3, attack=0.001), Tone("sine", 190, 0.06, 0.3, to=130, attack=0.001))
LOCK: Final = (Tone("sine", 1175, 0.14, 0.08), Tone("sine", 1760, 0.1, 0.04))

_LOCKING: Final = 0.22
_TURN_TIME: Final = 1 / 30
"""A thrown die slides in every frame but turns only this often, as tracing it is most of a frame's cost."""
_HAND_HEIGHT: Final = 26.0
_FLICK_TIME: Final = 0.1
"""A flick's speed is the pointer's over its last so many seconds."""
_SLOWEST_FLICK: Final = 200.0
"""In the tray's units per second. Dice that are let go more gently just scatter where they are."""


class DiceView:
    def __init__(self, feedback: Feedback, style: DieStyle, count: int, on_throw: Callable[[], object]) -> None:
        """`on_throw` is called when a person throws. The dice hang there until `roll`, or `offer` if it is refused."""
        self.style = style
        self.count = count
        self.dice: list[Die] = []
        self.is_offered = False
        self._feedback = feedback
        self._on_throw = on_throw
        self._rng = Rng("dice view")  # Only for how the dice move. The faces come from the rules.
        self._poses: list[Pose] = []
        self._thrown: tuple[tuple[int, ...], Throw] | None = None
        self._flick: tuple[float, float] | None = None
        self._clock = 0.0
        self._trail: deque[tuple[float, Pixel]] = deque(maxlen=256)
        """When and where the pointer has been since it grabbed the dice."""
        self._area, self._largest, self._tray = Rect(0, 0, 640, 400), RADIUS, Tray()

    # Where things are.

    def arrange(self, area: Rect, radius: float) -> None:
        """The dice stay inside `area`. They are `radius` pixels large, or smaller if they need the room."""
        self._area, self._largest = area, radius
        if self._thrown is None:  # A throw keeps the tray that it was simulated in.
            self._fit_tray()
        if self.is_offered:
            self._hold_at(None)

    @property
    def radius(self) -> float:
        return max(2, RADIUS * min(self._area.w / self._tray.width, self._area.h / self._tray.height))

    def centre(self, index: int) -> Vector2:
        pose = self._poses[index]
        return self._area.center + Vector2(pose.x, -pose.y) * self.radius / RADIUS

    def rect_of(self, index: int) -> Rect:
        return centred((self.radius * 2, self.radius * 2), self.centre(index))

    @property
    def is_held(self) -> bool:
        return bool(self._trail)

    def _fit_tray(self) -> None:
        width, height = max(1, self._area.w), max(1, self._area.h)
        roomy = Tray(width * RADIUS / self._largest, height * RADIUS / self._largest)
        self._tray = max(roomy, Tray.shaped(width / height, self.count))

    # What is in the tray.

    def clear(self) -> None:
        self.dice, self._poses, self._thrown, self._flick, self.is_offered = [], [], None, None, False
        self._trail.clear()
        self._fit_tray()

    def offer(self) -> None:
        """A handful, waiting for a person to throw it."""
        if not self.is_offered:
            self._take_handful()
            self.is_offered = True
        elif not self.is_held:
            self._hold_at(None)

    def rest(self, faces: Sequence[int]) -> None:
        """The dice locked on these faces: where the last `roll` left them, if it was for the same faces."""
        thrown = self._thrown[1] if self._thrown and self._thrown[0] == tuple(faces) else self._throw(faces)
        self._show_time(thrown, thrown.duration + 2 * _LOCKING)

    def roll(self, faces: Sequence[int], speed: float = 1) -> Script:
        """Throws the dice, from the hand if they were in it, to land on these faces."""
        thrown = self._throw(faces)
        seconds, heard = thrown.duration + _LOCKING, 0.0

        def update(share: float) -> None:
            nonlocal heard
            now = share * seconds
            self._show_time(thrown, now if share < 1 else seconds + _LOCKING)
            self._clack([impact for impact in thrown.impacts if heard < impact.time <= now])
            if any(heard < flight.locks_at <= now for flight in thrown.flights):
                self._feedback.sound(LOCK)
            heard = now

        yield Tween(seconds / speed, update, travels=True)

    def _take_handful(self) -> None:
        self.clear()
        self._poses = self._tray.handful(jumbled(self.count, self._rng))
        self.dice = [Die(self.style, pose.rotation) for pose in self._poses]

    def _throw(self, faces: Sequence[int]) -> Throw:
        if not self.is_offered:
            self._take_handful()
        thrown = throw(solid_of(self.style.sides), faces, self._tray, self._poses, self._rng, self._flick)
        self._thrown, self._flick, self.is_offered = (tuple(faces), thrown), None, False
        self._trail.clear()
        return thrown

    def _show_time(self, thrown: Throw, now: float) -> None:
        self._poses = [flight.pose_at(now) for flight in thrown.flights]
        for index, (die, flight) in enumerate(zip(self.dice, thrown.flights, strict=True)):
            stagger = index / self.count  # So that they do not all turn in one frame.
            turned_at = max(0, ((now / _TURN_TIME + stagger) // 1 - stagger) * _TURN_TIME)
            die.rotation = flight.pose_at(turned_at if now < flight.locks_at else now).rotation
            die.lock = min(1, max(0, (now - flight.locks_at) / _LOCKING))
            die.is_moving = now < flight.locks_at

    def _clack(self, impacts: Sequence[Impact]) -> None:
        for impact in sorted(impacts, key=lambda impact: -impact.strength)[:2]:
            self._feedback.sound(THUD if impact.is_on_table else self._rng.choice(CLACKS), impact.strength**0.7)

    def draw(self, canvas: Canvas) -> None:
        shown = sorted(range(len(self.dice)), key=lambda index: (self._poses[index].height, -self._poses[index].y))
        for paint in (Die.draw_shadow, Die.draw_body):
            for index in shown:
                paint(self.dice[index], canvas, self.centre(index), self.radius, self._poses[index].height / RADIUS)

    # The hand.

    def toss(self) -> None:
        """What a click does, for a button or a key."""
        if self.is_offered:
            self._on_throw()

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        match event:
            case Press(pos, button) if button == LEFT and self.is_offered and self._area.collidepoint(pos):
                self._trail = deque([(self._clock, pos)], maxlen=self._trail.maxlen)
                self._hold_at(pos if self._is_on_dice(pos) else self._area.center)
                self._feedback.sound(sounds.LIFT)
            case _ if not self.is_held:
                return False
            case Motion(pos):
                self._carry(pos)
            case Release(pos, button) if button == LEFT and self._feedback.window_rect.collidepoint(pos):
                self._let_go(pos)
            case Release(_, button) if button == LEFT:
                self._hold_at(None)
            case Press(_, button) if button == RIGHT:
                self._hold_at(None)
            case Blur() | Key("escape"):
                self._hold_at(None)
            case _:
                return False
        return True

    def _is_on_dice(self, pos: Pixel) -> bool:
        return any(self.rect_of(index).collidepoint(pos) for index in range(self.count))

    def _in_tray_units(self, pixels: Vector2) -> tuple[float, float]:
        return pixels.x * RADIUS / self.radius, -pixels.y * RADIUS / self.radius

    def _hold_at(self, pos: Pixel | None) -> None:
        """With None, puts them back."""
        rotations = [die.rotation for die in self.dice]
        if pos is None:
            self._trail.clear()
            self._flick = None
            self._poses = self._tray.handful(rotations)
        else:
            place = self._in_tray_units(Vector2(pos) - self._area.center)
            self._poses = self._tray.handful(rotations, place, _HAND_HEIGHT)
        for die in self.dice:
            die.is_moving = pos is not None

    def _carry(self, pos: Pixel) -> None:
        """The dice turn over in the hand as it moves."""
        moved = Vector2(pos) - self._trail[-1][1]
        if len(self._trail) == 1 and moved.length() <= WOBBLE:
            return
        x, y = self._in_tray_units(moved / RADIUS / 4)
        for die in self.dice:
            die.rotation = after(about(-y, x, 0), die.rotation)
        self._trail.append((self._clock, pos))
        self._hold_at(pos)

    def _let_go(self, pos: Pixel) -> None:
        since = self._clock - _FLICK_TIME
        then, start = next((mark for mark in reversed(self._trail) if mark[0] <= since), self._trail[0])
        moved = Vector2(pos) - start
        velocity = self._in_tray_units(moved / min(_FLICK_TIME, max(1 / 60, self._clock - then)))
        is_flick = moved.length() > WOBBLE and Vector2(velocity).length() > _SLOWEST_FLICK
        self._flick = velocity if is_flick else None
        self._trail.clear()
        self._on_throw()
