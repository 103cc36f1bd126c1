"""What a tile does, in words made from its traits: short for its card, and in full for the rules page."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from boardgames.engine.wording import counted
from boardgames.games.crownfall.tiles import CROWN, Kind

_WHOSE: Final = {"own": "your piece", "enemy": "an enemy piece", "both": "any piece"}
_WAYS: Final = {"any": " any way", "orthogonal": " along a row or column", "diagonal": " diagonally"}
_ROOM_ON_A_CARD: Final = 52
_PLAIN: Final = {"attacker": "Strikes what it runs into.", "defender": "Blocks the way."}

# By trait: on a piece's card, and on a mover's, which lends the trait to the piece that it carries.
_TRAITS: Final = {
    "strikes": ("Strikes pieces, but not the crown.", "Defenders on it can strike."),
    "damage": ("Strikes hard: does {number} damage.", "Strikes from it do {number} damage."),
    "charge": ("Straight movers take it {squares} further.", ""),
    "blast": ("Explodes, breaking all {near} its target.", "Strikes from it explode."),
    "cleaves": ("Also strikes enemies next to its target.", "Strikes from it also hit enemies next to the target."),
    "shoves": ("Pushes what it strikes {squares} back.", "Strikes from it push {squares} back."),
    "swaps": ("Swaps places with an enemy in its way.", "Swaps with enemies."),
    "phases": ("Passes through other pieces.", "It passes through other pieces."),
    "anchored": ("The enemy cannot move it.", "The enemy cannot move your piece off it."),
    "jams": ("Jams enemy movers {near} it.", "Jams enemy movers {near} it."),
    "jumps": ("", "Nothing blocks it."),
    "bounces": ("", "Bounces off edges."),
    "snares": ("", "Stops enemies."),
    "ahead": ("Can start {ranks} past your zone.", ""),
    "musters": ("You can place pieces next to it.", ""),
    "shoots": ("Shoots attackers within {squares}.", ""),
    "shields": ("Takes strikes meant for a neighbour.", ""),
}
_SMALL_PRINT: Final = {
    "jumps": "It lands only at the full distance, and may strike there.",
    "bounces": "Pillars and pieces still stop it.",
    "snares": "An enemy piece that enters its square stops there.",
    "blast": "The striker breaks too, and so do your own pieces, but no crown.",
    "cleaves": "A crown beside the target is safe.",
    "shoves": "That is for a target left standing. The striker then takes its square.",
    "swaps": "It does so instead of striking, unless that is a crown or a piece that cannot be moved.",
    "phases": "It strikes only a crown, or an enemy on the last square of its path.",
    "jams": "A jammed mover breaks as it fires, and carries nothing. Each tile that jams it loses 1.",
    "shoots": "It does so after your movers have fired, along any clear line, and loses 1 for each shot.",
    "shields": "That includes your crown. The striker stays where it is.",
}


@cache
def card_text(kind: Kind) -> str:
    """Where a mover has much to say, its directions are left to the diagram."""
    words = summary(kind)
    return words if len(words) <= _ROOM_ON_A_CARD else summary(kind, with_way=False)


@cache
def summary(kind: Kind, *, with_way: bool = True) -> str:
    if kind is CROWN:
        return "Never moves. If an attacker strikes it, the game is over."
    is_mover = kind.role == "mover"
    traits = [_filled(_TRAITS[trait][is_mover], getattr(kind, trait)) for trait in _traits_of(kind) if trait in _TRAITS]
    is_plain = set(_traits_of(kind)) <= {"anchored"}
    lead = _ride(kind, with_way) if is_mover else _PLAIN[kind.role] if is_plain else ""
    lasts = f"Durability {kind.durability}." if _boasts_durability(kind) else ""
    return " ".join(filter(None, [lead, *traits, lasts]))


def _boasts_durability(kind: Kind) -> bool:
    """It may be all that tells an upgrade from its tile."""
    return kind.starred and kind.durability > 1


def full_text(kind: Kind) -> str:
    notes = [_SMALL_PRINT[trait] for trait in _traits_of(kind) if trait in _SMALL_PRINT]
    if kind.carries != "own":
        notes.append("An enemy piece that it moves never strikes.")
    if kind.durability and not _boasts_durability(kind):
        notes.append(f"Durability {kind.durability}.")
    return " ".join([summary(kind), *notes])


def _traits_of(kind: Kind) -> Iterator[str]:
    for trait in {**_TRAITS, **_SMALL_PRINT}:
        if getattr(kind, trait) > (trait == "damage") and (trait, kind.role) != ("strikes", "attacker"):
            yield trait


def _filled(sentence: str, number: int) -> str:
    near = "next to" if number == 1 else f"within {number} squares of"
    return sentence.format(number=number, squares=counted(number, "square"), ranks=counted(number, "row"), near=near)


def _ride(kind: Kind, with_way: bool) -> str:
    lead = f"{'Throws' if kind.jumps else 'Moves'} {_WHOSE[kind.carries]}"
    if kind.directions == "knight":
        return f"{lead} like a chess knight{f', {kind.reach} times' if kind.reach > 1 else ''}."
    # "Straight" is kept for the movers on which a charge counts.
    way = " straight" if kind.is_straight else _WAYS[kind.directions]
    return f"{lead} {counted(kind.reach, 'square')}{way if with_way else ''}."
