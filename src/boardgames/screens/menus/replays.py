"""Watching a finished game, and taking over from it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from boardgames.engine.hosting.options import NETWORK_OPTION, seats_here
from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import branch
from boardgames.engine.seat_names import name_options, names_in, names_of_people
from boardgames.screens.library.setup import options_of
from boardgames.screens.match.opening import go_through
from boardgames.ui.app import App
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


def watch(
    app: App, match: Match[Any], level_folder: Path | None, returns_to: str = "", reviewing: bool = False
) -> None:
    """`returns_to` is set for the replay of a play-test, and is passed on to any game taken over from it."""
    session = Session(match.fork(), None, level_folder, returns_to=returns_to, watching=True, reviewing=reviewing)
    app.navigator.play(session)


def players_here(match: Match[Any]) -> tuple[str, ...]:
    """For playing it again at this screen: bots sit in for the friends who were at other machines."""
    if NETWORK_OPTION not in match.options or not (here := seats_here(match.options, len(match.players))):
        return match.players
    return tuple(
        match.game.usual_bot(seat) if player == HUMAN and seat not in here else player
        for seat, player in enumerate(match.players, start=1)
    )


def take_over(scene: MatchScene) -> None:
    """People keep their seats. In a game of bots, the player chooses one."""
    players = players_here(scene.session.match)
    if HUMAN in players:
        _play_on(scene, players)
        return
    answers = [
        Action(
            scene.stage.seat_name(index + 1), partial(_play_on, scene, (*players[:index], HUMAN, *players[index + 1 :]))
        )
        for index in range(len(players))
    ]
    scene.app.push(Dialog("Take over", "Whose seat will you take? The other bots play on.", *answers))


def _play_on(scene: MatchScene, players: Sequence[str]) -> None:
    app, watched = scene.app, scene.session.match
    # Only the set-up's choices carry over: the new game is no mission of a campaign, whatever the old one was.
    set_up = [option.key for option in options_of(app.store, watched.game, watched.level)]
    go_through(app, watched, partial(branch, watched, players, set_up), partial(_open_branch, scene))


def _open_branch(scene: MatchScene, match: Match[Any]) -> None:
    app, watched, players = scene.app, scene.session, match.players
    match.options |= name_options(names_of_people(players, names_in(watched.match.options, len(players))))
    slot = None if watched.returns_to else app.store.saves.new_slot(match.game.id)
    session = Session(match, slot, watched.level_folder, returns_to=watched.returns_to)
    # Watched from a result, the replay lies two scenes above the finished game. That goes, unless friends are in it.
    finished = app.beneath(app.beneath(scene))
    is_done_with = isinstance(finished, MatchScene) and NETWORK_OPTION not in finished.client.options
    app.remove(finished if is_done_with and finished is not app.scene else scene)
    app.navigator.play(session)
    app.notify("A new game begins from this position.")
