"""Crownfall's keys in a campaign file."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Final, Self

from msgspec import UNSET, Meta, field
from msgspec.structs import asdict, replace

from boardgames.engine.campaign.file import MOST_MISSIONS, Campaign, Mission, check_missions
from boardgames.engine.errors import BadContent, Key, check_all, check_each, within
from boardgames.engine.kinds import overlay
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import counted, quoted, suggestion, unknown
from boardgames.games.crownfall.decks import Counts
from boardgames.games.crownfall.kinds import BUNDLED, KindSpec, complete_kind
from boardgames.games.crownfall.tiles import Kind, kind_of

MOST_CARDS: Final = 99
_MOST_TILES: Final = 200


class Upgrade(KindSpec, frozen=True, kw_only=True):
    name: Annotated[Word, Meta(description="What the tile becomes. Its other keys are those that change.")]


class Fight(Mission, frozen=True, kw_only=True):
    boards: Annotated[
        tuple[Word, ...], Meta(description='Names from "levels". Each run draws one of them, in place of "level".')
    ] = ()


class Run(Campaign, frozen=True, kw_only=True):
    missions: Annotated[
        tuple[Fight, ...], Meta(min_length=1, max_length=MOST_MISSIONS, description="Winning the last completes it.")
    ]
    deck: Annotated[Counts, Meta(description="The deck that a run starts with. With none, this is no run.")] = field(
        default_factory=dict
    )
    min_deck: Annotated[int, Meta(ge=1, le=MOST_CARDS, description="No card is removed from a deck so small.")] = 8
    prizes: Annotated[
        dict[Word, Annotated[int, Meta(ge=0, le=9999)]],
        Meta(description="The tiles that may be offered after a fight, and the renown that unlocks each."),
    ] = field(default_factory=dict)
    offers: Annotated[int, Meta(ge=0, le=6, description="How many cards are offered after a fight.")] = 3
    upgrades: Annotated[
        dict[Word, Upgrade], Meta(max_length=_MOST_TILES, description="What each tile can be upgraded to.")
    ] = field(default_factory=dict)
    kinds: Annotated[
        dict[Word, KindSpec], Meta(max_length=_MOST_TILES, description="Changed and new tiles, as in a level.")
    ] = field(default_factory=dict)

    @property
    def is_plain(self) -> bool:
        return not self.deck

    def completed(self) -> Self:
        check_all(self._tile_problems, partial(check_missions, self.missions, self._board_problems))
        missions = tuple(replace(each, level=each.level or "".join(each.boards[:1])) for each in self.missions)
        return replace(self, missions=missions)

    def tile_kinds(self) -> dict[str, Kind]:
        """All that a deck could come to hold. Raises `BadContent`."""
        specs = {name: complete_kind(name, KindSpec()) for name in BUNDLED}
        check_each(lambda name: specs.update({name: complete_kind(name, self.kinds[name])}), self.kinds)

        def add_upgrade(name: str) -> None:
            keys = asdict(self.upgrades[name])
            if name not in specs:
                raise _unknown(name, specs, "upgrades")
            with within("upgrades", name):
                if (new_name := keys.pop("name")) in specs:
                    raise BadContent(f"there is already a tile {quoted(new_name)}; pick another name", key="name")
                better = overlay(replace(specs[name], starred=True), KindSpec(**keys))
                specs[new_name] = complete_kind(new_name, better, key=())

        check_each(add_upgrade, self.upgrades)
        return {name: kind_of(name, spec) for name, spec in specs.items()}

    def sprites(self) -> Mapping[str, str]:
        tables: dict[str, Mapping[str, KindSpec]] = {"kinds": self.kinds, "upgrades": self.upgrades}
        specs = ((Key(key, name, "sprite"), spec) for key, table in tables.items() for name, spec in table.items())
        return {key: spec.sprite for key, spec in specs if spec.sprite is not UNSET}

    def _tile_problems(self) -> Iterator[BadContent]:
        kinds = self.tile_kinds()
        for key, names in (("deck", self.deck), ("prizes", self.prizes)):
            yield from (_unknown(name, kinds, key) for name in names if name not in kinds)
        if self.is_plain:
            if self.prizes or self.upgrades or self.kinds or any(fight.boards for fight in self.missions):
                yield BadContent('a run needs a "deck" to start with, as in {"step": 5, "sword": 3}')
        elif (room := MOST_CARDS - len(self.missions) + 1) < sum(self.deck.values()):
            yield BadContent(f"there must be room for the prizes; keep it to {counted(room, 'card')}", key="deck")
        elif self.deck.keys() <= kinds.keys() and not can_attack(self.deck, kinds):
            yield BadContent("it needs an attacker, and a mover that carries it", key="deck")

    def _board_problems(self, fight: Fight) -> Iterator[BadContent]:
        for index, name in enumerate(fight.boards):
            if name not in self.levels:
                problem = f'there is no {quoted(name)} under "levels"; {suggestion(name, self.levels)}'
                yield BadContent(problem, key=Key("boards", index))


def can_attack(deck: Mapping[str, int], kinds: Mapping[str, Kind]) -> bool:
    held = [kinds[name] for name, copies in deck.items() if copies]
    return any(kind.role == "attacker" for kind in held) and any(kind.is_carrier for kind in held)


def _unknown(name: str, known: Mapping[str, object], key: str) -> BadContent:
    return BadContent(unknown("tile", name, known), key=Key(key, name))
