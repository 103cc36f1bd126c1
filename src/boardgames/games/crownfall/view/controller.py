"""Playing cards by hand: lifting one, dropping it, and aiming a mover."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, opponent
from boardgames.games.crownfall.movement import path_on
from boardgames.games.crownfall.notation import DISCARD, discard_move, play_move
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot, Spot
from boardgames.games.crownfall.state import Position
from boardgames.games.crownfall.tiles import KINDS, SEATS, Kind
from boardgames.games.crownfall.view import sounds
from boardgames.games.crownfall.view.board_art import heading
from boardgames.games.crownfall.view.trays import Tray, arrange_table
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.input import RIGHT, Input, Key, Motion, Pixel, Press, Wheel
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session


@dataclass
class Aiming:
    """A mover that has been dropped but not yet played."""

    slot: Slot
    kind: Kind
    cell: Cell
    aim: str


@dataclass(frozen=True)
class Handoff:
    """How a person's card left the hand, for its animation to take over from."""

    slot: Slot
    in_place: bool


class CrownHandling(MatchScene[Position, Spot]):
    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.rules = cast(Crownfall, self.match.rules)
        self.terrain, level = self.rules.terrain, self.rules.level
        capacity = max([level.hand, *map(len, level.opening_hands or ())])
        self.trays = {seat: Tray(seat, capacity) for seat in SEATS}
        self.aiming: Aiming | None = None
        self.turned_to = ""
        """The aim that the wheel has given the mover in the hand."""
        self.handoff: Handoff | None = None

    # Where things are.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.board = arrange_table(canvas, area, self.terrain.grid, self.trays)

    def spots(self) -> Iterable[Spot]:
        if self.aiming:
            return [Aim(self.aiming.cell, aim) for aim in self.aiming.kind.aims]
        return [*self._card_spots(), *self.terrain.grid.cells]

    def _card_spots(self) -> list[Spot]:
        slots = [Slot(seat, index) for seat, tray in self.trays.items() for index in range(len(tray.slots))]
        return [*slots, *map(DeckPile, SEATS), *map(Graveyard, SEATS)]

    def rect_of(self, spot: Spot) -> Rect:
        match spot:
            case Slot(seat, index):
                return self.trays[seat].slot_rects[index]
            case DeckPile(seat):
                return self.trays[seat].deck_rect
            case Graveyard(seat):
                return self.trays[seat].grave_rect
            case Aim():
                return centred((self.board.side * 0.6,) * 2, self.tip_of(spot))
            case _:
                return self.board.rect_of(spot)

    def tip_of(self, aim: Aim) -> Vector2:
        """The end of the path; or, if there is none, the square's rim."""
        path = self._path(self.shown, self.aiming.kind, aim) if self.aiming else ()
        return (
            self.board.centre(path[-1])
            if path
            else self.board.centre(aim.cell) + heading(aim.name) * self.board.side * 0.66
        )

    def _path(self, state: Position, kind: Kind, aim: Aim) -> Sequence[Cell]:
        mover = self.terrain.fan(state.seat, kind, aim.cell).get(aim.name)
        return path_on(state.board, mover) if mover else ()

    def spot_at(self, pos: Pixel) -> Spot | None:
        for spot in self._card_spots():
            rect = self.rect_of(spot)
            if isinstance(spot, Graveyard):
                rect = inset(rect, -rect.w // 8)  # A larger target, to drop a card on.
            if rect.collidepoint(pos):
                return spot
        aiming = self.aiming
        if aiming is None:
            return self.board.cell_at(pos)
        if not inset(self.board.rect, -self.board.side).collidepoint(pos):
            return None
        offset = Vector2(pos) - self.board.centre(aiming.cell)
        if offset.length() < self.board.side * 0.4:
            return Aim(aiming.cell, aiming.aim)
        return Aim(aiming.cell, max(aiming.kind.aims, key=lambda aim: heading(aim).dot(offset)))

    def kind_in(self, spot: Spot | None) -> Kind | None:
        name = self.trays[spot.seat].slots[spot.index] if isinstance(spot, Slot) else None
        return KINDS[name] if name else None

    def spots_of(self, state: Position, move: Move) -> Sequence[Spot]:
        if self.rules.verb(move) not in (DISCARD, "place"):
            return ()
        words, seat = move.split(), state.seat
        name, slots = words[1] if words[0] == DISCARD else words[0], self.trays[seat].slots
        card = [Slot(seat, slots.index(name))] if name in slots else []
        if words[0] == DISCARD:
            return (*card, Graveyard(seat))
        cell = self.terrain.grid.by_name[words[1]]
        if len(words) == 2:
            return (*card, cell)
        path = self._path(state, KINDS[name], Aim(cell, words[2]))
        return (*card, cell, path[-1] if path else Aim(cell, words[2]))

    def arrows_of(self, state: Position, move: Move) -> Sequence[Sequence[Spot]]:
        """Once a mover lies on its square, only its aim is left to show."""
        aiming = self.aiming
        if aiming and move.split()[:2] == [aiming.kind.name, self.terrain.grid.names[aiming.cell]]:
            return [self.spots_of(state, move)[-2:]]
        return super().arrows_of(state, move)

    # Lifting and dropping.

    def can_lift(self, spot: Spot) -> bool:
        is_own = isinstance(spot, Slot) and spot.seat == self.viewer and self.kind_in(spot) is not None
        return is_own and self.my_turn and self.view.plays_left > 0

    def targets(self, source: Spot) -> Collection[Spot]:
        kind, seat = self.kind_in(source), self.viewer
        if kind is None:
            return ()
        if kind.role == "mover":
            return (*self.terrain.squares, Graveyard(seat))
        return (*(cell for cell in self.terrain.zones[seat] if cell not in self.view.board.pieces), Graveyard(seat))

    def lifted(self, source: Spot) -> None:
        super().lifted(source)
        self.aiming, self.turned_to = None, ""

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        kind = self.kind_in(source)
        assert kind and isinstance(source, Slot)
        if not isinstance(target, int):
            self._play_card(discard_move(kind), Handoff(source, in_place=released_at is not None))
        elif kind.role == "mover" and not self.turned_to:
            self.aiming = Aiming(source, kind, target, self._forward(kind, target))
            self.drag.cursor = Aim(target, self.aiming.aim)
            self.sound(shared_sounds.PLACE, 0.6)
        else:
            move = play_move(kind, self.terrain.grid.names[target], self.turned_to)
            self._play_card(move, Handoff(source, in_place=released_at is not None))

    def _play_card(self, move: Move, handoff: Handoff) -> None:
        self.stop_aiming()
        self.handoff = handoff
        self.play(move)
        self.handoff = None

    def refuse(self, source: Spot, target: Spot) -> None:
        kind = self.kind_in(source)
        if kind and isinstance(target, int):
            self.explain(play_move(kind, self.terrain.grid.names[target], "".join(kind.aims[:1])))
        elif isinstance(target, DeckPile | Graveyard):
            self.say_why("a discarded card goes to your own graveyard")

    def tap(self, spot: Spot) -> None:
        if isinstance(spot, Aim) and (aiming := self.aiming):
            move = play_move(aiming.kind, self.terrain.grid.names[aiming.cell], aiming.aim)
            self._play_card(move, Handoff(aiming.slot, in_place=True))
        elif self.drag.by_keyboard:
            self._explain_if_stuck(spot)

    def _explain_if_stuck(self, spot: Spot | None) -> None:
        """For a card that cannot be lifted. With a mouse this is said on the press, which may be meant as a drag."""
        if isinstance(spot, Slot) and (kind := self.kind_in(spot)) and self.my_turn and not self.can_lift(spot):
            if spot.seat == self.viewer:
                self.explain(discard_move(kind))
            else:
                self.say_why(f"that is {self.seat_name(spot.seat)}'s card")

    # Aiming.

    def _forward(self, kind: Kind, cell: Cell) -> str:
        """The aim that points most nearly at the opposing crown."""
        crown = self.board.place(self.terrain.crowns[opponent(self.viewer)])
        return max(kind.aims, key=lambda aim: heading(aim).dot(crown - self.board.place(cell)))

    def _turned(self, kind: Kind, aim: str, steps: int) -> str:
        self.sound(sounds.TURN)
        return kind.aims[(kind.aims.index(aim) + steps) % len(kind.aims)]

    def turn(self, source: Spot, steps: int) -> bool:
        kind, over = self.kind_in(source), self.drag.over
        if kind is None or kind.role != "mover":
            return False
        if not self.turned_to:
            self.turned_to = self._forward(kind, over if isinstance(over, int) else self.terrain.crowns[self.viewer])
            steps = 0
        self.turned_to = self._turned(kind, self.turned_to, steps)
        return True

    def stop_aiming(self) -> None:
        self.aiming = None
        if isinstance(self.drag.cursor, Aim):
            self.drag.cursor = self.drag.cursor.cell

    def undo(self) -> None:
        if self.aiming:
            self.stop_aiming()
        else:
            super().undo()

    def handle(self, event: Input) -> None:
        aiming = self.aiming
        match event:
            case _ if aiming and _is_cancel(event):
                self.stop_aiming()
            case Wheel(_, steps) if steps and aiming:
                self._turn_aim(aiming, -steps)
            case Key("r", ctrl=False, shift=shift) if aiming:
                self._turn_aim(aiming, -1 if shift else 1)
            case Key(name, ctrl=False) if name in tuple("12345678") and not self.drag.dragging:
                self._pick_by_number(int(name) - 1)
            case _:
                super().handle(event)
                if isinstance(event, Press):
                    self._explain_if_stuck(self.drag.cursor)
                if self.aiming and isinstance(event, Motion | Key | Press) and isinstance(self.drag.cursor, Aim):
                    self.aiming.aim = self.drag.cursor.name

    def _turn_aim(self, aiming: Aiming, steps: int) -> None:
        aiming.aim = self._turned(aiming.kind, aiming.aim, steps)
        self.drag.cursor = Aim(aiming.cell, aiming.aim)

    def _pick_by_number(self, index: int) -> None:
        slot = Slot(self.viewer, index)
        if self.my_turn and self.caught_up and index < len(self.trays[self.viewer].slots) and self.can_lift(slot):
            self.stop_aiming()
            self.drag.select(slot)


def _is_cancel(event: Input) -> bool:
    return (isinstance(event, Key) and event.name == "escape") or (isinstance(event, Press) and event.button == RIGHT)
