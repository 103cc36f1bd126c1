"""One WebSocket that never blocks. `websockets` does the framing, and this moves its bytes when it is polled."""

import logging
import socket
import ssl
import time
from collections import deque
from contextlib import suppress
from typing import Final

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import Protocol, State
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from boardgames.net.failures import MOST_A_SECOND, MOST_BYTES, NetFailure
from boardgames.net.protocol import Refused, write

MOST_FROM_HOST: Final = 16 * 1024 * 1024
MOST_UNSENT = 2 * MOST_FROM_HOST
PING_AFTER = 3.0
PATIENCE = 15.0
"""The seconds for which the other end may send nothing, or read nothing."""
_LINGER: Final = 1.0
"""Closing a socket with unread bytes would wipe out the last words sent."""
_WOULD_BLOCK: Final = (BlockingIOError, InterruptedError, ssl.SSLWantReadError, ssl.SSLWantWriteError)
_QUIET: Final = logging.Logger(__name__, logging.CRITICAL + 1)


class Link:
    bite = 256 * 1024
    """The most to read in one poll."""

    def __init__(self, sock: socket.socket, protocol: Protocol) -> None:
        sock.setblocking(False)
        with suppress(OSError):  # It is not TCP.
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket, self.protocol = sock, protocol
        self.inbox: deque[bytes] = deque()
        self.patience = PATIENCE
        self.is_dead = False
        """There is nothing more to do but close the socket."""
        self.unsent = bytearray()
        self._parts = bytearray()
        self._heard = self._pinged = self._drained = self._tended = time.monotonic()
        self._closing_since: float | None = None

    @property
    def is_open(self) -> bool:
        return self.protocol.state is State.OPEN and not self.is_dead

    @property
    def is_ending(self) -> bool:
        return self.is_dead or self._closing_since is not None

    def send(self, text: bytes) -> None:
        """It goes at the next `flush`."""
        if self.is_open:
            self.protocol.send_text(text)

    def read(self) -> None:
        left = self.bite
        while left > 0 and not self.is_dead:
            try:
                data = self.socket.recv(left)
            except _WOULD_BLOCK:
                return
            except OSError:
                data = b""
            if not data:
                self.is_dead = True
                return
            self._heard = time.monotonic()
            self.protocol.receive_data(data)
            for event in self.protocol.events_received():
                self._take(event)
            if not isinstance(self.socket, ssl.SSLSocket):  # Only that gives less than it has.
                return
            left -= len(data)

    def _take(self, event: object) -> None:
        if isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._parts += event.data
            if event.fin:
                self.inbox.append(bytes(self._parts))
                self._parts.clear()

    def flush(self) -> None:
        self.unsent += b"".join(self.protocol.data_to_send())
        if self.unsent and not self.is_dead:
            try:
                del self.unsent[: self.socket.send(self.unsent)]
                self._drained = time.monotonic()
            except _WOULD_BLOCK:
                self.is_dead = len(self.unsent) > MOST_UNSENT
            except OSError:
                self.is_dead = True
            if self.protocol.eof_sent and not self.unsent:
                with suppress(OSError):
                    self.socket.shutdown(socket.SHUT_WR)

    def tend(self, now: float) -> None:
        """Pings a quiet peer, and gives up on one that has gone."""
        if now - self._tended > PING_AFTER:  # This end was held up, which is no fault of the other.
            self._heard = self._drained = now
        self._tended = now
        if not self.unsent:
            self._drained = now
        if self._closing_since is None and (self.protocol.close_expected() or self.protocol.handshake_exc):
            self._closing_since = now
        if self._closing_since is not None:
            self.is_dead |= now - self._closing_since > _LINGER
        elif now - min(self._heard, self._drained) > self.patience:
            self.is_dead = True
        elif self.is_open and now - self._pinged > PING_AFTER:
            self._pinged = now
            self.protocol.send_ping(b"")

    def hang_up(self) -> None:
        self.inbox.clear()
        if self.is_open:
            self.protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._closing_since = time.monotonic()
        elif not self.is_ending:
            self.is_dead = True

    def close(self) -> None:
        """At once, with a last try at what is unsent."""
        self.hang_up()
        self.flush()
        with suppress(OSError):
            self.socket.recv(self.bite)
        self.is_dead = True
        self.socket.close()


class LinkToHost(Link):
    def __init__(self, sock: socket.socket, url: str) -> None:
        protocol = ClientProtocol(parse_uri(url), max_size=MOST_FROM_HOST, logger=_QUIET)
        protocol.send_request(protocol.connect())
        super().__init__(sock, protocol)


class _HostProtocol(ServerProtocol):
    def fail(self, code: int, reason: str = "") -> None:
        if code == CloseCode.MESSAGE_TOO_BIG and self.state is State.OPEN:
            self.send_text(_refusal(NetFailure("too-large")))
        super().fail(code, reason)


class LinkToGuest(Link):
    bite = 16 * 1024

    def __init__(self, sock: socket.socket) -> None:
        super().__init__(sock, _HostProtocol(max_size=MOST_BYTES, logger=_QUIET))
        self._allowance, self._topped_up = float(MOST_A_SECOND), time.monotonic()

    def allow(self, messages: float, most: float = MOST_A_SECOND) -> None:
        self._allowance = max(self._allowance, min(most, self._allowance + messages))

    def tend(self, now: float) -> None:
        # What piled up while the host was held up did not come too fast.
        earned, self._topped_up = (now - self._topped_up) * MOST_A_SECOND, now
        self.allow(earned, max(MOST_A_SECOND, earned))
        super().tend(now)

    def refuse(self, failure: NetFailure) -> None:
        self.send(_refusal(failure))
        self.hang_up()

    def _take(self, event: object) -> None:
        self._allowance -= 1
        if isinstance(event, Request) and isinstance(self.protocol, ServerProtocol):
            self.protocol.send_response(self.protocol.accept(event))
        elif self._allowance < -1:  # The handshake is not a message.
            self.refuse(NetFailure("too-fast"))
        elif not self.is_ending:
            super()._take(event)


def _refusal(failure: NetFailure) -> bytes:
    return write(Refused(str(failure), failure.kind))
