"""One open campaign: its journey, kept on disk, and its missions as saved matches."""

import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from boardgames.engine.campaign.file import Mission
from boardgames.engine.campaign.journey import PLAYER, AnyJourney, afresh
from boardgames.engine.campaign.progress import CAMPAIGN_OPTION, MISSION_OPTION, ONE_TRY_OPTION, RUN_OPTION, Progress
from boardgames.engine.errors import BadContent
from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.storage.campaigns.campaign_list import Entry
from boardgames.storage.campaigns.reading import read_campaign
from boardgames.storage.levels.library import CAMPAIGN
from boardgames.storage.matches.saves import SavedGame
from boardgames.storage.reading import blaming
from boardgames.storage.store import Store


class DamagedProgress(BadContent):
    """What is carried cannot be read. The campaign itself is sound."""


class Logbook:
    def __init__(self, store: Store, entry: Entry) -> None:
        """Raises `BadContent`."""
        self.store, self.entry = store, entry
        self.loaded = read_campaign(entry.found.path, store.library)
        self.game, self.folder = self.loaded.game, entry.found.path.parent
        self._document = store.campaigns.open(entry)
        try:
            with blaming(self._document.path):
                self._journey = self.loaded.journey(self._document.value)
        except BadContent as error:
            raise DamagedProgress(str(error)) from None

    @property
    def journey(self) -> AnyJourney:
        if self._journey.progress is not self._document.value:
            self._journey = self.loaded.journey(self._document.value)
        return self._journey

    def change(self, step: Callable[[Any], AnyJourney]) -> None:
        """`step` takes the journey and gives the next. It is taken again if another window has moved on."""
        self._edit(lambda journey: step(journey).progress)

    def carry(self, carried: Any) -> None:
        self.change(lambda journey: journey.carrying(carried))

    def start_over(self, seed: int | None = None) -> None:
        new_seed, now = fresh_seed() if seed is None else seed, time.time()
        self.change(lambda journey: journey.starting_over(new_seed, now))

    def _edit(self, edit: Callable[[AnyJourney], Progress]) -> None:
        before, now = self.journey.progress, round(time.time(), 3)
        after = edit(self.journey)

        def apply(stored: Progress) -> Progress:
            if stored != before and stored.file:
                with suppress(BadContent):
                    return replace(edit(self.loaded.journey(stored)), played=now)
            return replace(after, played=now)

        self._document.change(apply)

    # Missions as matches.

    def new_match(self, mission: Mission) -> Match[Any]:
        """Raises `BadContent`."""
        journey = self.journey
        match = journey.match(mission, fresh_seed())
        match.source = f"{self.game.id}/{CAMPAIGN}"
        match.options = {CAMPAIGN_OPTION: self.entry.key, MISSION_OPTION: mission.id}
        match.options |= _marks_of_run(journey)
        self._edit(lambda same: same.progress)  # It is now the one played last.
        return match

    def mission_of(self, game: Match[Any] | SavedGame) -> Any:
        """The mission that this counts for, if any: one of this run, with a person against the mission's own bots."""
        journey, options = self.journey, game.options
        if not (mission := journey.mission(options.get(MISSION_OPTION, ""))):
            return None
        if CAMPAIGN_OPTION in options:
            key = options[CAMPAIGN_OPTION]
        else:
            key = heir.key if (heir := self.store.campaigns.named_in(self.game.id, options)) else ""
        if key != self.entry.key or not _marks_of_run(journey).items() <= options.items():
            return None
        return mission if game.players == (HUMAN, *journey.opponents(mission, journey.level(mission))) else None

    def count(self, match: Match[Any], save: Path) -> None:
        """A finished mission. Counting it again changes nothing, unless it has since ended another way."""
        mission, name, now = self.mission_of(match), save.stem.lower(), time.time()
        ending = f"{zlib.crc32(' '.join(match.moves).encode()):08x}"

        def counting(journey: AnyJourney) -> Progress:
            if journey.progress.counted.get(name) == ending or str(journey.progress.run) != match.options[RUN_OPTION]:
                return journey.progress
            progress = journey.finishing(mission, match, now).progress
            return replace(progress, counted={**progress.counted, name: ending})

        if mission and match.outcome:
            self._edit(counting)

    def count_unseen(self) -> None:
        """The last move is saved at once, but counted after its animation. Quitting in between must change nothing."""
        for saved in reversed(list(self._missions_among(self.store.saves.all()))):
            matters = saved.winners is not None and (PLAYER in saved.winners or self.journey.is_run)
            if matters and saved.path.stem.lower() not in self.journey.progress.counted and self.mission_of(saved):
                with suppress(BadContent):
                    self.count(self.store.saves.resume(saved.path)[0], saved.path)

    def unfinished_save(self, mission: Mission) -> Path | None:
        """Of the latest attempt. The map asks at each click, so this does not wait for a look through many saves."""
        (listing := self.store.saves.listing).look()
        attempts = (
            saved for saved in self._missions_among(listing.known) if saved.options[MISSION_OPTION] == mission.id
        )
        latest = next(filter(self.mission_of, attempts), None)
        return latest.path if latest and latest.winners is None else None

    def _missions_among(self, saves: list[SavedGame]) -> Iterator[SavedGame]:
        return (saved for saved in saves if saved.game_id == self.game.id and MISSION_OPTION in saved.options)


def _marks_of_run(journey: AnyJourney) -> dict[str, str]:
    progress = journey.progress
    return {RUN_OPTION: str(progress.run)} | ({ONE_TRY_OPTION: str(progress.seed)} if journey.is_run else {})


def clear_progress(store: Store, entry: Entry) -> None:
    """For progress that cannot be read."""
    seed = fresh_seed()
    store.campaigns.open(entry).change(lambda old: afresh(old, seed))
