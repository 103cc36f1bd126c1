"""From a campaign file to a `Loaded` campaign whose every mission can be set up."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from boardgames.engine.campaign.file import CAMPAIGN_FORMAT, Campaign, LevelEntry, Mission, check_missions
from boardgames.engine.campaign.journey import Loaded, Site, journey_type
from boardgames.engine.campaign.playing import check_stored_wins
from boardgames.engine.catalog import Catalog, GameInfo
from boardgames.engine.errors import BadContent, Key, WrongCall, check_all, check_each, raise_all, within
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.reading.values import check_version, convert, lookup
from boardgames.engine.wording import quoted, suggestion
from boardgames.storage.campaigns.art import bundled_art, has_art
from boardgames.storage.campaigns.finding import RELEASED_GAME
from boardgames.storage.files import is_within, json_files
from boardgames.storage.folders import levels_of
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import as_on_disk, check_sprites, is_own, sprite_file
from boardgames.storage.reading import blaming, read_json

CAMPAIGN_MEGABYTES: Final = 4


class Pictures(NamedTuple):
    """The player's own that a campaign file names, in the shape that a level gives its own."""

    game: str
    names: Mapping[str, str]

    def sprites(self) -> Mapping[str, str]:
        return self.names


def read_campaign(path: Path, library: Library) -> Loaded:
    """Raises `BadContent`."""
    data = read_json(path, CAMPAIGN_MEGABYTES)
    with blaming(path):
        return campaign_from(data, path, library)


def check_campaign(path: Path, library: Library) -> Campaign:
    """Reads it, and replays each stored win with only what is certain by then. Raises `BadContent`."""
    loaded = read_campaign(path, library)
    with blaming(path):
        check_stored_wins(loaded)
    return loaded.campaign


def campaign_from(data: Any, path: Path, library: Library) -> Loaded:
    check_version(data, CAMPAIGN_FORMAT)
    data = with_game(data, path, library.catalog)
    game = library.catalog.game_named_in(data)
    reader = _Reader(game, path, library)
    convert(data, journey_type(game).campaign_type, complete=reader.complete)
    return reader.loaded


def with_game(data: Any, path: Path, catalog: Catalog) -> Any:
    if lookup(data, "game") is not None:
        return data
    folder = path.resolve().parent.name.lower()
    return {**data, "game": folder if folder in catalog else RELEASED_GAME}


def pictures_of(campaign: Campaign) -> Pictures:
    """Without those of its levels."""
    emblems = {Key("missions", at, "emblem"): campaign.emblem_of(each) for at, each in enumerate(campaign.missions)}
    names = dict([*campaign.sprites().items(), ("backdrop", campaign.backdrop), *emblems.items()])
    return Pictures(campaign.game, {key: name for key, name in names.items() if is_own(name)})


def files_of(path: Path, library: Library) -> list[Path]:
    """The campaign file, and every level file and picture that must go along with it. Raises `BadContent`.

    All are in its folder or below, and must keep their places relative to it.
    """
    loaded = read_campaign(path, library)
    sites = [*loaded.levels.values(), *loaded.own_levels.values()]
    sites = [site for site in sites if is_within(site.path, path.parent)]
    named = [(name, site.path.parent) for site in sites for name in site.level.sprites().values()]
    named += [(name, path.parent) for name in pictures_of(loaded.campaign).names.values()]
    pictures = (sprite_file(loaded.game.id, name, folder) for name, folder in named if is_own(name))
    return list(dict.fromkeys([path, *(site.path for site in sites), *filter(None, pictures)]))


class _Reader:
    loaded: Loaded

    def __init__(self, game: GameInfo, path: Path, library: Library) -> None:
        self._game, self._path, self._library = game, path, library

    def complete(self, written: Campaign) -> Campaign:
        check_all(written.map_problems, written.completed, lambda: self._load(written.completed()))
        return self.loaded.campaign

    def _load(self, campaign: Campaign) -> None:
        shared: dict[str, Site] = {}
        own: dict[str, Site] = {}
        self.loaded = Loaded(self._game, campaign, self._path, shared, own)

        def read_shared(name: str) -> None:
            shared[name] = self._site(campaign.levels[name], Key("levels", name), name)

        def read_own(mission: Mission) -> None:
            if not mission.level:
                if level := campaign.short_level(mission):
                    own[mission.id] = Site(level, self._path)
            elif not (isinstance(mission.level, str) and mission.level.strip().lower() in campaign.levels):
                own[mission.id] = self._site(mission.level, Key("level"), mission.id)
            self._set_up(mission)

        def each_mission(check: Callable[[Mission], object]) -> Callable[[], None]:
            return partial(check_missions, campaign.missions, check)

        def set_up() -> None:
            check_each(read_shared, campaign.levels)
            check_missions(campaign.missions, read_own)

        check_all(
            lambda: check_sprites(campaign, self._path.parent),
            lambda: self._art_problems(campaign.backdrop, "backdrop"),
            each_mission(lambda mission: self._art_problems(campaign.emblem_of(mission), "emblem")),
            set_up,
        )

    def _art_problems(self, name: str, key: str) -> Iterator[BadContent]:
        if name and not has_art(self._game.id, name, self._path.parent):
            cure = "put it in this file's folder" if is_own(name) else suggestion(name, bundled_art(self._game.id))
            yield BadContent(f"there is no picture {quoted(name)}; {cure}", key=key)

    def _site(self, entry: LevelEntry, key: Key, name: str) -> Site:
        if isinstance(entry, dict):
            with within(key):
                level = self._library.catalog.read_level({"game": self._game.id, **entry}, name)
                check_sprites(level, self._path.parent)
            return Site(self._checked(level, key), self._path)
        path = self._level_file(entry.strip(), key)
        try:
            return Site(self._checked(self._library.read(path), key), path)
        except BadContent as error:
            raise_all([BadContent(str(each), key=key) if each.path else each for each in error.all])
            raise

    def _checked(self, level: Level, key: Key) -> Level:
        if level.game != self._game.id:
            raise BadContent(f"this is a level of {level.game}, not of {self._game.id}", key=key)
        return level

    def _level_file(self, name: str, key: Key) -> Path:
        """Never one of the player's from elsewhere, so that the campaign is the same on every machine."""
        folder, (game_id, _, stem) = self._path.parent, name.lower().partition("/")
        if not name.lower().endswith((".json", ".json.txt")):
            bundled = {f"{self._game.id}/{path.stem}": path for path in json_files(levels_of(self._game.id))}
            if path := bundled.get(f"{game_id}/{stem}"):
                return path
            known = [*self.loaded.campaign.levels, *bundled, *(path.name for path in folder.glob("*.json"))]
            raise BadContent(f"there is no level {quoted(name)}; {suggestion(name, known)}", key=key)
        parts = name.replace("\\", "/").split("/")
        if not (name.isprintable() and ":" not in name and all(part.strip(". ") or part == "." for part in parts)):
            raise BadContent(f"{quoted(name)} must be in this file's folder, or in a folder inside that", key=key)
        return as_on_disk(folder.joinpath(*parts))

    def _set_up(self, written: Mission) -> None:
        journey = self.loaded.journey()
        mission = journey.drawn(written)
        level = journey.level(mission)
        if odd := next((name for name in mission.opponents if name not in self._game.all_bots()), None):
            raise BadContent(
                f"there is no bot {quoted(odd)}; {suggestion(odd, self._game.all_bots())}", key="opponents"
            )
        try:
            self._game.check_players(level, (HUMAN, *journey.opponents(mission, level)))
        except WrongCall as error:
            raise BadContent(f"with the player in seat 1, {error}", key="opponents") from None
        check_all(lambda: journey.problems(mission))
