"""A guest's end of one contest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from boardgames.engine.rules import Seat
from boardgames.engine.wording import printable
from boardgames.net.failures import NetFailure


class _Guest(Protocol):
    failure: NetFailure | None
    is_connected: bool

    def send_live(self, contest: str, data: object) -> bool: ...

    def take_live(self, contest: str) -> list[object]: ...

    def give_up(self, failure: NetFailure) -> None: ...


@dataclass
class GuestLine:
    guest: _Guest
    mark: str
    seats: Sequence[Seat]
    is_current: Callable[[], bool]

    @property
    def is_connected(self) -> bool:
        return self.guest.is_connected

    @property
    def is_due(self) -> bool:
        return not self.guest.failure and self.is_current()

    def send(self, data: object) -> None:
        self.guest.send_live(self.mark, data)

    def take(self) -> list[object]:
        return self.guest.take_live(self.mark)

    def give_up(self, reason: str) -> None:
        self.guest.give_up(NetFailure("broken-host", printable(reason[:300])))
