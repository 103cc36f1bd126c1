"""The pictures that a level names: finding them, checking them, and taking them along with it."""

import filecmp
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple, Protocol

from boardgames.engine.errors import BadContent, raise_all
from boardgames.engine.wording import quoted, suggestion
from boardgames.storage.folders import sprites_of
from boardgames.storage.portable import folded

SVG_SUFFIXES: Final = (".svg", ".svgz")
SUFFIXES: Final = (*SVG_SUFFIXES, ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


class Illustrated(Protocol):
    """A level or a campaign."""

    @property
    def game(self) -> str: ...

    def sprites(self) -> Mapping[str, str]: ...


def is_own(name: str) -> bool:
    """A player's file, rather than a bundled sprite."""
    return name.lower().endswith(SUFFIXES)


def own_path(name: str, level_folder: Path | None) -> Path | None:
    """Where a player's picture should be, whether or not it is. None if that is outside the level's folder."""
    parts = re.split(r"[/\\]", name)
    if not (level_folder and is_own(name) and _is_plain(name) and parts[0]):
        return None
    if any(part != "." and part and not part.strip(". ") for part in parts):  # Windows reads ".. " as "..".
        return None
    path = level_folder.joinpath(*parts)
    return path if Path(os.path.realpath(as_on_disk(path.parent))).is_relative_to(level_folder.resolve()) else None


def as_on_disk(path: Path) -> Path:
    """In whatever letter case it has there, so that a level made on Windows or macOS works everywhere."""
    if os.path.exists(path) or path.parent == path:  # noqa: PTH110 (Path.exists raises on names that are too long)
        return path
    folder = as_on_disk(path.parent)
    with suppress(OSError):
        same = [entry for entry in folder.iterdir() if folded(entry.name) == folded(path.name)]
        return min(same, key=lambda entry: (entry.name != path.name, entry), default=folder / path.name)
    return folder / path.name


def _is_plain(name: str) -> bool:
    return ":" not in name and name.isprintable() and len(name) <= 200


def sprite_file(game_id: str, name: str, level_folder: Path | None = None) -> Path | None:
    """The picture that a level means by `name`, if there is one."""
    if own := own_path(name, level_folder):
        path = as_on_disk(own)
    elif _is_plain(name) and not any(slash in name for slash in "/\\"):
        path = sprites_of(game_id) / f"{name.strip().lower()}.svg"
    else:
        return None
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises on names that are too long)


def own_files(level: Illustrated, folder: Path | None) -> dict[str, Path]:
    """Those of the player's pictures that are there, by the level's names for them."""
    names = filter(is_own, dict.fromkeys(level.sprites().values()))
    return {name: path for name in names if (path := sprite_file("", name, folder))}


def bundled_sprites(game_id: str) -> list[str]:
    return sorted(path.stem for path in sprites_of(game_id).glob("*.svg"))


def pictures_beside(level_folder: Path) -> list[str]:
    """As a level would name them: those in its folder, and in the folders just inside that."""
    paths = (path for pattern in ("*", "*/*") for path in level_folder.glob(pattern))
    names = (path.relative_to(level_folder).as_posix() for path in paths)
    return sorted(name for name in names if is_own(name) and name[0] != "." and sprite_file("", name, level_folder))


def check_sprites(level: Illustrated, folder: Path) -> None:
    """That each name is a bundled sprite's, or one that a picture in the folder could have. Raises `BadContent`."""
    named = level.sprites().items()
    wrong = ((key, name) for key, name in named if not (own_path(name, folder) or sprite_file(level.game, name)))
    raise_all(
        [BadContent(f"there is no sprite {quoted(name)}; {_cure(level.game, name)}", key=key) for key, name in wrong]
    )


def missing_pictures(level: Illustrated, folder: Path) -> list[BadContent]:
    """Warnings: the level is played with stand-ins."""
    named = level.sprites().items()
    missing = ((key, name) for key, name in named if own_path(name, folder) and not sprite_file("", name, folder))
    return [
        BadContent(f"the picture {quoted(name, 200)} is missing, so a stand-in shows; {_cure('', name)}", key=key)
        for key, name in missing
    ]


def _cure(game_id: str, name: str) -> str:
    if is_own(name):
        return "put it in this file's folder, or in a folder inside that"
    if "." in name:
        return f"a picture's name ends in one of {' '.join(SUFFIXES)}"
    return suggestion(name, bundled_sprites(game_id))


class Move(NamedTuple):
    """What it takes for a level to have the same pictures in another folder."""

    copies: dict[Path, Path]
    """The source of each new file."""
    renames: dict[str, str]
    """New names for those whose own belong to other pictures there."""


def plan_move(names: Iterable[str], old_folder: Path, new_folder: Path) -> Move:
    """A picture that is missing stays so, under a name that no picture in the new folder has."""
    move, vacant = Move({}, {}), set()
    for name in dict.fromkeys(names):
        if not (wanted := own_path(name, old_folder)):
            continue
        source, (stem, _, suffix) = sprite_file("", name, old_folder), name.rpartition(".")
        for number in count(1):
            new_name = name if number == 1 else f"{stem}-{number}.{suffix}"
            if own_path(new_name, new_folder) is None:  # Its subfolder there is a link to somewhere else.
                new_name = f"{wanted.stem[:100]}-{number}.{suffix}"
            target = as_on_disk(new_folder.joinpath(*re.split(r"[/\\]", new_name)))
            is_free = not (target in move.copies or os.path.lexists(target))
            if source and is_free and target not in vacant:
                move.copies[target] = source
            if not source and (is_free or old_folder == new_folder):
                vacant.add(target)
                break
            if source and _are_alike(source, move.copies.get(target, target)):
                break
        if new_name != name:
            move.renames[name] = new_name
    return move


def _are_alike(one: Path, other: Path) -> bool:
    try:
        return one == other or filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False


def with_renames(data: Any, renames: Mapping[str, str]) -> Any:
    """A level file's data, with its pictures under their new names."""
    if not isinstance(data, dict):
        return data
    return {
        key: renames.get(value, value) if key == "sprite" and isinstance(value, str) else with_renames(value, renames)
        for key, value in data.items()
    }
