"""The map and its units as they look just now, and the scripts that move them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.scenario.world import Arrived, GroundActed, GroundChanged
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Healed, Phase, Position, Shoved
from boardgames.games.high_ground.units import Unit
from boardgames.games.high_ground.view import sounds
from boardgames.games.high_ground.view.layout import Relief
from boardgames.games.high_ground.view.markings import SHOVING
from boardgames.games.high_ground.view.scenery import Scenery, scenery_of
from boardgames.games.high_ground.view.tokens import SIDE_COLOURS, Figure, figure_of
from boardgames.ui.audio.sounds import PLACE, Sound
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.tween import Script, ease_in, ease_out, linear, there_and_back, together, tween, wait
from boardgames.ui.feedback import Feedback

# In seconds.
_LONGEST_WALK: Final = 1.0
_SETTLING: Final = 0.13


@dataclass
class _Missile:
    sprite: str
    size: float
    start: Vector2
    end: Vector2
    arc: float
    spins: bool
    flown: float = 0

    def place(self, share: float) -> Vector2:
        return self.start * (1 - share) + self.end * share - (0, self.arc * 4 * share * (1 - share))


class Animation:
    relief: Relief

    def __init__(self, feedback: Feedback, rules: HighGround, sprite: Callable[[str], str | Path]) -> None:
        self._feedback = feedback
        self._rules = rules
        self._sprite = sprite
        self.figures: dict[Cell, Figure] = {}
        self.scenery = self.old_scenery = scenery_of(rules.level, sprite, rules.shrine)
        self.scenery_shown = 1.0
        """How far the scenery has faded in over the old."""
        self._missile: _Missile | None = None
        self._faces_left: dict[int, bool] = {}

    def figure_for(self, unit: Unit, cell: Cell, *, spent: bool = False) -> Figure:
        figure = figure_of(unit, self._sprite(unit.kind.sprite), self.relief.standing_place(cell), spent=spent)
        figure.faces_left = self._faces_left.get(unit.id, figure.faces_left)
        return figure

    def show(self, state: Position) -> None:
        in_battle = state.phase not in (Phase.DRAFT, Phase.OVER)
        self.figures = {
            cell: self.figure_for(unit, cell, spent=in_battle and not state.is_ready(cell))
            for cell, unit in state.units.items()
        }
        self._missile, self.scenery_shown = None, 1
        self.scenery = replace(self.scenery, ground=state.progress.ground, shrine=self._rules.shrine_in(state))

    def draw_missile(self, canvas: Canvas) -> None:
        if missile := self._missile:
            here = self.relief.to_pixels(missile.place(missile.flown))
            heading = self.relief.to_pixels(missile.place(missile.flown + 0.01)) - here
            angle = missile.flown * 540 if missile.spins else math.degrees(math.atan2(heading.y, heading.x))
            canvas.sprite(missile.sprite, here, self.relief.unit_size * missile.size, angle=angle)

    def _pixels(self, figure: Figure, down: float = 0) -> Vector2:
        return self.relief.to_pixels(figure.place + Vector2(0, down))

    def _face(self, figure: Figure, towards: Vector2) -> None:
        if abs(towards.x - figure.place.x) > 0.1:
            figure.faces_left = self._faces_left[figure.unit.id] = towards.x < figure.place.x

    def single_out(self, cell: Cell) -> Script:
        """Draws the eye to the unit that a bot is about to use."""
        figure = self.figures[cell]
        self._feedback.effects.ring(self._pixels(figure), self.relief.unit_size * 0.8, SIDE_COLOURS[figure.unit.seat])
        yield tween(figure, 0.24, there_and_back, lift=0.8)

    def _land(self, figure: Figure, cell: Cell) -> None:
        dust = theme.mix(self.scenery.colour(self.relief.floors[cell]), theme.WHITE, 0.45)
        self._feedback.effects.burst(self._pixels(figure, 0.3), self.relief.unit_size * 0.45, dust, count=8)
        self._feedback.sound(PLACE)

    def deploy(self, unit: Unit, cell: Cell, dropped_at: Vector2 | None) -> Script:
        figure = self.figures[cell] = self.figure_for(unit, cell)
        if dropped_at is not None:
            yield figure.settle(dropped_at, figure.place, _SETTLING)
        else:
            figure.hop, figure.alpha = 0.9, 0
            yield together(tween(figure, 0.28, ease_in, hop=0), tween(figure, 0.15, alpha=1))
        self._land(figure, cell)

    def move(self, path: list[Cell], dropped_at: Vector2 | None) -> Script:
        """A unit that was dragged settles rather than walks."""
        figure, floors = self.figures[path[0]], self.relief.floors
        if dropped_at is not None:
            self._face(figure, self.relief.place(path[-1]))
            yield figure.settle(dropped_at, self.relief.standing_place(path[-1]), _SETTLING)
        else:
            for here, there in pairwise(path):
                rise, place = floors[there] - floors[here], self.relief.standing_place(there)
                seconds = min(0.18 if rise else 0.13, _LONGEST_WALK / len(path))
                self._face(figure, place)
                leap = tween(figure, seconds, there_and_back, hop=0.12 + 0.13 * min(3, abs(rise)))
                yield together(tween(figure, seconds, linear, place=place), leap)
                self._feedback.sound(sounds.footstep(floors[there]))
        self.figures[path[-1]] = self.figures.pop(path[0])
        self._land(figure, path[-1])

    def strike(self, blow: Blow) -> Script:
        striker, victim = self.figures[blow.start], self.figures[blow.end]
        self._face(striker, victim.place)
        self._face(victim, striker.place)
        if blow.is_counter:
            self._feedback.sound(sounds.PARRY)
            self._feedback.effects.rise("Counter", self._pixels(striker, 0.5), self._lettering * 0.62, theme.WHITE, 0.6)
            yield tween(striker, 0.22, there_and_back, hop=0.16)
        home = striker.place
        yield from self._weapon_for(blow)(striker, victim)
        self._hurt(blow, victim)
        recoil = victim.place + (victim.place - home).normalize() * 0.14
        yield together(
            tween(striker, 0.2, place=home, angle=0),
            tween(victim, 0.2, there_and_back, place=recoil),
            tween(victim, 0.3, flash=0, hp=max(0, victim.hp - blow.damage)),
        )
        if blow.kills:
            yield from self._fall(blow.end, away=1 if victim.place.x >= home.x else -1)

    def shove(self, shove: Shoved) -> Script:
        """Off the edge on the level, and then down."""
        figure = self.figures[shove.end] = self.figures.pop(shove.start)
        place, plunge = self.relief.standing_place(shove.end), shove.drop * self.relief.rise
        away = 1 if place.x >= figure.place.x else -1
        self._feedback.sound(sounds.SCRAPE)
        yield tween(figure, 0.2, ease_out, place=place, hop=plunge, angle=18 * away)
        if shove.drop:
            self._feedback.sound(sounds.PLUNGE)
            yield tween(figure, 0.14 + 0.05 * shove.drop, ease_in, hop=0, angle=42 * away)
        self._land(figure, shove.end)
        if shove.damage:
            self._impact(figure, sounds.THUD, self.scenery.floor.earth, theme.TEXT)
            self._count(figure, -shove.damage, SHOVING)
        yield tween(figure, 0.3, flash=0, angle=0, hp=max(0, figure.hp - shove.damage))
        if shove.kills:
            yield from self._fall(shove.end, away)

    def heal(self, healing: Healed) -> Script:
        healer, patient = self.figures[healing.start], self.figures[healing.end]
        self._face(healer, patient.place)
        self._feedback.effects.ring(self._pixels(healer), self.relief.unit_size * 0.7, theme.GOOD)
        yield tween(healer, 0.2, there_and_back, hop=0.16)
        yield from self._fly("mending", 0.45, healer, patient, arc=0.45, spins=True)
        self._feedback.sound(sounds.MEND)
        self._shimmer(patient, theme.GOOD, theme.WHITE)
        self._count(patient, healing.amount, theme.GOOD)
        yield tween(patient, 0.4, flash=0, hp=patient.hp + healing.amount)

    def let_ground_act(self, acts: Sequence[GroundActed]) -> Script:
        """Springs and fires all act at once."""
        yield wait(0.15)
        for sound in {sounds.BUBBLE if act.change > 0 else sounds.CRACKLE for act in acts}:
            self._feedback.sound(sound)
        for act in acts:
            colours = (theme.GOOD, (165, 240, 245)) if act.change > 0 else (theme.BAD, (255, 182, 46))
            self._shimmer(self.figures[act.cell], *colours)
            self._count(self.figures[act.cell], act.change, colours[0])
        yield together(*(tween(self.figures[act.cell], 0.55, flash=0, hp=act.hp) for act in acts))
        for act in acts:
            if not act.hp:
                yield from self._fall(act.cell, away=1)

    def arrive(self, arrival: Arrived) -> Script:
        kind = self._rules.kinds[arrival.kind]
        self._feedback.sound(sounds.DRUMS)
        self._feedback.effects.ring(self.relief.centre(arrival.cell), self.relief.unit_size, SIDE_COLOURS[arrival.seat])
        yield from self.deploy(Unit(arrival.piece_id, arrival.seat, kind, kind.hp), arrival.cell, None)

    def change_ground(self, changes: Sequence[GroundChanged]) -> Script:
        symbols, floor = list(self.scenery.ground), self.scenery.floor
        for change in changes:
            symbols[change.cell] = change.symbol
            centre, size = self.relief.centre(change.cell), self.relief.unit_size * 0.7
            self._feedback.effects.burst(centre, size, floor.road, floor.earth, count=12, gravity=-3)
        self._feedback.sound(sounds.RUMBLE)
        yield from self._fade_to(replace(self.scenery, ground="".join(symbols)))

    def move_shrine(self, shrine: Bits) -> Script:
        self._feedback.sound(sounds.CHIME)
        for centre in map(self.relief.centre, cells_of(shrine ^ self.scenery.shrine)):
            self._feedback.effects.burst(centre, self.relief.unit_size * 0.7, theme.GOLD, count=10, gravity=-6)
        for centre in map(self.relief.centre, cells_of(shrine)):
            self._feedback.effects.ring(centre, self.relief.unit_size, theme.GOLD, 0.7)
        yield from self._fade_to(replace(self.scenery, shrine=shrine))

    def _fade_to(self, scenery: Scenery) -> Script:
        self.old_scenery, self.scenery, self.scenery_shown = self.scenery, scenery, 0
        yield tween(self, 0.6, linear, scenery_shown=1)

    def _weapon_for(self, blow: Blow) -> Callable[[Figure, Figure], Script]:
        kind = blow.striker.kind
        if kind.sprite == "slinger":
            return self._sling
        reaches = self._rules.terrain.grid.manhattan(blow.start, blow.end) <= (2 if kind.sprite == "pikeman" else 1)
        if not reaches or kind.sprite in ("archer", "longbow"):
            return self._sling if kind.heal else self._shoot
        return partial(self._lunge, sound=sounds.BUTT if kind.shove else sounds.CLASH)

    def _lunge(self, striker: Figure, victim: Figure, sound: Sound) -> Script:
        way, lean = (victim.place - striker.place).normalize(), -1 if striker.faces_left else 1
        yield tween(striker, 0.12, ease_out, place=striker.place - way * 0.16, angle=-12 * lean)
        self._feedback.sound(sounds.SWING)
        yield tween(striker, 0.1, ease_in, place=victim.place - way * 0.5, angle=21 * lean)
        self._impact(victim, sound, theme.WHITE, theme.GOLD)

    def _shoot(self, striker: Figure, victim: Figure) -> Script:
        yield tween(striker, 0.18, ease_out, angle=15 if striker.faces_left else -15)
        self._feedback.sound(sounds.BOWSTRING)
        yield from self._fly("arrow", 0.75, striker, victim, arc=0.7, spins=False)
        self._impact(victim, sounds.ARROW_HIT, theme.TEXT, (217, 164, 92))

    def _sling(self, striker: Figure, victim: Figure) -> Script:
        self._feedback.sound(sounds.WHIRL)
        for angle in (-12, 12, -15):
            yield tween(striker, 0.09, angle=angle)
        yield from self._fly("stone", 0.3, striker, victim, arc=0.3, spins=True)
        self._impact(victim, sounds.STONE_HIT, (200, 197, 200), (122, 118, 132))

    def _fly(self, name: str, size: float, striker: Figure, victim: Figure, *, arc: float, spins: bool) -> Script:
        start, end = striker.place - (0, 0.15), victim.place - (0, 0.15)
        self._missile = _Missile(f"high-ground/{name}", size, start, end, arc, spins)
        seconds = min(0.6, 0.14 + 0.08 * start.distance_to(end))
        yield together(tween(self._missile, seconds, linear, flown=1), tween(striker, 0.12, angle=0))
        self._missile = None

    def _impact(self, victim: Figure, sound: Sound, *sparks: theme.Colour) -> None:
        self._feedback.sound(sound)
        size = self.relief.unit_size * 0.6
        self._feedback.effects.burst(self._pixels(victim, -0.15), size, *sparks, count=14, gravity=5)

    def _hurt(self, blow: Blow, victim: Figure) -> None:
        self._count(victim, -blow.damage, *((theme.WHITE, 0.8) if blow.is_counter else (theme.GOLD, 1)))
        if blow.cover:
            self._impact(victim, sounds.RUSTLE, *self.scenery.floor.colours[:2])
            self._feedback.effects.rise("Cover", self._pixels(victim, 0.7), self._lettering * 0.55, theme.GOOD, 0.7)

    def _count(self, figure: Figure, change: int, colour: theme.Colour, size: float = 1) -> None:
        figure.flash = 1 if change < 0 else 0.6
        self._feedback.effects.rise(f"{change:+}", self._pixels(figure, -0.3), self._lettering * size, colour)

    def _shimmer(self, figure: Figure, *colours: theme.Colour) -> None:
        self._feedback.effects.burst(self._pixels(figure, 0.2), self.relief.unit_size * 0.5, *colours, gravity=-9)

    def _fall(self, cell: Cell, away: int) -> Script:
        victim = self.figures[cell]
        self._feedback.sound(sounds.FALL)
        yield tween(victim, 0.26, ease_in, angle=84 * away)
        colour, size = SIDE_COLOURS[victim.unit.seat], self.relief.unit_size
        self._feedback.effects.burst(self._pixels(victim), size, colour, theme.TEXT, count=26, gravity=-2)
        yield tween(victim, 0.3, alpha=0, scale=0.8)
        del self.figures[cell]

    def score(self, seat: Seat, name: str) -> Script:
        effects = self._feedback.effects
        centres = [self.relief.centre(cell) for cell in cells_of(self.scenery.shrine)]
        yield wait(0.2)
        self._feedback.sound(sounds.POINT)
        for centre in centres:
            effects.ring(centre, self.relief.unit_size, theme.GOLD, 0.6)
            effects.burst(centre, self.relief.unit_size * 0.8, theme.GOLD, SIDE_COLOURS[seat], count=12, gravity=-6)
        middle = sum(centres, Vector2()) / len(centres)
        effects.rise(f"+1 {name}", middle, self._headline, SIDE_COLOURS[seat], 0.9)
        yield wait(0.8)

    def begin_round(self, number: int, area: Rect) -> Script:
        yield wait(0.1)
        self._feedback.sound(sounds.HORN)
        self._feedback.effects.rise(
            f"Round {number}", self.relief.rect.clip(area).center, self._headline, theme.TEXT, 0.9
        )
        for figure in self.figures.values():
            figure.spent = False
        yield together(*(tween(figure, 0.3, there_and_back, hop=0.14) for figure in self.figures.values()))
        yield wait(0.2)

    @property
    def _lettering(self) -> float:
        return max(18, self.relief.unit_size * 0.55)

    @property
    def _headline(self) -> float:
        return min(max(self.relief.rect.size) * 0.07, self.relief.unit_size * 1.3)
