"""The page for the level as a whole: what it is called, and the game's own numbers."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from boardgames.engine.editing.fields import REMOVE, Field, Patch
from boardgames.engine.errors import Key, KeyPath
from boardgames.screens.editor.form.rows import Page, Row
from boardgames.ui.widgets.buttons import Action

_PAR: Final = "The rounds of a very good win. With 0, the level has no par."


class LevelPage(Page):
    title = "Level"

    def rows(self) -> Iterator[Row]:
        make, draft = self._make, self._make.edits.draft
        yield self._text("Name", "Shown in the level list.")
        yield self._text("Description", "A line or two for the list.", lines=2)
        par: Field[Patch] = Field("Par", draft.level.par or 0, range(10000), partial(_set, ("par",)), _PAR, Key("par"))
        more = [
            self._text("Briefing", "Shown before the first move.", lines=5),
            self._text("Author", "Who made it."),
            make.field(par, (self.title, par.label)),
        ]
        yield from make.card(("Group", "Briefing"), "Briefing, author and par", more)
        for group in draft.kit.options(draft.level):
            if not group.defines:
                yield from make.group(group)
        for stored in ("solution", "tutorial"):
            if draft.data.get(stored):
                yield make.buttons(
                    Action(f"Remove the {stored}", partial(make.edits.patch, {(stored,): REMOVE}), "trash")
                )

    def _text(self, label: str, meaning: str, lines: int = 1) -> Row:
        key = label.lower()
        field = text_at(label, (key,), getattr(self._make.edits.draft.level, key), meaning)
        return self._make.field(field, (self.title, label), lines=lines)


def text_at(label: str, path: KeyPath, value: str, meaning: str) -> Field[Patch]:
    return Field(label, value, None, partial(_set, path), meaning, Key(*path))


def _set(path: KeyPath, value: object) -> Patch:
    return {path: value or REMOVE}
