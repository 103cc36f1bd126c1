"""The ways out of a game, which the pause menu and the result share."""

from typing import Any, Final

from boardgames.engine.hosting.options import for_another_game
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION
from boardgames.engine.rng import fresh_seed
from boardgames.engine.tutorial import STEP_OPTION
from boardgames.screens.library.setup import start_at_once
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action

SAME_SEED_OPTION: Final = "same-seed"


def play_again(scene: MatchScene) -> None:
    """The same level, players and options, as a rule with a new seed. A saved game gets a save of its own."""
    app, old, session = scene.app, scene.session.match, scene.session
    options = {
        key: value
        for key, value in for_another_game(old.options).items()
        if key not in (STEP_OPTION, TAKEN_OVER_OPTION)
    }
    seed = old.seed if SAME_SEED_OPTION in options else fresh_seed()
    match: Match[Any] = Match(old.game, old.level, old.players, seed, source=old.source, options=options)
    match.level_id = old.level_id
    match.keep_bots_of(old)
    slot = app.store.saves.new_slot(old.game.id) if session.slot else None
    app.remove(scene)
    app.navigator.play(Session(match, slot, session.level_folder, returns_to=session.returns_to, is_retry=True))


def leave_tutorial(scene: MatchScene) -> None:
    """For a real game. A tutorial that was given up is not kept, or the home screen would offer to continue it."""
    app, session = scene.app, scene.session
    scene.close()
    if session.slot and not scene.session.match.outcome:
        app.store.saves.delete(session.slot.path)
    if not session.returns_to:
        start_at_once(app, scene.session.match.game)


def way_out(scene: MatchScene) -> Action:
    if scene.session.returns_to:
        return Action(scene.session.returns_to, scene.close, "back")
    return Action("Home", scene.app.navigator.home, "home")
