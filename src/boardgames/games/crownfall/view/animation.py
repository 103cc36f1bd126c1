"""How cards are dealt and played, and how tiles fire, strike and break."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.games.crownfall.movement import waypoints
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot
from boardgames.games.crownfall.state import (
    Advanced,
    Broke,
    Discarded,
    Drew,
    Fired,
    Jammed,
    Mulliganed,
    Placed,
    Position,
    Reshuffled,
    Shielded,
    Shoved,
    Struck,
    Swapped,
    TurnBegan,
    Worn,
)
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Tile
from boardgames.games.crownfall.view import sounds
from boardgames.games.crownfall.view.board_art import PARCHMENT, SEAT_INKS, SEPIA
from boardgames.games.crownfall.view.layout import TableLayout
from boardgames.games.crownfall.view.tokens import FALLEN_ANGLE, Flight, Layer, TileToken
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.tween import Script, Tween, ease_in, ease_out, there_and_back, together, tween, wait
from boardgames.ui.feedback import Feedback
from boardgames.ui.match.stage import Drop

_FIRE: Final = ((255, 208, 96), (240, 110, 40), (255, 250, 225), (70, 56, 48))
_WIND: Final = ((240, 255, 252), (90, 190, 184))
_CARDS_SEEN_IN_A_SHUFFLE: Final = 7


class Animation:
    def __init__(self, feedback: Feedback, layout: TableLayout, rules: Crownfall) -> None:
        self._sound, self._effects, self._layout, self._rules = feedback.sound, feedback.effects, layout, rules
        self._flight = partial(Flight, layout.art)
        self.pieces: Layer = {}
        self.movers: Layer = {}
        """Oldest first."""
        self.flights: list[Flight] = []

    def reset(self, state: Position) -> None:
        self.pieces = {cell: self.token_for(piece, cell) for cell, piece in state.board.pieces.items()}
        self.movers = {mover.cell: self.token_for(mover, mover.cell) for mover in state.board.movers}
        self.flights = []
        for seat, tray in self._layout.trays.items():
            tray.show(state.cards_of(seat))
        if state.board.crown_taken:
            self.pieces[self._rules.terrain.crowns[opponent(state.seat)]].angle = FALLEN_ANGLE

    def token_for(self, tile: Tile, cell: Cell) -> TileToken:
        return TileToken(tile, self._layout.board.place(cell), self._rules.terrain.fresh(tile.kind), self._layout.art)

    def _layer(self, tile: Tile) -> Layer:
        return self.movers if isinstance(tile, Mover) else self.pieces

    def perform(self, events: Sequence[Event], drop: Drop | None) -> Script:
        if placed := next((event for event in events if isinstance(event, Placed)), None):
            yield from self._place(placed, [event for event in events if isinstance(event, Broke)], drop)
            return
        for is_damage, run in groupby(events, lambda event: isinstance(event, Worn | Broke)):
            if is_damage:
                yield from self._suffer(list(run))
            else:
                for event in run:
                    yield from self._act(event, drop)

    def _act(self, event: Event, drop: Drop | None) -> Script:
        match event:
            case Drew():
                yield from self._deal(event)
            case Reshuffled():
                yield from self._reshuffle(event)
            case Discarded():
                yield from self._discard(event, drop)
            case TurnBegan(_, turn, plays) if turn > 1 and plays > self._rules.level.plays_on(turn - 1):
                self._sound(sounds.EXTRA_PLAY)
                board = self._layout.board.rect
                self._effects.rise(f"{plays} plays a turn!", board.center, board.w / 12, theme.GOLD, 1.6)
            case Fired():
                yield from self._carry(event)
            case Jammed():
                yield from self._jam(event)
            case Mulliganed(seat):
                yield from self._return_hand(seat)
            case Shielded(target=target):
                centre, side = self._layout.board.centre(target), self._layout.board.side
                self._effects.rise("Shielded!", centre, side * 0.32, theme.GOLD)
                self._effects.ring(centre, side * 0.8, theme.GOLD, 0.45)
            case Struck():
                yield from self._shoot(event) if event.is_shot else self._strike(event)
            case Swapped():
                yield from self._swap(event)
            case Advanced(start, end) | Shoved(_, start, end):
                token = self.pieces[end] = self.pieces.pop(start)
                yield tween(token, 0.18, place=self._layout.board.place(end))

    # Cards.

    def _fly(self, flights: Sequence[Flight], seconds: float, stagger: float = 0) -> Script:
        def update(share: float) -> None:
            for number, flight in enumerate(flights):
                flight.progress = min(1, max(0, (share * total - number * stagger) / seconds))

        total = seconds + stagger * (len(flights) - 1)
        self.flights = list(flights)
        yield Tween(total, update, travels=True)
        self.flights = []

    def _take_card(self, seat: Seat, kind: Kind, drop: Drop | None) -> Slot:
        slots = self._layout.trays[seat].slots
        slot = drop.source if drop and isinstance(drop.source, Slot) else Slot(seat, slots.index(kind.name))
        slots[slot.index] = None
        return slot

    def _deal(self, drew: Drew) -> Script:
        tray = self._layout.trays[drew.seat]
        slot = Slot(drew.seat, tray.slots.index(None))
        tray.deck -= 1
        self._sound(sounds.DEAL)
        yield from self._fly([self._flight(drew.seat, drew.kind, DeckPile(drew.seat), slot, "turning")], 0.24)
        tray.slots[slot.index] = drew.kind.name

    def _reshuffle(self, reshuffled: Reshuffled) -> Script:
        seat, tray = reshuffled.seat, self._layout.trays[reshuffled.seat]
        tray.graveyard = []
        self._sound(sounds.SHUFFLE)
        self._effects.rise("Reshuffle", tray.deck_rect.midright, tray.deck_rect.w * 0.4, theme.GOLD, 1.2)
        count = min(reshuffled.count, _CARDS_SEEN_IN_A_SHUFFLE)
        backs = [self._flight(seat, CROWN, Graveyard(seat), DeckPile(seat), "back") for _ in range(count)]
        yield from self._fly(backs, 0.36, 0.07)
        tray.deck = reshuffled.count
        yield wait(0.15)

    def _return_hand(self, seat: Seat) -> Script:
        tray = self._layout.trays[seat]
        held = [(Slot(seat, index), name) for index, name in enumerate(tray.slots) if name]
        tray.slots = [None] * len(tray.slots)
        self._sound(sounds.SHUFFLE)
        if held:
            cards = [self._flight(seat, self._rules.kinds[name], slot, DeckPile(seat), "card") for slot, name in held]
            yield from self._fly(cards, 0.35, 0.07)
        tray.deck += len(held)

    def _discard(self, discarded: Discarded, drop: Drop | None) -> Script:
        seat, kind = discarded.seat, discarded.kind
        slot = self._take_card(seat, kind, drop)
        self._sound(sounds.DISCARD)
        if not _has_arrived(drop):
            yield from self._fly([self._flight(seat, kind, slot, Graveyard(seat), "card")], 0.35)

    def _place(self, placed: Placed, broken: list[Broke], drop: Drop | None) -> Script:
        tile, cell = placed.tile, placed.cell
        slot = self._take_card(tile.seat, tile.kind, drop)
        if not _has_arrived(drop):
            yield from self._fly([self._flight(tile.seat, tile.kind, slot, cell, "playing")], 0.22 if drop else 0.42)
        wreckage = [self._shatter(broke) for broke in broken]
        token = self._layer(tile)[cell] = self.token_for(tile, cell)
        token.lift = 1
        self._sound(shared_sounds.PLACE)
        yield tween(token, 0.09, ease_out, lift=0)
        if wreckage:
            yield from self._fly(wreckage, 0.45)
        if not drop:
            yield wait(0.25)

    # The movement.

    def _carry(self, fired: Fired) -> Script:
        board, mover = self._layout.board, fired.mover
        yield tween(self.movers[mover.cell], 0.2, there_and_back, flash=0.8, scale=1.12)
        if fired.stop == mover.cell:
            return
        token = self.pieces[fired.stop] = self.pieces.pop(mover.cell)
        is_blown, leaps = fired.piece.seat != mover.seat, mover.kind.jumps or mover.kind.directions == "knight"
        self._sound(sounds.WIND if is_blown else sounds.GALLOP if leaps else sounds.SLIDE)
        dust = _WIND if is_blown else (PARCHMENT, (150, 120, 76))
        self._effects.burst(board.centre(mover.cell), board.side * 0.55, *dust, count=12)
        hop, tilt = 3 if leaps else 1 if is_blown else 0.4, 36 if is_blown else 0
        for end in map(board.place, waypoints(fired)):
            seconds = 0.16 + 0.06 * token.place.distance_to(end)
            yield together(
                tween(token, seconds, place=end), tween(token, seconds, there_and_back, lift=hop, angle=tilt)
            )

    def _swap(self, swapped: Swapped) -> Script:
        rider, other = self.pieces[swapped.cell], self.pieces[swapped.target]
        self.pieces[swapped.cell], self.pieces[swapped.target] = other, rider
        self._sound(sounds.WIND)
        crossing = tween(rider, 0.3, place=other.place.copy()), tween(other, 0.3, place=rider.place.copy())
        yield together(*crossing, tween(rider, 0.3, there_and_back, lift=2))

    def _shoot(self, struck: Struck) -> Script:
        board, shooter, victim = self._layout.board, self.pieces[struck.cell], self.pieces[struck.target]
        start, end = board.centre(struck.cell), board.centre(struck.target)
        yield tween(shooter, 0.25, there_and_back, flash=0.8, scale=1.15)
        self._sound(sounds.TWANG)
        for share in (0.25, 0.5, 0.75):
            self._effects.burst(start.lerp(end, share), board.side * 0.2, *_FIRE[:3], count=5)
            yield wait(0.05)
        self._effects.burst(end, board.side * 0.7, *_FIRE[:3], count=16)
        yield tween(victim, 0.2, there_and_back, flash=1)

    def _jam(self, jammed: Jammed) -> Script:
        board, side = self._layout.board, self._layout.board.side
        self._sound(sounds.JAM)
        self._effects.rise("Jammed!", board.centre(jammed.mover.cell), side * 0.32, theme.BAD)
        for cell in jammed.towers:
            self._effects.ring(board.centre(cell), side * 1.6, SEAT_INKS[opponent(jammed.mover.seat)], 0.45)
        near = (layer[cell] for cell in jammed.towers for layer in (self.pieces, self.movers) if cell in layer)
        tokens = [self.movers[jammed.mover.cell], *(token for token in near if token.tile.kind.jams)]
        yield together(*(tween(token, 0.4, there_and_back, flash=0.7, scale=1.12) for token in tokens))

    def _strike(self, struck: Struck) -> Script:
        board, striker, victim = self._layout.board, self.pieces[struck.cell], self.pieces[struck.target]
        home, centre, side = striker.place, board.centre(struck.target), board.side
        contact = victim.place + (home - victim.place).normalize() * 0.5
        yield tween(striker, 0.1 + 0.04 * home.distance_to(contact), ease_in, place=contact, lift=0.6)
        victim.flash = 1
        if struck.blast:
            self._sound(sounds.BLAST)
            self._effects.burst(centre, side * (1 + struck.blast), *_FIRE, count=70, gravity=0.4)
            self._effects.ring(centre, side * (0.8 + struck.blast), _FIRE[1])
        else:
            self._sound(sounds.THUD if struck.striker.kind.damage > 1 else sounds.CLASH)
            self._effects.burst(centre, side * 0.7, *_FIRE[:3], count=16)
        yield together(tween(striker, 0.18, ease_out, place=home, lift=0), tween(victim, 0.18, flash=0))
        if struck.victim.kind is CROWN:
            self._sound(sounds.CROWN_FALLS)
            colours = theme.GOLD, theme.WHITE, SEAT_INKS[struck.victim.seat]
            self._effects.burst(centre, side * 2.2, *colours, count=80, gravity=1.2)
            toppling = tween(victim, 0.6, ease_out, angle=FALLEN_ANGLE)
            yield together(toppling, tween(victim, 0.45, there_and_back, lift=3))

    def _suffer(self, events: list[Event]) -> Script:
        """All the wear and breakage of one blow, at once."""
        board = self._layout.board
        for worn in (event for event in events if isinstance(event, Worn)):
            token = self._layer(worn.tile)[worn.cell]
            if not isinstance(worn.tile, Mover):
                loss = token.tile.durability - worn.tile.durability
                self._effects.rise(f"-{loss}", board.centre(worn.cell), board.side * 0.36, theme.BAD)
            token.become(worn.tile)
        broken = [event for event in events if isinstance(event, Broke)]
        if broken:
            yield from self._fly([self._shatter(broke) for broke in broken], 0.45, 0.04)
        for broke in broken:
            self._layout.trays[broke.tile.seat].graveyard.append(broke.tile.kind.name)
        yield wait(0.08)

    def _shatter(self, broke: Broke) -> Flight:
        board, tile = self._layout.board, broke.tile
        del self._layer(tile)[broke.cell]
        self._sound(sounds.SHATTER)
        centre = board.centre(broke.cell)
        self._effects.burst(centre, board.side * 0.8, SEAT_INKS[tile.seat], SEPIA, PARCHMENT, count=16, gravity=2)
        return self._flight(tile.seat, tile.kind, broke.cell, Graveyard(tile.seat), "broken")


def _has_arrived(drop: Drop | None) -> bool:
    """A card that was dragged, or a mover that was aimed, is already where it is going."""
    return drop is not None and (drop.released_at is not None or isinstance(drop.target, Aim))
