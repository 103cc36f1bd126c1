"""The one file format of saves and replays."""

from typing import Annotated, Any, Final

from msgspec import Meta, Struct, field

RECORD_FORMAT: Final = 3

Count = Annotated[int, Meta(ge=0)]


class KeptPicture(Struct, frozen=True):
    name: str
    """As the level names it."""
    data: str
    """The file, in Base64."""


class Record(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = RECORD_FORMAT
    rules: Annotated[int, Meta(ge=1)] = 1
    level: Any
    """A whole level, or the name of one."""
    seed: int = 0
    players: tuple[str, ...] | None = None
    moves: tuple[str, ...] = ()

    source: str = ""
    """Which level this was, as the command line would name it."""
    level_id: str = ""
    """What that level was known by when the game began, which is what a win is marked on."""
    options: dict[str, str] = field(default_factory=dict)
    """Set-up choices, and which mission or tutorial step this is."""
    hints: Count = 0
    undos: Count = 0

    # For lists of saves, which cannot afford to replay each one. Ignored when a record is opened.
    round: Count = 1
    winners: tuple[int, ...] | None = None
    played: Annotated[float, Meta(ge=0)] = 0
    """When, in seconds since 1970. A file's own date changes whenever it is copied."""

    pictures: tuple[KeptPicture, ...] = ()
    """The level's own. Before format 3 there were none, and they are looked for beside the `source`."""
