"""The page for what happens during a level: dialogue, arrivals and changes of ground."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final

from boardgames.engine.editing.fields import REMOVE, Data, Field
from boardgames.engine.editing.scenario.cast import Cast
from boardgames.engine.editing.scenario.squares import Squares, entries_of, own_event_keys
from boardgames.engine.errors import KeyPath
from boardgames.engine.scenario.keys import MOST_EVENTS
from boardgames.engine.scenario.terrain import PLAIN, standard_symbol
from boardgames.engine.wording import capitalised, counted, listed
from boardgames.screens.editor.board.marks import LOOKS
from boardgames.screens.editor.board.picking import Picking
from boardgames.screens.editor.form.conditions import ConditionRows
from boardgames.screens.editor.form.dialogs import Choice
from boardgames.screens.editor.form.level import text_at
from boardgames.screens.editor.form.piece import TAG_HELP, ask_for_tag
from boardgames.screens.editor.form.rows import Page, Row, indented, removal
from boardgames.ui.widgets.buttons import Action

_PURPOSES: Final = {"arrive": "the squares where it arrives", "ground": "the squares that change"}


class EventsPage(Page):
    title = "Events"
    _conditions: ConditionRows
    _cast: Cast

    def shows(self, key: str) -> bool:
        return key == "events"

    def rows(self) -> Iterator[Row]:
        make, events = self._make, self._make.edits.draft.data.get("events", [])
        self._conditions = ConditionRows(make)
        self._cast = self._conditions.cast
        yield make.heading("Each happens once", ("events",), LOOKS["events"])
        if not events:
            yield make.note("An event can show a line of dialogue, bring in pieces, and change the ground.")
        for index, event in enumerate(events):
            path = ("events", index)
            remove = removal("this event", partial(self._set, events[:index] + events[index + 1 :]), path)
            yield from make.card(path, self._words(event), self._event_rows(path, event), remove=remove)
        last = max((e["when"].get("after_round", 0) for e in events if isinstance(e["when"], dict)), default=0)
        add = partial(self._add, {"when": {"after_round": last + 1}})
        yield make.buttons(Action("Add an event", add, "plus", enabled=len(events) < MOST_EVENTS))

    def _add(self, event: Data) -> None:
        events = self._make.edits.draft.data.get("events", [])
        self._set([*events, event])
        self._make.open(("events", len(events)))
        self._make.form.controls.focus = ("events", len(events))

    def _set(self, events: list[Data]) -> None:
        self._make.open(())
        self._make.edits.patch({("events",): events or REMOVE})

    def _words(self, event: Data) -> str:
        arrivals, level = len(event.get("arrive", ())), self._make.edits.draft.level
        effects = ["a line"] * bool(event.get("say")) + [counted(arrivals, "arrival")] * bool(arrivals)
        effects += [f"new {key}" for key in ("ground", *own_event_keys(level)) if event.get(key)]
        return f"When {self._cast.words(event['when'], 'events')}: {listed(effects) or 'nothing yet'}"

    def _event_rows(self, path: KeyPath, event: Data) -> Iterator[Row]:
        make, conditions = self._make, self._conditions
        yield from conditions.rows((*path, "when"), event["when"], "When")
        say = text_at("Say", (*path, "say"), event.get("say", ""), "A line of dialogue.")
        yield make.field(say, ("Say", *path), lines=2)
        meaning = "Whose picture is shown with the line."
        yield conditions.who("Speaker", (*path, "speaker"), event.get("speaker", ""), meaning, is_speaker=True)
        arrive, ground = (*path, "arrive"), (*path, "ground")
        for number, squares in enumerate(self._groups(arrive, event)):
            yield from self._arrival_rows(squares, (*arrive, number))
        for number, squares in enumerate(self._groups(ground, event)):
            yield from self._ground_rows(squares, (*ground, number))
        for key, meaning in own_event_keys(make.edits.draft.level).items():
            row = conditions.squares(f"New {key}", Squares((*path, key)), f"the squares of the new {key}")
            yield row._replace(help=meaning)
        yield make.buttons(
            Action(
                "Arrival", partial(self._ask_for_kind, {}, partial(self._begin, arrive)), "plus", key=("Add", *arrive)
            ),
            Action(
                "Ground", partial(self._ask_for_ground, "", partial(self._begin, ground)), "plus", key=("Add", *ground)
            ),
            meaning="Bring in pieces, or change the terrain, on squares that you pick.",
        )

    # Arrivals and ground. Squares that get the same thing share a few rows.

    def _groups(self, path: KeyPath, event: Data) -> list[Squares]:
        """One that is being picked is shown even while it has no square, and so is not in the level."""
        groups, tool = (
            [Squares(path, entry) for entry in entries_of(event.get(str(path[-1]), {}))],
            self._make.board.tool,
        )
        is_new = isinstance(tool, Picking) and tool.squares.path == path and tool.squares not in groups
        return [*groups, tool.squares] if is_new and isinstance(tool, Picking) else groups

    def _begin(self, path: KeyPath, entry: Any) -> None:
        self._make.open(path[:2])
        self._conditions.pick(Squares(path, entry), _PURPOSES[str(path[-1])])

    def _change(self, squares: Squares, entry: Any) -> None:
        """None takes them out."""
        make, data = self._make, self._make.edits.draft.data
        make.stop_picking()
        if entry is None:
            make.edits.patch(squares.set_to(data, []))
        elif names := squares.read(data):
            changed = Squares(squares.path, entry)
            make.edits.remake(partial(make.edits.draft.with_squares, changed, changed.read(data) + names))
        else:
            self._begin(squares.path, entry)

    def _arrival_rows(self, squares: Squares, key: KeyPath) -> Iterator[Row]:
        make, cast = self._make, self._cast
        arrival = {"kind": squares.entry} if isinstance(squares.entry, str) else squares.entry
        kind, tag = arrival["kind"], arrival.get("tag", "")

        def set_key(name: str, value: str) -> None:
            self._change(squares, _shortest(arrival | {name: value}))

        spec = cast.offered.get(kind)
        ask = partial(self._ask_for_kind, arrival, partial(self._change, squares))
        remove = removal("these arrivals", partial(self._change, squares, None), key)
        yield make.value(
            "Arrives", capitalised(kind), ask, key, picture=make.picture(spec) if spec else "", remove=remove
        )
        details = [self._conditions.squares("On", squares, _PURPOSES["arrive"])]
        if cast.needs_side(kind):
            sides = {side: capitalised(side) for side in cast.sides}
            side = Field("Side", arrival.get("side", "?"), sides, str, "Whose it is.")
            details.append(make.field(side, ("Side", *key), partial(set_key, "side")))
        retag = partial(ask_for_tag, make, kind, tag, partial(set_key, "tag"))
        yield from indented([*details, make.value("Tag", tag or "None", retag, key, TAG_HELP, icon="edit")])

    def _ask_for_kind(self, old: Data, use: Callable[[Any], object]) -> None:
        make, cast = self._make, self._cast

        def choose(kind: str) -> None:
            side = old.get("side", cast.side_of(2)) if cast.needs_side(kind) else ""
            use(_shortest(old | {"kind": kind, "side": side}))

        choices = [
            Choice(kind, capitalised(kind), make.picture(spec), group=capitalised(spec.get("side", "")))
            for kind, spec in sorted(cast.offered.items(), key=lambda entry: entry[1].get("side", ""))
        ]
        make.ask("What arrives?", choices, choose, old.get("kind"))

    def _ground_rows(self, squares: Squares, key: KeyPath) -> Iterator[Row]:
        symbol = standard_symbol(squares.entry)
        choice = next((choice for choice in self._grounds() if choice.value == symbol), Choice(symbol, symbol))
        ask = partial(self._ask_for_ground, symbol, partial(self._change, squares))
        remove = removal("this change", partial(self._change, squares, None), key)
        yield self._make.value("Ground", choice.label, ask, key, picture=choice.picture, remove=remove)
        yield from indented([self._conditions.squares("On", squares, _PURPOSES["ground"])])

    def _ask_for_ground(self, old: str, use: Callable[[str], object]) -> None:
        self._make.ask("What does the ground become?", self._grounds(), use, old)

    def _grounds(self) -> list[Choice]:
        terrain = self._cast.terrain
        others = (
            Choice(symbol, terrain.label(symbol), self._make.picture(spec)) for symbol, spec in terrain.kinds.items()
        )
        return [Choice(PLAIN, "Plain", "ui/eraser"), *others]


def _shortest(arrival: Data) -> Any:
    arrival = {key: value for key, value in arrival.items() if value}
    return arrival if len(arrival) > 1 else arrival["kind"]
