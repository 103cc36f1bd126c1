"""Crownfall's form in the level editor: rules, plays, decks, tiles and a puzzle's hands."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.engine.editing.fields import REMOVE, Field, Group, Keys, Patch, labelled, plain
from boardgames.engine.errors import Key
from boardgames.engine.kinds import overlay
from boardgames.engine.rules import Seat
from boardgames.games.crownfall.decks import STARTERS, starter_name, tidied
from boardgames.games.crownfall.kinds import DEFAULTS, KindSpec, misfits
from boardgames.games.crownfall.level import MAX_HAND, CrownLevel
from boardgames.games.crownfall.tiles import Kind

_OWN_DECK = "own"


def groups(level: CrownLevel, owners: Mapping[Seat, str]) -> list[Group]:
    kinds, costs = level.tile_kinds(), level.tile_costs()
    whole = {name: replace(overlay(DEFAULTS, kind.spec), cost=costs[name]) for name, kind in kinds.items()}
    keys = Keys(replace(level, kinds=whole))
    dealt = "Each side starts with the cards chosen below, as in a puzzle."
    rules = [
        keys.field("Zone depth", "zone"),
        keys.field("Turns", "max_turns"),
        keys.field("At the limit", "at_limit"),
        keys.field("Cards in hand", "hand"),
        keys.field("Durability", "durability"),
        keys.field("Most movers", "max_movers"),
        keys.field("Tiles", "tile_set"),
        keys.field("Mulligan", "mulligan"),
        keys.field("Floor", "floor"),
        Field("Set the first hands", level.opening_hands is not None, None, _dealing, dealt),
    ]
    deck_rules = [
        keys.field("Cards", "deck_rules", "size"),
        keys.field("Fewest cards", "deck_rules", "min_size"),
        keys.field("Most cost", "deck_rules", "max_cost"),
        keys.field("Most copies", "deck_rules", "max_copies"),
        keys.field("Fewest movers", "deck_rules", "min_movers"),
        keys.field("Fewest attackers", "deck_rules", "min_attackers"),
    ]
    hands = owners if level.opening_hands else {}
    return [
        Group("Rules", rules),
        *(Group(f"{owner}'s first hand", list(_hand_fields(level, seat)), True) for seat, owner in hands.items()),
        *(Group(f"{owner}'s deck", list(_deck_fields(level, seat)), True) for seat, owner in owners.items()),
        Group("Plays in a turn", list(_play_fields(level)), folded=True),
        Group("Deck rules", deck_rules, folded=True),
        *(
            Group(kind.title, list(_kind_fields(keys, level, kind)), True, ("kinds", name))
            for name, kind in kinds.items()
        ),
    ]


def _kind_fields(keys: Keys, level: CrownLevel, kind: Kind) -> Iterator[Field[Patch]]:
    def recast(role: str) -> Patch:
        kept = {key: value for key, value in plain(kind.spec).items() if key not in misfits(role)}
        return {("kinds", kind.name): kept | {"role": role}}

    def priced(cost: int) -> Patch:
        return {("costs", kind.name) if kind.name in level.costs else ("kinds", kind.name, "cost"): cost}

    changes: dict[str, Callable[[Any], Patch]] = {"role": recast, "cost": priced}
    for key in KindSpec.__struct_fields__:
        if key not in ("sprite", *misfits(kind.role)):
            yield keys.field(key.capitalize(), "kinds", kind.name, key, change=changes.get(key))


def _dealing(on: bool) -> Patch:
    return {("opening_hands",): [[], []] if on else REMOVE}


def _hand_fields(level: CrownLevel, seat: Seat) -> Iterator[Field[Patch]]:
    hand = level.opening_hands[seat - 1] if level.opening_hands else ()

    def holding(name: str, copies: int) -> Patch:
        return {("opening_hands", seat - 1): [card for card in hand if card != name] + [name] * copies}

    for name, kind in level.tile_kinds().items():
        held = hand.count(name)
        yield Field(kind.title, held, range(held + MAX_HAND - len(hand) + 1), partial(holding, name), "Copies held.")


def _deck_fields(level: CrownLevel, seat: Seat) -> Iterator[Field[Patch]]:
    deck, path = level.deck(seat), ("decks", seat - 1)

    def holding(name: str, copies: int) -> Patch:
        return {path: tidied({**deck, name: copies})}

    def starting(name: str) -> Patch:
        if name == _OWN_DECK:
            return {}
        return {path: name} if STARTERS[name].keys() <= level.kinds.keys() else {path: name, ("tile_set",): "full"}

    starter = starter_name(tidied(deck))
    starters = labelled(*STARTERS) if starter else labelled(_OWN_DECK, *STARTERS)
    yield Field("Starter", starter or _OWN_DECK, starters, starting, key=Key("decks", seat - 1))
    for name, kind in level.tile_kinds().items():
        yield Field(kind.title, deck.get(name, 0), range(100), partial(holding, name), "Copies in the deck.")


def _play_fields(level: CrownLevel) -> Iterator[Field[Patch]]:
    stages = sorted(level.plays.items())

    def staged(index: int, turn: int, plays: int) -> Patch:
        changed = [*stages[:index], (turn, plays), *stages[index + 1 :]]
        return {("plays",): {str(start): most for start, most in changed}}

    for index, (turn, plays) in enumerate(stages):
        if index or turn != 1:
            earliest = stages[index - 1][0] + 1 if index else 1
            turns = range(earliest, stages[index + 1][0] if index + 1 < len(stages) else 10_000)
            yield Field(f"Stage {index + 1} from turn", turn, turns, partial(staged, index, plays=plays), key="plays")
        yield Field(f"Stage {index + 1} plays", plays, range(MAX_HAND + 1), partial(staged, index, turn), key="plays")
