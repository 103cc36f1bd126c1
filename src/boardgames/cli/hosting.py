"""What `serve` and `host` share: from their arguments to a server that listens."""

from argparse import Namespace
from typing import Any

from boardgames.engine.hosting.options import HINTS_OPTION
from boardgames.engine.hosting.shared_host import Run
from boardgames.engine.level import HUMAN, REMOTE, as_people
from boardgames.engine.match import Match
from boardgames.engine.players import is_bot_file
from boardgames.engine.seat_names import name_options, names_of_hosts
from boardgames.net.invitation import EVERYWHERE, LOOPBACK
from boardgames.net.opening import host_game, is_hosted, resume_game
from boardgames.net.server import Server
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.matches.records import is_record
from boardgames.storage.store import Store


def open_server(store: Store, arguments: Namespace, run: Run, *, has_screen: bool) -> Server:
    """Unless the players are named, every person is a friend, but for the first where the host has a screen."""
    library, roster, slot = store.library, arguments.players, None
    match: Match[Any]
    path = library.find(arguments.level)
    if store.saves.holds(path) or is_record(path):
        match, slot = store.saves.resume(path)
    else:
        level = library.read(path)
        people = as_people(roster or (REMOTE,) * len(level.default_players()))
        match = Match(store.catalog[level.game], level, people, 0, source=library.name_of(path, level.game))
    match.think_limit, folder = arguments.think_limit, folder_for(match, library)
    if slot and is_hosted(store, match):
        for bot in filter(is_bot_file, roster or ()):
            match.choose_bot_file(bot)
        where = {"bind": arguments.bind, "port": arguments.port}
        return resume_game(store, match, slot, run, folder=folder, has_screen=has_screen, **where)
    if roster:
        match.choose_players(as_people(roster))
    else:
        own = match.human_seats[:1] if has_screen else []
        roster = [REMOTE if one == HUMAN and seat not in own else one for seat, one in enumerate(match.players, 1)]
    if arguments.no_hints:
        match.options[HINTS_OPTION] = "off"
    if not slot:
        match.options |= name_options(names_of_hosts(roster, store.settings.player_names))
    bind = arguments.bind or (EVERYWHERE if has_screen else LOOPBACK)
    return host_game(store, match, roster, run, slot=slot, folder=folder, bind=bind, port=arguments.port)
