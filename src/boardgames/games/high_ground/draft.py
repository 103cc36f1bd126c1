"""What a side may still pick in a draft."""

from collections import Counter
from collections.abc import Mapping

from boardgames.games.high_ground.level import Draft
from boardgames.games.high_ground.units import Kind


def funds_left(draft: Draft, army: list[Kind]) -> int | None:
    """None without a budget."""
    return draft.budget - sum(kind.cost for kind in army) if draft.budget else None


def picks_left(draft: Draft, kinds: Mapping[str, Kind], army: list[Kind]) -> dict[str, int]:
    """For each class in the draft, how many more its limit and the budget allow."""
    taken, funds = Counter(kind.name for kind in army), funds_left(draft, army)
    offered = set(draft.classes) or kinds
    left = {name: draft.per_class - taken.get(name, 0) for name in kinds if name in offered}
    if funds is None:
        return left
    return {name: min(count, funds // kinds[name].cost) for name, count in left.items()}


def is_complete(draft: Draft, kinds: Mapping[str, Kind], army: list[Kind]) -> bool:
    """An army that can afford nothing more is complete too, so every draft comes to an end."""
    return len(army) >= draft.units or not any(picks_left(draft, kinds, army).values())
