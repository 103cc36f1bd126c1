"""The screens that a game leads to."""

from boardgames.engine.puzzles.daily import PUZZLE_OPTION
from boardgames.screens.campaign.debrief import debrief
from boardgames.screens.cup.result import CupResult
from boardgames.screens.match.bot_trouble import BotTrouble
from boardgames.screens.match.briefing import Briefing
from boardgames.screens.match.leaving import leave_tutorial, play_again, way_out
from boardgames.screens.match.pause import PauseMenu
from boardgames.screens.match.result import ResultScreen
from boardgames.screens.menus.replays import take_over
from boardgames.screens.puzzles.result import PuzzleResult
from boardgames.storage.matches.cup import CUP_OPTION
from boardgames.ui.match.scene import MatchScene


class Menus:
    skip_tutorial = staticmethod(leave_tutorial)
    take_over = staticmethod(take_over)

    def pause(self, scene: MatchScene) -> None:
        scene.app.push(PauseMenu(scene))

    def briefing(self, scene: MatchScene) -> None:
        scene.app.push(Briefing(scene.stage, "Back"))

    def same_seed(self, scene: MatchScene) -> None:
        play_again(scene, same_seed=True)

    def leave(self, scene: MatchScene) -> None:
        way_out(scene).run()

    def game_over(self, scene: MatchScene) -> None:
        own = scene.client.game.debrief
        if PUZZLE_OPTION in scene.client.options and not scene.session.slot:
            scene.app.push(PuzzleResult(scene))
        elif not ((own and own.load()(scene)) or debrief(scene)):
            is_in_cup = CUP_OPTION in scene.client.options and scene.session.returns_to
            scene.app.push(CupResult(scene) if is_in_cup else ResultScreen(scene))

    def bot_failed(self, scene: MatchScene) -> None:
        scene.app.push(BotTrouble(scene))
