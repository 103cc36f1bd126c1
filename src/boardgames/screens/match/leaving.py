"""The ways out of a game, which the pause menu and the result share."""

from functools import partial
from typing import Any, Final

from boardgames.engine.campaign.progress import ONE_TRY_OPTION
from boardgames.engine.hosting.options import for_another_game
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION
from boardgames.engine.rng import fresh_seed
from boardgames.engine.rules import CHANCE
from boardgames.engine.tutorial import STEP_OPTION
from boardgames.screens.library.setup import options_of, start_at_once
from boardgames.screens.menus.replays import players_here
from boardgames.storage.matches.kept_pictures import is_its_source
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action

SAME_SEED_OPTION: Final = "same-seed"


def play_again(scene: MatchScene, *, same_seed: bool = False) -> None:
    """The same level, players and options, as a rule with a new seed. A saved game gets a save of its own."""
    app, old, session = scene.app, scene.session.match, scene.session
    options = {
        key: value
        for key, value in for_another_game(old.options).items()
        if key not in (STEP_OPTION, TAKEN_OVER_OPTION)
    }
    if session.watching:  # It may be a friend's game, or a mission: only the set-up's choices carry over.
        set_up = [option.key for option in options_of(app.store, old.game, old.level)]
        options = {key: value for key, value in options.items() if key in set_up}
    seed = old.seed if same_seed or SAME_SEED_OPTION in options else fresh_seed()
    match: Match[Any] = Match(old.game, old.level, players_here(old), seed, source=old.source, options=options)
    match.level_id = old.level_id
    if session.watching and not is_its_source(old, app.store.library):
        match.source = match.level_id = ""  # Or a win would be marked on whatever has that name here.
    match.keep_bots_of(old)
    is_kept = session.slot or (session.watching and not session.returns_to)
    slot = app.store.saves.new_slot(old.game.id) if is_kept else None
    app.remove(scene)
    app.navigator.play(Session(match, slot, session.level_folder, returns_to=session.returns_to, is_retry=True))


def restarts(scene: MatchScene) -> list[Action]:
    """The same luck is offered only where there has been some, and a plain restart would change it."""
    match = scene.session.match
    if scene.session.watching or ONE_TRY_OPTION in match.options:
        return []
    restart = Action("Restart", partial(play_again, scene), "restart")
    is_scripted = match.level.tutorial or match.level.is_puzzle or SAME_SEED_OPTION in match.options
    has_other_luck = TAKEN_OVER_OPTION in match.options  # Its first moves were rolled from another seed.
    if is_scripted or has_other_luck or not any(step.seat == CHANCE for step in match.steps):
        return [restart]
    tip = "Restart with the same dice and cards, for as long as you play the same moves"
    return [restart, Action("Same luck", partial(play_again, scene, same_seed=True), "dice", tip=tip)]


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
