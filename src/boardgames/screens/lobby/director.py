"""A game between machines: it says whom the game waits for, and keeps a strip under the board for the company."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from boardgames.engine.level import HUMAN
from boardgames.engine.rules import CHANCE, Seat, opponent
from boardgames.screens.lobby.company import Company
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom
from boardgames.ui.match.game_director import GameDirector
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Banner


class FriendsDirector(GameDirector):
    def __init__(
        self, controller: Controller[Any, Any, Any], show_result: Callable[[], None], company: Company
    ) -> None:
        super().__init__(controller, show_result)
        self._company = company

    @property
    def awaited(self) -> Seat | None:
        """Who must move or throw."""
        client = self.client
        if client.status.is_sealed and client.to_move is not None:
            return opponent(client.seat)
        return client.rules.thrower(client.view) if client.to_move == CHANCE else client.to_move

    def _friend_awaited(self) -> Seat | None:
        seat, client = self.awaited, self.client
        is_friend = seat and client.players[seat - 1] == HUMAN and not client.is_human(seat)
        return seat if is_friend and self.stage.caught_up else None

    def _open_result(self) -> None:
        if self._company.game.finished:
            super()._open_result()

    def banner(self) -> Banner | None:
        if self.client.rules.is_simultaneous and self.client.people and (seat := self._friend_awaited()):
            return Banner(f"Waiting for {self.stage.seat_name(seat)}", "clock", self.client.game.colour_of(seat))
        return super().banner()

    def advice(self) -> str:
        guest = self._company.sitting.guest
        if self.client.to_move is not None and not guest.is_connected:
            return "You cannot move until the connection is back." if guest.is_returning and guest.seats else ""
        if not (seat := self._friend_awaited()):
            return super().advice()
        if self.client.rules.is_simultaneous and self.client.people:
            return f"Your move is made. It stays secret until {self.stage.seat_name(seat)} has moved too."
        return f"Waiting for {self.stage.seat_name(seat)}."

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self.strip = cut_bottom(area, canvas.px(46), canvas.px(theme.GAP))

    def draw(self, canvas: Canvas, panel: Panel) -> None:
        self._company.draw(canvas, self.strip.copy(), self.awaited if self.stage.caught_up else None)
