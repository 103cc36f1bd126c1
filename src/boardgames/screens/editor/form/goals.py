"""The page for the ways to win, the ways to lose, and the medals."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from boardgames.engine.editing.fields import REMOVE
from boardgames.engine.scenario.keys import MOST_CONDITIONS, STANDARD
from boardgames.engine.wording import capitalised
from boardgames.screens.editor.board.marks import LOOKS
from boardgames.screens.editor.form.conditions import ConditionRows
from boardgames.screens.editor.form.rows import Page, Row, removal
from boardgames.ui.widgets.buttons import Action

_LISTS: Final[dict[str, tuple[str, str, list[str]]]] = {
    "win": ("Win by any of these", "way to win", [STANDARD]),
    "lose": ("Lose if any of these happens", "way to lose", [STANDARD]),
    "bonus": ("A medal for each, at the win", "medal", []),
}
"""A heading, a name for one entry, and the default."""


class GoalsPage(Page):
    title = "Goals"

    def shows(self, key: str) -> bool:
        return key in _LISTS

    def rows(self) -> Iterator[Row]:
        make, conditions = self._make, ConditionRows(self._make)
        for key, (heading, noun, default) in _LISTS.items():
            if not hasattr(make.edits.draft.level, key):
                continue
            goals = make.edits.draft.data.get(key, default)
            yield make.heading(heading, (key,), LOOKS[key])
            for index, goal in enumerate(goals):
                path, words = (key, index), capitalised(conditions.cast.words(goal, key))
                remove = removal(f"this {noun}", partial(self._set, key, goals[:index] + goals[index + 1 :]), path)
                yield from make.card(path, words, conditions.rows(path, goal, "If"), remove=remove)
            add = partial(conditions.ask_for_test, (key, len(goals)), None, partial(self._add, key, goals))
            yield make.buttons(Action(f"Add a {noun}", add, "plus", enabled=len(goals) < MOST_CONDITIONS))

    def _add(self, key: str, goals: list[Any], goal: Any) -> None:
        self._set(key, [*goals, goal])
        self._make.open((key, len(goals)))
        self._make.form.controls.focus = (key, len(goals))

    def _set(self, key: str, goals: list[Any]) -> None:
        self._make.open(())
        self._make.edits.patch({(key,): REMOVE if goals == _LISTS[key][2] else goals})
