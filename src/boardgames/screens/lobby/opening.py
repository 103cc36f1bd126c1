"""The ways into a lobby: hosting a new game or a saved one, and joining."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from boardgames.engine.errors import UserError
from boardgames.engine.match import Match
from boardgames.engine.seat_names import name_at
from boardgames.net.failures import NetFailure
from boardgames.net.guest import Guest
from boardgames.net.invitation import Invitation
from boardgames.net.opening import host_cup, host_game, is_hosted, resume_cup, resume_game
from boardgames.net.server import Server
from boardgames.screens.lobby.lobby import Lobby
from boardgames.screens.lobby.sitting import Sitting, sentence
from boardgames.storage.matches.cup import Cup, Fixture, Player
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.matches.saves import Slot
from boardgames.ui.app import App
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


def open_lobby(app: App, server: Server) -> Lobby:
    app.push(lobby := Lobby(Sitting(app, server.join_here(live=True), server)))
    return lobby


def host(app: App, match: Match[Any], roster: Sequence[str], bind: str, port: int | None) -> None:
    folder = folder_for(match, app.store.library)
    try:
        server = host_game(app.store, match, roster, app.worker.submit, folder=folder, bind=bind, port=port)
        open_lobby(app, server).has_set_up = True
    except UserError as error:
        app.push(Dialog("Cannot host this game", sentence(error), dismiss="OK"))


def offer_to_host(app: App, match: Match[Any], slot: Slot, play_here: Callable[[], None]) -> None:
    """For an unfinished save of a game between machines. Nothing listens until the player has answered."""
    if not is_hosted(app.store, match):
        play_here()
        return
    message = "Host it again, and your friends return with the same invitation. Or play every seat at this screen."
    again = Action("Host again", partial(host_again, app, match, slot), "friends", primary=True, default=True)
    app.push(Dialog("A game with friends", message, Action("Play on here", play_here, "person"), again))


def host_again(app: App, match: Match[Any], slot: Slot, port: int | None = None) -> None:
    folder = folder_for(match, app.store.library)
    _reopen(app, partial(resume_game, app.store, match, slot, app.worker.submit, folder=folder), port)


def host_a_cup(app: App, players: Sequence[Player], fixtures: Sequence[Fixture], bind: str, port: int | None) -> None:
    try:
        server = host_cup(app.store, players, fixtures, app.worker.submit, bind, port)
    except UserError as error:
        app.push(Dialog("Cannot host this cup", sentence(error), dismiss="OK"))
    else:
        app.navigator.home()
        open_lobby(app, server)


def offer_to_host_cup(app: App, cup: Cup) -> None:
    resume = partial(resume_cup, app.store, cup.id, app.worker.submit)
    again = Action("Host again", partial(_reopen, app, resume), "friends", primary=True, default=True)
    message = f"You have played {cup.played} of its {len(cup.fixtures)} games. Friends return with the same invitation."
    app.push(Dialog("A cup with friends", message, Action("New cup", partial(app.navigator.cup, True), "plus"), again))


def _reopen(app: App, resume: Callable[..., Server], port: int | None = None) -> None:
    try:
        open_lobby(app, resume(port=port))
    except UserError as error:
        if isinstance(error, NetFailure) and error.kind == "port-in-use":
            message = f"{sentence(error)} On another port, your friends need the new invitation."
            other = Action("Use another port", partial(_reopen, app, resume, 0), primary=True)
            app.push(Dialog("Cannot host this game", message, other))
        else:
            app.push(Dialog("Cannot host this game", sentence(error), dismiss="OK"))


def join(app: App, invitation: Invitation, name: str | None = None, watch: bool = False) -> None:
    """By default, under the name of whoever has the first seat at this machine."""
    known_as = name_at(app.store.settings.player_names, 1) if name is None else name

    def dial(watch: bool) -> Guest:
        return Guest(app.store, invitation, known_as, watch=watch, ready=False, live=True)

    app.push(Lobby(Sitting(app, dial(watch)), dial, watch))
