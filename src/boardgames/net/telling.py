"""Tells each peer what has changed in a match, as far as its seat may know."""

import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from msgspec import Raw
from msgspec.structs import replace

from boardgames.engine.errors import UserError
from boardgames.engine.hosting.messages import SeenStep
from boardgames.engine.hosting.options import HINTS_OPTION, NETWORK_OPTION, RESIGNED_OPTION
from boardgames.engine.hosting.position import position
from boardgames.engine.hosting.shared_host import SharedHost
from boardgames.engine.match import Match
from boardgames.engine.rules import CHANCE, Seat
from boardgames.net.background import Background
from boardgames.net.door import Peer
from boardgames.net.failures import NetFailure
from boardgames.net.protocol import Cast, Over, Setup, Steps, write
from boardgames.storage.packs.one_level import pack_level

T = TypeVar("T")
_PACK_EVERY: Final = 0.2
_SHARED_OPTIONS: Final = (NETWORK_OPTION, HINTS_OPTION, RESIGNED_OPTION, "minigames")
"""The others name the files, cups and campaigns of one machine."""


def shared(options: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in options.items() if key in _SHARED_OPTIONS or key[:-1] == "name"}


class LevelOffer:
    """Packs the level on a thread when a window needs it, and no more often than is useful, whatever guests ask."""

    def __init__(self) -> None:
        self._packing: Background[bytes] | None = None
        self._is_latest, self._packed_at = False, float("-inf")

    def change(self, match: Match[Any], folder: Path | None) -> None:
        self._setup = Setup(match.options[NETWORK_OPTION], match.rules.version)
        self._level, self._folder, self._is_latest = match.level, folder, False

    def is_ready(self) -> bool:
        is_busy = self._packing is not None and not self._packing.done
        if not (self._is_latest or is_busy) and time.monotonic() - self._packed_at > _PACK_EVERY:
            setup, level, folder = self._setup, self._level, self._folder
            self._packing = Background(lambda: write(replace(setup, pack=pack_level(level, folder))))
            self._is_latest, self._packed_at = True, time.monotonic()
            return False
        return self._is_latest and not is_busy

    def send_to(self, peer: Peer) -> bool:
        """Says whether it could."""
        try:
            if not peer.address:
                peer.link.send(write(self._setup))
            elif self.is_ready() and self._packing:
                peer.link.send(self._packing.result())
            else:
                return False
        except UserError as error:
            peer.link.refuse(NetFailure("broken-host", error))
        peer.has_level = True
        return True


class Telling:
    """For one moment of a match. What several peers are told is worked out once."""

    def __init__(self, host: SharedHost[Any], may_ask: Callable[[Peer], bool]) -> None:
        self._host, self._may_ask = host, may_ask
        self._cast = Cast(host.match.players, shared(host.match.options))
        self._has_secrets, self._is_over = host.match.rules.has_secrets, host.match.to_move is None
        self._made: dict[Hashable, Any] = {}

    def tell(self, peer: Peer, is_answer: bool = False) -> None:
        seat = peer.seats[0] if peer.seats and self._has_secrets else CHANCE
        match, is_sealed = self._once(self._host.seen_by, seat)
        count, status = len(match.steps), (is_sealed, self._is_over, False, False)
        if peer.is_window:
            can_undo = bool(peer.seats) and self._host.undo_point(peer.seats) is not None and self._may_ask(peer)
            status = (is_sealed, self._is_over, can_undo, self._host.has_contests)
        has_new_cast = peer.is_window and peer.cast != self._cast
        if is_answer or has_new_cast or (count, status) != (peer.steps, peer.status):
            if peer.is_window:
                text = self._once(self._steps, seat, min(peer.steps, count), has_new_cast, is_answer, *status[2:])
            else:
                text = self._once(self._position, seat)
            peer.link.send(text)
            peer.link.allow(2)  # Answering the host is never too fast.
            peer.steps, peer.status, peer.cast = count, status, self._cast
        if self._is_over and not peer.has_replay:
            peer.has_replay = True
            if peer.is_window:
                peer.link.send(write(Over(tuple(self._host.match.moves), self._cast)))

    def _once(self, make: Callable[..., T], *details: Hashable) -> T:
        if (key := (make.__name__, *details)) not in self._made:
            self._made[key] = make(*details)
        return cast(T, self._made[key])

    def _position(self, seat: Seat) -> bytes:
        match, is_sealed = self._once(self._host.seen_by, seat)
        waiting: dict[str, Any] = {"to_move": self._host.match.to_move or "chance", "legal": []} if is_sealed else {}
        thrower = match.rules.thrower(match.state) if match.to_move == CHANCE else None
        throwing = {"thrower": thrower} if thrower in self._host.throwers else {}
        return write({"type": "position", "index": len(match.steps), **position(match, seat), **waiting, **throwing})

    def _steps(self, seat: Seat, kept: int, has_cast: bool, is_answer: bool, can_undo: bool, contests: bool) -> bytes:
        match: Match[Any]
        match, is_sealed = self._once(self._host.seen_by, seat)
        new, cast = match.steps[kept:], self._cast if has_cast else None
        flags = {"is_answer": is_answer, "can_undo": can_undo, "is_sealed": is_sealed, "has_contests": contests}
        if not self._has_secrets:
            return write(Steps(kept, tuple(step.move for step in new), Raw(b"null"), cast, **flags))
        steps = (match.seen_step(step, seat) for step in new)
        seen = [SeenStep(step.seat, step.move, step.after, tuple(step.events)) for step in steps]
        return write(Steps(kept, (), Raw(write(seen)), cast, **flags))
