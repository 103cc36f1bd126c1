"""Mistakes in a level's goals and events."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Final

from msgspec import UNSET

from boardgames.engine.errors import BadContent, Key, check_all, check_each
from boardgames.engine.grid import Grid
from boardgames.engine.scenario.keys import AnyCondition, Arrival, Happening, ScenarioLevel, arrival_of
from boardgames.engine.scenario.terrain import PLAIN, standard_symbol
from boardgames.engine.wording import listed, quoted, suggestion, unknown

DETAILS: Final = {
    "after_round": (),
    "gone": (),
    "fallen": ("count",),
    "reach": ("who", "count"),
    "hold": ("who", "rounds"),
    "all": (),
    "not_": (),
}
"""The keys that go with each test."""


def conditions_in(level: ScenarioLevel) -> Iterator[tuple[Key, AnyCondition]]:
    """The outermost ones."""
    for name in ("win", "lose", "bonus"):
        yield from ((Key(name, index), condition) for index, condition in enumerate(getattr(level, name)))
    yield from ((Key("events", index, "when"), event.when) for index, event in enumerate(level.events))


@dataclass
class ScenarioCheck:
    """What a game knows of a level, against which its scenario is checked."""

    level: ScenarioLevel
    grid: Grid
    kinds: Mapping[str, str]
    """The side of each. Empty for a kind that either side can have."""
    sides: Collection[str]
    symbols: Collection[str]
    occupied: Collection[int]
    """The cells on which pieces start."""
    solid: Collection[int] = ()
    """The cells that no event can open, such as rock."""

    def run(self) -> None:
        """Raises `BadContent`, with every problem."""
        level = self.level
        check_all(
            lambda: check_each(self._check_tag, level.tags),
            *(partial(self._check_condition, *entry) for entry in conditions_in(level)),
            *(partial(self._check_event, Key("events", index), event) for index, event in enumerate(level.events)),
        )

    def _check_tag(self, square: str) -> None:
        if self.grid.read_cell(square, "tags") not in self.occupied:
            raise BadContent(f"there is no piece on {square} to tag", key="tags", at=square, cell=square)
        self._check_tag_name(self.level.tags[square], Key("tags", square))

    def _check_tag_name(self, tag: str, key: Key) -> None:
        if not tag or not tag.isprintable() or tag in self.sides:
            raise BadContent(f"{quoted(tag)} cannot be a tag; use a word that is not a side's name", key=key)

    def _check_who(self, who: str, key: Key) -> None:
        known = [*sorted(self.level.tag_names()), *self.sides, *self.kinds]
        if who not in known:
            raise BadContent(f"there is no tag, side or kind {quoted(who)}; {suggestion(who, known)}", key=key)

    def _check_condition(self, key: Key, condition: AnyCondition) -> None:
        if isinstance(condition, str):
            return
        tests = [test for test in DETAILS if getattr(condition, test) is not UNSET]
        if len(tests) != 1:
            names = [f'"{test.rstrip("_")}"' for test in tests or DETAILS]
            both = f'has {listed(names)}; keep one, or put them in an "all"'
            raise BadContent(both if tests else f"needs one of {', '.join(names)}", key=key)
        [test] = tests
        for detail in ("who", "count", "rounds"):
            if getattr(condition, detail) is not UNSET and detail not in DETAILS[test]:
                raise BadContent(f'"{detail}" does not go with "{test.rstrip("_")}"; remove it', key=key, at=detail)
        if "who" in DETAILS[test] and condition.who is UNSET:
            raise BadContent(f'"{test}" needs a "who": a tag, a kind or a side', key=key)
        names = [name for name in ("gone", "fallen", "who") if getattr(condition, name) is not UNSET]
        check_all(
            *(partial(self._check_who, getattr(condition, name), Key(key, name)) for name in names),
            *(
                partial(self.grid.read_cell, square, Key(key, test))
                for square in condition.reach or condition.hold or ()
            ),
            *(partial(self._check_condition, Key(key, "all", at), part) for at, part in enumerate(condition.all or ())),
            partial(self._check_condition, Key(key, "not"), condition.not_ or "standard"),
        )

    def _check_event(self, key: Key, event: Happening) -> None:
        arrive, ground = Key(key, "arrive"), Key(key, "ground")
        check_all(
            lambda: self._check_who(event.speaker, Key(key, "speaker")) if event.speaker else None,
            *(partial(self._check_arrival, arrive, at, arrival_of(entry)) for at, entry in event.arrive.items()),
            *(partial(self._check_ground, ground, square, symbol) for square, symbol in event.ground.items()),
        )

    def _check_square(self, key: Key, square: str) -> None:
        if self.grid.read_cell(square, key) in self.solid:
            raise BadContent(f"nothing can ever be on {square}; pick another square", key=key, at=square, cell=square)

    def _check_arrival(self, key: Key, square: str, arrival: Arrival) -> None:
        self._check_square(key, square)
        key = Key(key, square)
        if arrival.kind not in self.kinds:
            raise BadContent(unknown("kind", arrival.kind, self.kinds), key=key)
        own_side = self.kinds[arrival.kind]
        if arrival.side is UNSET and not own_side:
            example = f'{{"kind": "{arrival.kind}", "side": "{list(self.sides)[1]}"}}'
            raise BadContent(f"needs a side, as in {example}", key=key)
        if arrival.side is not UNSET and arrival.side not in self.sides:
            raise BadContent(unknown("side", arrival.side, self.sides), key=key)
        if own_side and arrival.side not in (UNSET, own_side):
            raise BadContent(f"a {arrival.kind} is always on the {own_side} side; define another kind", key=key)
        if arrival.tag is not UNSET:
            self._check_tag_name(arrival.tag, Key(key, "tag"))

    def _check_ground(self, key: Key, square: str, symbol: str) -> None:
        self._check_square(key, square)
        if standard_symbol(symbol) not in (known := [PLAIN, *self.symbols]):
            raise BadContent(f"unknown terrain {quoted(symbol)}; use one of {' '.join(known)}", key=Key(key, square))
