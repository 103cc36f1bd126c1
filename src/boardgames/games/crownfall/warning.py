"""Watching whether the opponent's open hand can take the crown. The search runs in the worker, off the frame."""

from functools import partial

from boardgames.engine.worker import Job, Worker
from boardgames.games.crownfall.finish import Threat, crown_threat
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Position


class Lookout:
    def __init__(self, rules: Crownfall) -> None:
        self._rules = rules
        self._asked: tuple[Position, Job[Threat | None]] | None = None
        self._known: tuple[Position, Threat | None] | None = None

    def threat_to(self, state: Position) -> Threat | None:
        """None until the answer for this very position has come."""
        return self._known[1] if self._known and self._known[0] is state else None

    def watch(self, worker: Worker, state: Position) -> bool:
        """Says whether an answer has just come. A stale search is left to finish: that is quicker than a restart."""
        if self._asked and self._asked[1].done:
            self._known, self._asked = (self._asked[0], self._asked[1].result()), None
            return True
        if not self._asked and not (self._known and self._known[0] is state):
            self._asked = state, worker.submit(partial(crown_threat, self._rules, state))
        return False
