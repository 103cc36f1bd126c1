"""The campaign that is open in the editor. Every change is written at once, as a game's moves are."""

import os
from functools import partial
from pathlib import Path
from typing import Any, Final

from boardgames.engine.campaign.draft import CampaignDraft
from boardgames.engine.campaign.file import CAMPAIGN_FORMAT
from boardgames.engine.campaign.journey import Loaded, Site
from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.fields import plain
from boardgames.engine.editing.level_draft import History
from boardgames.engine.editing.tidy import tidy
from boardgames.engine.errors import BadContent
from boardgames.engine.reading.text import parse
from boardgames.engine.wording import numbered
from boardgames.storage.campaigns.reading import CAMPAIGN_MEGABYTES, campaign_from, files_of, with_game
from boardgames.storage.files import is_within, patiently, unused_backup, write_safely
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.level_files import copy_pictures, prepare_own_folder, stem_for
from boardgames.storage.levels.library import CAMPAIGN, CAMPAIGNS_FOLDER
from boardgames.storage.levels.pictures import plan_move
from boardgames.storage.reading import blaming, read_json, read_text
from boardgames.storage.store import Store

_NEW_NAME: Final = "My campaign"


class CampaignDocument:
    def __init__(self, store: Store, draft: CampaignDraft, path: Path, text: str | None = None) -> None:
        self.store, self.game, self.path, self.folder = store, draft.game, path, path.parent
        self.history = History(draft)
        self._text = text
        """The file as it was last read or written here."""
        self._is_ours = text is None or text == tidy(draft.data)
        self._saved = draft

    @classmethod
    def open(cls, store: Store, path: Path) -> "CampaignDocument":
        """Raises `BadContent`."""
        text = read_text(path, CAMPAIGN_MEGABYTES)
        with blaming(path):
            data = with_game(parse(text), path, store.catalog)
            return cls(store, CampaignDraft.read(store.catalog.game_named_in(data), data), path, text)

    @classmethod
    def new(cls, store: Store, game: GameInfo) -> "CampaignDocument":
        """It has no file until it is changed."""
        bundled = (file for file in store.library.files(game.id) if not file.own or file.replaces_bundled)
        first = [{"id": "first", "level": next((file.name for file in bundled), "")}]
        data = {**_heading(game), "name": _NEW_NAME, "missions": first}
        return cls(store, CampaignDraft(game, data), _unused_folder(store, game, _NEW_NAME) / f"{CAMPAIGN}.json")

    @classmethod
    def copy_of(cls, store: Store, path: Path) -> "CampaignDocument":
        """Among the player's own, with all its files and none of its progress. Raises `BadContent` and `OSError`."""
        draft, (_, *needed) = cls.open(store, path).draft, files_of(path, store.library)
        folder = _unused_folder(store, draft.game, draft.campaign.name)
        copy_pictures({folder / file.relative_to(path.parent): file for file in needed})
        draft = draft.with_keys(**_heading(draft.game), name=f"{draft.campaign.name} (copy)")
        copy = cls(store, draft, folder / f"{CAMPAIGN}.json")
        copy._write(draft)
        return copy

    @property
    def draft(self) -> CampaignDraft:
        return self.history.now

    def check(self) -> Loaded:
        """Raises `BadContent`."""
        return campaign_from(self.draft.data, self.path, self.store.library)

    # The file.

    def save(self, even_unchanged: bool = False) -> None:
        if self.draft is not self._saved or (even_unchanged and self._text is None):
            self._saved = self.draft
            self.store.writer.submit(self, partial(self._write, self.draft))

    def _write(self, draft: CampaignDraft) -> None:
        """Anything that the editor did not write, with its comments and its layout, is first kept as a `.bak` file."""
        if self._text is None and self.store.library.owns(self.path):
            prepare_own_folder(self.store.library, self.game.id)
        if self.path.exists() and not (self._is_ours and self._on_disk() == self._text):
            write_safely(kept := unused_backup(self.path), patiently(self.path.read_bytes))
            self.store.writer.notices.append(f"The file as it was is kept as {kept.name}.")
        text = tidy(draft.data)
        write_safely(self.path.resolve(), text.encode(errors="replace"))
        self._text, self._is_ours = text, True

    def _on_disk(self) -> str | None:
        try:
            return read_text(self.path, CAMPAIGN_MEGABYTES)
        except BadContent:
            return None

    def follow_file(self) -> bool:
        """Takes in what another program has written, which can be undone. Raises `BadContent`."""
        self.store.writer.flush()
        if self.store.writer.failing or self._on_disk() in (self._text, None):
            return False
        fresh = CampaignDocument.open(self.store, self.path)
        if fresh.game is not self.game:
            raise BadContent(f"{self.path.name} is now a campaign of {fresh.game.title}")
        self.history.record(fresh.draft)
        self._saved, self._text, self._is_ours = fresh.draft, fresh._text, fresh._is_ours
        return True

    # Its levels and pictures. These raise `OSError`.

    def adopt_level(self, work: LevelDocument, name: str) -> str:
        """Saves a level beside the campaign with its pictures, and gives the file's name."""
        path = self._unused_file(name)
        work.saving(path)()
        return path.name

    def adopt_picture(self, picture: Path) -> str:
        copies, renames = plan_move([picture.name], picture.parent, self.folder)
        copy_pictures(copies)
        return renames.get(picture.name, picture.name)

    def level_file(self, index: int) -> tuple[Path, CampaignDraft]:
        """The mission's level as a file of the campaign's own, and the draft that names it. Raises `BadContent` too."""
        draft, mission = self.draft, self.draft.campaign.missions[index]
        if not mission.level:  # A run may draw it from the shared ones.
            mission = self.check().journey().missions[index]
        shared = mission.level.strip().lower() if isinstance(mission.level, str) else ""
        entry = draft.campaign.levels.get(shared, mission.level)
        if isinstance(entry, str) and entry.strip().lower().endswith(".json"):
            path = self.folder / entry.strip().replace("\\", "/")
            if is_within(path, self.folder):
                return path, draft
        path = self._unused_file(mission.id)
        data = {"game": self.game.id, **entry} if isinstance(entry, dict) else self._data_of(self.check().site(mission))
        write_safely(path, tidy(data).encode(errors="replace"))
        if shared in draft.campaign.levels:
            levels = {key.strip().lower(): value for key, value in draft.data["levels"].items()}
            return path, draft.with_keys(levels=levels | {shared: path.name})
        return path, draft.with_mission(index, **dict.fromkeys(draft.campaign.short_keys), level=path.name)

    def _data_of(self, site: Site) -> dict[str, Any]:
        """Of a bundled level, or of one that the game's own keys describe."""
        if site.path == self.path:
            return {key: value for key, value in plain(site.level).items() if value}
        return {key: value for key, value in read_json(site.path).items() if key != "$schema"}

    def _unused_file(self, name: str) -> Path:
        """Named so that it cannot take a bundled level's place, as it would in the game's own folder."""
        stem = stem_for(name)
        taken = {file.path.stem.lower() for file in self.store.library.files(self.game.id)}
        taken = set() if self.folder.parent.parent.name == CAMPAIGNS_FOLDER else taken
        paths = (self.folder / f"{free}.json" for free in numbered(stem) if free not in taken)
        return next(path for path in paths if not os.path.lexists(path))


def _heading(game: GameInfo) -> dict[str, Any]:
    schema = f"../../../schema/{game.id}-{CAMPAIGN}.schema.json"
    return {"$schema": schema, "format": CAMPAIGN_FORMAT, "game": game.id, "id": os.urandom(4).hex()}


def _unused_folder(store: Store, game: GameInfo, name: str) -> Path:
    top, stem = store.library.own_folder / CAMPAIGNS_FOLDER / game.id, stem_for(name).removesuffix("-level")
    return next(top / free for free in numbered(stem) if not os.path.lexists(top / free))
