"""The finite-state machine that runs every game's turns from a table.

    turns = TurnMachine(
        On(Phase.WHITE, "move", do=_move, to=Phase.BLACK),
        On(Phase.BLACK, "move", do=_move, to=Phase.WHITE),
        When((Phase.WHITE, Phase.BLACK), _is_mate, to=Phase.OVER),
    )

A move fires the `On` row for its phase and verb. Then `When` rows fire, the first whose guard holds each time, until
none does. States are frozen structs with a `phase`; guards and actions are methods of the game's rules.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace


class Event(Struct, frozen=True, tag=True):
    """Something that a move caused. Scenes turn events into motion, sound and words."""


class State(Struct, frozen=True):
    """A position. Never changed in place, so undo and search can keep as many as they like."""

    phase: Enum

    def __hash__(self) -> int:
        return hash_of_fields(self)


def hash_of_fields(struct: Struct) -> int:
    """For a frozen struct that holds dicts, which nothing changes either."""
    return hash(tuple(frozenset(part.items()) if isinstance(part, dict) else part for part in astuple(struct)))


S = TypeVar("S", bound=State)
Phases = Enum | tuple[Enum, ...]


@dataclass(frozen=True)
class On:
    """In these phases, a move with this verb runs `do(rules, state, move, events)`, then enters `to`."""

    phases: Phases
    verb: str
    _: KW_ONLY
    do: Callable[[Any, Any, str, list[Event]], Any] | None = None
    to: Enum | None = None


@dataclass(frozen=True)
class When:
    """In these phases, once `guard(rules, state)` holds, runs `do(rules, state, events)`, then enters `to`."""

    phases: Phases
    guard: Callable[[Any, Any], bool]
    _: KW_ONLY
    do: Callable[[Any, Any, list[Event]], Any] | None = None
    to: Enum | None = None


def always(_rules: object, _state: object) -> bool:
    """The guard of a phase that runs by itself."""
    return True


class TurnMachine:
    def __init__(self, *rows: On | When) -> None:
        self.rows = rows
        self._on: dict[tuple[Enum, str], On] = {}
        self._when: dict[Enum, list[When]] = {}
        for row in rows:
            for phase in row.phases if isinstance(row.phases, tuple) else (row.phases,):
                if isinstance(row, When):
                    self._when.setdefault(phase, []).append(row)
                elif self._on.setdefault((phase, row.verb), row) is not row:
                    raise ValueError(f"two rows handle {row.verb!r} in {phase}")

    def run(self, rules: object, state: S, verb: str, move: str) -> tuple[S, list[Event]]:
        row = self._on[state.phase, verb]
        events: list[Event] = []
        if row.do:
            state = row.do(rules, state, move, events)
        if row.to is not None:
            state = replace(state, phase=row.to)
        return self.settle(rules, state, events), events

    def settle(self, rules: object, state: S, events: list[Event]) -> S:
        """Follows `When` rows until the game has to wait for a move."""
        while True:
            for row in self._when.get(state.phase, ()):
                if row.guard is always or row.guard(rules, state):
                    break
            else:
                return state
            if row.do:
                state = row.do(rules, state, events)
            if row.to is not None:
                state = replace(state, phase=row.to)
