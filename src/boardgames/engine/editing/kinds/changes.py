"""Adding, renaming and removing a level's kinds, along with everything in the level that names them."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from boardgames.engine.editing.arrangement import Arrangement
from boardgames.engine.editing.fields import REMOVE, Data, Patch
from boardgames.engine.editing.kinds.stock import Stock
from boardgames.engine.editing.kit import KindTable
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.scenario import mentions
from boardgames.engine.errors import BadContent, KeyPath
from boardgames.engine.wording import quoted


class KindChanges:
    """Each gives the next version of the level, or raises `BadContent`."""

    def __init__(self, draft: LevelDraft, table: KindTable) -> None:
        self._draft, self._table = draft, table
        self._written: Data = draft.data.get(table.key, {})

    @cached_property
    def _stock(self) -> Stock:
        return Stock(self._table, self._draft.level)

    def added(self, title: str, spec: Data) -> LevelDraft:
        kind, spec = Stock(self._table, self._draft.level).admit(self._checked(title), spec)
        counted: Patch = {(self._table.counts, kind): 1} if self._table.counts else {}
        return self._draft.patched({(self._table.key, kind): spec, **counted})

    def renamed(self, kind: str, title: str) -> LevelDraft:
        if title.strip().lower() == self._stock.title(kind).lower():
            return self._draft
        if self._stock.is_terrain:
            return self._draft.patched({(self._table.key, kind, "name"): self._checked(title)})
        name = self._checked(title)
        # Goals that call a tag of the same name go on meaning the tag.
        named = mentions.of_name(self._draft.data, self._table.mentions, kind, kinds_only=kind in self._tags)
        # A bundled kind may owe some keys to its name.
        is_bare = kind in self._table.extras and self._table.new.keys() - self._written.get(kind, {}).keys()
        whole: Patch = {(self._table.key, kind): self._stock.kinds[kind]} if is_bare else {}
        return self._rekeyed(kind, name, {**whole, **dict.fromkeys(named, name)})

    def marked(self, kind: str, mark: str) -> LevelDraft:
        """With another letter or symbol in the file's rows."""
        if self._stock.is_terrain:
            return self._rekeyed(kind, mark, dict.fromkeys(mentions.of_symbol(self._draft.data, kind), mark))
        return self._draft.arranged(self._draft.arrangement, {(self._table.key, kind, "letter"): mark})

    def removed(self, kind: str) -> LevelDraft:
        """Its pieces and its arrivals go too. A goal that names it stays, as a problem to mend."""
        draft = self._draft
        placed = (place for place, item in draft.arrangement.items.items() if self._is_one(item.layer, item.kind, kind))
        used = (mentions.of_symbol if self._stock.is_terrain else mentions.arrivals_of)(draft.data, kind)
        patch: dict[KeyPath, Any] = dict.fromkeys(used, REMOVE)
        for path in () if kind in self._tags else mentions.in_keys(draft.data, self._table.mentions, kind):
            if isinstance(path[-1], int):
                [(_, names)] = mentions.found(draft.data, path[:-1])
                patch[path[:-1]] = _or_removed(path[:-1], [name for name in names if name != kind])
            else:
                patch[path] = REMOVE
        patch |= self._keys_changed(kind, None, draft.written_with(patch))
        return draft.arranged(draft.arrangement.without(*placed), patch)

    def reset(self, kind: str) -> LevelDraft:
        """A standard kind, with the standard numbers again."""
        rest = {name: spec for name, spec in self._written.items() if name != kind}
        return self._draft.arranged(self._draft.arrangement, {(self._table.key,): rest or REMOVE})

    @property
    def _tags(self) -> set[str]:
        return mentions.tags_in(self._draft.level)

    def _checked(self, title: str) -> str:
        title = " ".join(title.lower().split())
        if not title:
            raise BadContent("It needs a name.")
        if self._stock.named(title) is not None:
            raise BadContent(f"There is a {self._table.noun} called {quoted(title)} already.")
        return title

    def _is_one(self, layer: str, name: str, kind: str) -> bool:
        return name == kind and layer in self._table.layers

    def _rekeyed(self, old: str, new: str, patch: Patch) -> LevelDraft:
        before = self._draft.arrangement
        items = {
            place: replace(item, kind=new) if self._is_one(item.layer, item.kind, old) else item
            for place, item in before.items.items()
        }
        # The table may itself hold mentions, so its keys change last.
        mentioned = self._draft.written_with(patch)
        return self._draft.arranged(
            Arrangement(before.grid, items), {**patch, **self._keys_changed(old, new, mentioned)}
        )

    def _keys_changed(self, old: str, new: str | None, data: Data) -> Patch:
        return {
            path: _or_removed(
                path, {new if name == old else name: entry for name, entry in entries.items() if new or name != old}
            )
            for pattern in ((self._table.key,), (self._table.counts,), *self._table.keyed)
            for path, entries in mentions.found(data, pattern)
            if isinstance(entries, dict)
        }


def _or_removed(path: KeyPath, value: object) -> object:
    """An empty key is taken out, but an entry of a list must keep its place."""
    return value if value or isinstance(path[-1], int) else REMOVE
