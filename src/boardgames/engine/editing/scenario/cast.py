"""Whom a level's goals and events can name, and how the game words them, even while the level cannot be played."""

from copy import copy
from functools import cached_property
from typing import Any, Final

from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.arrangement import Item
from boardgames.engine.editing.fields import Data, Patch
from boardgames.engine.editing.kinds.stock import TERRAIN, Stock
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.scenario.conditions import PLACED, nested, test_of
from boardgames.engine.reading.values import convert
from boardgames.engine.scenario.goals import GoalMaker
from boardgames.engine.scenario.keys import AnyCondition, ScenarioLevel
from boardgames.engine.scenario.scenario import scenario_of
from boardgames.engine.scenario.terrain import standard_symbol
from boardgames.engine.scenario.wording import GoalWords
from boardgames.engine.scenario.world import World

_AIMLESS: Final[Patch] = {("win",): [], ("lose",): [], ("bonus",): ["standard"], ("events",): []}
"""A level whose goals are half made is often sound without them."""


class Cast:
    @staticmethod
    def suits(draft: LevelDraft) -> bool:
        return isinstance(draft.level, ScenarioLevel) and any(table.key == TERRAIN for table in draft.kit.tables)

    @staticmethod
    def has_goals(draft: LevelDraft) -> bool:
        """A game may have medals, and no other part of a scenario."""
        return Cast.suits(draft) or (hasattr(draft.level, "bonus") and bool(draft.kit.tables))

    def __init__(self, draft: LevelDraft) -> None:
        self._draft = draft

    @cached_property
    def kinds(self) -> Stock:
        return Stock(self._draft.kit.tables[0], self._draft.level)

    @cached_property
    def terrain(self) -> Stock:
        return Stock(next(table for table in self._draft.kit.tables if table.key == TERRAIN), self._draft.level)

    @cached_property
    def tags(self) -> dict[str, str]:
        """The kind of a piece that has each."""
        return dict(self._tagged)

    @property
    def sides(self) -> dict[str, int]:
        return dict(_blank_world(self._draft.game).sides)

    def side_of(self, seat: int) -> str:
        return next(side for side, number in self.sides.items() if number == seat)

    def seat_of(self, piece: Item) -> int:
        return piece.seat or self.sides.get(self.kinds.kinds[piece.kind].get("side", ""), 0)

    @cached_property
    def offered(self) -> dict[str, Data]:
        """The kinds that can be made to arrive: the level's, and the bundled extras."""
        return Stock(self.kinds.table, self._draft.stocked).kinds

    def arriving(self, entry: Any) -> Item | None:
        """None for a kind that the level lacks."""
        kind, side = (entry, "") if isinstance(entry, str) else (entry["kind"], entry.get("side", ""))
        if kind not in self.kinds.kinds:
            return None
        return Item(self.kinds.table.layers[0], kind, self.sides.get(side, 2) if self.needs_side(kind) else 0)

    def needs_side(self, kind: str) -> bool:
        return "side" not in self.kinds.kinds.get(kind, self.kinds.table.new)

    def ground(self, symbol: str) -> Item | None:
        symbol = standard_symbol(symbol)
        return Item(self.terrain.table.layers[0], symbol) if symbol in self.terrain.kinds else None

    def words(self, condition: Any, purpose: str) -> str:
        """An order for a goal that seat 1 strives for, and otherwise a fact."""
        grid = self._draft.arrangement.grid
        for _, part in nested((), condition):
            if not test_of(part) or any(square not in grid.by_name for test in PLACED for square in part.get(test, ())):
                return "(to be mended)"
        typed: AnyCondition = convert(condition, AnyCondition)  # type: ignore[arg-type]
        goal = GoalMaker(grid).make(typed, 2 if purpose == "lose" else 1)
        return self._wording.order(goal) if purpose in ("win", "bonus") else self._wording.fact(goal)

    @cached_property
    def _tagged(self) -> list[tuple[str, str]]:
        level = self._draft.level
        if not isinstance(level, ScenarioLevel):
            return []
        arrivals = level.arrivals()
        placed = [(item.tag, item.kind) for item in self._draft.arrangement.items.values() if item.tag]
        return placed + [(arrival.tag, arrival.kind) for arrival in arrivals if arrival.tag]

    @cached_property
    def _wording(self) -> GoalWords:
        world = copy(_world_of(self._draft) or _world_of(_aimless(self._draft)) or _blank_world(self._draft.game))
        world.grid = self._draft.arrangement.grid
        return GoalWords(world, [tag for tag, _ in self._tagged])


def _aimless(draft: LevelDraft) -> LevelDraft:
    return draft.patched({path: value for path, value in _AIMLESS.items() if hasattr(draft.level, str(path[0]))})


def _world_of(draft: LevelDraft) -> World[Any] | None:
    scenario = draft.playable and scenario_of(draft.game.rules.load()(draft.playable, 2))
    return scenario.world if scenario else None


_BLANK_WORLDS: dict[str, World[Any]] = {}


def _blank_world(game: GameInfo) -> World[Any]:
    if game.id not in _BLANK_WORLDS:
        world = _world_of(_aimless(LevelDraft.blank(game)))
        assert world
        _BLANK_WORLDS[game.id] = world
    return _BLANK_WORLDS[game.id]
