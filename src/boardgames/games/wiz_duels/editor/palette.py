"""Wiz-Duels in the level editor: only numbers, beside a preview."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.fields import REMOVE, Group, Keys, Patch
from boardgames.engine.editing.kit import Kit
from boardgames.engine.errors import KeyPath
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.level import DuelLevel


class DuelKit(Kit[DuelLevel]):
    preview = Lazy(str(__package__), "preview:draw_duel")

    def options(self, level: DuelLevel) -> Sequence[Group]:
        damage = _damage(level, level.columns)
        keys = Keys(replace(level, dice=level.dice_count, health=level.full_health, column_damage=tuple(damage)))

        def costing(column: int, amount: int) -> Patch:
            return {("column_damage",): [*damage[:column], amount, *damage[column + 1 :]]}

        def healthy(index: int, amount: int) -> Patch:
            return {("health",): [amount if at == index else old for at, old in enumerate(level.full_health)]}

        rules = [
            keys.field("Columns", "columns", change=partial(_with_columns, level)),
            keys.field("Dice", "dice", values=range(1, level.columns + 1)),
            keys.field("Sides on a die", "sides"),
            *(
                keys.field(f"{name}'s health", "health", index, change=partial(healthy, index))
                for index, name in enumerate(GAME.seat_names)
            ),
            keys.field("Rounds", "max_rounds"),
            keys.field("Sudden death", "sudden_death"),
        ]
        columns = [
            keys.field(f"Column {ascii_uppercase[column]}", "column_damage", column, change=partial(costing, column))
            for column in range(level.columns)
        ]
        return [Group("Rules", rules), Group("Damage", columns)]


def _damage(level: DuelLevel, columns: int) -> list[int]:
    return [*level.column_damage, *[1] * columns][:columns]


def _with_columns(level: DuelLevel, columns: int) -> Patch:
    """The dice and the damage follow, so that the level stays playable."""
    patch: dict[KeyPath, object] = {("columns",): columns}
    if level.dice_count == level.columns or level.dice_count > columns:
        patch["dice",] = REMOVE
    if level.column_damage:
        patch["column_damage",] = _damage(level, columns)
    return patch


EDITING = DuelKit()
