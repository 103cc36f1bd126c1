"""The levels on this machine: the bundled ones, the player's own, and those of packs."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import Catalog
from boardgames.engine.errors import BadContent, WrongCall, check_all
from boardgames.engine.level import Level, level_id
from boardgames.engine.reading.values import lookup
from boardgames.engine.tutorial import check_tutorial
from boardgames.engine.wording import numbered, printable, quoted, suggestion
from boardgames.storage.files import Stamp, each_json_file, is_within, json_files, stamp, stem_of
from boardgames.storage.folders import is_installed, levels_of
from boardgames.storage.levels.pictures import check_sprites
from boardgames.storage.packs.installed import INDEX, Packs
from boardgames.storage.reading import blaming, read_json

CAMPAIGN: Final = "campaign"
"""A mission's source is its game and this."""
CAMPAIGNS_FOLDER: Final = "campaigns"
"""In here, the levels beside a campaign file are its missions, and are not listed."""
_BUNDLED: Final = "bundled:"
"""Leads the name of a bundled level whose place one of the player's has taken."""


@dataclass(frozen=True)
class LevelFile:
    game_id: str
    path: Path
    stem: str
    """With its folders, where the file's own name would not tell it from another."""
    own: bool = False
    """In the data folder."""
    replaces_bundled: bool = False
    pack: str = ""
    """The name of the pack that it came in."""
    title: str = ""
    """Known without reading the file only for a pack's level."""

    @property
    def name(self) -> str:
        """As the command line takes it."""
        return f"{self.game_id}/{self.stem}"

    @property
    def is_added(self) -> bool:
        """It is neither a bundled level nor in the place of one."""
        return bool(self.pack) or (self.own and not self.replaces_bundled)

    @cached_property
    def id(self) -> str:
        return _id_at(self.path)


class Library:
    def __init__(self, catalog: Catalog, data_folder: Path) -> None:
        self.catalog = catalog
        self.own_folder = data_folder / "levels"
        self.packs = Packs(data_folder)
        self._listings: dict[str, tuple[object, list[LevelFile], dict[str, Path]]] = {}

    def files(self, game_id: str) -> list[LevelFile]:
        """Bundled levels in teaching order, then the rest by name, then the packs'. Broken ones are listed too."""
        return list(self._listing(game_id)[0])

    def _listing(self, game_id: str) -> tuple[list[LevelFile], dict[str, Path]]:
        """The files, and every stem that they answer to. Kept until a file changes, since there may be thousands."""
        version = (self.stamps(game_id), [(pack.folder, stamp(pack.folder / INDEX)) for pack in self.packs.all()])
        if not (kept := self._listings.get(game_id)) or kept[0] != version:
            kept = self._listings[game_id] = version, (files := self._find_files(game_id)), self._by_stem(files)
        return kept[1], kept[2]

    def _find_files(self, game_id: str) -> list[LevelFile]:
        bundled = {path.stem: path for path in json_files(levels_of(game_id)) if is_level(path)}
        files = {stem: LevelFile(game_id, path, stem) for stem, path in bundled.items()}
        packed = {
            pack.stem_of(item): LevelFile(
                game_id, pack.path_of(item), pack.stem_of(item), pack=pack.about.name, title=item.title
            )
            for pack, item in self.packs.items("level", game_id)
        }
        others = tuple(f"{self.own_folder / other}{os.sep}" for other in self.catalog if other != game_id)
        near = sorted(Path(name) for name in each_json_file(self.own_folder) if not name.startswith(others))
        paths = [path for path in near if is_level(path) and self._is_of(path, game_id)]
        stems = Counter(stem_of(path).lower() for path in paths)
        for path in paths:
            wanted = stem_of(path) if stems[stem_of(path).lower()] == 1 else self._long_stem(path, game_id)
            free = (stem for stem in numbered(wanted, "~") if stem.lower() not in packed)
            stem = next(stem for stem in free if stem.lower() not in files or not files[stem.lower()].own)
            files[stem.lower()] = LevelFile(game_id, path, stem, True, stem.lower() in bundled)
        order = {stem: index for index, stem in enumerate(self.catalog[game_id].levels)}
        ordered = sorted(files, key=lambda stem: (order.get(stem, len(order)), stem))
        return [*(files[stem] for stem in ordered), *packed.values()]

    def _long_stem(self, path: Path, game_id: str) -> str:
        folders = path.parent.relative_to(self.own_folder).parts
        return "/".join([*(folders[1:] if folders and folders[0].lower() == game_id else folders), stem_of(path)])

    def _is_of(self, path: Path, game_id: str) -> bool:
        """By its folder, else its content. Every game lists a file that is too broken to say."""
        named = next(iter(path.relative_to(self.own_folder).parts), "").lower()
        if named == CAMPAIGNS_FOLDER and any((folder / f"{CAMPAIGN}.json").is_file() for folder in path.parents[:2]):
            return False
        if named not in self.catalog:
            try:
                named = str(lookup(read_json(path), "game")).strip().lower()
            except BadContent:
                return True
        return named == game_id or named not in self.catalog

    def find(self, name: str, beside: Path | None = None) -> Path:
        """The file meant by a game, a game and a stem, or a path (tried `beside` a record first)."""
        game_id, _, stem = name.strip().lower().replace("\\", "/").partition("/")
        files, by_stem = self._listing(game_id) if game_id in self.catalog else ([], {})
        if files and (path := by_stem.get(stem or self._default_stem(game_id))):
            return path
        for path in ([beside / name] if beside else []) + [Path(name)]:
            if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on names that are too long)
                return path
        if game_id in self.catalog:
            cure = suggestion(stem, [file.stem for file in files])
            raise WrongCall(f"{game_id} has no level {quoted(stem)}; {cure}")
        if name.lower().endswith((".json", ".zip")):
            return Path(name)  # Reading it says that it is missing.
        raise WrongCall(f"there is no game or file {quoted(name)}; {suggestion(game_id, self.catalog)}")

    def _default_stem(self, game_id: str) -> str:
        """Always that of a bundled level, so that a player's new file cannot change what a game's name means."""
        stems = self.catalog[game_id].levels or sorted(path.stem for path in json_files(levels_of(game_id)))
        return stems[0].lower()

    def _by_stem(self, files: list[LevelFile]) -> dict[str, Path]:
        """A level answers to its short and its long name too, so that neither stops working as files come and go."""
        own = sorted((file for file in files if file.own), key=lambda file: file.path)
        return {
            **{stem_of(file.path).lower(): file.path for file in own},
            **{self._long_stem(file.path, file.game_id).lower(): file.path for file in own},
            **{
                _BUNDLED + file.stem.lower(): levels_of(file.game_id) / f"{file.stem.lower()}.json"
                for file in own
                if file.replaces_bundled
            },
            **{file.stem.lower(): file.path for file in files},
        }

    def name_of(self, path: Path, game_id: str) -> str:
        """The name under which `find` gives this file again, from any working folder and after any reinstall."""
        wanted, (files, by_stem) = path.resolve(), self._listing(game_id)
        stems = {file.stem: file.path for file in files} | by_stem
        return next((f"{game_id}/{stem}" for stem, path in stems.items() if path.resolve() == wanted), str(wanted))

    def campaign(self, game_id: str) -> Path:
        """As with levels, the player's own takes the bundled one's place."""
        own = self.own_folder / game_id / f"{CAMPAIGN}.json"
        return own if os.path.isfile(own) else levels_of(game_id) / own.name  # noqa: PTH113

    def folder_of(self, name: str) -> Path | None:
        """Where a level's own sprites are, if the level is still there."""
        game_id, _, stem = name.partition("/")
        if stem == CAMPAIGN and game_id in self.catalog:
            return self.campaign(game_id).parent
        try:
            return self.find(name).parent if name else None
        except WrongCall:
            return None

    def id_of(self, name: str) -> str:
        """The `level_id` of the level that has this name now. Empty if there is none."""
        try:
            return _id_at(self.find(name)) if name else ""
        except WrongCall:
            return ""

    def read(self, path: Path) -> Level:
        """Raises `BadContent`."""
        data = read_json(path)
        with blaming(path):
            level = self.catalog.read_level(data, stem_of(path))
            game = self.catalog[level.game]
            check_all(lambda: check_sprites(level, path.parent), lambda: check_tutorial(game, level))
        return level

    def stamps(self, game_id: str) -> dict[str, Stamp]:
        """Changes whenever a file does that may be among this game's levels, or a folder that may hold pictures."""
        folders = [str(self.packs.folder), *(folder for folder, _, _ in os.walk(self.own_folder))]
        files = (*each_json_file(levels_of(game_id)), *each_json_file(self.own_folder))
        return {name: stamp(name) for name in (*files, *folders)}

    def owns(self, path: Path) -> bool:
        return is_within(path, self.own_folder)

    def is_replaceable(self, path: Path) -> bool:
        """Whether an upgrade of the program, or an update of a pack, would write over it."""
        return is_installed(path) or is_within(path, self.packs.folder)


def _id_at(path: Path) -> str:
    try:
        return level_id(read_json(path)) if os.path.isfile(path) else ""  # noqa: PTH113
    except BadContent:
        return ""


def title_at(path: Path) -> str:
    """The name in a level, a deck or a campaign, if it gives one. Nothing else is checked."""
    with suppress(BadContent):
        if isinstance(name := lookup(read_json(path, megabytes=4), "name"), str):
            return printable(name.strip())
    return ""


def is_level(path: Path) -> bool:
    """Schemas and campaigns live among the levels."""
    return not (is_campaign(path) or path.name.lower().endswith(".schema.json"))


def is_campaign(path: Path) -> bool:
    """By its name, unless what it holds is plainly a level."""
    if not path.name.lower().endswith(f"{CAMPAIGN}.json"):
        return False
    try:
        data = read_json(path)
        return lookup(data, "game") is None or any(lookup(data, key) is not None for key in ("missions", "squad"))
    except BadContent:
        return True
