"""A match as the window plays it: saved after every move, with bots thinking in another process."""

from collections.abc import Sequence
from pathlib import Path
from typing import Generic

from boardgames.engine.match import Match, Step
from boardgames.engine.rules import Move
from boardgames.engine.turns import S
from boardgames.engine.worker import Job, Worker
from boardgames.storage.saves import Slot


class Session(Generic[S]):
    def __init__(
        self,
        match: Match[S],
        slot: Slot | None = None,
        level_folder: Path | None = None,
        *,
        returns_to: str = "",
        watching: bool = False,
    ) -> None:
        self.match = match
        self.slot = slot
        """None for a game that leaves no trace."""
        self.level_folder = level_folder
        self.returns_to = returns_to
        """If set, the label of a button that goes back to the screen beneath, in place of Home."""
        self.watching = watching
        """A replay: no person, bot or chance moves by itself."""
        self._thinking: Job[list[Move]] | None = None

    def save(self) -> None:
        if self.slot:
            self.slot.save(self.match.record())

    def play(self, move: Move) -> Step[S]:
        return self._saved([self.match.play(move)])[0]

    def play_chance(self) -> Step[S]:
        return self._saved([self.match.play_chance()])[0]

    def undo(self) -> None:
        self.match.undo()
        self._saved([])

    def redo(self) -> None:
        self.match.redo()
        self._saved([])

    def think(self, worker: Worker) -> bool:
        """Sets the bot to move thinking, if it is not yet. Says whether its plan is ready."""
        self._thinking = self._thinking or worker.submit(self.match.question().answer)
        return self._thinking.done

    def play_plan(self) -> Sequence[Step[S]]:
        assert self._thinking
        return self._saved(self.match.play_plan(self._thinking.result()))

    def stop_thinking(self) -> None:
        if self._thinking and not self._thinking.done:
            self._thinking.cancel()
        self._thinking = None

    def _saved(self, steps: Sequence[Step[S]]) -> Sequence[Step[S]]:
        self.stop_thinking()  # Any answer still to come is for a position that is gone.
        self.save()
        return steps
