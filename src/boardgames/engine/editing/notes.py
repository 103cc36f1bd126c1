"""Keeps an author's `_notes` in data that the program has written afresh."""

from typing import Any

from boardgames.engine.reading.values import is_note
from boardgames.engine.wording import numbered


def with_notes(written: Any, standard: Any) -> Any:
    """`standard` is the same data as `written` in the program's spelling, and so without notes."""
    if isinstance(written, list) and isinstance(standard, list) and len(written) == len(standard):
        return [with_notes(*pair) for pair in zip(written, standard, strict=True)]
    if not (isinstance(written, dict) and isinstance(standard, dict)):
        return standard
    by_key = {key.strip().lower(): value for key, value in written.items()}
    notes = {key: note for key, note in written.items() if is_note(key) and key.strip().lower() not in standard}
    return {key: with_notes(by_key.get(key), value) for key, value in standard.items()} | notes


def inheriting_notes(old: Any, new: Any) -> Any:
    """`new` takes the place of `old` in an edit. In a list, a note stays with the entry that is still the same."""
    if isinstance(old, list) and isinstance(new, list):
        noted = [entry for entry in old if isinstance(entry, dict) and any(map(is_note, entry))]
        return [inheriting_notes(next((was for was in noted if _is_still(was, now)), None), now) for now in new]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    is_table = all(isinstance(value, dict) for value in old.values())  # There, "_x" is the name of a kind.
    return new | {key: note for key, note in old.items() if is_note(key) and key not in new and not is_table}


def notes_left_by(table: str, level: dict[str, Any]) -> dict[str, Any]:
    """The notes of a table that is about to go, as the level's own: "_why" in "hp" becomes "_hp_why"."""
    entries, left = level[table] if isinstance(level.get(table), dict) else {}, {}
    for key, note in entries.items():
        if is_note(key) and not isinstance(note, dict):  # That would be a kind.
            names = numbered(f"_{table}{key.strip()}", "")
            left[next(name for name in names if level.get(name, note) == note)] = note
    return left


def _is_still(old: dict[str, Any], new: Any) -> bool:
    if not isinstance(new, dict) or any(map(is_note, new)):
        return False
    return all(is_note(key) or new.get(key) == value for key, value in old.items())
