"""Playing cards by hand: lifting one, dropping it, and aiming a mover."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, opponent
from boardgames.games.crownfall.movement import path_on
from boardgames.games.crownfall.notation import DISCARD, END, MULLIGAN, PLACE, discard_move, play_move, read_play
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import Aim, DeckPile, Graveyard, Slot, Spot
from boardgames.games.crownfall.state import Position
from boardgames.games.crownfall.tiles import Kind
from boardgames.games.crownfall.view import sounds
from boardgames.games.crownfall.view.board_art import TileArt, heading
from boardgames.games.crownfall.view.forecast import CrownWarning, Forecast, forecast
from boardgames.games.crownfall.view.layout import TableLayout
from boardgames.ui.audio import sounds as shared_sounds
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.layout import inset
from boardgames.ui.input import RIGHT, Input, Key, Motion, Pixel, Press, Wheel
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.widgets.buttons import Action

_forecast = latest(forecast)


@dataclass
class Aiming:
    """A mover that has been dropped but not yet played."""

    slot: Slot
    kind: Kind
    cell: Cell
    aim: str
    paths: dict[str, tuple[Cell, ...]]
    """For each aim."""


class CrownController(Controller[Position, Crownfall, Spot]):
    def __init__(self, stage: Stage[Position, Crownfall]) -> None:
        super().__init__(stage)
        self.terrain, self.layout, self.warning = (
            self.rules.terrain,
            TableLayout(self.rules, TileArt(stage.sprite)),
            CrownWarning(stage),
        )
        self.aiming: Aiming | None = None
        self.turned_to = ""
        """The aim that the wheel has given the mover in the hand."""

    @property
    def previewed_move(self) -> Move | None:
        """The play that a click or a drop would make now."""
        names, kind, over = self.terrain.grid.names, self.layout.kind_in(self.drag.selected), self.drag.over
        if self.aiming:
            return play_move(self.aiming.kind, names[self.aiming.cell], self.aiming.aim)
        if kind and isinstance(over, int) and (self.turned_to or kind.role != "mover"):
            return play_move(kind, names[over], self.turned_to)
        return None

    @property
    def coming(self) -> Forecast | None:
        """The movement that is previewed. An aimed mover stays in it until the host has answered."""
        is_due = self.aiming or (self.stage.my_turn and self.stage.caught_up)
        return _forecast(self.rules, self.stage.shown, self.previewed_move) if is_due else None

    def update(self, seconds: float) -> None:
        self.warning.watch(self.previewed_move)

    # Where things are.

    def spots(self) -> Iterable[Spot]:
        if self.aiming:
            return [Aim(self.aiming.cell, aim) for aim in self.aiming.paths]
        return [*self.layout.card_spots, *self.terrain.grid.cells]

    def rect_of(self, spot: Spot) -> Rect:
        if self.aiming and isinstance(spot, Aim) and spot.cell == self.aiming.cell:
            return self.layout.rect_of(spot, self.aiming.paths.get(spot.name, ()))
        return self.layout.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Spot | None:
        aiming, board = self.aiming, self.layout.board
        for spot in self.layout.card_spots:
            rect = self.layout.rect_of(spot)
            if isinstance(spot, Graveyard):
                rect = inset(rect, -rect.w // 8)  # A larger target, to drop a card on.
            if rect.collidepoint(pos):
                return spot
        if aiming is None:
            return board.cell_at(pos)
        if not inset(board.rect, -board.side).collidepoint(pos):
            return None
        for aim, path in aiming.paths.items():
            if path and path[-1] == board.cell_at(pos):  # After a bounce, that is not the way that it sets off.
                return Aim(aiming.cell, aim)
        offset = Vector2(pos) - board.centre(aiming.cell)
        return Aim(aiming.cell, aiming.aim if offset.length() < board.side * 0.4 else _aim_along(aiming.kind, offset))

    def arrows_of(self, view: Position, move: Move) -> Sequence[Sequence[Spot]]:
        verb, seat, aiming = self.rules.verb(move), view.seat, self.aiming
        if verb not in (DISCARD, PLACE):
            return [(DeckPile(seat),)] if verb == MULLIGAN else ()
        (name, square, aim), slots = read_play(move), self.layout.trays[seat].slots
        card = [Slot(seat, slots.index(name))] if name in slots else []
        if verb == DISCARD:
            return [(*card, Graveyard(seat))]
        cell = self.terrain.grid.by_name[square]
        if not aim:
            return [(*card, cell)]
        if aiming and (aiming.kind.name, aiming.cell) == (name, cell):
            card = []  # The mover lies on its square, so only its aim is left to show.
        path = path_on(view.board, self.terrain.fan(seat, self.rules.kinds[name], cell)[aim])
        return [(*card, cell, path[-1] if path else Aim(cell, aim))]

    # Lifting and dropping.

    def can_lift(self, spot: Spot) -> bool:
        is_own = isinstance(spot, Slot) and spot.seat == self.client.seat and self.layout.kind_in(spot) is not None
        return is_own and self.stage.my_turn and self.view.plays_left > 0

    def targets(self, source: Spot) -> Collection[Spot]:
        kind, seat = self.layout.kind_in(source), self.client.seat
        if kind is None:
            return ()
        if kind.role == "mover":
            return (*self.terrain.squares, Graveyard(seat))
        pieces = self.view.board.pieces
        return (*(cell for cell in self.terrain.entries(pieces, seat, kind) if cell not in pieces), Graveyard(seat))

    def lifted(self, source: Spot) -> None:
        super().lifted(source)
        self.aiming, self.turned_to = None, ""

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        kind, drop = self.layout.kind_in(source), Drop(source, target, released_at)
        assert kind and isinstance(source, Slot)
        if not isinstance(target, int):
            self.play(discard_move(kind), drop=drop)
        elif kind.role == "mover" and not self.turned_to:
            fan = self.terrain.fan(source.seat, kind, target)
            paths = {aim: path_on(self.view.board, mover) for aim, mover in fan.items()}
            self.aiming = Aiming(source, kind, target, self._forward(kind, target), paths)
            self.drag.cursor = Aim(target, self.aiming.aim)
            self.stage.sound(shared_sounds.PLACE, 0.6)
        else:
            self.play(play_move(kind, self.terrain.grid.names[target], self.turned_to), drop=drop)

    def refuse(self, source: Spot, target: Spot) -> None:
        kind = self.layout.kind_in(source)
        if kind and isinstance(target, int):
            self.explain(play_move(kind, self.terrain.grid.names[target], "".join(kind.aims[:1])))
        elif isinstance(target, DeckPile | Graveyard):
            self.stage.say_why("a discarded card goes to your own graveyard")

    def tap(self, spot: Spot) -> None:
        if isinstance(spot, Aim) and self.aiming and (move := self.previewed_move):
            self.play(move, drop=Drop(self.aiming.slot, spot, None), then=self.stop_aiming)
        elif spot == DeckPile(self.client.seat) and self._may_mulligan:
            self.play(MULLIGAN)
        elif self.drag.by_keyboard:
            self._explain_if_stuck(spot)

    @property
    def _may_mulligan(self) -> bool:
        return self.stage.my_turn and self.client.seat in self.view.mulligans and not self.aiming

    def click_elsewhere(self, source: Spot, spot: Spot) -> None:
        self.refuse(source, spot)  # No more: putting a card down on the deck must not change the hand.

    def _explain_if_stuck(self, spot: Spot | None) -> None:
        """For a card that cannot be lifted. With a mouse this is said on the press, which may be meant as a drag."""
        kind = self.layout.kind_in(spot)
        if kind and isinstance(spot, Slot) and self.stage.my_turn and not self.can_lift(spot):
            if spot.seat == self.client.seat:
                self.explain(discard_move(kind))
            else:
                self.stage.say_why(f"that is {self.stage.seat_name(spot.seat)}'s card")

    # Aiming.

    def _forward(self, kind: Kind, cell: Cell) -> str:
        """The aim that points most nearly at the opposing crown."""
        place = self.layout.board.place
        return _aim_along(kind, place(self.terrain.crowns[opponent(self.client.seat)]) - place(cell))

    def turn(self, source: Spot, steps: int) -> bool:
        kind, over = self.layout.kind_in(source), self.drag.over
        if kind is None or kind.role != "mover":
            return False
        self.stage.sound(sounds.TURN)
        if aim := self.aiming.aim if self.aiming else self.turned_to:
            aim = kind.aims[(kind.aims.index(aim) + steps) % len(kind.aims)]
        else:
            aim = self._forward(kind, over if isinstance(over, int) else self.terrain.crowns[self.client.seat])
        if self.aiming:
            self.aiming.aim, self.drag.cursor = aim, Aim(self.aiming.cell, aim)
        else:
            self.turned_to = aim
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

    def handle(self, event: Input) -> bool:
        aiming, drag = self.aiming, self.drag
        match event:
            case _ if aiming and self.client.pending:
                return False  # The aim has been sent, and is past changing.
            case Key("escape") | Key("z", ctrl=True, shift=False) if aiming:
                self.stop_aiming()
            case Press(_, button) if aiming and button == RIGHT:
                self.stop_aiming()
            case Wheel(_, steps) if steps and aiming:
                self.turn(aiming.slot, -steps)
            case Key("r", ctrl=False, shift=shift) if aiming:
                self.turn(aiming.slot, -1 if shift else 1)
            case Key(name, ctrl=False) if name in tuple("12345678") and not drag.dragging:
                slot = Slot(self.client.seat, int(name) - 1)
                if self.stage.caught_up and slot in self.layout.card_spots and self.can_lift(slot):
                    self.stop_aiming()
                    drag.select(slot)
            case _:
                is_used = drag.handle(event)
                if isinstance(event, Press):
                    self._explain_if_stuck(drag.cursor)
                if self.aiming and isinstance(event, Motion | Key | Press) and isinstance(drag.cursor, Aim):
                    self.aiming.aim = drag.cursor.name
                return is_used
        return True

    # The panel.

    def actions(self) -> Sequence[Action]:
        end, can_end = partial(self.play, END), self.stage.my_turn and not self.aiming and not self.drag.dragging
        end_turn = Action("End turn", end, "check", enabled=can_end, primary=True, shortcut="e", key="end-turn")
        if self._may_mulligan:
            tip = "Shuffle this hand back and draw another. Only once, before your first play"
            return [Action("New hand", partial(self.play, MULLIGAN), "restart", tip=tip, key="new-hand"), end_turn]
        return [self.warning.switch(), end_turn]

    def shortcuts(self) -> dict[str, str]:
        return {"1-8": "Pick a card from your hand.", "Wheel or R": "Turn a mover.", **super().shortcuts()}

    def prompt(self) -> str:
        stage, kind, threat = self.stage, self.layout.kind_in(self.drag.selected), self.warning.threat
        if not stage.my_turn:
            return "The movers fire, oldest first." if stage.shown.board.movers and not self.client.pending else ""
        # There is no preview while a tile is still landing, but the words must already be true.
        coming = self.coming or _forecast(self.rules, self.view, None)
        if self.aiming:
            return _advise_aim(self.aiming.kind, coming, threat is not None)
        if kind and kind.role == "mover":
            return "Drop it on any square, even under a piece. The wheel turns it."
        if kind:
            return "Drop it on a lit square, or on your graveyard."
        if coming.winning_strike:
            return "The crown will fall. End your turn!"
        if threat:
            cards = " + ".join(tile.kind.title for tile, _ in threat.line.plays) or "the movers already laid"
            return f"Careful: {stage.seat_name(opponent(self.client.seat))} can take your crown with {cards}."
        if self._may_mulligan:
            return "Play a card, or take a new hand first if you dislike this one."
        return _advise(self.rules, self.view)


def _aim_along(kind: Kind, way: Vector2) -> str:
    return max(kind.aims, key=lambda aim: heading(aim).dot(way))


def _advise_aim(kind: Kind, coming: Forecast, is_threatened: bool) -> str:
    if coming.winning_strike:
        return f"This way takes the crown! Click to lay the {kind.title}."
    if is_threatened:
        return f"Aim the {kind.title} and click. This way leaves your crown in danger."
    if coming.replaced:
        return f"Aim the {kind.title} and click. It breaks the {coming.replaced.kind.title} lying there."
    return f"Aim the {kind.title}: point, then click. Esc takes it back."


def _advise(rules: Crownfall, state: Position) -> str:
    """What to do next, with no card in the hand and neither crown about to fall."""
    level = rules.level
    if level.is_puzzle and state.turn == level.max_turns and not state.plays_left:
        return "That does not take the crown. Undo, and try another way."
    if not state.plays_left:
        return "No plays left. End your turn to set the tiles moving, or undo."
    if level.is_puzzle:
        return level.description or "Take the crown. Drag cards onto the board."
    holds_attacker = any(rules.kinds[name].role == "attacker" for name in state.cards_of(state.seat).hand)
    if holds_attacker and not state.board.attackers_of(state.seat):
        return "Only an attacker can take the crown: drag one into your zone."
    return "Drag a card to the board or your graveyard. Any card is one play."
