"""How far the player has got in one campaign, as it is stored."""

from typing import Annotated, Any, Final

from msgspec import Meta, Struct, field

from boardgames.engine.reading.values import Word
from boardgames.engine.record import Count

CAMPAIGN_OPTION: Final = "campaign"
MISSION_OPTION: Final = "mission"
RUN_OPTION: Final = "run"
"""The keys in a match's options that say what it counts for."""
ONE_TRY_OPTION: Final = "one-try"
"""Marks a fight of a run, which cannot be restarted. It holds the run's seed, so a friend's does not count."""


class Win(Struct, frozen=True, kw_only=True):
    """The best of all one's wins of a mission."""

    rounds: Count = 0
    """0 if nobody noted it."""
    medals: tuple[Count, ...] = ()
    """Counting from 1."""
    flawless: bool = False
    """With no hint and no undo."""
    began_with: Any = None
    """What was carried into the first of them, where a replay must start from that."""

    def best_with(self, other: "Win") -> "Win":
        return Win(
            rounds=min(self.rounds or other.rounds, other.rounds),
            medals=tuple(sorted({*self.medals, *other.medals})),
            flawless=self.flawless or other.flawless,
            began_with=self.began_with,
        )


class PastRun(Struct, frozen=True, kw_only=True):
    seed: int
    fights_won: Count
    is_won: bool
    ended: Annotated[float, Meta(ge=0, le=2**33)] = 0
    """In seconds since 1970."""
    words: str = ""


class Progress(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    campaign: str = ""
    file: str = ""
    """The campaign's id, and where its file was last seen. That tells apart two files with one id."""
    is_heir: bool = False
    """It took over from a version that had a single campaign, whose saves do not name it."""
    played: Annotated[float, Meta(ge=0, le=2**33)] = 0
    run: Annotated[int, Meta(ge=1)] = 1
    """Goes up when the player starts over, so that earlier saves no longer count."""
    seed: int = 0
    wins: dict[Word, Win] = field(default_factory=dict)
    """By mission, in the order of the first win of each."""
    is_lost: bool = False
    """Only a run can be."""
    carried: Any = None
    """The game's own, as JSON data. None until it first changes."""
    counted: dict[Word, Word] = field(default_factory=dict)
    """How each save that has been counted ended, so that none counts twice."""
    history: tuple[PastRun, ...] = ()
