"""The levels on this machine: the bundled ones and the player's own."""

import os
from dataclasses import dataclass
from pathlib import Path

from boardgames.engine.catalog import Catalog
from boardgames.engine.errors import BadContent, WrongCall
from boardgames.engine.level import Level
from boardgames.engine.reading.values import lookup
from boardgames.engine.tutorial import check_tutorial
from boardgames.engine.wording import quoted, suggestion
from boardgames.storage.files import Stamp, json_files, stamp
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.pictures import check_sprites
from boardgames.storage.reading import blaming, read_json


@dataclass(frozen=True)
class LevelFile:
    game_id: str
    path: Path
    own: bool
    """In the data folder."""
    replaces_bundled: bool

    @property
    def name(self) -> str:
        """As the command line takes it."""
        return f"{self.game_id}/{self.path.stem}"


class Library:
    def __init__(self, catalog: Catalog, data_folder: Path) -> None:
        self.catalog = catalog
        self.own_folder = data_folder / "levels"

    def files(self, game_id: str) -> list[LevelFile]:
        """Bundled levels in teaching order, then the rest by stem. Broken ones are listed too."""
        bundled = {path.stem.lower(): path for path in json_files(BUNDLED_LEVELS / game_id) if is_level(path)}
        files = {stem: LevelFile(game_id, path, False, False) for stem, path in bundled.items()}
        for path in json_files(self.own_folder):
            if is_level(path) and self._game_of(path) in (game_id, None):
                files[path.stem.lower()] = LevelFile(game_id, path, True, path.stem.lower() in bundled)
        order = {stem: index for index, stem in enumerate(self.catalog[game_id].levels)}
        return [files[stem] for stem in sorted(files, key=lambda stem: (order.get(stem, len(order)), stem))]

    def _game_of(self, path: Path) -> str | None:
        """From its folder, else its content. None for a file too broken to say, which every game then lists."""
        if (folder := path.relative_to(self.own_folder).parts[0].lower()) in self.catalog:
            return folder
        try:
            named = str(lookup(read_json(path), "game")).strip().lower()
        except BadContent:
            return None
        return named if named in self.catalog else None

    def find(self, name: str, beside: Path | None = None) -> Path:
        """The file meant by a game, a game and a stem, or a path (tried `beside` a record first)."""
        game_id, _, stem = name.strip().lower().replace("\\", "/").partition("/")
        stems: dict[str, Path] = {}
        if game_id in self.catalog:
            stems = {file.path.stem.lower(): file.path for file in self.files(game_id)}
            if path := stems.get(stem or self.catalog[game_id].levels[0]):
                return path
        for path in ([beside / name] if beside else []) + [Path(name)]:
            if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on names that are too long)
                return path
        if game_id in self.catalog:
            raise WrongCall(f"{game_id} has no level {quoted(stem)}; {suggestion(stem, stems)}")
        if name.lower().endswith(".json"):
            return Path(name)  # Reading it says that it is missing.
        raise WrongCall(f"there is no game or file {quoted(name)}; {suggestion(game_id, self.catalog)}")

    def name_of(self, path: Path, game_id: str) -> str:
        """The name under which `find` gives this file again, from any working folder."""
        wanted = path.resolve()
        return next((file.name for file in self.files(game_id) if file.path.resolve() == wanted), str(wanted))

    def folder_of(self, name: str) -> Path | None:
        """Where a level's own sprites are, if the level is still there."""
        try:
            return self.find(name).parent if name else None
        except WrongCall:
            return None

    def read(self, path: Path) -> Level:
        """Raises `BadContent`."""
        data = read_json(path)
        with blaming(path):
            level = self.catalog.read_level(data, path.stem)
            check_sprites(level, path.parent)
            check_tutorial(self.catalog[level.game], level)
        return level

    def stamps(self, game_id: str) -> dict[Path, Stamp]:
        """Changes whenever a file does that may be among this game's levels. Reads none of them."""
        return {path: stamp(path) for path in (*json_files(BUNDLED_LEVELS / game_id), *json_files(self.own_folder))}

    def owns(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.own_folder.resolve())


def is_level(path: Path) -> bool:
    """Schemas and campaigns live among the levels, and are known by their names."""
    return not (is_campaign(path) or path.name.lower().endswith(".schema.json"))


def is_campaign(path: Path) -> bool:
    return path.name.lower().endswith("campaign.json")
