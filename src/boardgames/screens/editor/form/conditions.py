"""The rows for a condition, which goals and events both have, and for the squares and the pieces that they name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final

from boardgames.engine.editing.fields import Field, Patch
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.editing.scenario.conditions import PLACED, TESTS, nested, parts_of, retested, test_of
from boardgames.engine.editing.scenario.mentions import found
from boardgames.engine.editing.scenario.squares import Squares
from boardgames.engine.errors import Key, KeyPath
from boardgames.engine.scenario.keys import MOST_CONDITIONS, STANDARD
from boardgames.engine.wording import capitalised, counted
from boardgames.screens.editor.board.picking import Picking
from boardgames.screens.editor.form.dialogs import Choice
from boardgames.screens.editor.form.level import text_at
from boardgames.screens.editor.form.rows import Row, Rows, indented, removal
from boardgames.ui.widgets.buttons import Action

_NUMBERS: Final = {
    "after_round": ("Round", range(1, 10000), "It holds once this round has ended."),
    "count": ("How many", range(1, 1000), "At least so many pieces."),
    "rounds": ("Rounds", range(1, 10000), "They need not be in a row."),
}
_MOST_NESTED: Final = 4
_MOST_SQUARES_NAMED: Final = 4


class ConditionRows:
    """For one version of the level."""

    def __init__(self, make: Rows) -> None:
        self._make, self._draft = make, make.edits.draft
        self.cast = Cast(self._draft)

    def rows(self, path: KeyPath, condition: Any, label: str, remove: Action | None = None) -> Iterator[Row]:
        make, test = self._make, test_of(condition)
        form = TESTS.get(test)
        retest = partial(self.ask_for_test, path, condition, lambda new: make.edits.patch({path: new}))
        yield make.value(
            label, form.label if form else "Choose", retest, path, form.help if form else "", remove=remove
        )
        if form is None or test == STANDARD:
            return
        if form.who:
            yield self.who("Who", (*path, form.who), condition.get(form.who, ""), "A tagged piece, a side or a kind.")
        if test in PLACED:
            yield self.squares("Squares", Squares((*path, test)), f"the squares to {test}")
        if form.number:
            name, values, meaning = _NUMBERS[form.number]
            at = (*path, form.number)
            number: Field[Patch] = Field(
                name, condition.get(form.number, 1), values, lambda n: {at: n}, meaning, Key(*at)
            )
            yield make.field(number, (name, *path))
        yield from indented(self._parts(path, condition))
        if path[0] != "events" and (len(path) == 2 or "text" in condition):
            words = text_at("Your own words", (*path, "text"), condition.get("text", ""), "In place of the game's.")
            yield make.field(words, (words.label, *path))

    def _parts(self, path: KeyPath, condition: Any) -> Iterator[Row]:
        patch, parts = self._make.edits.patch, parts_of(path, condition)
        for index, (at, part) in enumerate(parts):
            rest = [other for _, other in parts[:index] + parts[index + 1 :]]
            remove = removal("this part", partial(self._restructure, {at[:-1]: rest}), at) if rest else None
            yield from self.rows(at, part, "And" if index else "If", remove)
        if test_of(condition) == "all" and len(parts) < MOST_CONDITIONS:
            at = (*path, "all", len(parts))
            add = partial(self.ask_for_test, at, None, lambda new: patch({at[:-1]: [*condition["all"], new]}))
            yield self._make.buttons(Action("And also", add, "plus", key=("Add", *path)))

    def _restructure(self, patch: Patch) -> None:
        self._make.stop_picking()
        self._make.edits.patch(patch)

    def ask_for_test(self, path: KeyPath, old: Any, put: Callable[[Any], object]) -> None:
        """`put` writes the condition at `path`. Picking begins at once if it has squares to be chosen."""

        def use(test: str) -> None:
            new = retested(old, test, *self._likely(path, test))
            self._make.stop_picking()
            put(new)
            self._make.to_reveal = self._make.to_reveal or (lambda row: row.path[: len(path)] == path)
            if test in PLACED and not any(each in part for _, part in nested((), old) for each in PLACED):
                self.pick(Squares((*path, test)), f"the squares to {test}", afresh=True)

        may_nest = sum(step in ("all", "not") for step in path) < _MOST_NESTED
        tests = [test for test in TESTS if may_nest or test not in ("all", "not")]
        choices = [Choice(test, TESTS[test].label, help=TESTS[test].help) for test in tests]
        self._make.ask("What must hold?", choices, use, test_of(old))

    def _likely(self, path: KeyPath, test: str) -> tuple[str, str]:
        """Whom and which square a new condition is most likely about."""
        grid, cast = self._draft.arrangement.grid, self.cast
        is_wanted = (path[0] != "lose") != (path.count("not") % 2 == 1 or test == "not")
        seat = 1 if is_wanted == (test in PLACED) else 2
        tagged = (item for item in self._draft.arrangement.items.values() if item.tag and test != "hold")
        who = next((item.tag for item in tagged if cast.seat_of(item) == seat), cast.side_of(seat))
        rank = grid.height // 2 if test == "hold" else grid.height - 1 if seat == 1 else 0
        return who, grid.names[rank * grid.width + grid.width // 2]

    def who(self, label: str, path: KeyPath, who: str, meaning: str, is_speaker: bool = False) -> Row:
        make, cast = self._make, self.cast

        def ask() -> None:
            kinds = {name: spec for name, spec in cast.kinds.kinds.items() if spec.get("role") != "mover"}
            choices = [Choice("", "Nobody", "ui/close")] * is_speaker
            choices += [
                Choice(tag, capitalised(tag), make.picture(kinds[kind]) if kind in kinds else "", group="Tagged pieces")
                for tag, kind in cast.tags.items()
            ]
            choices += [
                Choice(s, capitalised(s), "ui/flag", group="Any of a side") for s in cast.sides if not is_speaker
            ]
            choices += [
                Choice(k, capitalised(k), make.picture(spec), group="Any of a kind") for k, spec in kinds.items()
            ]
            make.ask(f"{label}?", choices, lambda name: make.edits.patch(text_at("", path, "", "").change(name)), who)

        return make.value(label, capitalised(who) or "Nobody", ask, path, meaning)

    def squares(self, label: str, squares: Squares, purpose: str) -> Row:
        tool, names = self._make.board.tool, squares.read(self._draft.data)
        picking = tool if isinstance(tool, Picking) and tool.squares == squares else None
        shown = ", ".join(names) if len(names) <= _MOST_SQUARES_NAMED else counted(len(names), "square")
        run = picking.cancel if picking else partial(self.pick, squares, purpose)
        meaning, key = f"Pick {purpose} on the board.", _key_of(squares)
        row = self._make.value(
            label, shown or "Pick", run, squares.path, meaning, key=key, icon="target", is_on=bool(picking)
        )
        return row._replace(also=tuple((*squares.path, name) for name in names))

    def pick(self, squares: Squares, purpose: str, afresh: bool = False) -> None:
        make = self._make
        if any(found(make.edits.draft.data, squares.path[:-1])):
            make.board.take(None, tool=Picking(make.app, make.board, squares, purpose, _key_of(squares), afresh))
            make.board.inspected = make.form.controls.focus = None


def _key_of(squares: Squares) -> tuple[object, ...]:
    return "Squares", *squares.path, *([] if squares.entry is None else [str(squares.entry)])
