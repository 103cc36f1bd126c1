"""Writing the levels that a player makes."""

import json
import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, Final

from boardgames.engine.editing.schema import campaign_schema_of, schema_of
from boardgames.engine.editing.tidy import schema_reference, tidy
from boardgames.storage.files import json_files, patiently, unused_backup, write_safely
from boardgames.storage.folders import BUNDLED_LEVELS, PLUG_IN_FOLDERS
from boardgames.storage.levels.library import Library, is_level
from boardgames.storage.portable import is_device

LONGEST_STEM: Final = 40


def stem_for(words: str, kind: str = "level") -> str:
    """A file's stem that is safe on any system: a level's name is never a path."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", words).lower()))[:LONGEST_STEM].strip("-")
    if not stem:
        return kind
    return stem if is_level(Path(f"{stem}.json")) and not is_device(stem) else f"{stem}-{kind}"


def own_path(library: Library, game_id: str, stem: str) -> Path:
    """The player's level of this stem, or where it would go."""
    existing = (file.path for file in library.files(game_id) if file.own and file.stem.lower() == stem)
    return next(existing, library.own_folder / game_id / f"{stem}.json")


def unused_stem(library: Library, game_id: str, words: str) -> str:
    taken, stem = {file.path.stem.lower() for file in library.files(game_id)}, stem_for(words)
    numbered = (f"{stem[: LONGEST_STEM - 4].strip('-')}-{number}" for number in count(2))
    return next(free for free in numbered if free not in taken) if stem in taken else stem


def prepare_own_folder(library: Library, game_id: str) -> Path:
    """Makes a game's folder, with the schemas beside it as in the bundled one. Raises `OSError`."""
    folder = library.own_folder / game_id
    folder.mkdir(parents=True, exist_ok=True)
    schemas = {schema.name: schema.read_bytes() for schema in json_files(BUNDLED_LEVELS / "schema")}
    if game_id in PLUG_IN_FOLDERS:
        schemas[f"{game_id}.schema.json"] = json.dumps(schema_of(library.catalog[game_id]), indent=2).encode()
        campaign = campaign_schema_of(library.catalog[game_id])
        schemas[f"{game_id}-campaign.schema.json"] = json.dumps(campaign, indent=2).encode()
    for name, content in schemas.items():
        copy = library.own_folder / "schema" / name
        if not copy.exists() or copy.read_bytes() != content:
            write_safely(copy, content)
    return folder


def text_for(library: Library, path: Path, data: dict[str, Any]) -> str:
    """A level in its game's folder of the player's own is given its schema."""
    is_beside_schemas = path.parent == library.own_folder / data["game"]
    return tidy({"$schema": schema_reference(data["game"]), **data} if is_beside_schemas else data)


def copy_pictures(pictures: Mapping[Path, Path]) -> None:
    for copy, picture in pictures.items():
        write_safely(copy, patiently(picture.read_bytes))


def write_level(
    library: Library, game_id: str, path: Path, text: str, pictures: Mapping[Path, Path], *, keep_previous: bool = False
) -> None:
    """`pictures` are the files to make beside it, each with the one that it copies. Raises `OSError`."""
    if library.owns(path):
        prepare_own_folder(library, game_id)
    copy_pictures(pictures)
    if keep_previous:
        write_safely(unused_backup(path), patiently(path.read_bytes))
    write_safely(path.resolve(), text.encode(errors="replace"))  # Resolved, so that a link goes on being one.
