"""The progress file of versions that had a single campaign. It is read, and then left as it is."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from boardgames.engine.campaign.progress import Progress, Win
from boardgames.engine.reading.values import Word
from boardgames.engine.record import Count
from boardgames.storage.campaigns.finding import BUNDLED, OWN, RELEASED_GAME, Found
from boardgames.storage.document import Document
from boardgames.storage.writer import Writer


class _Released(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    run: Annotated[int, Meta(ge=1)] = 1
    losses: dict[Word, Count] = field(default_factory=dict)
    loadout: dict[Word, dict[Word, Count]] = field(default_factory=dict)


def could_be_played_then(found: Found) -> bool:
    """The bundled campaign, or an author's that took its place."""
    if found.origin == OWN:
        return found.file.lower() == f"{RELEASED_GAME}/campaign.json" and found.format in (None, 1, "1")
    return (found.origin, found.game_id, found.file) == (BUNDLED, RELEASED_GAME, "campaign.json")


def inherited(found: Found, data_folder: Path, writer: Writer) -> Progress:
    """The wins of the missions that this campaign has."""
    old = Document(data_folder / f"{RELEASED_GAME}-progress.json", _Released, writer).value
    losses = {name: lost for name, lost in old.losses.items() if name in found.missions or not found.missions}
    carried: Any = {"losses": losses, "loadout": old.loadout} if losses else None
    wins = {name: Win(medals=() if lost else (1,)) for name, lost in losses.items()}
    return Progress(is_heir=True, run=old.run, wins=wins, carried=carried)
