"""The campaign files on this machine, and what each says of itself. This loads no game."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Final, NamedTuple

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.values import lookup
from boardgames.storage.files import is_within, json_files, stem_of
from boardgames.storage.folders import BUNDLED_LEVELS, levels_of
from boardgames.storage.levels.library import CAMPAIGN, CAMPAIGNS_FOLDER, Library
from boardgames.storage.reading import read_json

RELEASED_GAME: Final = "laser-chess"
"""The one game that had a campaign in format 1, whose files need not name it."""
BUNDLED: Final = "bundled"
OWN: Final = "own"
ELSEWHERE: Final = "file"
"""Outside the data folder, and opened by its path."""


class Found(NamedTuple):
    game_id: str
    origin: str
    """One of the above, or a pack's."""
    path: Path
    file: str
    """Its path from the top of its origin."""
    id: str
    """Empty if the file is too broken to say."""
    name: str
    description: str
    missions: tuple[str, ...] = ()
    format: object = None
    backdrop: str = ""
    pack: str = ""
    """The name of the pack that it came in."""


def find_campaigns(library: Library, game_id: str, elsewhere: Iterable[Path] = ()) -> list[Found]:
    """Bundled ones first. Broken ones are listed too."""
    folders = [
        (BUNDLED, levels_of(game_id)),
        (BUNDLED, BUNDLED_LEVELS / CAMPAIGNS_FOLDER / game_id),
        (OWN, library.own_folder),
    ]
    paths = [(origin, top, path) for origin, top in folders for path in json_files(top) if _is_named_so(path)]
    paths += [(ELSEWHERE, Path(), path) for path in elsewhere if path.is_file()]
    found = (_describe(origin, top, path, game_id, library) for origin, top, path in paths)
    return [each for each in (*found, *_in_packs(library, game_id)) if each and each.game_id == game_id]


def _in_packs(library: Library, game_id: str) -> Iterator[Found]:
    for pack, item in library.packs.items("campaign", game_id):
        if found := _describe(pack.about.origin, pack.folder, pack.path_of(item), game_id, library):
            yield found._replace(game_id=game_id, pack=pack.about.name)


def is_replaceable(path: Path, library: Library) -> bool:
    """Whether an update of the program or of a pack would write over it."""
    return library.is_replaceable(path) or is_within(path, BUNDLED_LEVELS)


def _is_named_so(path: Path) -> bool:
    return stem_of(path).lower().endswith(CAMPAIGN)


def _describe(origin: str, top: Path, path: Path, game_id: str, library: Library) -> Found | None:
    """None for a level whose name happens to end like a campaign's."""
    file = path if origin == ELSEWHERE else path.relative_to(top)
    by_folder = next((part.lower() for part in file.parts if part.lower() in library.catalog), "")
    by_folder = game_id if origin == BUNDLED else by_folder
    try:
        data = read_json(path, 4)
        game, missions = _text(data, "game").lower(), lookup(data, "missions")
    except BadContent:
        return Found(by_folder or game_id, origin, path, file.as_posix(), "", file.as_posix(), "")
    if game and missions is None and lookup(data, "squad") is None:
        return None
    game = game if game in library.catalog else by_folder or RELEASED_GAME
    entries = missions if isinstance(missions, list) else []
    ids = tuple(_text(entry, "id").lower() for entry in entries if isinstance(entry, dict))
    name, description = _text(data, "name"), _text(data, "description")
    known_as = (_text(data, "id") or name).lower()
    version = lookup(data, "format")
    return Found(
        game,
        origin,
        path,
        file.as_posix(),
        known_as,
        name or file.as_posix(),
        description,
        ids,
        version,
        _text(data, "backdrop"),
    )


def _text(data: Any, key: str) -> str:
    value = lookup(data, key)
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""
