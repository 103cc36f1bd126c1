"""Answers scenes' requests to go somewhere.

Screens, and whatever plays a game, are imported when first needed, which keeps the way to the home screen short.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames.engine.errors import UserError
from boardgames.engine.level import REMOTE, Level, as_people, plays_alike
from boardgames.storage.matches.cup import CUP_OPTION, Fixture, Player
from boardgames.storage.matches.saves import Slot
from boardgames.ui.app import App
from boardgames.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from boardgames.engine.match import Match
    from boardgames.engine.progress import Progress
    from boardgames.storage.levels.library import Library
    from boardgames.ui.match.session import Ends, Session


class Router:
    def __init__(self, app: App, bind: str = "127.0.0.1", port: int | None = 0) -> None:
        """A game with friends listens at `bind` and `port`. With no port, it takes the usual one if that is free."""
        self.app = app
        self._bind, self._port = bind, port

    def home(self) -> None:
        if len(self.app.stack) > 1:
            self.app.remove(self.app.stack[1])

    def start(
        self,
        level: Level,
        players: Sequence[str],
        *,
        source: str = "",
        options: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        from boardgames.engine.match import Match
        from boardgames.engine.rng import fresh_seed
        from boardgames.engine.seat_names import name_options, names_of_hosts
        from boardgames.storage.matches.bot_files import choose_set_up_bots

        game = self.app.store.catalog[level.game]
        seed = fresh_seed() if seed is None else seed
        people = as_people(players)
        match: Match[Any] = Match(game, level, people, seed, source=source, options=options)
        choose_set_up_bots(match, self.app.store.folder)
        if REMOTE in players:
            from boardgames.screens.lobby.opening import host

            match.options |= name_options(names_of_hosts(players, self.app.store.settings.player_names))
            host(self.app, match, players, self._bind, self._port)
        else:
            self.open_match(match)

    def rejoin(self, invitation: str) -> None:
        from boardgames.net.invitation import read_invitation
        from boardgames.screens.lobby.opening import join

        try:
            join(self.app, read_invitation(invitation))
        except UserError as error:
            self.app.push(Dialog("Cannot rejoin this game", str(error), dismiss="OK"))

    def open_match(self, match: Match[Any], slot: Slot | None = None) -> None:
        from boardgames.ui.match.session import Session

        store = self.app.store
        folder = store.library.folder_of(match.source)
        if match.outcome and slot and not slot.is_used:  # Somebody else's finished game.
            self.play(Session(match, None, folder, watching=True))
        else:
            self.play(Session(match, slot or store.saves.new_slot(match.game.id), folder))

    def play(self, session: Session[Any]) -> None:
        from boardgames.engine.campaign.progress import MISSION_OPTION
        from boardgames.screens.match.briefing import Briefing
        from boardgames.screens.match.menus import Menus
        from boardgames.screens.match.opening import go_through
        from boardgames.storage.matches.kept_pictures import folder_for
        from boardgames.ui.match.scene import MatchScene

        if MISSION_OPTION in session.match.options:
            from boardgames.screens.campaign.launching import set_the_scene

            set_the_scene(self.app.store, session)
        if session.match.pictures:
            session.level_folder = folder_for(session.match, self.app.store.library)
        if session.slot:
            session.match.level_id = session.match.level_id or _level_id(session.match, self.app.store.library)
            _name_the_people(session.match, self.app.store.settings.player_names)

        def show(ends: Ends) -> None:
            self.app.push(scene := MatchScene(self.app, session, Menus(), ends))
            if session.opens_with_briefing:
                self.app.push(Briefing(scene.stage, "Begin"))

        go_through(self.app, session.match, lambda _: session.connect(self.app.store, self.app.submit), show)

    def open_file(self, path: Path) -> None:
        from boardgames.screens.match.opening import read_file
        from boardgames.storage.levels.library import is_campaign

        if getattr(self.app.scene, "takes_file", lambda _: False)(path):
            return
        try:
            if path.suffix.lower() == ".zip":
                from boardgames.screens.packs.packs_page import import_pack

                import_pack(self.app, path)
            elif is_campaign(path):
                self._open_campaign(path)
            else:
                read_file(self.app, path, partial(self._read_game, path), lambda begin: begin())
        except UserError as error:
            self.app.push(Dialog("Cannot open this file", str(error), dismiss="OK"))

    def _read_game(self, path: Path, progress: Progress) -> Callable[[], None]:
        """From any thread. Gives what opens the record or the level."""
        from boardgames.storage.matches.records import is_record

        store = self.app.store
        if store.saves.holds(path) or is_record(path):
            return partial(self.resume, *store.saves.resume(path, progress))
        level = store.library.read(path)
        players = store.catalog[level.game].default_players(level)
        return partial(self.start, level, players, source=store.library.name_of(path, level.game))

    def _open_campaign(self, path: Path) -> None:
        from boardgames.screens.campaign.map import CampaignMap
        from boardgames.storage.campaigns.reading import read_campaign

        if entry := self.app.store.campaigns.at(path, read_campaign(path, self.app.store.library).game.id):
            self.app.push(CampaignMap(entry))

    def resume(self, match: Match[Any], slot: Slot) -> None:
        """The game that a cup is waiting for goes on in that cup, and one with friends may be hosted again."""
        from boardgames.engine.hosting.options import NETWORK_OPTION

        cup = self.app.store.cups.unfinished
        if cup and not cup.is_with_friends and match.options.get(CUP_OPTION) == cup.next_mark and not match.outcome:
            from boardgames.screens.cup.playing import open_game

            self.cup()
            open_game(self.app, match, slot)
        elif NETWORK_OPTION in match.options and not match.outcome:
            from boardgames.screens.lobby.opening import offer_to_host

            offer_to_host(self.app, match, slot, partial(self.open_match, match, slot))
        else:
            self.open_match(match, slot)

    def cup(self, afresh: bool = False) -> None:
        from boardgames.screens.cup.setup_page import CupSetup
        from boardgames.screens.cup.standings_page import StandingsPage

        cup = None if afresh else self.app.store.cups.unfinished
        if cup and cup.is_with_friends:
            from boardgames.screens.lobby.opening import offer_to_host_cup

            offer_to_host_cup(self.app, cup)
        else:
            self.app.push(StandingsPage() if cup else CupSetup())

    def host_cup(self, players: Sequence[Player], fixtures: Sequence[Fixture]) -> None:
        from boardgames.screens.lobby.opening import host_a_cup

        host_a_cup(self.app, players, fixtures, self._bind, self._port)

    def campaign(self, game_id: str) -> None:
        from boardgames.screens.campaign.map import CampaignMap

        if entry := self.app.store.campaigns.current(game_id):
            self.app.push(CampaignMap(entry))
        else:
            self.campaigns(game_id)

    def campaigns(self, game_id: str) -> None:
        from boardgames.screens.campaign.campaigns_page import CampaignsPage
        from boardgames.screens.campaign.map import CampaignMap

        while isinstance(self.app.scene, CampaignMap | CampaignsPage):  # They lead to each other, and must not pile up.
            self.app.remove(self.app.scene)
        self.app.push(CampaignsPage(self.app.store.catalog[game_id]))

    def rules(self, level: Level, level_folder: Path | None = None) -> None:
        from boardgames.screens.menus.rules import RulesPage

        self.app.push(RulesPage(self.app.store.catalog[level.game], level, level_folder))

    def settings(self) -> None:
        from boardgames.screens.menus.settings import SettingsPage

        self.app.push(SettingsPage())


def _name_the_people(match: Match[Any], names: Sequence[str]) -> None:
    """Only as a game begins: whoever sits in its seats later, it stays theirs."""
    from boardgames.engine.seat_names import name_options, names_in, names_of_people

    if not match.steps and not any(names_in(match.options, len(match.players))):
        match.options |= name_options(names_of_people(match.players, names))


def _level_id(match: Match[Any], library: Library) -> str:
    """A game that began earlier may be of a level whose name has since gone to another."""
    try:
        is_same = not match.steps or match.options or plays_alike(library.read(library.find(match.source)), match.level)
    except UserError:
        return ""
    return library.id_of(match.source) if is_same else ""
