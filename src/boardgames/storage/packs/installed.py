"""The packs in the data folder. Each has a folder of its own, with an index that was written when it was imported."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.values import check_version, convert
from boardgames.engine.wording import counted, listed
from boardgames.storage.files import Stamp, stamp
from boardgames.storage.reading import blaming, read_json

PACK_FORMAT: Final = 1
INDEX: Final = ".index.json"
"""Hidden, so that no pack can bring one of its own."""
PREVIOUS: Final = ".bak"
"""Ends the name of the folder that an update replaced."""

Kind = Literal["campaign", "level", "deck", "record"]
KINDS: Final[tuple[Kind, ...]] = ("campaign", "level", "deck", "record")


class Label(Struct, frozen=True, kw_only=True):
    """A pack's `pack.json`, which it can do without."""

    format: Annotated[int, Meta(ge=1)] = PACK_FORMAT
    name: str = ""
    author: str = ""
    description: str = ""
    maker: str = ""
    """Stands for the data folder that it was exported from, and so tells two people's "pack.zip" apart."""


class Item(Struct, frozen=True):
    kind: Kind
    game: str
    file: str
    """Within the pack's folder."""
    stem: str
    """No other item of its kind and game in the pack has the same."""
    title: str


class Index(Label, frozen=True, kw_only=True):
    items: tuple[Item, ...]

    @property
    def origin(self) -> str:
        """The same for every version of it, whatever id it gets here. A campaign's progress is kept under this."""
        words = " ".join(re.findall(r"[^\W_]+", self.name.casefold()))  # "Wasp Summer" is "wasp-summer.zip".
        known_by = f"{words}\n{self.maker or self.author}"
        return f"pack-{zlib.crc32(known_by.encode(errors='replace')):08x}"

    @property
    def summary(self) -> str:
        kinds = [item.kind for item in self.items]
        return listed([counted(kinds.count(kind), kind) for kind in KINDS if kind in kinds])


class Pack(NamedTuple):
    folder: Path
    about: Index

    @property
    def id(self) -> str:
        """Leads the names of its levels."""
        return self.folder.name

    def stem_of(self, item: Item) -> str:
        return f"{self.id}:{item.stem}"

    def path_of(self, item: Item) -> Path:
        return self.folder / item.file


class Packs:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "packs"

    def all(self) -> list[Pack]:
        """By id. One that cannot be read is listed as empty, with the reason, so that it can be removed."""
        try:
            folders = sorted(path for path in self.folder.iterdir() if path.is_dir())
        except OSError:
            return []
        for index, folder in enumerate(folders):
            if folder.suffix == PREVIOUS and folder.with_suffix("") not in folders:
                with suppress(OSError):  # An update was cut off between its two renames.
                    folders[index] = folder.rename(folder.with_suffix(""))
        return [_pack_at(folder, stamp(folder / INDEX)) for folder in folders if "." not in folder.name]

    def items(self, kind: Kind, game_id: str = "") -> Iterator[tuple[Pack, Item]]:
        for pack in self.all():
            yield from ((pack, item) for item in pack.about.items if item.kind == kind and game_id in ("", item.game))


@lru_cache(maxsize=256)
def _pack_at(folder: Path, version: Stamp) -> Pack:
    if version is None:
        return Pack(folder, Index(name=folder.name, description="Not imported: zip it, and import that.", items=()))
    try:
        data = read_json(folder / INDEX, megabytes=4)
        with blaming(folder / INDEX):
            check_version(data, PACK_FORMAT)
            return Pack(folder, convert(data, Index))
    except BadContent as error:
        return Pack(folder, Index(name=folder.name, description=f"Import it again: {error.words}.", items=()))
