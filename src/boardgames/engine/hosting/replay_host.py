"""A host in which nobody moves: it only winds a played match to and fro."""

from collections.abc import Sequence

from boardgames.engine.errors import IllegalMove
from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.hosting.host import MatchHost
from boardgames.engine.hosting.messages import Request, Seek
from boardgames.engine.hosting.options import seats_here
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import ReplayCursor
from boardgames.engine.rules import CHANCE, Move, Seat
from boardgames.engine.teacher import Teacher
from boardgames.engine.turns import S
from boardgames.engine.worker import Job


class ReplayHost(MatchHost[S]):
    def __init__(self, match: Match[S]) -> None:
        super().__init__(match, Job)
        self._tutorial = None
        self.cursor = ReplayCursor(match)
        self.cursor.seek(0)
        self.people = seats_here(match.options, len(match.players)) or match.human_seats
        """Whose game it is. Of one between machines, those who played at this one."""
        self._viewer = CHANCE
        self._left_at = self.cursor.length
        """Where the client's steps part from the game's."""

    def connect(self) -> SeatClient[S]:
        client = super().connect()
        client.is_replay, client.people = True, self.people
        return client

    def update(self) -> None: ...

    def show(self, position: int, viewer: Seat, instead: Sequence[Move] = ()) -> None:
        """Through a seat's eyes, a position of the game and then some moves that were not played there."""
        self._rejoin(position)
        match = self.match
        for step in Teacher(match.rules).foresee(match.state, instead):
            match.steps.append(step)
            match.state = step.after
        self._viewer, self._left_at = viewer, position
        self._look(viewer)

    def _rejoin(self, position: int) -> None:
        self.cursor.seek(position)
        self._sent, self._left_at = min(self._sent, self._left_at), self.cursor.length

    def _grant(self, request: Request) -> None:
        if not isinstance(request, Seek):
            raise IllegalMove("this is a replay; take over to play on")
        self._rejoin(request.position)
        self._tell(is_cut=not request.animated, is_answer=True)

    def _next_viewer(self) -> Seat:
        """Watching two people's game from either's seat would show secrets before their reveal."""
        return self._viewer or (self.people[0] if len(self.people) == 1 else CHANCE)
