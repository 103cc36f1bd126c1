"""What would spoil a game of Wiz-Duels."""

import math
from collections.abc import Iterator

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.level import DuelLevel


def warnings(level: DuelLevel) -> Iterator[BadContent]:
    most_a_round = sum(sorted(level.column_damage)[-level.dice_count :])
    if most_a_round * level.max_rounds < abs(level.full_health[0] - level.full_health[1]):
        problem = f"the weaker wizard cannot catch up in {counted(level.max_rounds, 'round')}, even if every die hits"
        yield BadContent(f'{problem}; even it out, or raise "max_rounds"', key="health")
    spare_rounds = max(0, level.max_rounds - math.ceil(max(level.full_health) / most_a_round))
    if level.sudden_death > spare_rounds:
        problem = f"the duel ends after round {level.max_rounds}, so {level.sudden_death} counts as {spare_rounds}"
        yield BadContent(f'{problem} at most; lower it, or raise "max_rounds"', key="sudden_death")
