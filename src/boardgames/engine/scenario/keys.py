"""The level keys that say what the goals are, what happens on the way, and what the ground is."""

from typing import Annotated, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from boardgames.engine.level import Level
from boardgames.engine.reading.board import row_pattern
from boardgames.engine.reading.values import Word
from boardgames.engine.scenario.terrain import PLAIN, standard_symbol

STANDARD: Final = "standard"
MOST_CONDITIONS: Final = 20
MOST_EVENTS: Final = 200

Who = Annotated[Word, Meta(description="A tag, a kind or a side.")]
Squares = Annotated[tuple[Word, ...], Meta(min_length=1, description='Squares, as in ["d8", "e8"].')]
Rounds = Annotated[int, Meta(ge=1, le=9999, description="A number of rounds.")]


class Condition(Struct, frozen=True, kw_only=True):
    """It has exactly one of the first seven keys."""

    after_round: Annotated[Rounds, Meta(description="This round has ended.")] | UnsetType = UNSET
    gone: Annotated[Who, Meta(description="No such piece is on the board or waiting to arrive.")] | UnsetType = UNSET
    fallen: Annotated[Who, Meta(description="At least `count` such pieces have been destroyed.")] | UnsetType = UNSET
    reach: Annotated[Squares, Meta(description="At least `count` of `who` stand on these.")] | UnsetType = UNSET
    hold: (
        Annotated[Squares, Meta(description="`rounds` rounds have ended with more of `who` than enemies on these.")]
        | UnsetType
    ) = UNSET
    all: "Annotated[Conditions, Meta(min_length=1, description='Every one of these holds.')] | UnsetType" = UNSET
    not_: "Annotated[AnyCondition, Meta(description='This does not hold.')] | UnsetType" = field(
        name="not", default=UNSET
    )
    who: Who | UnsetType = UNSET
    count: Annotated[int, Meta(ge=1, le=999, description="How many. Default: 1.")] | UnsetType = UNSET
    rounds: Annotated[Rounds, Meta(description="How many, not necessarily in a row. Default: 1.")] | UnsetType = UNSET
    text: Annotated[str, Meta(description="Your own words for it, in place of the game's.")] | UnsetType = UNSET


AnyCondition = Literal["standard"] | Condition
Conditions = Annotated[tuple[AnyCondition, ...], Meta(max_length=MOST_CONDITIONS)]


class Arrival(Struct, frozen=True, kw_only=True):
    kind: Annotated[Word, Meta(description="What arrives.")]
    side: Annotated[Word, Meta(description="Whose it is, where its kind does not say.")] | UnsetType = UNSET
    tag: Annotated[Word, Meta(description="A name for conditions to call it by.")] | UnsetType = UNSET


class Happening(Struct, frozen=True, kw_only=True):
    """An entry of "events". It fires once."""

    when: Annotated[AnyCondition, Meta(description="It fires when this first holds.")]
    say: Annotated[str, Meta(description="A line of dialogue.")] = ""
    speaker: Annotated[Word, Meta(description="Who says it: a kind or a tag.")] = ""
    arrive: Annotated[
        dict[Word, Word | Arrival], Meta(description="Pieces to add, by square. One waits while its square is taken.")
    ] = field(default_factory=dict)
    ground: Annotated[dict[Word, str], Meta(description="New terrain symbols, by square.")] = field(
        default_factory=dict
    )


class ScenarioLevel(Level, frozen=True, kw_only=True):
    """A game adds its "board" and its own type of "terrain", and may give "events" a type with more effects."""

    difficulty: Annotated[
        Literal["unrated", "easy", "medium", "hard"], Meta(description="Shown as a badge in the level list.")
    ] = "unrated"
    ground: Annotated[
        tuple[Annotated[str, row_pattern("!#-~")], ...],
        Meta(description="Rows of terrain symbols, of the board's size. A dot is plain."),
    ] = ()
    tags: Annotated[dict[Word, Word], Meta(description="Names for the pieces that start on these squares.")] = field(
        default_factory=dict
    )
    win: Annotated[Conditions, Meta(description="Seat 1 wins when any of these holds.")] = (STANDARD,)
    lose: Annotated[Conditions, Meta(description="Seat 2 wins when any of these holds.")] = (STANDARD,)
    bonus: Annotated[Conditions, Meta(description="Each that holds when seat 1 wins earns a medal.")] = ()
    events: Annotated[
        tuple[Happening, ...], Meta(max_length=MOST_EVENTS, description="Dialogue, arrivals and changes of terrain.")
    ] = ()

    @property
    def has_goals(self) -> bool:
        """Other than the game's own."""
        return bool(self.bonus) or (self.win, self.lose) != ((STANDARD,), (STANDARD,))

    def arrivals(self) -> list[Arrival]:
        return [arrival_of(entry) for event in self.events for entry in event.arrive.values()]

    def tag_names(self) -> set[str]:
        return {*self.tags.values(), *(arrival.tag for arrival in self.arrivals() if arrival.tag)}

    def ground_symbols(self) -> str:
        """At the start, one for each cell. A game with terrain supplies this."""
        return ""

    def symbols_in_play(self) -> set[str]:
        """Those on the ground, and those that events may put there."""
        changes = (standard_symbol(symbol) for event in self.events for symbol in event.ground.values())
        return {*self.ground_symbols(), *changes} - {PLAIN}


def arrival_of(entry: str | Arrival) -> Arrival:
    return Arrival(kind=entry) if isinstance(entry, str) else entry
