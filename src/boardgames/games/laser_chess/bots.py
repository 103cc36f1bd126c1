"""Every Laser Chess bot, by name."""

from typing import Final

from boardgames.engine.bots import Bot, random_bot
from boardgames.games.laser_chess.machine import classic

BOTS: Final[dict[str, Bot]] = {"random": random_bot, "classic": classic}
