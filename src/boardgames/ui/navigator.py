"""Where a scene may ask to go. The screens answer, so that no game has to import one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from boardgames.engine.level import Level

if TYPE_CHECKING:  # The home screen has no use for it.
    from boardgames.storage.matches.cup import Fixture, Player
    from boardgames.ui.match.session import Session


class Navigator(Protocol):
    def home(self) -> None: ...

    def start(
        self,
        level: Level,
        players: Sequence[str],
        *,
        source: str = "",
        options: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        """Opens a new match, with a save of its own, on top of the stack. With a `REMOTE` player, its lobby."""

    def play(self, session: "Session[Any]") -> None:
        """Opens a session that the caller has made, on top of the stack."""

    def open_file(self, path: Path) -> None:
        """Plays a level, or resumes a record."""

    def rejoin(self, invitation: str) -> None:
        """Goes back to a seat in a friend's game."""

    def cup(self, afresh: bool = False) -> None:
        """The unfinished cup, or else the set-up of a new one."""

    def host_cup(self, players: Sequence["Player"], fixtures: Sequence["Fixture"]) -> None:
        """Opens the lobby of a new cup with friends."""

    def campaign(self, game_id: str) -> None:
        """The map of the one that is under way, or the list if the game has none."""

    def campaigns(self, game_id: str) -> None: ...

    def rules(self, level: Level, level_folder: Path | None = None) -> None: ...

    def settings(self) -> None: ...
