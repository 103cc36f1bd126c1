"""Runs whichever contest is due on the host, and carries its keys and frames."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from boardgames.engine.errors import BadContent
from boardgames.engine.hosting.live import Bout, LiveContests, Places
from boardgames.engine.rng import secret_seed
from boardgames.engine.rules import Seat
from boardgames.engine.wording import printable
from boardgames.net.door import Peer
from boardgames.net.failures import NetFailure
from boardgames.net.protocol import Live, write


class Due(NamedTuple):
    mark: str
    """What every screen knows it by."""
    contests: LiveContests
    key: str
    players: Sequence[str]
    barred: Collection[Seat] = ()
    """Those who have resigned."""


class Referee:
    def __init__(self) -> None:
        self.bout: Bout | None = None
        """The latest. Its last frame stays on offer, for a screen that was away."""
        self._due: Due | None = None
        self._mark, self._frame = "", 0

    @property
    def is_busy(self) -> bool:
        return self._due is not None

    def hear(self, peer: Peer, message: Live) -> None:
        """Raises `NetFailure`."""
        if self.bout and self._due and message.contest == self._mark:
            try:
                self.bout.hear(self._seats_of(peer), message.data)
            except BadContent as error:
                raise NetFailure("rubbish", printable(str(error)[:200])) from None

    def run(self, due: Due | None, seconds: float, peers: Sequence[Peer], awaited: Collection[Seat]) -> Places | None:
        """Gives the places once it is over."""
        if due and not (self._due and self._due.mark == due.mark):
            # Its seed owes nothing to the match's, so that a host which resumes deals afresh.
            self.bout, self._mark = due.contests.begin(due.key, due.players, secret_seed()), due.mark
        self._due, peers = due, [peer for peer in peers if peer.plays_live]
        if not (bout := self.bout):
            return None
        if due:
            self._frame += bout.advance(seconds, [seat for peer in peers for seat in self._seats_of(peer)], awaited)
        texts: dict[tuple[Seat, ...], bytes] = {}
        for peer in peers:
            if peer.frame != self._frame and not peer.link.unsent:  # A line that is backed up misses some.
                texts[peer.seats] = texts.get(peer.seats) or write(Live(bout.frame(peer.seats), self._mark))
                peer.frame = self._frame
                peer.link.send(texts[peer.seats])
        return bout.places if due else None

    def _seats_of(self, peer: Peer) -> list[Seat]:
        return [seat for seat in peer.seats if self._due and seat not in self._due.barred]
