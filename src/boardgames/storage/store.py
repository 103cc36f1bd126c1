"""The player's data folder, opened."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Final

from msgspec.structs import replace

from boardgames.engine.catalog import Catalog
from boardgames.storage.document import Document
from boardgames.storage.files import stamp
from boardgames.storage.matches.cup import Cups
from boardgames.storage.matches.puzzle_book import PuzzleBook
from boardgames.storage.matches.saves import Saves
from boardgames.storage.settings import SETTINGS_FORMAT, Settings, upgraded
from boardgames.storage.writer import Writer

if TYPE_CHECKING:
    from boardgames.storage.campaigns.campaign_list import Campaigns
    from boardgames.storage.key_bindings import KeyBindings
    from boardgames.storage.levels.library import Library
    from boardgames.storage.matches.statistics import Statistics

_LONG_STATISTICS: Final = 40_000
"""Bytes: some three hundred games."""


class Store:
    def __init__(self, catalog: Catalog, folder: Path) -> None:
        self.catalog = catalog
        self.folder = folder
        self.drafts_folder = folder / "drafts"
        self.music_folder = folder / "music"
        self.writer = Writer()
        self._reading_statistics = Lock()
        self.saves = Saves(folder, catalog, lambda: self.library, self.writer)
        self.cups = Cups(folder, self.writer)
        self._settings = Document(folder / "settings.json", Settings, self.writer, SETTINGS_FORMAT, upgraded)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        self.edit_settings(lambda settings: replace(settings, **changes))

    def edit_settings(self, edit: Callable[[Settings], Settings]) -> None:
        """For a change to part of a setting, which must leave the rest as the file has it."""
        self._settings.change(edit)

    @cached_property
    def library(self) -> "Library":
        from boardgames.storage.levels.library import Library  # The home screen has no use for it.

        return Library(self.catalog, self.folder)

    @cached_property
    def campaigns(self) -> "Campaigns":
        from boardgames.storage.campaigns.campaign_list import Campaigns

        return Campaigns(self.folder, self.library, self.writer)

    @cached_property
    def puzzles(self) -> PuzzleBook:
        return PuzzleBook(self.folder, self.writer)

    @cached_property
    def keys(self) -> "Document[KeyBindings]":
        from boardgames.storage.key_bindings import KeyBindings  # The home screen has no use for it.

        return Document(self.folder / "keys.json", KeyBindings, self.writer)

    @property
    def has_long_statistics(self) -> bool:
        """Whether reading them would hold up a frame."""
        return (stamp(self.folder / "statistics.json") or (0, 0, 0))[2] > _LONG_STATISTICS

    @property
    def statistics(self) -> "Statistics":
        """From any thread."""
        with self._reading_statistics:
            return self._statistics

    @cached_property
    def _statistics(self) -> "Statistics":
        from boardgames.storage.matches.statistics import Statistics  # The home screen has no use for it.

        return Statistics(self.folder, self.writer, self.library)
