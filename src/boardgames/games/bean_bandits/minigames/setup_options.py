"""The set-up choice of playing the minigames or leaving their rankings to chance."""

from pathlib import Path
from typing import Final

from boardgames.engine.catalog import SetupOption
from boardgames.games.bean_bandits.level import BanditLevel

MINIGAMES_KEY: Final = "minigames"
SKIP: Final = "skip"


def setup_options(level: BanditLevel, _folder: Path) -> list[SetupOption]:
    choices = {"play": "Play them", SKIP: "Skip: chance ranks"}
    return [SetupOption(MINIGAMES_KEY, "Minigames", choices)] if level.minigames else []
