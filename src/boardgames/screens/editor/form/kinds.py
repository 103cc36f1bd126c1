"""The page for kinds of piece, room and terrain: their numbers and pictures, and new ones."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.engine.editing.fields import Data, Field, Keys, Patch
from boardgames.engine.editing.kinds.changes import KindChanges
from boardgames.engine.editing.kinds.stock import Stock, as_written
from boardgames.engine.errors import Key
from boardgames.engine.wording import capitalised
from boardgames.screens.editor.form.dialogs import Choice, NameQuestion
from boardgames.screens.editor.form.rows import Page, Row
from boardgames.storage.levels.pictures import bundled_sprites, pictures_beside
from boardgames.ui.widgets.buttons import Action


class KindsPage(Page):
    title = "Kinds"

    def shows(self, key: str) -> bool:
        return any(table.key == key for table in self._make.edits.draft.kit.tables)

    def rows(self) -> Iterator[Row]:
        make, draft = self._make, self._make.edits.draft
        fields = {group.defines: group.fields for group in draft.kit.options(draft.level)}
        keys = Keys(draft.level)
        for table in draft.kit.tables:
            stock = Stock(table, draft.level)
            yield make.heading(capitalised(table.key), (table.key,))
            yield make.buttons(Action(f"New {table.noun}", partial(self._ask_for_new, stock), "plus"))
            for kind in sorted(stock.kinds, key=lambda kind: kind in table.standard):
                numbers = fields.get((table.key, kind)) or keys.simple_fields(table.key, kind)
                rows, picture = self._kind_rows(stock, kind, numbers), make.picture(stock.kinds[kind])
                yield from make.card((table.key, kind), stock.label(kind), rows, picture)

    def _kind_rows(self, stock: Stock, kind: str, numbers: Sequence[Field[Patch]]) -> Iterator[Row]:
        make, table, spec = self._make, stock.table, stock.kinds[kind]
        changes, path, title = self._changes(stock), (table.key, kind), stock.title(kind)
        copy = Action("Copy", partial(self._ask_for_name, stock, title, spec), key=("Copy", *path))
        if kind in table.standard:
            reset = partial(make.edits.remake, partial(changes.reset, kind))
            is_changed = kind in make.edits.draft.data.get(table.key, ())
            yield make.buttons(copy, Action("Reset", reset, enabled=is_changed, key=("Reset", *path)))
        else:
            rename = Action("Rename", partial(self._ask_to_rename, stock, kind), key=("Rename", *path))
            yield make.buttons(
                rename, copy, Action("Remove", partial(self._remove, stock, kind), key=("Remove", *path))
            )
        ask = partial(self._ask_for_picture, stock, kind)
        meaning = "One of the game's own, or a picture of yours in the level's folder."
        yield make.value("Picture", spec["sprite"], ask, (*path, "sprite"), meaning, picture=make.picture(spec))
        yield from (make.field(field, (*path, field.label)) for field in numbers)
        if (mark := stock.mark_of(kind)) and kind not in table.standard:
            label, marks = "Symbol" if stock.is_terrain else "Letter", sorted([mark, *stock.free_marks()])
            meaning = "What stands for it in the rows of the level's file."
            field = Field(label, mark, {mark: mark for mark in marks}, str, meaning, Key(*path, "letter"))
            yield make.field(field, (table.key, title, label), partial(self._mark, stock, kind))

    def _changes(self, stock: Stock) -> KindChanges:
        return KindChanges(self._make.edits.draft, stock.table)

    def _ask_for_new(self, stock: Stock) -> None:
        make, table = self._make, stock.table
        extras = {name: as_written(spec) for name, spec in table.extras.items() if name not in stock.kinds}

        def choose(name: str) -> None:
            self._add(stock, extras[name], name) if name else self._ask_for_name(stock, f"new {table.noun}", table.new)

        if not extras:
            choose("")
            return
        bundled = (Choice(name, capitalised(name), make.picture(s), group="Ready-made") for name, s in extras.items())
        make.ask(f"New {table.noun}", [Choice("", "Your own", "ui/edit"), *bundled], choose)

    def _ask_for_name(self, stock: Stock, like: str, spec: Data) -> None:
        attempt, title = partial(self._changes(stock).added, spec=spec), f"Name the new {stock.table.noun}"
        self._make.app.push(NameQuestion(title, stock.unused_title(like), attempt, partial(self._add, stock, spec)))

    def _add(self, stock: Stock, spec: Data, title: str) -> None:
        """It is opened in the form, and taken in hand."""
        make = self._make
        if make.edits.remake(partial(self._changes(stock).added, title, spec)):
            kind = self._open(stock, title)
            ours = (b for b in make.edits.brushes if b.item.kind == kind and b.item.layer in stock.table.layers)
            make.board.take(next(ours, None))

    def _open(self, stock: Stock, title: str) -> str:
        kind = Stock(stock.table, self._make.edits.draft.level).named(title) or ""
        self._make.open((stock.table.key, kind))
        self._make.form.controls.focus = (stock.table.key, kind)
        return kind

    def _ask_to_rename(self, stock: Stock, kind: str) -> None:
        renamed = partial(self._changes(stock).renamed, kind)

        def rename(title: str) -> None:
            self._make.edits.remake(partial(renamed, title))
            self._open(stock, title)

        self._make.app.push(NameQuestion(f"Rename the {stock.title(kind)}", stock.title(kind), renamed, rename))

    def _mark(self, stock: Stock, kind: str, mark: str) -> None:
        edit = partial(self._changes(stock).marked, kind, mark)
        if self._make.edits.remake(edit, (stock.table.key, stock.title(kind))) and stock.is_terrain:
            self._make.open_card = (stock.table.key, mark)

    def _remove(self, stock: Stock, kind: str) -> None:
        make = self._make
        before = len(make.edits.draft.arrangement.items)
        make.edits.remake(partial(self._changes(stock).removed, kind))
        if gone := before - len(make.edits.draft.arrangement.items):
            make.app.notify(f"The {stock.title(kind)} is gone, with {gone} on the board. Undo brings it back.")

    def _ask_for_picture(self, stock: Stock, kind: str) -> None:
        make, work = self._make, self._make.work
        groups = {
            "In the level's folder": pictures_beside(work.folder),
            "The game's own": [name for name in bundled_sprites(work.game.id) if name != "card"],
        }
        choices = [
            Choice(name, name, make.picture({"sprite": name}), group=group)
            for group, names in groups.items()
            for name in names
        ]
        path, title = (stock.table.key, kind, "sprite"), f"A picture for the {stock.title(kind)}"
        make.ask(title, choices, lambda name: make.edits.patch({path: name}), stock.kinds[kind]["sprite"])
