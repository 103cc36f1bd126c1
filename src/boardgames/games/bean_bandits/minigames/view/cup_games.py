"""The minigames as contests of a cup."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.engine.catalog import Contest
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.games.bean_bandits.minigames.entrants import Ranking, entrants_of, places
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene


class CupGame(MinigameScene):
    def __init__(
        self, name: str, players: Sequence[str], names: Sequence[str], report: Callable[[tuple[int, ...]], object]
    ) -> None:
        def report_places(ranking: Ranking) -> None:
            report(tuple(place for _, place in sorted(places(ranking).items())))

        super().__init__(name, entrants_of(players, lambda seat: names[seat - 1]), Rng(fresh_seed()), report_places)

    def podium(self) -> PodiumScene:
        ranking, results = self.game.ranking(), self.game.results()
        stake = "These places count for the cup."
        return PodiumScene(self.name, self.entrants, ranking, results, on_continue=self.close, stake=stake)


CONTESTS = [
    Contest(name, kind.title, kind.goal, kind.sprite, range(2, 5), partial(CupGame, name))
    for name, kind in KINDS.items()
]
