"""What a host keeps in `hosted/` beside a game's save: the secrets that no record may carry, and the latest moves.

A save takes milliseconds to reach the disk, and guests do not wait for it. Before they are told of a change, it is
written over the older of two files, which takes microseconds and outlives the process however that ends.
"""

import os
import re
import secrets
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Meta, Struct, field, json
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, NewerFormat, UserError
from boardgames.engine.hosting.options import NETWORK_OPTION
from boardgames.engine.hosting.simultaneous import ahead
from boardgames.engine.match import Match
from boardgames.engine.players import is_bot_file
from boardgames.engine.reading.values import check_version, convert
from boardgames.net.live.cup_host import is_anteroom
from boardgames.storage.files import write_safely
from boardgames.storage.matches.cup import CUP_OPTION, Cup, check_places
from boardgames.storage.matches.kept_pictures import PictureKeeper
from boardgames.storage.matches.saves import Slot
from boardgames.storage.matches.scorekeeper import Scorekeeper
from boardgames.storage.reading import MOST_MEGABYTES, blaming, read_json
from boardgames.storage.store import Store

HOSTED_FORMAT: Final = 1
_SAVE_EVERY: Final = 0.1
_ID: Final = "[0-9a-f]{16}"


class Hosted(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = HOSTED_FORMAT
    code: str
    bind: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    roster: tuple[str, ...]
    """The players as the host chose them, with "remote" for each friend."""
    tokens: tuple[str, ...]
    """By seat. Empty for a bot and for an open seat."""
    is_started: bool = False
    cup: Cup | None = None

    players: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    undos: int = 0
    moves: tuple[str, ...] = ()
    early: tuple[str, ...] = ()
    serial: int = 0
    """Last, so that a file which was written only in part never counts as the newest."""


def new_game_id() -> str:
    return secrets.token_hex(8)


def hosted_cup_of(match: Match[Any]) -> str:
    """Its id, which is longer than that of a cup at one screen."""
    cup_id = match.options.get(CUP_OPTION, "").partition("/")[0]
    return cup_id if re.fullmatch(_ID, cup_id) else ""


def _key_of(match: Match[Any]) -> str:
    """All the games of a cup share its files."""
    return hosted_cup_of(match) or match.options.get(NETWORK_OPTION, "")


def paths_of(store: Store, game_id: str) -> list[Path]:
    """One that is written safely but seldom, and the two that take turns."""
    ends = ("", "-a", "-b") if re.fullmatch(_ID, game_id) else ()
    return [store.folder / "hosted" / f"{game_id}{end}.json" for end in ends]


def read_hosted(store: Store, match: Match[Any]) -> Hosted | None:
    """None if the game was never hosted from this data folder. Raises `BadContent` if no copy can be read."""
    return read_files(store, _key_of(match), len(match.players))


def read_files(store: Store, key: str, seats: int | None = None) -> Hosted | None:
    found, problems = [], []
    for path in filter(os.path.exists, paths_of(store, key)):
        try:
            data = read_json(path, MOST_MEGABYTES)
            with blaming(path):
                check_version(data, HOSTED_FORMAT)
                hosted = convert(data, Hosted)
                counts = {len(hosted.roster), len(hosted.tokens), seats or len(hosted.roster)}
                if hosted.cup:
                    check_places(hosted.cup)
                    counts.add(len(hosted.cup.players))
                if len(counts) > 1:
                    raise BadContent("it is for another number of seats; delete it to host with a new invitation")
            found.append(hosted)
        except NewerFormat:
            raise
        except BadContent as error:
            problems.append(error)
    if problems and not found:
        raise problems[0]
    return max(found, key=lambda hosted: hosted.serial, default=None)


def catch_up(match: Match[Any], hosted: Hosted) -> tuple[Match[Any], list[str]]:
    """The saved match with what the save was too late for, and the moves played ahead of it."""
    is_on = hosted.undos == match.undos and list(hosted.moves[: len(match.steps)]) == match.moves
    if is_on or hosted.undos > match.undos:
        with suppress(UserError):
            later = match.fork(0)
            later.options, later.undos = dict(hosted.options), hosted.undos
            later.replay(hosted.moves)
            for seat, (player, saved) in enumerate(zip(hosted.players, match.players, strict=False), start=1):
                if player != saved and not is_bot_file(player):
                    later.replace_player(seat, player)
            if hosted.early:
                ahead(later, hosted.early)  # Which checks them.
            return later, list(hosted.early)
    return match, []  # It has been played on without guests.


class Keeper:
    """Saves and scores one hosted match."""

    def __init__(self, store: Store, match: Match[Any], slot: Slot, folder: Path | None, serial: int) -> None:
        self.slot = slot
        PictureKeeper(match.level, folder, slot.keep_pictures).look()
        self._store, self._match, self._serial = store, match, serial
        self._paths = paths_of(store, _key_of(match))
        self._scorekeeper = Scorekeeper(store.statistics, match, slot.path.stem)
        self._scored = len(match.steps)
        self._written: Hosted | None = None
        self._saved_at = float("-inf")
        self._is_due = self._has_failed = False

    def write(self, hosted: Hosted, early: list[str]) -> None:
        """Before anybody is told of a change."""
        match = self._match
        self._serial += 1
        played = {"players": match.players, "options": match.options, "undos": match.undos, "moves": match.moves}
        content = json.encode(replace(hosted, **played, early=early, serial=self._serial))
        if hosted != self._written:
            self._written = hosted
            self._store.writer.submit(self, partial(write_safely, self._paths[0], content))
        try:
            _overwrite(self._paths[1 + self._serial % 2], content)
        except OSError as error:
            if not self._has_failed:
                self._store.writer.notices.append(f"Cannot keep the latest moves safe: {error.strerror}.")
            self._has_failed = True
        self._is_due = True

    def save(self, at_once: bool = False) -> None:
        match, now = self._match, time.monotonic()
        if self._is_due and not is_anteroom(match) and (at_once or match.outcome or now - self._saved_at > _SAVE_EVERY):
            self._is_due, self._saved_at = False, now
            self.slot.save(match.record())
            self._scorekeeper.note(match.steps[self._scored :])
            self._scored = len(match.steps)

    def discard(self) -> None:
        self._store.saves.delete(self.slot.path)
        for path in self._paths:
            with suppress(OSError):
                path.unlink()


def _overwrite(path: Path, content: bytes) -> None:
    """Neither truncates nor renames, since either makes a file system wait for the disk."""
    if not path.parent.is_dir():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600), "wb") as file:  # noqa: PTH123
        file.write(content.ljust(os.fstat(file.fileno()).st_size))
