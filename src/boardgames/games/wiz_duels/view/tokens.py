"""Both wizards' dice: in the tray, on their spaces, or gliding between the two."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Final, NamedTuple

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Exchange, Spread
from boardgames.games.wiz_duels.view.board_art import ROW_COLOURS
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Arrangement
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.physics.rotations import Rotation, blend
from boardgames.ui.dice.die import Die
from boardgames.ui.dice.style import DieStyle
from boardgames.ui.dice.view import DiceView
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.tween import ease_out
from boardgames.ui.input import Pixel

_SHARE_OF_SPACE: Final = {4: 0.53, 6: 0.43}
"""A die's radius. A triangle fills little of its circle, and so may have a larger one."""


def die_style(level: DuelLevel, seat: Seat = 1) -> DieStyle:
    """Faces with strengths show those."""
    die = level.die(seat)
    colours = tuple(ROW_COLOURS[ROWS[face.row]] for face in die)
    badges = tuple(f"wiz-duels/{ROWS[face.row]}" for face in die)
    numerals = tuple(face.strength for face in die) if level.faces else ()
    return DieStyle(level.sides, colours, badges, (255, 248, 232), has_pips=False, numerals=numerals, is_bold=True)


class Lie(NamedTuple):
    """How a die lies, in pixels."""

    centre: Vector2
    radius: float
    rotation: Rotation


class DiceTokens:
    layout: TableLayout

    def __init__(self, tray: DiceView, rules: WizDuels) -> None:
        self.tray = tray
        self.styles = {seat: die_style(rules.level, seat) for seat in SEATS}
        self.are_revealed = False
        self.in_the_air: Sequence[int] = ()
        """The near side's dice that are being thrown again."""
        self._rules = rules
        self.on_table: dict[Seat, Arrangement] = {}
        self.unplaced: Arrangement | None = None
        """The near side's dice, from when they lock until their placement is shown."""
        self._kept: dict[tuple[int, Seat, Sequence[int]], Arrangement] = {}
        """By round, seat and roll, so that each die stays on the very space where it was put."""
        self._upright = {face: Die.showing(tray.style, face).rotation for face in range(1, tray.style.sides + 1)}
        self._glides: dict[int, tuple[Lie, float]] = {}
        """For the near side's dice: where each set out from, and how far it has got."""

    @property
    def busy(self) -> bool:
        return bool(self._glides)

    def clear(self) -> None:
        self.on_table, self.unplaced, self.are_revealed, self.in_the_air = {}, None, False, ()
        self.stop()

    def lay(self, played: int, seat: Seat, roll: Sequence[int], lead: Spread | None = None) -> Arrangement:
        """Puts the dice on the table as they last lay in that round."""
        self.on_table[seat] = self._kept.setdefault((played, seat, roll), Arrangement(self.layout.level, roll, seat))
        self.on_table[seat].fix(lead)
        return self.on_table[seat]

    def lay_lead(self, seat: Seat, lead: Spread) -> None:
        """Of a wizard whose other dice are hidden."""
        self.on_table[seat] = Arrangement(self.layout.level, self._rules.faces_for(lead, seat), seat)
        self.on_table[seat].fix(lead)

    def lay_both(self, played: int, exchange: Exchange) -> None:
        self.are_revealed = True
        for seat, roll, plan in zip(SEATS, exchange.rolls, exchange.plans, strict=True):
            self.lay(played, seat, roll, plan.lead).make(exchange.spread(seat))

    def gather(self, thrown: Sequence[int]) -> None:
        """These of the near side's dice glide to the rack from where they fell."""
        lies = (Lie(self.tray.centre(at), self.tray.radius, die.rotation) for at, die in enumerate(self.tray.dice))
        self._glides = {die: (lie, 0) for die, lie in zip(thrown, lies, strict=True)}
        self.in_the_air = ()
        self.tray.clear()

    def lie_of(self, seat: Seat, die: int) -> Lie:
        """Once it has come to rest."""
        arrangement = self.on_table[seat]
        spot, row, sides = arrangement.spots[die], arrangement.rows[die], self.tray.style.sides
        if spot.kind == "loose" and self._rules.level.is_classic:
            return Lie(self.tray.centre(die), self.tray.radius, self.tray.dice[die].rotation)
        space = self.layout.rack(die) if spot.kind == "loose" else self.layout.space(seat, row, spot.number)
        centre = space.center + Vector2(0, space.h * (0.1 if sides == 4 else 0))
        return Lie(centre, self._radius_on(space), self._upright[arrangement.faces[die]])

    def _radius_on(self, space: Rect) -> float:
        return space.w * _SHARE_OF_SPACE.get(self.tray.style.sides, 0.39)

    def preparations(self) -> Iterator[None]:
        """Traces one placed die's picture at each step. A reveal shows too many new ones for a single frame."""
        for style, rotation in product(self.styles.values(), self._upright.values()):
            Die(style, rotation, lock=1).prepare(self._radius_on(self.layout.space(1, "attack", 0)))
            yield

    @contextmanager
    def gliding(self, arrangement: Arrangement, dropped: tuple[int, Pixel] | None = None) -> Iterator[None]:
        """Every die that is moved meanwhile glides to its new place; a dropped one, from where it was let go."""
        spots = arrangement.spots
        lies = [self.lie_of(self.layout.near, die) for die in range(len(spots))]
        if dropped:
            lies[dropped[0]] = lies[dropped[0]]._replace(centre=Vector2(dropped[1]))
        yield
        self._glides |= {die: (lie, 0) for die, lie in enumerate(lies) if arrangement.spots[die] != spots[die]}

    def stop(self) -> None:
        self._glides.clear()

    def update(self, seconds: float) -> None:
        moved = ((die, start, share + seconds / theme.SLIDE) for die, (start, share) in self._glides.items())
        self._glides = {die: (start, share) for die, start, share in moved if share < 1}

    def draw(self, canvas: Canvas, seat: Seat, die: int, held: Pose | None = None, alpha: float = 1) -> None:
        centre, radius, rotation = self.lie_of(seat, die)
        lift, glide = 0.0, self._glides.get(die) if seat == self.layout.near else None
        if held:
            centre, lift, glide = held.centre, held.lift, None
        elif glide:
            start, share = glide[0], ease_out(glide[1])
            centre, radius = start.centre.lerp(centre, share), start.radius + (radius - start.radius) * share
            rotation = blend(start.rotation, rotation, share)
        if held or glide or alpha < 1:
            Die(self.styles[seat], rotation, lock=1, is_moving=bool(glide)).draw(canvas, centre, radius, lift, alpha)
        else:
            room = centred((radius * 3, radius * 3), centre + Vector2(radius * 0.25))
            canvas.stamp(room, _paint_die, self.styles[seat], rotation, radius)


def _paint_die(canvas: Canvas, rect: Rect, style: DieStyle, rotation: Rotation, radius: float) -> None:
    Die(style, rotation, lock=1).draw(canvas, rect.center - Vector2(radius * 0.25), radius)
