"""Telling apart the files that a pack can hold, and reading each with what it needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, NamedTuple

from boardgames.engine.errors import BadContent, WrongCall
from boardgames.engine.reading.values import check_version, convert, lookup
from boardgames.storage.campaigns.reading import files_of, pictures_of, read_campaign
from boardgames.storage.files import json_files, stem_of
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import Illustrated, missing_pictures, own_files
from boardgames.storage.matches.records import RECORD_MEGABYTES, read_match
from boardgames.storage.packs.installed import PACK_FORMAT, Kind, Label
from boardgames.storage.reading import blaming, placed, read_json

LABEL: Final = "pack.json"


class Content(NamedTuple):
    """A file that has been read and found sound."""

    kind: Kind
    game: str
    path: Path
    title: str
    needs: tuple[Path, ...] = ()
    """Its pictures, and a campaign's missions."""
    warnings: tuple[BadContent, ...] = ()
    id: str = ""
    """What a campaign is known by. Other files go by their names."""


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def kind_of(path: Path) -> Kind:
    """By its keys. Raises `BadContent`."""
    data = read_json(path, RECORD_MEGABYTES)
    with blaming(path):
        if lookup(data, "missions") is not None:
            return "campaign"
        if lookup(data, "game") is None and lookup(data, "cards") is not None:
            return "deck"
        return "level" if lookup(data, "level") is None else "record"


def is_label(path: Path) -> bool:
    """A level may be called "pack" too."""
    if path.name.lower() != LABEL:
        return False
    data = read_json(path, RECORD_MEGABYTES)
    with blaming(path):
        return all(lookup(data, key) is None for key in ("game", "level", "cards", "missions"))


def read_label(folder: Path) -> Label:
    """Raises `BadContent`."""
    for path in filter(is_label, sorted(folder.glob("[pP]*"))):
        data = read_json(path)
        with blaming(path):
            check_version(data, PACK_FORMAT)
            return convert(data, Label)
    return Label()


def content_files(folder: Path) -> list[Path]:
    """Raises `BadContent`."""
    return [path for path in json_files(folder) if not (path.name.lower().endswith(".schema.json") or is_label(path))]


def read_content(path: Path, library: Library, kind: Kind | None = None) -> Content:
    """Raises `BadContent`."""
    return _READERS[kind or kind_of(path)](path, library)


def _level(path: Path, library: Library) -> Content:
    level = library.read(path)
    pictures = tuple(own_files(level, path.parent).values())
    return Content("level", level.game, path, level.name, pictures, _missing(level, path))


def _campaign(path: Path, library: Library) -> Content:
    loaded = read_campaign(path, library)
    sites = (*loaded.levels.values(), *loaded.own_levels.values())
    warnings = _missing(pictures_of(loaded.campaign), path)
    warnings += tuple(warning for site in sites for warning in _missing(site.level, site.path))
    title, needs = loaded.campaign.name or stem_of(path), tuple(files_of(path, library)[1:])
    return Content("campaign", loaded.game.id, path, title, needs, warnings, loaded.campaign.id or title)


def _missing(thing: Illustrated, path: Path) -> tuple[BadContent, ...]:
    return tuple(placed(missing_pictures(thing, path.parent), path))


def _deck(path: Path, library: Library) -> Content:
    game = next((game for game in library.catalog.values() if game.read_deck), None)
    assert game and game.read_deck
    return Content("deck", game.id, path, game.read_deck.load()(path).name)


def _record(path: Path, library: Library) -> Content:
    match = read_match(path, library)
    return Content("record", match.game.id, path, match.level.name, _named_level(path, library))


def _named_level(record: Path, library: Library) -> tuple[Path, ...]:
    named: Any = lookup(read_json(record, RECORD_MEGABYTES), "level")
    try:
        return (library.find(named, beside=record.parent),) if isinstance(named, str) else ()
    except WrongCall:
        return ()


_READERS: Final[dict[Kind, Callable[[Path, Library], Content]]] = {
    "campaign": _campaign,
    "level": _level,
    "deck": _deck,
    "record": _record,
}
