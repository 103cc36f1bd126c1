"""The game's part of the panel: the bandits in turn order, and the numbers that a turn depends on."""

from collections.abc import Iterable, Sequence
from typing import Final

from pygame import Rect

from boardgames.engine.rules import Seat, Step
from boardgames.engine.turns import Event
from boardgames.engine.wording import capitalised
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.manual import item_effect
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Phase, Position, has_the_turn
from boardgames.games.bean_bandits.view.dungeon.board_art import GEM_LIGHT, art, bandit_art
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.games.bean_bandits.view.narration import about_gems, about_items, about_the_dungeon
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Style
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Banner, Stage

_ROW: Final = 38
_NUMBERS: Final = 52
_SUPPLY: Final = 26


class BanditCard(PanelCard[Position, BeanBandits]):
    def __init__(self, stage: Stage[Position, BeanBandits], picture: DungeonPicture) -> None:
        super().__init__(stage)
        self.height = self.rules.seats * (_ROW + 4) + _NUMBERS + _SUPPLY + 6
        self._picture = picture

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        gems = tuple((seat, token.bag, token.stash) for seat, token in self._picture.bandits.items())
        canvas.keep_in(rect, self._draw, self.stage.shown, gems, self.stage.seat_names)

    def _draw(
        self, canvas: Canvas, rect: Rect, state: Position, gems: Iterable[tuple[Seat, int, int]], names: Sequence[str]
    ) -> None:
        rules = self.rules
        for seat, bag, stash in gems:  # A gem is counted the moment that it lands.
            state = state.with_bandit(seat, bag=bag, stash=stash)
        _draw_numbers(canvas, cut_top(rect, canvas.px(_NUMBERS), canvas.px(6)), rules, state)
        _draw_supply(canvas, cut_bottom(rect, canvas.px(_SUPPLY), canvas.px(4)), state)
        places = rows(rect, rules.seats, canvas.px(4))
        for rank, seat in enumerate(state.order or range(1, rules.seats + 1)):
            glided = canvas.follow(("order", seat), rank) * (places[1].y - places[0].y)
            items = tuple(map(self._picture.item_art, state.bandits[seat - 1].items))
            _draw_bandit(canvas, places[0].move(0, round(glided)), rules, state, seat, names[seat - 1], items)

    def narrate(self, event: Event, seat: Seat) -> str | None:
        name = self.stage.seat_name
        rules = self.rules
        return (
            about_the_dungeon(rules, event, name) or about_gems(rules, event, name) or about_items(rules, event, name)
        )

    def actor(self, step: Step[Position]) -> Seat:
        """A roll or a draw belongs to the bandit that it is made for."""
        return has_the_turn(step.before) or step.seat

    def banner(self) -> Banner:
        """A turn stays its player's while chance rolls and draws for them."""
        if self.stage.shown.phase in (Phase.MINIGAME, Phase.RANK):
            return Banner("Minigame", "trophy", self.stage.accent)
        return self.stage.banner_of(seat) if (seat := has_the_turn(self.stage.shown)) else super().banner()

    def round_label(self) -> str:
        return f"Round {self.stage.shown.round} of {self.rules.level.max_rounds}"


def _draw_bandit(
    canvas: Canvas, rect: Rect, rules: BeanBandits, state: Position, seat: Seat, name: str, items: tuple[Sprite, ...]
) -> None:
    bandit, level = state.bandits[seat - 1], rules.level
    tip = f"{name}: {bandit.bag} of {level.bag} in the bag, {bandit.stash} of {level.gems_to_win} stashed"
    tip += "".join(f". {capitalised(item)}: {item_effect(rules.items[item])[:-1]}" for item in bandit.items)
    canvas.declare(Control(f"Bandit {seat}", rect, tabbable=False, tip=tip))
    place = str(state.order.index(seat) + 1) if state.order else ""
    holdings = (("chest", bandit.stash, level.gems_to_win), ("bag", bandit.bag, level.bag))
    carried = (art("lantern"),) * (seat in state.lanterns) + items
    canvas.stamp(rect, _paint_bandit, seat, name, place, holdings, seat == has_the_turn(state), carried)


def _paint_bandit(
    canvas: Canvas,
    rect: Rect,
    seat: Seat,
    name: str,
    place: str,
    holdings: Iterable[tuple[str, int, int]],
    active: bool,
    carried: Iterable[Sprite],
) -> None:
    colour = GAME.colour_of(seat)
    canvas.box(rect, theme.mix(theme.WELL, colour, 0.16) if active else theme.WELL, border=colour if active else None)
    room = inset(rect, canvas.px(6), 0)
    canvas.text(place, cut_left(room, canvas.px(12)), theme.CAPTION, theme.TEXT if active else theme.MUTED, "centre")
    canvas.sprite(bandit_art(seat), cut_left(room, canvas.px(34), canvas.px(2)).center, canvas.px(32))
    for holder, held, capacity in holdings:
        _draw_gems(canvas, room, holder, held, capacity)
    for sprite in carried:
        canvas.sprite(sprite, cut_right(room, canvas.px(19)).center, canvas.px(23))
    canvas.text(name, room, theme.LABEL, colour)


def _draw_gems(canvas: Canvas, room: Rect, holder: str, held: int, capacity: int) -> None:
    """Takes its place from the right of `room`. Too many slots to draw become a fraction."""
    slot = canvas.px(18)
    slots = cut_right(room, slot * capacity if capacity <= 3 else slot * 2)
    canvas.sprite(art(holder), cut_right(room, canvas.px(22), canvas.px(7)).center, canvas.px(20))
    if capacity > 3:
        canvas.text(f"{held}/{capacity}", slots, theme.LABEL, GEM_LIGHT if held else theme.MUTED, "centre")
        return
    for index, place in enumerate(columns(slots, capacity)):
        canvas.sprite(art("gem" if index < held else "gem-slot"), place.center, canvas.px(19 if index < held else 15))


def _draw_numbers(canvas: Canvas, rect: Rect, rules: BeanBandits, state: Position) -> None:
    seat, chance = has_the_turn(state), rules.level.special_chance
    steps = str(state.steps) if seat and state.phase is not Phase.ROLL else "–"
    odds = f"{rules.special_chance(state, seat)}%" if seat else "–"
    if not state.deck or not state.special_deck:
        why = "A deck has run out"
    elif state.round == 1:
        why = "Round 1 has no special rooms"
    else:
        why = f"{chance.base}%, plus {chance.per_step}% for each room walked, plus {chance.lantern}% with a lantern"
    walked = "Since your last gem or trap. The more you walk, the sooner you find another"
    numbers = (
        ("Steps left", steps, "footprint", "How many more rooms you may walk this turn"),
        ("Rooms walked", str(state.bandit.count) if seat else "–", "", walked),
        ("Gem or trap", odds, "treasure", f"The chance that the next room is a treasure room or a trap. {why}"),
    )
    for (label, value, sprite, tip), place in zip(numbers, columns(rect, (4, 5, 5), canvas.px(4)), strict=True):
        canvas.declare(Control(label, place, tabbable=False, tip=tip))
        canvas.stamp(place, _paint_number, label, value, sprite)


def _paint_number(canvas: Canvas, rect: Rect, label: str, value: str, sprite: str) -> None:
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(4), canvas.px(3))
    canvas.text(label, cut_bottom(room, canvas.px(17)), Style("bold", 14), theme.MUTED, "centre")
    written = canvas.text(value, room.move(canvas.px(12) * bool(sprite), 0), theme.HEADING, theme.TEXT, "centre")
    if sprite:
        canvas.sprite(art(sprite), (written.x - canvas.px(15), room.centery), canvas.px(20))


def _draw_supply(canvas: Canvas, rect: Rect, state: Position) -> None:
    plain = ", ".join(f"{kind} {left}" for kind, left in state.deck.items()) or "none"
    supply = (
        ("tile-back", sum(state.deck.values()), f"Rooms left in the normal deck: {plain}"),
        ("gem", state.treasures_left, "Treasure rooms left in the special deck"),
        ("trap", state.traps_left, "Traps left in the special deck"),
    )
    label, *places = columns(inset(rect, canvas.px(6), 0), (4, 3, 3, 3))
    canvas.text("Tiles left", label, theme.CAPTION, theme.MUTED)
    for (sprite, left, tip), place in zip(supply, places, strict=True):
        canvas.declare(Control(f"Left: {sprite}", place.copy(), tabbable=False, tip=tip))
        canvas.sprite(art(sprite), cut_left(place, canvas.px(22), canvas.px(6)).center, canvas.px(22))
        canvas.text(str(left), place, theme.LABEL, theme.TEXT if left else theme.MUTED)
