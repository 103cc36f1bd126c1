"""How each event in the dungeon moves and sounds."""

import math
from typing import Final

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.wording import capitalised, counted
from boardgames.games.bean_bandits import GAME, events
from boardgames.games.bean_bandits.dungeon import Tile
from boardgames.games.bean_bandits.view import sounds
from boardgames.games.bean_bandits.view.dungeon.board_art import FIRELIGHT, GEM_LIGHT, STONE, art
from boardgames.games.bean_bandits.view.dungeon.picture import CHEST, UP_THE_LADDER, DrawnRoom, DungeonPicture
from boardgames.ui.audio.sounds import PLACE
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import Token
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import (
    Script,
    ease_in,
    ease_out,
    linear,
    overshoot,
    there_and_back,
    together,
    tremble,
    tween,
    wait,
)
from boardgames.ui.feedback import Feedback

_DUST: Final = ((168, 140, 100), (120, 100, 76), STONE)
_MAGIC: Final = ((196, 140, 255), (120, 200, 255), theme.WHITE)


class Animation:
    def __init__(self, feedback: Feedback, picture: DungeonPicture) -> None:
        self._feedback = feedback
        self._picture = picture
        self._camera = picture.camera

    # Getting about.

    def step(self, event: events.Stepped, released_at: Vector2 | None) -> Script:
        """A bandit that was dropped is already there, and only settles. The others on either tile make room."""
        picture, token = self._picture, self._picture.bandits[event.seat]
        picture.standing[event.seat] = event.end
        self._camera.keep_in_sight(event.end)
        if event.end not in picture.rules.dungeon.neighbours(event.start):
            self._feedback.sound(sounds.WARP)
            for cell in (event.start, event.end):
                self._burst(self._camera.place(cell), 0.7, *_MAGIC)
        seconds = 0.12 if released_at else 0.24
        shuffles = picture.huddles(picture.standing).items()
        if released_at:
            token.place, token.lift = released_at, 1
            hop = tween(token, seconds, lift=0)
        else:
            hop = tween(token, seconds, there_and_back, lift=1, angle=9 if event.end > event.start else -9)
        yield together(hop, *(tween(picture.bandits[s], seconds, place=p, scale=k) for s, (p, k) in shuffles))
        self._feedback.sound(PLACE if released_at else sounds.STEP)

    def peer(self, seat: Seat, into: Cell, released_at: Vector2 | None) -> Script:
        """The bandit waits in the doorway while a room is drawn."""
        token = self._picture.bandits[seat]
        token.place = released_at or token.place
        self._camera.keep_in_sight(into)
        yield tween(token, 0.14, ease_out, place=self._picture.doorway(self._picture.standing[seat], into))

    # Building.

    def flip(self, event: events.Drawn) -> Script:
        doorway = self._picture.standing[event.seat]
        room = self._picture.drawn = DrawnRoom(event.cell, doorway, event.kind, event.rotations[0], face_up=-1, lift=8)
        self._feedback.sound(sounds.FLIP)
        yield tween(room, 0.14, ease_out, lift=3)
        yield tween(room, 0.3, face_up=1, lift=1)

    def lay(self, event: events.Placed) -> Script:
        if room := self._picture.drawn:
            if room.doors != event.tile.doors:
                room.turn_to(event.tile.doors)
                self._feedback.sound(sounds.TURN)
                yield wait(0.26)
            yield tween(room, 0.08, ease_in, lift=0)
        self._picture.drawn, self._picture.tiles[event.cell] = None, event.tile
        self._feedback.sound(sounds.LAY)
        for turn in range(4):
            self._burst(self._camera.place(event.cell) + Vector2(0.45, 0.45).rotate(90 * turn), 0.3, *_DUST, count=5)

    def gleam(self, cell: Cell) -> Script:
        self._picture.gems.add(cell)
        self._feedback.effects.ring(self._camera.centre(cell), self._camera.side * 0.9, GEM_LIGHT, 0.5)
        yield wait(0.35)

    def quake(self, event: events.Quaked) -> Script:
        camera, tiles = self._camera, self._picture.tiles
        self._feedback.sound(sounds.QUAKE)
        self._feedback.effects.rise("Quake!", camera.area.center, camera.area.h * 0.1, FIRELIGHT, 1.4)
        yield tween(camera, 0.8, tremble, shake=Vector2(0.09, 0.04))
        self._feedback.sound(sounds.CRUMBLE)
        for cell, cracks in event.cracks.items():
            for side, there, _ in self._picture.rules.dungeon.links[cell]:
                if cracks & side:
                    self._burst(camera.place(cell).lerp(camera.place(there), 0.5), 0.5, *_DUST, count=9, gravity=3)
            tiles[cell] = Tile(tiles[cell].kind, tiles[cell].doors | cracks)
        yield tween(camera, 0.6, tremble, shake=Vector2(0.03, 0.05))

    # Rooms with an effect, and items.

    def change_steps(self, event: events.StepsChanged) -> Script:
        token, gains = self._picture.bandits[event.seat], event.steps > 0
        self._feedback.sound(sounds.SPRING if gains else sounds.BAG_FULL)
        words = f"{'+' if gains else 'Toll: '}{counted(abs(event.steps), 'step')}"
        self._say(words, token.place, theme.GOOD if gains else theme.BAD)
        yield tween(token, 0.4, there_and_back, lift=3 if gains else 0, angle=0 if gains else 20)

    def find_item(self, event: events.ItemFound) -> Script:
        place = self._picture.bandits[event.seat].place
        item = Token(self._picture.item_art(event.item), place, scale=0.4)
        self._picture.props.append(item)
        self._feedback.sound(sounds.STASH)
        self._burst(place, 0.8, theme.GOLD, theme.WHITE)
        yield tween(item, 0.35, overshoot, lift=0.7, scale=1.4)
        yield wait(0.45)
        yield tween(item, 0.18, ease_in, lift=0, scale=0.4)
        self._picture.props.remove(item)

    def use_item(self, event: events.ItemUsed) -> Script:
        picture = self._picture
        user, target = picture.bandits[event.seat], picture.bandits[event.target]
        item = Token(picture.item_art(event.item), user.place, scale=1.2)
        picture.props.append(item)
        self._camera.keep_in_sight(picture.standing[event.target])
        self._feedback.sound(sounds.FLIP)
        yield from self._toss(item, target.place, 0.6)
        picture.props.remove(item)
        self._feedback.sound(sounds.WARP)
        self._burst(target.place, 0.9, *_MAGIC)
        self._say(f"{capitalised(event.item)}!", target.place, theme.GOLD)
        effect = picture.rules.items[event.item].effect
        if effect == "swap":
            yield together(tween(user, 0.5, place=target.place), tween(target, 0.5, place=user.place))
            picture.standing |= {event.seat: picture.standing[event.target], event.target: picture.standing[event.seat]}
        elif effect in ("steal", "scare"):
            target.bag -= 1
            to = self._bag(event.seat) if event.lost_to is None else self._camera.place(event.lost_to)
            yield from self._toss(self._gem(self._bag(event.target)), to, 0.7)
            picture.props.clear()
            user.bag += effect == "steal"
        else:
            yield tween(target, 0.35, there_and_back, lift=2)

    # Gems.

    def reach_gem(self, event: events.GemReached) -> Script:
        token, plinth = self._picture.bandits[event.seat], self._camera.place(event.cell)
        self._picture.gems.discard(event.cell)
        gem = self._gem(plinth)
        if event.taken:
            self._feedback.sound(sounds.GEM)
            self._burst(plinth, 0.9, GEM_LIGHT, theme.WHITE, theme.GOLD)
        yield together(tween(gem, 0.35, ease_out, lift=0.7, scale=1.4), tween(token, 0.3, there_and_back, lift=1.5))
        yield wait(0.15)
        yield tween(gem, 0.2, ease_in, place=self._bag(event.seat), lift=0, scale=0.5)
        if event.taken:
            token.bag += 1
            self._say("+1", token.place, GEM_LIGHT)
        else:
            self._feedback.sound(sounds.BAG_FULL)
            self._say("Bag full!", token.place, theme.GOLD)
            yield from self._toss(gem, plinth, 0.4)
            self._picture.gems.add(event.cell)
        self._picture.props.remove(gem)
        yield wait(0.2)

    def stash(self, event: events.Stashed) -> Script:
        token = self._picture.bandits[event.seat]
        chest = self._camera.place(self._picture.standing[event.seat]) + CHEST
        for _ in range(event.gems):
            token.bag -= 1
            gem = self._gem(self._bag(event.seat))
            yield from self._toss(gem, chest, max(0.1, 0.45 / math.sqrt(event.gems)))
            self._picture.props.remove(gem)
            token.stash += 1
            self._feedback.sound(sounds.STASH)
            self._burst(chest, 0.5, theme.GOLD, GEM_LIGHT, count=12)
        self._say("Stashed!", token.place, theme.GOLD)
        yield wait(0.25)

    def trap(self, event: events.Trapped) -> Script:
        token, pit = self._picture.bandits[event.seat], self._camera.place(event.cell)
        spikes = Token(art("spikes"), pit + Vector2(0, 0.2), scale=0.3)
        self._picture.props.append(spikes)
        self._feedback.sound(sounds.TRAP)
        self._burst(pit, 0.8, theme.BAD, FIRELIGHT)
        self._say("Ouch!", pit - (0, 0.4), theme.BAD)
        token.flash = 0.4
        yield together(tween(spikes, 0.12, overshoot, scale=1.3), tween(token, 0.25, ease_out, lift=3.5, angle=170))
        if event.lost_to is not None:
            token.bag -= 1
        yield together(
            tween(spikes, 0.3, ease_in, scale=0.4, alpha=0), tween(token, 0.3, ease_in, lift=0, angle=360, flash=0)
        )
        if event.lost_to is not None:
            self._feedback.sound(sounds.GEM_LOST)
            self._camera.keep_in_sight(event.lost_to)
            yield from self._toss(self._gem(token.place), self._camera.place(event.lost_to), 0.8)
            self._picture.props.clear()
            yield from self.gleam(event.lost_to)
        yield wait(0.15)

    def sneak_up(self, event: events.TheftTried) -> Script:
        thief, victim = self._picture.bandits[event.thief], self._picture.bandits[event.victim]
        self._feedback.sound(sounds.SNEAK)
        self._say("Theft!", thief.place, theme.GOLD)
        yield tween(thief, 0.3, angle=15 if victim.place.x > thief.place.x else -15)

    def steal(self, event: events.TheftTried) -> Script:
        thief, victim = self._picture.bandits[event.thief], self._picture.bandits[event.victim]
        yield tween(thief, 0.18, there_and_back, place=victim.place)
        if event.succeeded:
            self._feedback.sound(sounds.THEFT)
            self._say("Stolen!", thief.place, GEM_LIGHT)
            victim.bag, victim.flash = victim.bag - 1, 0.4
            gem = self._gem(self._bag(event.victim))
            yield from self._toss(gem, self._bag(event.thief), 0.5)
            self._picture.props.remove(gem)
            thief.bag += 1
        else:
            self._feedback.sound(sounds.CAUGHT)
            self._say("Caught!", thief.place, theme.BAD)
            thief.flash = 0.4
            yield tween(victim, 0.3, there_and_back, lift=2)
        yield together(tween(thief, 0.3, angle=0, flash=0), tween(victim, 0.3, flash=0))

    def escape(self, seat: Seat) -> Script:
        token, home = self._picture.bandits[seat], self._camera.place(self._picture.standing[seat])
        self._picture.ladder = Token(art("ladder"), home - (0, 6))
        self._feedback.sound(sounds.ESCAPE)
        yield tween(self._picture.ladder, 0.6, overshoot, place=home)
        for rung in (1, 2, 3):
            self._burst(token.place, 1.6, *GAME.seat_colours, GEM_LIGHT, count=30, gravity=2)
            sway = tween(token, 0.3, there_and_back, angle=12 * (-1) ** rung)
            yield together(tween(token, 0.3, place=home + UP_THE_LADDER * rung / 3), sway)
        yield wait(0.4)

    def _bag(self, seat: Seat) -> Vector2:
        return self._picture.bandits[seat].place + Vector2(0.26, 0.2)

    def _gem(self, place: Vector2) -> Token:
        self._picture.props.append(Token(art("gem"), place, scale=0.8))
        return self._picture.props[-1]

    def _toss(self, gem: Token, to: Vector2, seconds: float) -> Script:
        yield together(
            tween(gem, seconds, linear, place=to, angle=360), tween(gem, seconds, there_and_back, lift=0.7, scale=1.1)
        )

    def _burst(self, place: Vector2, cells: float, *colours: Colour, count: int = 24, gravity: float = 0) -> None:
        if self._camera.area.collidepoint(pos := self._camera.to_pixels(place)):
            self._feedback.effects.burst(pos, self._camera.side * cells, *colours, count=count, gravity=gravity)

    def _say(self, words: str, place: Vector2, colour: Colour) -> None:
        self._feedback.effects.rise(words, self._camera.to_pixels(place - (0, 0.3)), self._camera.sharp * 0.3, colour)
