"""The host's side of a game in the window: the match, where it is saved, and where it was opened from."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Generic

from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.hosting.host import MatchHost
from boardgames.engine.hosting.replay_host import ReplayHost
from boardgames.engine.match import Match
from boardgames.engine.puzzles.daily import PUZZLE_OPTION
from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION, has_begun
from boardgames.engine.rules import Move, Rules, Step
from boardgames.engine.scenario.standing import GoalLine
from boardgames.engine.turns import S
from boardgames.engine.worker import Job, Work
from boardgames.storage.matches.kept_pictures import PictureKeeper
from boardgames.storage.matches.saves import Slot
from boardgames.storage.matches.scorekeeper import Scorekeeper
from boardgames.storage.store import Store

MoreGoals = Callable[[Rules[Any], Any], Sequence[GoalLine]]
Ends = tuple[MatchHost[Any], SeatClient[Any]]


@dataclass(eq=False)
class Session(Generic[S]):
    match: Match[S]
    slot: Slot | None = None
    """None for a game that leaves no trace."""
    level_folder: Path | None = None
    _: KW_ONLY
    returns_to: str = ""
    """If set, the label of a button that goes back to the screen beneath, in place of Home."""
    watching: bool = False
    """A replay: no person, bot or chance moves by itself."""
    reviewing: bool = False
    """A replay with the coach."""
    is_retry: bool = False
    """Its briefing has just been read."""
    light: tuple[int, int, int] | None = None
    """The colour of the lamp over the table, where a campaign gives the place its own."""
    more_goals: MoreGoals | None = None
    """A campaign's medals beyond the level's."""

    @property
    def opens_with_briefing(self) -> bool:
        match = self.match
        is_new = not (match.steps or self.watching or self.is_retry or TAKEN_OVER_OPTION in match.options)
        return is_new and bool(match.level.briefing.strip())

    def connect(self, store: Store, run: Callable[[Work[list[Move]]], Job[list[Move]]]) -> Ends:
        """From any thread: the client is told of every move so far."""
        host = self.host(store, run)
        client = host.connect()
        client.receive()
        return host, client

    def host(self, store: Store, run: Callable[[Work[list[Move]]], Job[list[Move]]]) -> MatchHost[S]:
        """One that saves and scores every change."""
        match, slot = self.match, self.slot
        if self.watching:
            return ReplayHost(match)
        if PUZZLE_OPTION in match.options and slot is None:
            return MatchHost(match, run, lambda _steps: store.puzzles.note(match))
        if slot is None:
            return MatchHost(match, run)
        scorekeeper = Scorekeeper(store.statistics, match, slot.path.stem)
        pictures = PictureKeeper(match.level, self.level_folder, slot.keep_pictures)
        pictures.look()

        def keep(steps: Sequence[Step[S]]) -> None:
            if slot.is_used or has_begun(match):
                pictures.look()
                slot.save(match.record())
            scorekeeper.note(steps)

        return MatchHost(match, run, keep)
