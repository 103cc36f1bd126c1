"""The end of a try at a puzzle."""

from functools import partial

from boardgames.engine.catalog import GameInfo
from boardgames.engine.puzzles.daily import ENDLESS, PUZZLE_OPTION
from boardgames.engine.wording import counted
from boardgames.screens.match.leaving import play_again
from boardgames.screens.match.result import ResultScreen
from boardgames.screens.puzzles.page import PuzzlesPage
from boardgames.storage.matches.puzzle_book import today
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets.buttons import Action


class PuzzleResult(ResultScreen):
    def __init__(self, scene: MatchScene) -> None:
        super().__init__(scene)
        book, game, mark = scene.app.store.puzzles, scene.client.game, scene.client.options[PUZZLE_OPTION]
        self._is_endless, self._is_solved = mark == ENDLESS, self.outcome.winners == (1,)
        self.headline = "Solved!" if self._is_solved else "Not this time"
        self.standings.is_listed = False
        if not self._is_solved:
            self.standings.places = []
            self.outcome = self.outcome._replace(winners=())  # A flag, and no trophy for the other side.
            self.story = "There is a way. If you are stuck, a hint shows where to start."
        if self._is_endless:
            self.notes = [f"Your puzzle rating is {book.track(game.id).rating}"]
        elif self._is_solved:
            self.notes = [f"{counted(book.streak(today()), 'day')} in a row"]

    def _looks_back(self) -> list[Action]:
        return []

    def _go_to(self, game: GameInfo, mark: str) -> None:
        self.app.remove(self._scene)
        if isinstance(page := self.app.scene, PuzzlesPage):
            page.play(game, mark)

    def _skip(self) -> None:
        self.app.store.puzzles.skip(self._scene.client.game.id)
        self._go_to(self._scene.client.game, ENDLESS)

    def _ways_on(self) -> list[Action]:
        store, day, game = self.app.store, today().isoformat(), self._scene.client.game
        unsolved = [
            other for other in store.catalog.values() if other.puzzles and day not in store.puzzles.track(other.id).days
        ]
        if not self._is_solved:
            best = Action("Try again", partial(play_again, self._scene), "restart")
        elif unsolved and not self._is_endless:
            best = Action("Next puzzle", partial(self._go_to, unsolved[0], day), "next")
        else:
            best = Action("Next puzzle" if self._is_endless else "Endless", partial(self._go_to, game, ENDLESS), "next")
        skip = [Action("Skip it", self._skip, "skip-forward")] if self._is_endless and not self._is_solved else []
        return [best, *skip]
