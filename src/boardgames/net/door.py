"""The host's listening socket, its connections, and the limits on them."""

import errno
import math
import os
import secrets
import selectors
import socket
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from boardgames.engine.rules import Seat
from boardgames.net.failures import MOST_CONNECTIONS, MOST_WRONG_CODES, NetFailure
from boardgames.net.invitation import tidy_code
from boardgames.net.link import LinkToGuest
from boardgames.net.protocol import Cast, Join

JOIN_WITHIN = 10.0
_SPARE: Final = 16
"""Connections past the limit are kept just long enough to be told so, or to show that they have a seat."""
_SPARE_SECONDS: Final = 1.0


@dataclass(eq=False)
class Peer:
    link: LinkToGuest
    address: str
    """Empty for the host's own screen."""
    is_spare: bool = False
    since: float = field(default_factory=time.monotonic)
    join: Join | None = None
    """Once it has been let in."""
    seats: tuple[Seat, ...] = ()
    is_ready: bool = False
    spoke: float = float("-inf")

    # What it has been sent.
    lobby: bytes = b""
    has_level: bool = False
    steps: int = 0
    status: object = None
    cast: Cast | None = None
    has_replay: bool = False
    standings: bytes = b""
    frame: int = 0

    @property
    def is_window(self) -> bool:
        return bool(self.join and self.join.window)

    @property
    def plays_live(self) -> bool:
        return bool(self.join and self.join.live)

    def forget_game(self) -> None:
        self.steps, self.status, self.cast, self.has_replay = 0, None, None, False


class Door:
    def __init__(self, bind: str, port: int) -> None:
        """Raises `NetFailure`."""
        try:
            family = socket.AF_INET6 if ":" in bind else socket.AF_INET
            self._listener = socket.create_server((bind, port), family=family)
        except (OSError, TypeError, ValueError) as error:
            number = getattr(error, "errno", 0) or 0
            if number == errno.EADDRINUSE:
                raise NetFailure("port-in-use", port) from None
            cause = os.strerror(number) if number > 0 else "there is no such address"
            raise NetFailure("cannot-listen", f"{bind}:{port}", cause) from None
        self._listener.setblocking(False)
        self.port: int = self._listener.getsockname()[1]
        self.peers: list[Peer] = []
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._wrong_codes: deque[tuple[float, str]] = deque()

    def dial(self) -> socket.socket:
        """The far end of a connection from this very program."""
        if self._listener.fileno() < 0:
            raise NetFailure("closed")
        near, far = socket.socketpair()
        self._adopt(far, "")
        return near

    def _adopt(self, sock: socket.socket, address: str) -> None:
        peer = Peer(LinkToGuest(sock), address, bool(address) and len(self._counted()) >= MOST_CONNECTIONS)
        if not address:
            peer.link.allow(math.inf, math.inf)
        self.peers.append(peer)
        self._selector.register(sock, selectors.EVENT_READ, peer)
        extras = [other for other in self.peers if other.is_spare or other.link.is_ending]
        for other in extras[:-_SPARE]:
            other.link.is_dead = True

    def _counted(self) -> list[Peer]:
        return [peer for peer in self.peers if peer.address and not (peer.is_spare or peer.link.is_ending)]

    def read(self, wait: float) -> None:
        """Waits up to that many seconds for something to arrive."""
        ready = self._selector.select(min(wait, 0.005) if any(peer.link.unsent for peer in self.peers) else wait)
        now = time.monotonic()
        for peer in self.peers:
            peer.link.tend(now)
        for key, _ in ready:
            if key.data:
                key.data.link.read()
            else:
                self._accept()
        for peer in self.peers:
            if not (peer.join or peer.link.inbox) and now - peer.since > _time_to_join(peer):
                peer.link.refuse(NetFailure("too-many-connections" if peer.is_spare else "silent"))

    def _accept(self) -> None:
        with suppress(OSError):  # There are no more, or this one has gone already.
            for _ in range(_SPARE // 2):
                sock, address = self._listener.accept()
                self._adopt(sock, address[0])

    def flush(self) -> None:
        for peer in list(self.peers):
            peer.link.flush()
            if peer.link.is_dead:
                self.peers.remove(peer)
                self._selector.unregister(peer.link.socket)
                peer.link.close()

    def check_code(self, peer: Peer, typed: str, code: str) -> None:
        """Past the limit even the right code is refused, or guessing could go on."""
        now = time.monotonic()
        while self._wrong_codes and now - self._wrong_codes[0][0] > 60:
            self._wrong_codes.popleft()
        if sum(address == peer.address for _, address in self._wrong_codes) >= MOST_WRONG_CODES:
            raise NetFailure("too-many-codes")
        if not is_same_secret(tidy_code(typed), code):
            self._wrong_codes.append((now, peer.address))
            raise NetFailure("wrong-code")

    def make_room(self, peer: Peer, has_seat: bool) -> None:
        """Neither watchers nor idle connections can keep a player out."""
        if peer.is_spare and len(counted := self._counted()) >= MOST_CONNECTIONS:
            if not has_seat:
                raise NetFailure("too-many-connections")
            loser = min(counted, key=lambda other: (bool(other.seats), bool(other.join), -other.since))
            loser.link.refuse(NetFailure("too-many-connections"))
        peer.is_spare = False

    def close(self) -> None:
        self._selector.close()
        self._listener.close()
        while self.peers:
            self.peers.pop().link.close()


def _time_to_join(peer: Peer) -> float:
    return _SPARE_SECONDS if peer.is_spare else JOIN_WITHIN


def is_same_secret(given: str | None, kept: str) -> bool:
    return bool(given and kept) and secrets.compare_digest((given or "").encode(), kept.encode())
