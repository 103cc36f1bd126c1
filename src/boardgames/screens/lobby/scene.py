"""The match scene, with its host on the network."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from boardgames.engine.hosting.host import MatchHost
from boardgames.engine.hosting.options import allows_hints
from boardgames.engine.match import Match
from boardgames.engine.rules import Seat
from boardgames.net.remote_game import RemoteGame
from boardgames.screens.lobby.company import Company
from boardgames.screens.lobby.director import FriendsDirector
from boardgames.screens.lobby.sitting import Sitting
from boardgames.storage.store import Store
from boardgames.ui.match.director import Director
from boardgames.ui.match.scene import MatchMenus, MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action


class _RemoteSession(Session[Any]):
    """Its match has no moves until the end, when the host sends them all. The host saves it."""

    def __init__(self, game: RemoteGame) -> None:
        super().__init__(Match(game.game, game.level, game.players, 0), None, game.folder)
        self._game = game

    def host(self, store: Store, run: Callable[..., Any]) -> MatchHost[Any]:
        return cast(MatchHost[Any], self._game)


class FriendsScene(MatchScene):
    def __init__(self, sitting: Sitting, game: RemoteGame, menus: MatchMenus) -> None:
        self.sitting, self.game = sitting, game
        self.company = Company(sitting, game)
        self.missed_the_end: set[Seat] = set()
        """Those who were away when the game ended, and have not been back for their replay."""
        super().__init__(sitting.app, _RemoteSession(game), menus)

    def _new_director(self) -> Director:
        return FriendsDirector(self.controller, partial(self._menus.game_over, self), self.company)

    def _tools(self) -> list[Action]:
        tools = super()._tools()
        if allows_hints(self.client.options):
            return tools
        return [replace(tool, enabled=False, tip="Hints are off") if tool.key == "hint" else tool for tool in tools]

    def hear(self, seconds: float) -> None:
        """Called every frame, even under a menu."""
        away = {seat for seat, chair in self.sitting.chairs.items() if chair.state == "away"}
        if self.game.finished and self.session.match is not self.game.finished:
            self.session.match = self.game.finished
            self.missed_the_end |= away
        self.missed_the_end &= away
        self.company.hear(seconds, is_in_view=self.app.scene is self)
