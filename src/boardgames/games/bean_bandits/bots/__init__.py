"""Every Bean Bandits bot, by name."""

from functools import partial
from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.games.bean_bandits.bots.greedy import greedy_plan
from boardgames.games.bean_bandits.bots.model import expert
from boardgames.games.bean_bandits.bots.search import plan_turn

BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "easy": partial(greedy_plan, daydreams=0.35),
    "normal": greedy_plan,
    "hard": plan_turn,
    "expert": expert,
}
