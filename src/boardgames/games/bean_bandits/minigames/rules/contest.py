"""One playing of a minigame: the game, and the bots that take part."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits.minigames.entrants import Entrant, Ranking
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.rules.minigame import Keys

CLUMSINESS: Final = {"random": 2, "easy": 2, "normal": 1, "hard": 0.5, "expert": 0.3}


def clumsiness_of(player: str) -> float:
    """A bot file chooses only moves, so the normal bot plays its minigames. It also stands in for a person."""
    return CLUMSINESS.get(player, CLUMSINESS["normal"])


class Contest:
    def __init__(self, name: str, entrants: Sequence[Entrant], rng: Rng) -> None:
        # Each bot has a generator of its own, so that who plays changes nothing that is dealt.
        seed = rng.below(1_000_000_000)
        self.game = KINDS[name].rules_type.load()(sorted(entrant.seat for entrant in entrants), Rng(seed, name))
        self._bots = {
            entrant.seat: self.game.bot(entrant.seat, clumsiness_of(entrant.player), Rng(seed, "bot", entrant.seat))
            for entrant in entrants
            if not entrant.is_human
        }

    def step(self, people: Mapping[Seat, Keys]) -> list[Event]:
        return self.game.step({**people, **{seat: bot() for seat, bot in self._bots.items()}})

    def play_out(self) -> Ranking:
        """Runs to the end at once, with any people idle."""
        while not self.game.over:
            self.step({})
        return self.game.ranking()
