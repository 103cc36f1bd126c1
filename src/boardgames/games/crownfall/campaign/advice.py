"""How a bot weighs the spoils: by the average card, less what a lopsided deck loses."""

from collections.abc import Mapping
from typing import Final

from boardgames.games.crownfall.bots.evaluation import trait_worth
from boardgames.games.crownfall.decks import Deck
from boardgames.games.crownfall.tiles import Kind

_BY_DIRECTIONS: Final = {"any": 42, "orthogonal": 35, "diagonal": 33, "knight": 85}
"""For each square of a mover's reach."""
_SHARES: Final = {"carrier": 56, "attacker": 30}
"""Of a good deck, in percent."""


def deck_worth(deck: Deck, kinds: Mapping[str, Kind]) -> float:
    cards = [kinds[name] for name, copies in deck.items() for _ in range(copies)]
    held = {"carrier": sum(k.is_carrier for k in cards), "attacker": sum(k.role == "attacker" for k in cards)}
    gaps = [max(0, share * len(cards) - 100 * held[role]) for role, share in _SHARES.items()]
    return (sum(map(_card_worth, cards)) - sum(gaps)) / len(cards)


def _card_worth(kind: Kind) -> int:
    if kind.role != "mover":
        return (65 if kind.role == "attacker" else 50) + trait_worth(kind) + 25 * kind.ahead
    if not kind.is_carrier:
        return 45
    return _BY_DIRECTIONS[kind.directions] * min(kind.reach, 4) + 10 * (kind.jumps + kind.swaps + kind.phases)
