"""The player's own decks, one file each in `decks/` of the data folder, and choosing decks for a match."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct

from boardgames.engine.catalog import SetupOption
from boardgames.engine.errors import BadContent, Key, raise_all
from boardgames.engine.reading.values import check_version, convert
from boardgames.engine.rules import Seat
from boardgames.engine.wording import printable, unknown
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.decks import STARTERS, Counts, Deck, starter_name, tidied
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.tiles import BUNDLED_KINDS, SEATS
from boardgames.storage.files import encode, json_files, remove, write_safely
from boardgames.storage.packs.installed import Packs
from boardgames.storage.reading import blaming, read_json
from boardgames.storage.writer import Writer

DECK_FORMAT: Final = 1
LONGEST_NAME: Final = 24


class DeckFile(Struct, frozen=True, kw_only=True):
    """It need not be legal: an unfinished deck is kept too, but is not offered for a match."""

    format: Annotated[int, Meta(ge=1)] = DECK_FORMAT
    name: str = ""
    cards: Counts


@dataclass(eq=False)
class NamedDeck:
    name: str
    cards: Deck
    path: Path | None = None
    """None for a starter or a pack's deck, which cannot be changed."""
    problem: str = ""
    """Why its file cannot be read. Such a file is listed, and never written to."""
    in_pack: str = ""
    """The pack's id and the file's stem."""

    @property
    def editable(self) -> bool:
        return self.path is not None and not self.problem


def read_deck(path: Path) -> NamedDeck:
    """Raises `BadContent`."""
    data = read_json(path)
    with blaming(path):
        check_version(data, DECK_FORMAT)
        file = convert(data, DeckFile)
        raise_all([_unknown(name) for name in file.cards if name not in BUNDLED_KINDS])
    return NamedDeck(printable(file.name.strip() or path.stem), tidied(file.cards), path)


def _unknown(name: str) -> BadContent:
    return BadContent(unknown("tile", name, BUNDLED_KINDS), key=Key("cards"), at=name)


def list_decks(data_folder: Path) -> list[NamedDeck]:
    """The starters, then the player's own by name, then the packs'. A broken file hides no other."""
    own = []
    for path in json_files(data_folder / "decks"):
        try:
            own.append(read_deck(path))
        except BadContent as error:
            own.append(NamedDeck(printable(path.stem), {}, path, str(error)))
    starters = [NamedDeck(name.title(), cards) for name, cards in STARTERS.items()]
    return starters + sorted(own, key=lambda deck: deck.name.casefold()) + list(_packs_decks(data_folder))


def _packs_decks(data_folder: Path) -> Iterator[NamedDeck]:
    for pack, item in Packs(data_folder).items("deck", GAME.id):
        with suppress(BadContent):
            deck = read_deck(pack.path_of(item))
            yield NamedDeck(f"{deck.name} ({pack.about.name})", deck.cards, in_pack=pack.stem_of(item))


class DeckFolder:
    """The decks as the builder has them. Every change is saved at once, off the frame's thread."""

    def __init__(self, data_folder: Path, writer: Writer) -> None:
        writer.flush()
        self._folder = data_folder / "decks"
        self._writer = writer
        self.decks = list_decks(data_folder)

    def create(self, name: str, cards: Deck) -> NamedDeck:
        name = self._free_name(name)
        deck = NamedDeck(name, tidied(cards), self._free_path(name))
        self.decks.append(deck)
        self._save(deck)
        return deck

    def rename(self, deck: NamedDeck, name: str) -> None:
        """The file keeps its name, so a set-up that chose this deck still finds it."""
        if name.strip():
            deck.name = self._free_name(name, deck)
            self._save(deck)

    def set_cards(self, deck: NamedDeck, cards: Deck) -> None:
        deck.cards = tidied(cards)
        self._save(deck)

    def delete(self, deck: NamedDeck) -> None:
        assert deck.path, "a starter cannot be deleted"
        self.decks.remove(deck)
        self._writer.submit(deck.path, partial(remove, deck.path))

    def _save(self, deck: NamedDeck) -> None:
        assert deck.path and deck.editable
        content = encode({"format": DECK_FORMAT, "name": deck.name, "cards": deck.cards})
        self._writer.submit(deck.path, partial(write_safely, deck.path, content))

    def _free_name(self, wanted: str, owner: NamedDeck | None = None) -> str:
        taken = {deck.name.casefold() for deck in self.decks if deck is not owner}
        wanted = printable(wanted).strip()
        name, number = wanted[:LONGEST_NAME], 1
        while name.casefold() in taken:
            number += 1
            name = f"{wanted[: LONGEST_NAME - 1 - len(str(number))]} {number}"
        return name

    def _free_path(self, name: str) -> Path:
        """A name is text, never a path. The suffix also keeps clear of names that Windows reserves."""
        stem = "-".join(re.findall("[a-z0-9]+", name.lower())) or "deck"
        paths = [*json_files(self._folder), *(deck.path for deck in self.decks if deck.path)]
        taken, number = {path.name.lower() for path in paths}, 1
        while f"{stem}-{number}.json" in taken:
            number += 1
        return self._folder / f"{stem}-{number}.json"


def choice_of(deck: NamedDeck, data_folder: Path) -> str:
    """What a set-up remembers it by."""
    if deck.in_pack:
        return f"pack:{deck.in_pack}"
    return f"file:{deck.path.relative_to(data_folder / 'decks').as_posix()}" if deck.path else deck.name.lower()


def deck_options(level: CrownLevel, data_folder: Path) -> list[SetupOption]:
    """For each seat, the level's own deck and every other that is legal on this level."""
    if level.is_puzzle:
        return []
    usable = {choice_of(deck, data_folder): deck for deck in list_decks(data_folder) if level.allows(deck.cards)}

    def option(seat: Seat) -> SetupOption:
        def apply(level: CrownLevel, choice: str) -> CrownLevel:
            return level.with_deck(seat, usable[choice].cards) if choice in usable else level

        starter = starter_name(level.deck(seat))
        choices = {"level": f"{starter.title()} (default)" if starter else "The level's own"}
        choices |= {choice: deck.name for choice, deck in usable.items()}
        return SetupOption(f"deck{seat}", f"{GAME.seat_names[seat - 1]}'s deck", choices, apply)

    return [option(seat) for seat in SEATS]
