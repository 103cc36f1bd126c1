"""Watching whether the opponent's open hand can take the crown. The search runs in the worker, off the frame."""

from functools import partial

from boardgames.engine.rules import Move
from boardgames.engine.worker import Job, Worker
from boardgames.games.crownfall.bots.crown_search import Threat, crown_threat
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Position

Query = tuple[Position, Move | None]
"""A position, and the play that is being tried in it."""


class Lookout:
    def __init__(self, rules: Crownfall) -> None:
        self._rules = rules
        self._query: Query | None = None
        self._job: Job[Threat | None] | None = None
        self._answer: tuple[Position, Threat | None] | None = None

    def threat_to(self, state: Position) -> Threat | None:
        """The latest answer about this position. It stands while another play is tried, so that nothing flickers."""
        return self._answer[1] if self._answer and self._answer[0] is state else None

    def watch(self, worker: Worker, state: Position, play: Move | None) -> bool:
        """Says whether an answer has just come. A stale search is left to finish: that is quicker than a restart."""
        if self._job and self._job.done and self._query:
            self._answer, self._job = (self._query[0], self._job.result()), None
            return True
        if not self._job and not (self._query and self._query[0] is state and self._query[1] == play):
            tried = self._rules.apply(state, play)[0] if play else state
            self._query, self._job = (state, play), worker.submit(partial(crown_threat, self._rules, tried))
        return False
