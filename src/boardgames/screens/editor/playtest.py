"""Playing the level that is being edited, in a game that leaves no save and no statistic."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.review import SOLUTION_SEED, solution_fault
from boardgames.engine.level import Level
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.engine.rules import CHANCE, Move, Rules
from boardgames.screens.library.setup import options_of, players_for, remembered, value_of
from boardgames.screens.match.leaving import SAME_SEED_OPTION
from boardgames.storage.matches.bot_files import choose_set_up_bots
from boardgames.ui.app import App
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session


class PlayTest:
    """Opens the game at once, with the players last set up. No option may change the level that is being tested."""

    def __init__(self, app: App, draft: LevelDraft, level: Level, folder: Path) -> None:
        game, setup = draft.game, remembered(app.store, draft.game)
        players = players_for(game, level, setup)
        options = {o.key: value_of(o, setup) for o in options_of(app.store, game, level) if o.apply is None}
        seed, rules = fresh_seed(), game.rules.load()(level, len(players))
        # Dice and draws must differ from test to test. Without them, the opponent plays as it will against a solution.
        if tuple(players) == game.default_players(level) and type(rules).roll is Rules.roll:
            seed, options[SAME_SEED_OPTION] = SOLUTION_SEED, "yes"
        self._draft = draft
        self._match: Match[Any] = Match(game, level, players, seed, options=options)
        choose_set_up_bots(self._match, app.store.folder)
        self._holds: dict[tuple[Move, ...], bool] = {}
        self._app, self._depth = app, len(app.stack)
        app.navigator.play(Session(self._match, None, folder, returns_to="Back to editor"))
        app.every_frame.append(self._follow)

    def _follow(self, _seconds: float) -> None:
        """Restart and Again put a new match in its place."""
        stack = self._app.stack
        if len(stack) <= self._depth:
            self._app.every_frame = [chore for chore in self._app.every_frame if chore != self._follow]
        elif isinstance(scene := stack[self._depth], MatchScene) and scene.session.match.level is self._match.level:
            self._match = scene.session.match

    def win_on(self, draft: LevelDraft) -> tuple[Move, ...]:
        """Seat 1's moves, if they beat this very level's own opponent, owed nothing to chance, and will hold."""
        match = self._match
        if draft is not self._draft or not match.outcome or match.outcome.winners != (1,):
            return ()
        opponents = match.game.default_players(match.level)[1:]
        if match.players[1:] != opponents or any(step.seat == CHANCE for step in match.steps):
            return ()
        win = tuple(step.move for step in match.steps if step.seat == 1)
        if win not in self._holds:
            is_as_checked = match.seed == SOLUTION_SEED and not match.level.tutorial
            self._holds[win] = is_as_checked or not solution_fault(match.game, replace(match.level, solution=win))
        return win if self._holds[win] else ()
