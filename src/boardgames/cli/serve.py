"""`boardgames serve`: a host without a window."""

import sys
import threading
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from boardgames.cli.common import print_json
from boardgames.cli.endings import ending_by
from boardgames.cli.hosting import open_server
from boardgames.cli.serve_cup import open_cup
from boardgames.engine.errors import WrongCall
from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.rules import Outcome
from boardgames.engine.wording import listed, printable
from boardgames.engine.worker import Worker
from boardgames.games import CATALOG
from boardgames.net.hosted import paths_of
from boardgames.net.invitation import LOOPBACK
from boardgames.net.protocol import Chair
from boardgames.net.server import Server
from boardgames.storage.folders import data_folder
from boardgames.storage.store import Store

_LAST_CALL: Final = 60.0
"""Seconds for which a finished game waits for a guest who was dropped."""


def run(arguments: Namespace) -> int:
    store, worker, told_to_end = Store(CATALOG, data_folder()), Worker(), threading.Event()
    if arguments.players and HUMAN in arguments.players:
        raise WrongCall("serve has no window for a human; name that seat remote, or use `host`")
    server = open_cup(store, arguments, worker.submit) or open_server(store, arguments, worker.submit, has_screen=False)
    try:
        with ending_by(told_to_end.set):
            _announce(server, arguments.json)
            _serve(server, store, told_to_end, arguments.json)
    finally:
        server.close(keep_lobby=any(server.hosted.tokens))
        worker.close()
        store.writer.close()
        _print_notices(store)
    return 0


def _announce(server: Server, as_json: bool) -> None:
    invitations = [str(invitation) for invitation in server.invitations()]
    if as_json:
        print_json({"port": server.hosted.port, "code": server.hosted.code})
    else:
        what = "a cup" if server.hosted.cup else f"{server.match.game.title}, {server.match.level.name}"
        print(printable(f"Hosting {what}. Friends can join with:"))
        print(*(f"  boardgames join {invitation}" for invitation in invitations), sep="\n")
        if server.hosted.bind == LOOPBACK:
            print("Only this machine can reach that. To let others in, add --bind 0.0.0.0.")
    sys.stdout.flush()


def _serve(server: Server, store: Store, told_to_end: threading.Event, as_json: bool) -> None:
    """Until the game is over and its players have left."""
    chairs, save, ended, last_needed = server.chairs(), None, None, time.monotonic()
    while not told_to_end.is_set():
        cup = server.hosted.cup
        if save != (path := paths_of(store, cup.id)[0] if cup else server.slot.path):
            save = path
            _say({"save": str(save)} if as_json else f"The game is saved in {save}")
        server.poll(0.1)
        if server.can_start:
            server.start()
        if server.host.bot_failure:
            raise server.host.bot_failure
        _print_notices(store)
        if not as_json:
            _tell_arrivals(chairs, chairs := server.chairs())
        if not (outcome := _outcome(server)):
            last_needed = time.monotonic()
            continue
        if ended is not server.match:
            ended = server.match
            _say({"winners": outcome.winners} if as_json else outcome.reason)
        friends = {seat: chair.state for seat, chair in enumerate(server.chairs(), start=1) if chair.player == REMOTE}
        if "here" in friends.values():
            last_needed = time.monotonic()
        elif friends.keys() <= server.departed or time.monotonic() - last_needed > _LAST_CALL:
            return


def _outcome(server: Server) -> Outcome | None:
    if not (cup := server.hosted.cup):
        return server.match.outcome
    champions = [one for one in cup.standings() if one.place == 1]
    words = f"The cup goes to {listed([one.player.name for one in champions])}."
    return Outcome(tuple(one.seat for one in champions), words) if cup.is_over else None


def _tell_arrivals(before: Sequence[Chair], now: Sequence[Chair]) -> None:
    for seat, (old, new) in enumerate(zip(before, now, strict=True), start=1):
        if old.state != new.state:
            _say(
                f"Seat {seat}: {new.name or old.name or 'a guest'} {'is here' if new.state == 'here' else 'has left'}."
            )


def _say(news: object) -> None:
    print(printable(news)) if isinstance(news, str) else print_json(news)
    sys.stdout.flush()


def _print_notices(store: Store) -> None:
    while store.writer.notices:
        print(store.writer.notices.popleft(), file=sys.stderr)
