"""Who sits in each seat, which is a setting, and in `people.json` every name that there is to pick from."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.engine.rules import Seat
from boardgames.engine.seat_names import name_at, tidy_name
from boardgames.storage.document import Document
from boardgames.storage.settings import Settings
from boardgames.storage.store import Store


class Names(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    names: tuple[str, ...] = ()


class People:
    """Names that differ only in their capitals are one person's."""

    def __init__(self, store: Store) -> None:
        self._store = store
        store.writer.flush()
        self._names = Document(store.folder / "people.json", Names, store.writer)

    def known(self) -> list[str]:
        names = map(tidy_name, (*self._store.settings.player_names, *self._names.value.names))
        return sorted({name.casefold(): name for name in names if name}.values(), key=str.casefold)

    def sit(self, seat: Seat, name: str) -> None:
        """Someone who has another seat changes places with whoever had this one. An empty name frees the seat."""
        name, known = tidy_name(name), self.known()
        name = next((other for other in known if other.casefold() == name.casefold()), name)
        kept = [*known, name] if name else known
        self._names.change(lambda old: replace(old, names=tuple(dict.fromkeys([*old.names, *kept]))))
        self._store.edit_settings(lambda old: _seated(old, seat, name))

    def forget(self, name: str) -> None:
        """Their results stay."""

        def unseated(old: Settings) -> Settings:
            return replace(old, player_names=tuple("" if _same(name, other) else other for other in old.player_names))

        self._names.change(lambda old: replace(old, names=tuple(one for one in old.names if not _same(name, one))))
        self._store.edit_settings(unseated)


def _same(name: str, other: str) -> bool:
    return bool(name) and name.casefold() == tidy_name(other).casefold()


def _seated(settings: Settings, seat: Seat, name: str) -> Settings:
    before = name_at(settings.player_names, seat)
    names = [before if _same(name, other) else other for other in settings.player_names]
    names += [""] * (seat - len(names))
    names[seat - 1] = name
    return replace(settings, player_names=tuple(names))
