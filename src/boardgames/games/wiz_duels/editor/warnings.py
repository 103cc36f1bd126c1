"""What would spoil a game of Wiz-Duels."""

from collections.abc import Iterator

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.level import DuelLevel


def warnings(level: DuelLevel) -> Iterator[BadContent]:
    most = sum(sorted(level.column_damage)[-level.dice_count :]) * level.max_rounds
    if most < abs(level.full_health[0] - level.full_health[1]):
        problem = f"the weaker wizard cannot catch up in {counted(level.max_rounds, 'round')}, even if every die hits"
        yield BadContent(f'{problem}; even it out, or raise "max_rounds"', key="health")
