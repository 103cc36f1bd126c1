"""Opening a record as a match, and writing one."""

from pathlib import Path
from typing import Any, Final

from boardgames.engine.errors import BadContent, Key, MoveError, NewerFormat, UserError, WrongCall, within
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.match import Match
from boardgames.engine.progress import Progress, reporting, unwatched
from boardgames.engine.reading.values import check_version, convert, lookup
from boardgames.engine.record import RECORD_FORMAT, Record
from boardgames.engine.wording import unknown
from boardgames.storage.files import encode, write_safely
from boardgames.storage.levels.library import CAMPAIGN, Library
from boardgames.storage.reading import MOST_MEGABYTES, Unavailable, blaming, read_json

RECORD_MEGABYTES: Final = MOST_MEGABYTES


def is_record(path: Path) -> bool:
    """Tells a record from a level. Raises `BadContent` for a file that is neither."""
    data = read_json(path, RECORD_MEGABYTES)
    with blaming(path):
        return lookup(data, "level") is not None


def write_record(path: Path, record: Record) -> None:
    """Where the player asked for it."""
    try:
        write_safely(path, encode(record))
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def read_match(
    path: Path, library: Library, kind: type[Match[Any]] = Match, progress: Progress = unwatched
) -> Match[Any]:
    """Plays the record's moves through the usual gate. Asks no bot, generator or physics. Raises `BadContent`."""
    return match_from(read_json(path, RECORD_MEGABYTES), path, library, kind, progress)


def match_from(
    data: Any, path: Path, library: Library, kind: type[Match[Any]] = Match, progress: Progress = unwatched
) -> Match[Any]:
    with blaming(path):
        check_version(data, RECORD_FORMAT)
        if lookup(data, "level") is None and lookup(data, "game") is not None:
            raise BadContent('this is a level, not a record; a record has "level" and "moves"')
        record = convert(data, Record)
        level, source = _level_of(record, path, library)
        players = record.players if record.players is not None else (HUMAN,) * len(level.default_players())
        try:
            game = library.catalog[level.game]
            match = kind(game, level, players, record.seed, source=source, options=record.options)
        except WrongCall as error:
            raise Unavailable(str(error), key="players") from None
        if record.rules > match.rules.version:
            raise NewerFormat("this game was played under newer rules; upgrade boardgames to open it", key="rules")
        match.hints, match.undos, match.level_id = record.hints, record.undos, record.level_id
        match.pictures = record.pictures
        try:
            match.replay(reporting(record.moves, progress, every=50))
        except MoveError as error:
            raise BadContent(str(error), at=Key("moves", len(match.steps))) from None
    return match


def _level_of(record: Record, path: Path, library: Library) -> tuple[Level, str]:
    if isinstance(record.level, str):
        try:
            level_path = library.find(record.level, beside=path.parent)
            level = library.read(level_path)
        except (WrongCall, BadContent) as error:
            raise Unavailable(str(error), key="level") from None
        return level, record.source or library.name_of(level_path, level.game)
    game_id = lookup(record.level, "game") if isinstance(record.level, dict) else None
    if isinstance(game_id, str) and game_id.strip().lower() not in library.catalog:
        problem = unknown("game", game_id, library.catalog)
        raise Unavailable(problem, key=Key("level", "game"))
    with within("level"):
        level = library.catalog.read_level(record.level)
        is_mission = record.format == 1 and record.source.endswith(f"{CAMPAIGN}.json")  # It held the file's whole path.
        return level, f"{level.game}/{CAMPAIGN}" if is_mission else record.source
