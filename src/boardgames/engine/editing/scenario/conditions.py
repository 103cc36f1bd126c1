"""Conditions as JSON data. One made here always has the keys that it needs, so that its level can still be read."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from boardgames.engine.editing.fields import Data
from boardgames.engine.errors import KeyPath
from boardgames.engine.reading.values import is_note
from boardgames.engine.scenario.keys import STANDARD

GOAL_LISTS: Final = ("win", "lose", "bonus")


class TestForm(NamedTuple):
    label: str
    help: str
    who: str = ""
    """The key that names a piece."""
    number: str = ""
    """The key that counts."""


TESTS: Final = {
    STANDARD: TestForm("The usual rules", "That side has won by the game's own rules."),
    "after_round": TestForm("A round ends", "Survive, or race the clock.", number="after_round"),
    "gone": TestForm("None is left", "No such piece is on the board or waiting to arrive.", "gone"),
    "fallen": TestForm("Some have fallen", "At least so many such pieces have been destroyed.", "fallen", "count"),
    "reach": TestForm("Reach squares", "At least so many such pieces stand on the squares.", "who", "count"),
    "hold": TestForm("Hold squares", "Outnumber the enemy on the squares for so many rounds.", "who", "rounds"),
    "all": TestForm("All of these", "Several conditions hold at once."),
    "not": TestForm("Not", "A condition does not hold."),
}
PLACED: Final = ("reach", "hold")
"""The tests that list squares."""


def test_of(condition: Any) -> str:
    """Empty for None, and for one that a file left without any."""
    return STANDARD if isinstance(condition, str) else next((test for test in TESTS if test in (condition or ())), "")


def parts_of(path: KeyPath, condition: Any) -> list[tuple[KeyPath, Any]]:
    match test_of(condition):
        case "all":
            return [((*path, "all", index), part) for index, part in enumerate(condition["all"])]
        case "not":
            return [((*path, "not"), condition["not"])]
    return []


def nested(path: KeyPath, condition: Any) -> Iterator[tuple[KeyPath, Data]]:
    """It and all within it, but for "standard"."""
    if isinstance(condition, dict):
        yield path, condition
    for part in parts_of(path, condition):
        yield from nested(*part)


def every_condition(data: Data) -> Iterator[tuple[KeyPath, Data]]:
    for key in GOAL_LISTS:
        for index, condition in enumerate(data.get(key, ())):
            yield from nested((key, index), condition)
    for index, event in enumerate(data.get("events", ())):
        yield from nested(("events", index, "when"), event["when"])


def retested(old: Any, test: str, who: str, square: str) -> Any:
    """With another test, and as much of `old` as goes with it. `who` and `square` stand in for what it lacks.

    "all" and "not" take the old condition inside them. `old` is None for a new one.
    """
    was = test_of(old)
    if test == STANDARD:
        return STANDARD
    if test in ("all", "not") and test != was:
        inner = old if was else {"fallen": who} if test == "not" else {"after_round": 5}
        return {test: [inner] if test == "all" else inner}
    if was in ("all", "not") and test != was:
        return retested(parts_of((), old)[0][1], test, who, square)
    old, form = old if isinstance(old, dict) else {}, TESTS[test]
    new = {test: old.get(test, 5)}
    if test in PLACED:
        new[test] = old.get("reach") or old.get("hold") or [square]
    if form.who:
        new[form.who] = old.get("who") or old.get("gone") or old.get("fallen") or who
    if test == "hold":
        new["rounds"] = 3
    return new | {key: value for key, value in old.items() if key in (form.number, "text") or is_note(key)}
