"""Asking the other people for an undo or a rematch, one question at a time."""

import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from boardgames.engine.hosting.host import require
from boardgames.engine.rules import Seat
from boardgames.net.door import Peer
from boardgames.net.protocol import Poll, Refused, Topic, write

VOTE_WITHIN = 30.0


class Votes:
    """`carry_out` is given what all have agreed to, and who asked."""

    def __init__(self, name_of: Callable[[Seat], str], carry_out: Callable[[Topic, Peer], None]) -> None:
        self.poll: Poll | None = None
        self._name_of, self._carry_out = name_of, carry_out
        self._wanting: list[Peer] = []
        """Who asked, and then any who wait for the same rematch."""
        self._asked, self._ends = 0, 0.0

    def ask(self, peer: Peer, topic: Topic, voters: Sequence[Seat]) -> None:
        """Asking for the rematch that someone else has asked for is a yes."""
        if not (self.poll and topic == self.poll.topic == "rematch"):
            require(not self.poll, "another question is waiting for its answer")
            self._asked, self._ends, self._wanting = self._asked + 1, time.monotonic() + VOTE_WITHIN, [peer]
            self.poll = Poll(self._asked, topic, peer.seats[0], tuple(voters))
        self.vote(peer, self._asked, True)

    def vote(self, peer: Peer, number: int, yes: bool) -> None:
        poll = self.poll
        if not poll or poll.number != number or not (peer in self._wanting or set(peer.seats) & set(poll.waiting)):
            return
        if not yes:
            verb = "withdrew the question" if peer in self._wanting else "said no"
            self.end(f"{self._name_of(peer.seats[0])} {verb}")
        elif waiting := tuple(seat for seat in poll.waiting if seat not in peer.seats):
            self.poll = replace(poll, waiting=waiting)
            self._wanting += [peer] if poll.topic == "rematch" and peer not in self._wanting else []
        else:
            self.poll = None
            self._carry_out(poll.topic, self._wanting[0])

    def expire(self) -> None:
        if self.poll and time.monotonic() > self._ends:
            self.end(f"{self._name_of(self.poll.waiting[0])} did not answer")

    def end(self, reason: str) -> None:
        if poll := self.poll:
            self.poll = None
            for peer in self._wanting:
                peer.link.send(write(Refused(reason, poll.topic)))
