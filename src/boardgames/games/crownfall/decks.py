"""What makes a deck legal, and the starter decks."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import counted
from boardgames.games.crownfall.kinds import Role
from boardgames.games.crownfall.tiles import BUNDLED_KINDS, Kind

Deck = Mapping[str, int]
"""How many copies of each tile."""

Costs = Mapping[str, int]
Kinds = Mapping[str, Kind]
_COSTS: Final = {name: kind.cost for name, kind in BUNDLED_KINDS.items()}

Counts = Annotated[
    dict[Word, Annotated[int, Meta(ge=0, le=99)]], Meta(description="How many copies of each tile, by name.")
]
Bound = Literal["exactly", "at most", "at least"]
StarterName = Literal["charge", "bastion", "ambush", "engines", "phantoms", "outriders"]

STARTERS: Final[Mapping[str, Deck]] = {
    "charge": {"step": 3, "dash": 3, "slant": 1, "knight": 1, "gust": 1, "sword": 2, "lance": 3, "guard": 2},
    "bastion": {
        "step": 2, "dash": 1, "slant": 2, "knight": 2, "gust": 1,
        "sword": 2, "hammer": 2, "wall": 2, "guard": 1, "tower": 1,
    },
    "ambush": {
        "step": 1, "dash": 1, "slant": 2, "knight": 3, "gust": 2,
        "sword": 2, "bomb": 2, "wall": 1, "guard": 1, "tower": 1,
    },
    "engines": {
        "step": 2, "dash": 2, "slant": 2, "catapult": 2, "bramble": 1,
        "ram": 2, "axe": 2, "wall": 1, "archer": 2,
    },
    "phantoms": {
        "dash": 1, "slant": 2, "knight": 1, "feint": 3, "tide": 2,
        "sword": 2, "wraith": 2, "wall": 1, "squire": 2,
    },
    "outriders": {
        "step": 1, "dash": 2, "slant": 1, "knight": 2, "rebound": 2, "bramble": 1,
        "sword": 2, "scout": 2, "wall": 1, "guard": 1, "banner": 1,
    },
}  # fmt: skip

# What generated puzzles are dealt from. A change here changes the daily puzzles.
PUZZLE_MOVERS: Final = ("step", "dash", "slant", "knight", "gust", "step", "dash", "slant")
PUZZLE_RARER_MOVERS: Final = ("catapult", "rebound", "feint")
PUZZLE_ATTACKERS: Final = ("sword", "hammer", "lance", "bomb")
PUZZLE_DEFENDERS: Final = ("wall", "wall", "guard", "guard", "tower")


class Requirement(NamedTuple):
    """One deck rule, and how a deck stands against it."""

    label: str
    value: int
    limit: int
    bound: Bound
    cure: str
    """Empty when the rule is met."""


class DeckRules(Struct, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=1, le=99, description="How many cards a deck has.")] = 16
    min_size: Annotated[int, Meta(ge=0, le=99, description='Unless 0, a deck may have from this many to "size".')] = 0
    max_cost: Annotated[int, Meta(ge=0, le=9999, description="What its cards may cost together.")] = 32
    max_copies: Annotated[int, Meta(ge=1, le=99, description="The most copies of one tile.")] = 3
    min_movers: Annotated[int, Meta(ge=0, le=99, description="The fewest movers.")] = 8
    min_attackers: Annotated[int, Meta(ge=0, le=99, description="The fewest attackers.")] = 4

    def requirements(self, deck: Deck, costs: Costs = _COSTS, kinds: Kinds = BUNDLED_KINDS) -> list[Requirement]:
        size, cost = sum(deck.values()), sum(costs[name] * copies for name, copies in deck.items())
        commonest = max(kinds, key=lambda name: deck.get(name, 0))
        copies = deck.get(commonest, 0)
        fitting = min(self.size, max(size, self.min_size or self.size))
        resize = f"{'add' if size < fitting else 'remove'} {counted(abs(size - fitting), 'card')}"
        bound: Bound = "exactly" if not self.min_size else "at least" if size < fitting else "at most"
        cheapen = f"cut the cost by {cost - self.max_cost}"
        thin = f"remove {counted(copies - self.max_copies, kinds[commonest].title)}"
        return [
            Requirement("Cards", size, fitting if size < fitting else self.size, bound, resize * (size != fitting)),
            Requirement("Cost", cost, self.max_cost, "at most", cheapen if cost > self.max_cost else ""),
            Requirement("Copies", copies, self.max_copies, "at most", thin if copies > self.max_copies else ""),
            _enough(deck, kinds, "mover", self.min_movers),
            _enough(deck, kinds, "attacker", self.min_attackers),
        ]

    def allows(self, deck: Deck, costs: Costs = _COSTS, kinds: Kinds = BUNDLED_KINDS) -> bool:
        return deck.keys() <= kinds.keys() and not any(rule.cure for rule in self.requirements(deck, costs, kinds))

    def check(self, deck: Deck, costs: Costs, key: str, kinds: Kinds = BUNDLED_KINDS) -> None:
        """Raises `BadContent` naming every rule that the deck breaks."""
        problems = [
            f"{rule.label.lower()}: {rule.value}, needs {rule.bound} {rule.limit} ({rule.cure})"
            for rule in self.requirements(deck, costs, kinds)
            if rule.cure
        ]
        if problems:
            raise BadContent(f"this deck is not legal; {'; '.join(problems)}", key=key)


def _count(deck: Deck, kinds: Kinds, role: Role) -> int:
    return sum(copies for name, copies in deck.items() if kinds[name].role == role)


def _enough(deck: Deck, kinds: Kinds, role: Role, fewest: int) -> Requirement:
    count = _count(deck, kinds, role)
    cure = f"add {counted(fewest - count, role)}" if count < fewest else ""
    return Requirement(f"{role.title()}s", count, fewest, "at least", cure)


def rules_for(decks: Sequence[Deck], costs: Costs, kinds: Kinds) -> DeckRules:
    """The tightest that allow all of these."""
    sizes = [sum(deck.values()) for deck in decks]
    return DeckRules(
        size=max(sizes),
        min_size=min(sizes),
        max_cost=max(sum(costs[name] * copies for name, copies in deck.items()) for deck in decks),
        max_copies=max(copies for deck in decks for copies in deck.values()),
        min_movers=min(_count(deck, kinds, "mover") for deck in decks),
        min_attackers=min(_count(deck, kinds, "attacker") for deck in decks),
    )


def tidied(deck: Deck) -> dict[str, int]:
    """In the standard order and then by name, without the tiles that it lacks."""
    return {name: deck[name] for name in (*BUNDLED_KINDS, *sorted(deck)) if deck.get(name)}


def starter_name(deck: Deck) -> str | None:
    return next((name for name, starter in STARTERS.items() if starter == deck), None)
