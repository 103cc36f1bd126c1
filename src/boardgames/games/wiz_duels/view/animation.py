"""The wizards and their health, and the reveal: the divider lifts and the attacks fly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

import pygame
from pygame import Rect, Vector2

from boardgames.engine.rules import Seat, opponent
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.clash import Strike
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Exchange
from boardgames.games.wiz_duels.view import sounds
from boardgames.games.wiz_duels.view.board_art import BRASS, NIGHT
from boardgames.games.wiz_duels.view.history_strip import change_of_health
from boardgames.games.wiz_duels.view.layout import TableLayout, tracker_places
from boardgames.games.wiz_duels.wizards import portrait_of
from boardgames.ui.drawing import surfaces, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_right
from boardgames.ui.drawing.tween import Script, Tween, ease_in, ease_out, linear, there_and_back, together, tween, wait
from boardgames.ui.feedback import Feedback

_FIRE: Final = ((255, 214, 120), (255, 130, 56), (255, 250, 225))
_FROST: Final = ((214, 236, 255), (111, 180, 255))
_CRYSTAL: Final = ((184, 255, 224), (98, 226, 173), (23, 138, 102))


@dataclass
class _Wizard:
    health: int
    hop: float = 0
    flash: float = 0
    shattering: range = range(0)
    """The trackers that have just broken."""
    scatter: float = 1


@dataclass
class _Bolt:
    seat: Seat
    strike: Strike
    flown: float = 0
    """1 at the other side's defence space, and 2 at their trackers."""
    flare: float = 0
    is_spent: bool = False

    @property
    def is_blocked(self) -> bool:
        return not self.strike.damage


class Animation:
    layout: TableLayout

    def __init__(self, feedback: Feedback, rules: WizDuels, players: Sequence[str]) -> None:
        self._feedback, self._rules = feedback, rules
        self.portraits = {seat: portrait_of(players[seat - 1], seat) for seat in SEATS}
        self.reset((0, 0), is_revealed=False)

    def reset(self, health: tuple[int, int], is_revealed: bool) -> None:
        self.raised = float(is_revealed)
        """The divider."""
        self.dice_alpha = self.lead_alpha = 1.0
        self.cast = ("", "")
        """The spells that lie face up."""
        self.column: int | None = None
        """The one being resolved."""
        self.banner_alpha = 0.0
        self._banner = ("", "")
        self._wizards = {seat: _Wizard(health[seat - 1]) for seat in SEATS}
        self._bolts: list[_Bolt] = []
        self._landed: list[_Bolt] = []

    def show_results(self, exchange: Exchange) -> None:
        """Marks every attack as a hit or blocked, as at the end of its reveal."""
        self._landed = [
            bolt for column in range(self._rules.level.columns) for bolt in self._bolts_in(exchange, column)
        ]
        self.cast = exchange.plans[0].spell, exchange.plans[1].spell

    def _bolts_in(self, exchange: Exchange, column: int) -> list[_Bolt]:
        strikes = ((seat, strike) for seat in SEATS for strike in self._rules.strikes(exchange, seat))
        return [_Bolt(seat, strike) for seat, strike in strikes if strike.column == column]

    # Scripts.

    def gesture(self, seat: Seat, seconds: float) -> Tween:
        return tween(self._wizards[seat], seconds, there_and_back, hop=1)

    def announce(self, title: str, words: str, seconds: float) -> Script:
        self._banner = (title, words)
        yield tween(self, 0.15, banner_alpha=1)
        yield wait(seconds)
        yield tween(self, 0.15, banner_alpha=0)

    def show_leads(self) -> Script:
        self.lead_alpha = 0
        self._feedback.sound(sounds.WARD)
        yield tween(self, 0.4, lead_alpha=1)
        yield wait(0.3)

    def reveal(self, exchange: Exchange, health: tuple[int, int]) -> Script:
        self._feedback.sound(sounds.DIVIDER_UP)
        yield tween(self, 0.55, raised=1)
        yield wait(0.35)
        self.cast = exchange.plans[0].spell, exchange.plans[1].spell
        if casters := [seat for seat in SEATS if self.cast[seat - 1]]:
            self._feedback.sound(sounds.CAST)
            yield together(*(self.gesture(seat, 0.5) for seat in casters))
            yield wait(1.2)
        pace = min(1, (5 / self.layout.level.columns) ** 0.5)
        for column in range(self.layout.level.columns):
            self._bolts = self._bolts_in(exchange, column)
            if self._bolts:
                self.column = column
                yield from self._fire(pace)
                self._landed += self._bolts
        self.column, self._bolts = None, []
        for seat, wizard in self._wizards.items():  # What spells healed, cost or sent back.
            if loss := wizard.health - health[seat - 1]:
                wizard.health, place = health[seat - 1], self.layout.wizard(seat).center
                colour = theme.BAD if loss > 0 else theme.GOOD
                self._feedback.effects.rise(change_of_health(loss), place, 44 * self.layout.unit, colour)
        yield wait(0.8 if self._rules.level.is_classic else 1.6)

    def clear_table(self) -> Script:
        yield together(tween(self, 0.25, dice_alpha=0), tween(self, 0.36, ease_in, raised=0))
        self._feedback.sound(sounds.DIVIDER_DOWN)

    def _fire(self, pace: float) -> Script:
        """One column's attacks, both sides' at once."""
        self._feedback.sound(sounds.SPELL)
        yield together(
            *(tween(bolt, 0.3 * pace, ease_in, flown=1) for bolt in self._bolts),
            *(self.gesture(bolt.seat, 0.3 * pace) for bolt in self._bolts),
        )
        onward = [bolt for bolt in self._bolts if not bolt.is_blocked]
        for bolt in onward:
            if bolt.strike.stopped:
                self._feedback.effects.burst(self._place_of(bolt, 1), self.layout.side * 0.6, *_FROST, count=14)
        seconds = (0.2 if onward else 0.42) * pace
        yield together(
            *(self._block(bolt, seconds, 0.4 if onward else 1) for bolt in self._bolts if bolt.is_blocked),
            *(tween(bolt, seconds, linear, flown=2) for bolt in onward),
        )
        if onward:
            yield together(
                *(self._strike(bolt, 0.36 * pace) for bolt in onward),
                *(tween(bolt, 0.3 * pace, linear, flare=1) for bolt in self._bolts if bolt.is_blocked),
            )

    def _block(self, bolt: _Bolt, seconds: float, flare: float) -> Tween:
        bolt.is_spent = True
        self._feedback.sound(sounds.WARD)
        self._feedback.effects.burst(self._place_of(bolt, 1), self.layout.side * 0.9, *_FROST, *_FIRE[:1], count=26)
        return tween(bolt, seconds, linear, flare=flare)

    def _strike(self, bolt: _Bolt, seconds: float) -> Tween:
        layout, effects, seat = self.layout, self._feedback.effects, opponent(bolt.seat)
        wizard, cost, place = self._wizards[seat], bolt.strike.damage, self._place_of(bolt, 2)
        bolt.is_spent = True
        wizard.shattering = range(max(0, wizard.health - cost), max(0, wizard.health))
        wizard.health, wizard.flash, wizard.scatter = wizard.health - cost, 1, 0
        self._feedback.sound(sounds.SHATTER)
        effects.burst(place, 60 * layout.unit, *_FIRE, *_CRYSTAL[:2], count=26, gravity=2)
        effects.ring(place, 50 * layout.unit, _FIRE[0])
        effects.rise(f"−{cost}", layout.wizard(seat).center, 44 * layout.unit, theme.BAD)
        return tween(wizard, seconds, linear, flash=0, scatter=1)

    def _place_of(self, bolt: _Bolt, flown: float) -> Vector2:
        layout, victim = self.layout, opponent(bolt.seat)
        start = Vector2(layout.space(bolt.seat, "attack", bolt.strike.column).center)
        gate = Vector2(layout.space(victim, "defence", bolt.strike.target).center)
        if flown <= 1:
            # Each keeps to its right, so that two in one column pass each other.
            swerve = (gate - start).rotate(90) * 0.07 * there_and_back(flown)
            return start.lerp(start.lerp(gate, 0.85) if bolt.is_blocked else gate, flown) + swerve
        health = self._wizards[victim].health
        target = layout.trackers(victim)[health - 1] if health > 0 else layout.wizard(victim)
        bend, share = gate + (gate - start) * 0.6, flown - 1
        return gate.lerp(bend, share).lerp(bend.lerp(target.center, share), share)

    # Drawing.

    def draw_wizards(self, canvas: Canvas, name_of: Callable[[Seat], str]) -> None:
        for seat, wizard in self._wizards.items():
            rect, is_near = self.layout.wizard(seat), seat == self.layout.near
            canvas.glow(rect.center, rect.w * 1.25, GAME.colour_of(seat), 0.16 + 0.4 * wizard.hop)
            canvas.glow(rect.midbottom, (rect.w, rect.h * 0.2), theme.BLACK, 0.7)
            centre = rect.center - Vector2(0, rect.h * 0.07 * wizard.hop)
            angle, is_down = wizard.flash * (-9 if is_near else 9), wizard.health <= 0
            look = self.portraits[seat]
            canvas.sprite(look, centre, rect.w, flash=wizard.flash * 0.35, angle=angle, grey=is_down, flip=not is_near)
            canvas.keep_in(self.layout.name(seat), _draw_name, seat, name_of(seat), wizard.health, is_near)
            full = self.layout.level.full_health[seat - 1]
            canvas.stamp(self.layout.tracker_room(seat), _paint_trackers, wizard.health, full, is_near)

    def draw_magic(self, canvas: Canvas) -> None:
        side = self.layout.side
        for bolt in self._landed:
            self._draw_result(canvas, bolt)
        for bolt in self._bolts:
            if 0 < bolt.flare < 1:
                centre = self.layout.space(opponent(bolt.seat), "defence", bolt.strike.target).center
                growth = round(0.7 + 0.3 * ease_out(min(1, bolt.flare * 3)), 1)
                canvas.sprite("wiz-duels/ward", centre, side * 1.6, scale=growth, alpha=3 * (1 - bolt.flare))
            elif not bolt.is_spent:
                place = self._place_of(bolt, bolt.flown)
                just_before = self._place_of(bolt, max(0, bolt.flown - 0.02))
                heading = self._place_of(bolt, max(0.02, bolt.flown)) - just_before
                canvas.glow(place, side * 1.7, _FIRE[1], 0.55)
                canvas.sprite("wiz-duels/fireball", place, side * 1.25, angle=Vector2(0, -1).angle_to(heading))
        for seat, wizard in self._wizards.items():
            if wizard.scatter < 1:
                for index in wizard.shattering:
                    _draw_shards(canvas, self.layout.trackers(seat)[index], wizard.scatter)
        if self.banner_alpha:
            self._draw_banner(canvas)

    def _draw_result(self, canvas: Canvas, bolt: _Bolt) -> None:
        """Stays on the attack's space, so that the whole round can be read at its end."""
        space = self.layout.space(bolt.seat, "attack", bolt.strike.column)
        if bolt.is_blocked:
            canvas.box(space, NIGHT, round(space.w * 0.14), alpha=0.55 * self.dice_alpha)
        words, colour = ("Blocked", _FROST[0]) if bolt.is_blocked else ("Hit!", _FIRE[0])
        if not (bolt.is_blocked or self._rules.level.is_classic):
            words = f"Hit {bolt.strike.damage}"
        size = space.h * (0.24 if bolt.is_blocked else 0.32)
        canvas.mark(words, (space.centerx, space.bottom - space.h * 0.1), size, colour, self.dice_alpha)

    def _draw_banner(self, canvas: Canvas) -> None:
        rows, unit = self.layout.rows, self.layout.unit
        band = centred((min(rows.w, 520 * unit), 116 * unit), rows.center)
        canvas.box(
            band, NIGHT, round(16 * unit), border=BRASS if self.banner_alpha > 0.5 else None, alpha=self.banner_alpha
        )
        for words, down, size in zip(self._banner, (-16, 28), (42, 19), strict=True):
            canvas.mark(words, band.center + Vector2(0, down * unit), size * unit, theme.TEXT, self.banner_alpha)


def _draw_name(canvas: Canvas, room: Rect, seat: Seat, name: str, health: int, is_near: bool) -> None:
    number, gap = str(health).replace("-", "−"), canvas.px(10)
    wide = canvas.text_width(number, theme.TITLE) + 2
    if is_near:
        room = centred((min(room.w, canvas.text_width(name, theme.HEADING) + gap + wide + 2), room.h), room.center)
    canvas.text(number, cut_right(room, wide, gap), theme.TITLE, theme.TEXT if health > 0 else theme.BAD, "right")
    canvas.text(name, room, theme.HEADING, GAME.colour_of(seat), "right")


def _paint_trackers(canvas: Canvas, rect: Rect, health: int, full: int, is_centred: bool) -> None:
    for index, place in enumerate(tracker_places(rect, full, is_centred)):
        tint = None if index < health else NIGHT
        canvas.sprite("wiz-duels/tracker", place.center, place.w * 0.94, tint=tint, alpha=0.5 if tint else 1)


def _draw_shards(canvas: Canvas, tracker: Rect, scatter: float) -> None:
    for shard in range(9):
        outward = Vector2(tracker.w, 0).rotate(shard * 40 + 10)
        centre = tracker.center + outward * (0.2 + (1.2 + shard % 3 * 0.4) * ease_out(scatter))
        centre.y += tracker.w * 1.4 * scatter**2
        edge = outward.rotate(scatter * 300 * (-1) ** shard) * 0.36 * (1 - scatter**3)
        corners = [centre + edge, centre + edge.rotate(140) * 0.7, centre + edge.rotate(-120) * 0.6]
        room = centred((tracker.w, tracker.w), centre)
        picture, corners = surfaces.clear(room.size), [corner - room.topleft for corner in corners]
        pygame.draw.polygon(picture, _CRYSTAL[shard % 3], corners)
        pygame.draw.aalines(picture, _CRYSTAL[0], True, corners)
        canvas.place(picture, room)
