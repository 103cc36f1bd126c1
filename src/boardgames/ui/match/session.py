"""A match as the window plays it: saved after every move, with bots thinking in another process."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic

from boardgames.engine.match import Match, Step
from boardgames.engine.replay_cursor import has_begun
from boardgames.engine.rules import Move
from boardgames.engine.turns import S
from boardgames.engine.worker import Job, Worker
from boardgames.storage.matches.saves import Slot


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
        self.on_played: Callable[[Sequence[Step[S]]], None] = lambda _steps: None
        """Told of every change to the match, with the steps that are new."""
        self._thinking: Job[list[Move]] | None = None

    def save(self) -> None:
        if self.slot and (self.slot.is_used or has_begun(self.match)):
            self.slot.save(self.match.record())

    def play(self, move: Move) -> Step[S]:
        return self.keep([self.match.play(move)])[0]

    def play_chance(self) -> Step[S]:
        return self.keep([self.match.play_chance()])[0]

    def undo(self) -> None:
        self.match.undo()
        self.keep([])

    def redo(self) -> None:
        self.match.redo()
        self.keep([])

    def count_hint(self) -> None:
        self.match.hints += 1
        self.save()

    def think(self, worker: Worker) -> bool:
        """Sets the bot to move thinking, if it is not yet. Says whether its plan is ready."""
        self._thinking = self._thinking or worker.submit(self.match.question().answer)
        return self._thinking.done

    def play_plan(self) -> Sequence[Step[S]]:
        assert self._thinking
        return self.keep(self.match.play_plan(self._thinking.result()))

    def stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def keep(self, steps: Sequence[Step[S]]) -> Sequence[Step[S]]:
        """Saves steps that the match has just played."""
        self.stop_thinking()  # Any answer still to come is for a position that is gone.
        self.save()
        self.on_played(steps)
        return steps
