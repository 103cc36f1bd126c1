"""A level's data as a person would lay it out."""

import json
from typing import Any, Final

from boardgames.engine.level import LEVEL_FORMAT
from boardgames.engine.reading.board import ROW_KEYS

_WIDTH: Final = 120
_FIRST: Final = ("$schema", "format", "game", "name", "description", "author", "briefing", "par", *ROW_KEYS)
_LAST: Final = ("tutorial", "solution")


def schema_reference(game_id: str) -> str:
    """From a game's folder of levels, bundled or the player's own."""
    return f"../schema/{game_id}.schema.json"


def tidy(data: dict[str, Any]) -> str:
    """A board row to a line, and anything short on one line. Always says which format it is in."""
    data = {"format": LEVEL_FORMAT, **data}
    keys = sorted(data, key=lambda key: _FIRST.index(key) if key in _FIRST else len(_FIRST) + (key in _LAST))
    return _block("{}", [_entry(key, data[key], "  ") for key in keys], "") + "\n"


def _entry(key: str, value: Any, indent: str) -> str:
    lead = f"{_flat(key)}: "
    if key in ROW_KEYS and isinstance(value, list):
        return lead + _block("[]", [_flat(row) for row in value], indent)
    return lead + _laid_out(value, indent, len(lead))


def _laid_out(value: Any, indent: str, lead: int = 0) -> str:
    flat, deeper = _flat(value), indent + "  "
    if not isinstance(value, dict | list) or not value:
        return flat
    parts = list(value.values() if isinstance(value, dict) else value)
    is_table = len(parts) > 1 and all(isinstance(part, dict) for part in parts)
    if len(indent) + lead + len(flat) < _WIDTH and not is_table:
        return flat
    if isinstance(value, dict):
        entries = [_entry(key, part, deeper) for key, part in value.items()]
    else:
        entries = [_laid_out(part, deeper) for part in value]
    if not any(isinstance(part, dict | list) for part in parts):
        entries = _packed(entries, _WIDTH - len(deeper))
    return _block("{}" if isinstance(value, dict) else "[]", entries, indent)


def _packed(entries: list[str], width: int) -> list[str]:
    """As many to a line as fit. In a list of moves, each turn has a line of its own."""
    lines = entries[:1]
    for entry in entries[1:]:
        if len(lines[-1]) + len(entry) + 3 > width or lines[-1].endswith('"end"'):
            lines.append(entry)
        else:
            lines[-1] += f", {entry}"
    return lines


def _block(brackets: str, entries: list[str], indent: str) -> str:
    body = ",\n".join(f"{indent}  {entry}" for entry in entries)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _flat(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
