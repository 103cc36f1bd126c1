"""Valid levels that are as hard on a search as we could make them."""

from string import ascii_lowercase

SIDE = 26
SQUARES = [f"{file}{rank}" for rank in range(2, SIDE) for file in ascii_lowercase]


def _level(kinds, tiles=(), **keys):
    """The largest board, with eight different cards in each hand and a play for each."""
    board = ["2".center(SIDE, "."), *["." * SIDE] * (SIDE - 2), "1".center(SIDE, ".")]
    guards = [  # No crown falls at once, so every search runs to its end.
        {"at": f"{file}{rank}", "seat": seat, "kind": "squire", "durability": 9}
        for seat, rank in ((1, 1), (2, SIDE))
        for file in "ln"
    ]
    return {
        "game": "crownfall",
        "board": board,
        "tile_set": "full",
        "kinds": kinds,
        "tiles": [*guards, *tiles],
        "decks": [dict.fromkeys(kinds, 2)] * 2,
        "opening_hands": [list(kinds)] * 2,
        "deck_rules": {"max_cost": 999, "min_movers": 0, "min_attackers": 0},
        "hand": 8,
        "plays": {"1": 8},
        "durability": 9,
        "max_movers": 16,
        **keys,
    }


def _movers(count, **traits):
    return {f"road {n}": {"role": "mover", "reach": 25 - n, "carries": "both", **traits} for n in range(count)}


def _crowd(kinds, every=1):
    squares = enumerate(SQUARES[::every])
    return [{"at": at, "seat": 1 + n // len(kinds) % 2, "kind": kinds[n % len(kinds)]} for n, at in squares]


def _loops():
    """Pairs of movers that hand a piece back and forth until they wear out."""
    for seat, rank in ((1, 5), (2, 20)):
        for file in "adgjmpsv":
            yield {"at": f"{file}{rank}", "seat": seat, "kind": "sword"}
            yield {"at": f"{file}{rank}", "seat": seat, "kind": "step", "aim": "n"}
            yield {"at": f"{file}{rank + 1}", "seat": seat, "kind": "step", "aim": "s"}


_RAIDER = {"raider": {"role": "attacker", "charge": 9, "ahead": 25, "musters": True}}
_SNIPER = {"sniper": {"role": "defender", "shoots": 9, "jams": 3}}
_PIECES = {f"man {n}": {"role": "attacker", "damage": 1 + n} for n in range(7)}

WORST_LEVELS = {
    "no plays": {"game": "crownfall", "plays": {"1": 0}, "max_turns": 9999},
    "long roads": _level(_movers(7) | _RAIDER),
    "bounces": _level(_movers(7, bounces=True) | _RAIDER, _crowd(["sword"], every=31)),
    "jumps": _level(_movers(7, jumps=True, snares=True, jams=3) | _RAIDER, _crowd(["wraith"], every=7)),
    "a full board": _level(_movers(7, phases=True) | _RAIDER, _crowd(["sword", "wall", "axe"])),
    "snipers": _level(_movers(6) | _RAIDER | _SNIPER, _crowd(["sniper", "sword"], every=3)),
    "loops": _level(_movers(7, snares=True) | _RAIDER, list(_loops())),
    "anywhere": _level(_movers(1) | _PIECES, zone=SIDE),
}
