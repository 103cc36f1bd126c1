"""The kinds that a level has in one table, and the names, letters and symbols that are still free."""

from contextlib import suppress
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import fields

from boardgames.engine.editing.fields import Data, plain
from boardgames.engine.editing.kit import KindTable
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.engine.scenario.terrain import terrain_label
from boardgames.engine.wording import numbered

TERRAIN: Final = "terrain"
"""Its entries go by a symbol, and have a "name". Those of other tables go by name, and may have a "letter"."""

_SYMBOLS: Final = ascii_lowercase + digits + "~^*%&@!?:;<>$"


def as_written(spec: Struct) -> Data:
    """A bundled kind, without the keys that say nothing."""
    defaults = {key.encode_name: key.default for key in fields(spec)}
    return {key: value for key, value in plain(spec).items() if value is not None and value != defaults[key]}


class Stock:
    def __init__(self, table: KindTable, level: Level) -> None:
        self.table = table
        self.is_terrain = table.key == TERRAIN
        self.kinds: dict[str, Data] = plain(level)[table.key]

    def title(self, kind: str) -> str:
        return str(self.kinds[kind]["name"]) if self.is_terrain else kind

    def label(self, kind: str) -> str:
        """Unlike a title, it tells apart two terrains of one name."""
        return terrain_label(kind, {other: self.title(other) for other in self.kinds})

    def named(self, title: str) -> str | None:
        return next((kind for kind in self.kinds if self.title(kind).lower() == title.lower()), None)

    def unused_title(self, wanted: str) -> str:
        return next(title for title in numbered(wanted, " ") if self.named(title) is None)

    def mark_of(self, kind: str) -> str:
        """What stands for it in the file's rows. Empty if nothing does."""
        return kind if self.is_terrain else str(self.kinds[kind].get("letter", ""))

    def free_marks(self) -> list[str]:
        taken = {self.mark_of(kind) for kind in self.kinds}
        return [mark for mark in (_SYMBOLS if self.is_terrain else ascii_uppercase) if mark not in taken]

    def admit(self, title: str, spec: Data, symbol: str = "") -> tuple[str, Data]:
        """A new entry, with a free letter or symbol: its own, or else one from its name. Raises `BadContent`."""
        if self.is_terrain:
            kind, spec = self._free_mark(title, symbol + title.lower()), {**spec, "name": title}
        elif "letter" in spec:
            kind, spec = title, {**spec, "letter": self._free_mark(title, (spec["letter"] + title).upper())}
        else:
            kind = title
        self.kinds[kind] = spec
        return kind, spec

    def admit_extras(self) -> dict[str, Any]:
        """The bundled extras that the level lacks and has letters for. Those whose own is free get it."""
        free, admitted = self.free_marks(), {}
        lacking = {name: as_written(spec) for name, spec in self.table.extras.items() if name not in self.kinds}
        for name in sorted(lacking, key=lambda name: lacking[name].get("letter") not in free):
            with suppress(BadContent):
                admitted[name] = self.admit(name, lacking[name])[1]
        return {name: admitted[name] for name in lacking if name in admitted}

    def _free_mark(self, title: str, liked: str) -> str:
        if not (free := self.free_marks()):
            mark = "symbol" if self.is_terrain else "letter"
            raise BadContent(f"There is no free {mark} for the {title}. Remove a {self.table.noun} first.")
        return next((mark for mark in liked if mark in free), free[0])
