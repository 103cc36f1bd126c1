"""The bandits' names and colours."""

from typing import Final

BANDIT_NAMES: Final = {1: "Kidney", 2: "Navy", 3: "Lima", 4: "Butter"}
BANDIT_COLOURS: Final = {1: (255, 116, 106), 2: (104, 178, 255), 3: (132, 217, 96), 4: (255, 221, 102)}
