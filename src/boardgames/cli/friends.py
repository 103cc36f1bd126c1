"""`boardgames host` and `boardgames join`: a game with friends, in a window."""

from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from boardgames.cli.hosting import open_server
from boardgames.cli.window import open_window
from boardgames.engine.errors import WrongCall
from boardgames.engine.worker import Worker
from boardgames.games import CATALOG
from boardgames.net.failures import NetFailure
from boardgames.net.invitation import EVERYWHERE, read_invitation
from boardgames.storage.folders import data_folder
from boardgames.storage.store import Store

if TYPE_CHECKING:
    from boardgames.screens.router import Router


def run(arguments: Namespace) -> int:
    """A mistake is found first, so that it never flashes a window."""
    store = Store(CATALOG, data_folder())
    return _host(store, arguments) if arguments.command == "host" else _join(store, arguments)


def _host(store: Store, arguments: Namespace) -> int:
    with closing(Worker(notify=store.writer.notices.append)) as worker:
        server, is_shown = open_server(store, arguments, worker.submit, has_screen=True), False

        def show(router: "Router") -> None:
            from boardgames.screens.lobby.opening import open_lobby

            nonlocal is_shown
            open_lobby(router.app, server)
            is_shown = True
            print(f"Friends can join with: boardgames join {server.invitations()[0]}", flush=True)

        try:
            return open_window(store, arguments.size, show, arguments.bind or EVERYWHERE)
        finally:
            if not is_shown:  # Otherwise the lobby has closed it.
                server.close()
                store.writer.close()


def _join(store: Store, arguments: Namespace) -> int:
    try:
        invitation = read_invitation(" ".join(arguments.invitation))
    except NetFailure as failure:
        raise WrongCall(str(failure)) from None

    def show(router: "Router") -> None:
        from boardgames.screens.lobby.opening import join

        join(router.app, invitation, arguments.name, arguments.watch)

    return open_window(store, arguments.size, show)
