"""Each campaign on this machine, with its own progress. This loads no game, so the home screen can ask."""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.engine.campaign.progress import CAMPAIGN_OPTION, MISSION_OPTION, Progress
from boardgames.engine.rng import fresh_seed
from boardgames.engine.wording import numbered
from boardgames.storage.campaigns.finding import BUNDLED, ELSEWHERE, Found, find_campaigns
from boardgames.storage.campaigns.released import could_be_played_then, inherited
from boardgames.storage.document import Document
from boardgames.storage.levels.library import Library
from boardgames.storage.writer import Writer


class Entry(NamedTuple):
    found: Found
    key: str
    """The name of its progress file, by which its saves know it."""
    progress: Progress

    @property
    def won(self) -> int:
        return sum(name in self.progress.wins for name in self.found.missions)

    @property
    def is_complete(self) -> bool:
        return any(name in self.progress.wins for name in self.found.missions[-1:])

    @property
    def share(self) -> float:
        return 1 if self.is_complete else self.won / max(1, len(self.found.missions))

    @property
    def standing(self) -> str:
        if self.progress.is_lost:
            return "Run over"
        return "Complete" if self.is_complete else f"{self.won} of {len(self.found.missions)}"


class Campaigns:
    def __init__(self, data_folder: Path, library: Library, writer: Writer) -> None:
        self._data_folder, self._library, self._writer = data_folder, library, writer
        self._documents: dict[Path, Document[Progress]] = {}
        self._visited: set[Path] = set()

    def of(self, game_id: str) -> list[Entry]:
        stored = self._stored(game_id)
        seen = {Path(progress.file) for key, progress in stored.items() if key.startswith(ELSEWHERE)}
        files = find_campaigns(self._library, game_id, sorted(seen | self._visited))
        keys = _keys(files, stored)
        has_begun = any(progress.is_heir and key.startswith(BUNDLED) for key, progress in stored.items())

        def progress(found: Found) -> Progress:
            if keys[found] in stored:
                return stored[keys[found]]
            is_heir = could_be_played_then(found) and not has_begun
            return inherited(found, self._data_folder, self._writer) if is_heir else Progress()

        return [Entry(found, keys[found], progress(found)) for found in files]

    def current(self, game_id: str) -> Entry | None:
        """The one played last. Once that is complete, the first bundled one that is not."""
        entries = self.of(game_id)
        latest = max(entries, key=lambda entry: entry.progress.played, default=None)
        waiting = (entry for entry in entries if entry.found.origin == BUNDLED and not entry.is_complete)
        return next(waiting, latest) if latest and latest.is_complete else latest

    def at(self, path: Path, game_id: str) -> Entry | None:
        """A file from elsewhere is listed from now on."""
        real = path.resolve()
        entry = next((entry for entry in self.of(game_id) if entry.found.path.resolve() == real), None)
        if entry or real in self._visited:
            return entry
        self._visited.add(real)
        return self.at(path, game_id)

    def named_in(self, game_id: str, options: Mapping[str, str]) -> Entry | None:
        """The campaign that a match is a mission of."""
        if MISSION_OPTION not in options:
            return None
        entries = self.of(game_id)
        if CAMPAIGN_OPTION in options:
            return next((entry for entry in entries if entry.key == options[CAMPAIGN_OPTION]), None)
        heirs = (entry for entry in reversed(entries) if entry.progress.is_heir)
        return next((entry for entry in heirs if options[MISSION_OPTION] in entry.found.missions), None)

    def open(self, entry: Entry) -> Document[Progress]:
        """The same for every screen, so that each sees a change at once, even while the disk refuses it."""
        for other in self.of(entry.found.game_id):
            if other.progress.is_heir and other.key != entry.key:  # All inherit at once, and none does later.
                self._claim(other)
        return self._claim(entry)

    def _claim(self, entry: Entry) -> Document[Progress]:
        found, seed = entry.found, fresh_seed()
        document = self._document(self._folder(found.game_id) / f"{entry.key}.json")

        def claimed(old: Progress) -> Progress:
            progress = old if old.file else replace(entry.progress, seed=seed)
            return replace(progress, campaign=found.id or old.campaign, file=found.file)

        if claimed(document.value) != document.value:
            document.change(claimed)
        return document

    def _folder(self, game_id: str) -> Path:
        return self._data_folder / "campaigns" / game_id

    def _document(self, path: Path) -> Document[Progress]:
        if path not in self._documents:
            self._documents[path] = Document(path, Progress, self._writer)
        return self._documents[path]

    def _stored(self, game_id: str) -> dict[str, Progress]:
        folder = self._folder(game_id)
        paths = sorted({*folder.glob("*.json"), *(path for path in self._documents if path.parent == folder)})
        return {path.stem: progress for path in paths if (progress := self._document(path).value).file}


def _keys(files: list[Found], stored: Mapping[str, Progress]) -> dict[Found, str]:
    """Progress stays with its file. If that has gone, it passes to one of the same origin and id: the file, renamed."""
    keys: dict[Found, str] = {}

    def fits(found: Found, key: str, is_in_place: bool) -> bool:
        progress = stored[key]
        if key in keys.values() or key.partition(".")[0] != _plain(found.origin):
            return False
        if is_in_place:
            return progress.file == found.file and (progress.campaign in (found.id, "") or not found.id)
        return bool(found.id) and progress.campaign == found.id

    for is_in_place in (True, False):
        for found in files:
            if found not in keys and (key := next((key for key in stored if fits(found, key, is_in_place)), "")):
                keys[found] = key
    for found in files:
        names = numbered(f"{_plain(found.origin)}.{_plain(found.id)}", ".")
        keys[found] = keys.get(found) or next(name for name in names if name not in {*stored, *keys.values()})
    return keys


def _plain(words: str) -> str:
    """Fit for a file's name on any system."""
    is_fit = re.fullmatch("[a-z0-9 -]{1,60}", words)
    return words.replace(" ", "-") if is_fit else f"{zlib.crc32(words.encode(errors='replace')):08x}"
