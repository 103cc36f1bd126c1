"""The Wiz-Duels level file."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, check_all
from boardgames.engine.level import Level
from boardgames.engine.wording import counted

Amount = Annotated[int, Meta(ge=1, le=99)]
# Not tuple[Amount, Amount]: msgspec 0.23 crashes on a union of a bounded number and a tuple of fixed length.
Pair = Annotated[tuple[Amount, ...], Meta(min_length=2, max_length=2)]


class DuelLevel(Level, frozen=True, kw_only=True):
    columns: Annotated[int, Meta(ge=3, le=9, description="How many columns the board has.")] = 5
    dice: Annotated[
        Annotated[int, Meta(ge=1, le=9)] | None,
        Meta(description="How many dice each wizard rolls. Default, and at most: one for each column."),
    ] = None
    sides: Annotated[
        int,
        Meta(ge=4, le=20, multiple_of=2, description="Faces on a die. The lower half defend; the upper half attack."),
    ] = 4
    health: Annotated[Amount | Pair, Meta(description="Starting health: one number, or one for each seat.")] = (10, 10)
    sudden_death: Annotated[
        int, Meta(ge=0, le=999, description="How many extra rounds may be played to break a draw.")
    ] = 0
    max_rounds: Annotated[
        int, Meta(ge=1, le=999, description="After this many rounds, the wizard with more health wins.")
    ] = 200
    column_damage: Annotated[
        tuple[Amount, ...],
        Meta(max_length=9, description="What an unblocked attack costs in each column, from a. Default: 1 in each."),
    ] = ()

    def completed(self) -> Self:
        check_all(self._check_dice, self._check_damage)
        damage = self.column_damage or (1,) * self.columns
        return replace(self, dice=self.dice_count, health=self.full_health, column_damage=damage)

    def _check_dice(self) -> None:
        if self.dice_count > self.columns:
            problem = f'{self.dice} dice do not fit on {self.columns} columns; use fewer, or raise "columns"'
            raise BadContent(problem, key="dice")

    def _check_damage(self) -> None:
        if (count := len(self.column_damage)) not in (0, self.columns):
            problem = f"has {counted(count, 'entry', 'entries')}, needs {self.columns}: one for each column"
            raise BadContent(problem, key="column_damage")

    @property
    def dice_count(self) -> int:
        return self.dice or self.columns

    @property
    def full_health(self) -> tuple[int, int]:
        return (self.health, self.health) if isinstance(self.health, int) else (self.health[0], self.health[1])

    def is_red(self, face: int) -> bool:
        return face > self.sides // 2

    @property
    def is_weighted(self) -> bool:
        return len(set(self.column_damage)) > 1
