"""The level file of The High Ground."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Annotated, Final, Literal, Self

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, check_each, problems_of
from boardgames.engine.grid import MAX_SIDE, Cell
from boardgames.engine.kinds import check_wound
from boardgames.engine.reading.board import read_board, row_pattern
from boardgames.engine.reading.values import Word
from boardgames.engine.rules import Seat
from boardgames.engine.scenario.checks import ScenarioCheck
from boardgames.engine.scenario.keys import MOST_EVENTS, Happening, ScenarioLevel
from boardgames.engine.scenario.terrain import PLAIN, ground_rows, read_ground
from boardgames.engine.wording import counted, unknown
from boardgames.games.high_ground.classes import STANDARD_CLASSES, ClassSpec, complete_classes
from boardgames.games.high_ground.ground import STANDARD_TERRAIN, GroundSpec, complete_ground
from boardgames.games.high_ground.terrain import HOME_ROWS, LETTERS, Terrain, terrain_of
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES

SIDES: Final = {"blue": BLUE, "red": RED}
_MOST_DRAFTED: Final = HOME_ROWS * MAX_SIDE


class Draft(Struct, frozen=True):
    units: Annotated[int, Meta(ge=1, le=_MOST_DRAFTED, description="How many units each player places.")] = 6
    per_class: Annotated[
        int, Meta(ge=1, le=_MOST_DRAFTED, description="The most of one class that a player may take.")
    ] = 2
    budget: Annotated[
        int, Meta(ge=0, le=99999, description="Above 0, what each may spend. One who can afford no more has finished.")
    ] = 0
    classes: Annotated[tuple[Word, ...], Meta(description="The classes on offer. Default: all.")] = ()


class HighGroundHappening(Happening, frozen=True, kw_only=True):
    """An entry of "events". It fires once."""

    shrine: Annotated[tuple[Word, ...], Meta(description="The cells that score from now on.")] | UnsetType = UNSET


class HighGroundLevel(ScenarioLevel, frozen=True, kw_only=True):
    board: Annotated[
        tuple[Annotated[str, row_pattern("0-9#")], ...],
        Meta(description="Rows of heights from 0 to 9, top row first; # is rock."),
    ]
    shrine: Annotated[tuple[Word, ...], Meta(description="The cells that score. With none, nobody scores.")] = ()
    water: Annotated[bool, Meta(description="Draws height 0 as shallow water. The rules are the same.")] = False
    blue: Annotated[dict[Word, Word], Meta(description="Blue's army: a class by cell.")] = field(default_factory=dict)
    red: Annotated[dict[Word, Word], Meta(description="Red's army: a class by cell.")] = field(default_factory=dict)
    draft: Annotated[Draft | None, Meta(description="In place of blue and red: the players pick their armies.")] = None
    ambush: Annotated[bool, Meta(description="Red's units begin spent, so Blue has the first round to itself.")] = False
    points_to_win: Annotated[int, Meta(ge=1, le=9999, description="The shrine points that win.")] = 6
    max_rounds: Annotated[int, Meta(ge=1, le=9999, description="After this round, points decide, then health.")] = 20
    classes: Annotated[
        dict[Word, ClassSpec],
        Meta(description="Changes to the standard classes, and new classes, by name."),
    ] = field(default_factory=dict)
    hp: Annotated[
        dict[Word, Annotated[int, Meta(ge=1, le=999)]],
        Meta(description="Starting health by cell, for units that begin wounded."),
    ] = field(default_factory=dict)
    terrain_kinds: Annotated[
        dict[Word, GroundSpec], Meta(description="Changes to the standard terrain, and new terrain, by symbol.")
    ] = field(name="terrain", default_factory=dict)
    floor: Annotated[
        Literal["meadow", "desert", "winter", "autumn", "ashland", "chalk", "fen", "moor", "night", "dawn"],
        Meta(description="The look of the land."),
    ] = "meadow"
    events: Annotated[
        tuple[HighGroundHappening, ...],
        Meta(max_length=MOST_EVENTS, description="Dialogue, arrivals, changes of terrain, and moves of the shrine."),
    ] = ()

    def completed(self) -> Self:
        check_all(
            lambda: terrain_of(self.board),
            lambda: complete_classes(self.classes),
            lambda: complete_ground(self.terrain_kinds),
            self._shrine_problems,
            lambda: self._draft_problems(self.draft) if self.draft else self._army_problems(),
            lambda: check_each(self._check_wound, self.hp),
            self._check_scenario,
        )
        return replace(
            self,
            board=read_board(self.board, LETTERS).rows(),
            ground=ground_rows(self.ground_symbols(), self.terrain.grid),
            classes=complete_classes(self.classes),
            terrain_kinds=complete_ground(self.terrain_kinds),
        )

    @property
    def is_puzzle(self) -> bool:
        return self.ambush and self.max_rounds == 1

    def sprites(self) -> Mapping[str, str]:
        sections = (("classes", self.classes), ("terrain", self.terrain_kinds))
        return {Key(key, name, "sprite"): str(specs[name].sprite) for key, specs in sections for name in specs}

    @property
    def terrain(self) -> Terrain:
        """The map at the start. What the file has under "terrain" is in `terrain_kinds`."""
        return _first_terrain(self.board, self.ground, tuple(self.terrain_kinds.items()))

    def ground_symbols(self) -> str:
        """At the start, for each cell."""
        return read_ground(self.ground, list(complete_ground(self.terrain_kinds)), terrain_of(self.board).grid)

    def terrain_with(self, symbols: str) -> Terrain:
        """The map of a completed level, once events have changed its ground to this."""
        return _terrain(self.board, symbols, self.terrain_kinds)

    @property
    def has_shrine(self) -> bool:
        """At any time."""
        return bool(self.shrine) or any(event.shrine for event in self.events)

    def shrine_cells(self) -> list[Cell]:
        return [self._open_cell(square, "shrine") for square in self.shrine]

    def army(self, seat: Seat) -> dict[Cell, str]:
        """The class on each starting cell, in cell order. Empty where there is a draft."""
        key, army = ("blue", self.blue) if seat == BLUE else ("red", self.red)
        return dict(sorted((self._open_cell(square, key), name) for square, name in army.items()))

    def _open_cell(self, square: str, key: str) -> Cell:
        terrain = terrain_of(self.board)
        cell = terrain.grid.read_cell(square, key)
        if terrain.is_rock(cell):
            problem = f"{square} is rock; pick another square, or give it a height"
            raise BadContent(problem, key=key, at=square, cell=square)
        return cell

    def _check_footing(self, square: str, key: str) -> None:
        spec = self.terrain.ground[self._open_cell(square, key)]
        if spec and not spec.is_open:
            problem = f"no unit can stand in the {spec.name} on {square}; move it, or change the ground"
            raise BadContent(problem, key=key, at=square, cell=square)

    def _check_wound(self, square: str) -> None:
        terrain_of(self.board).grid.read_cell(square, "hp")
        name = (self.blue | self.red).get(square)
        spec = complete_classes(self.classes).get(name) if name else None
        if spec or not name:  # An unknown class has its own message.
            check_wound(square, self.hp[square], name, spec.hp if spec else None, noun="unit", section="classes")

    def _check_scenario(self) -> None:
        terrain = terrain_of(self.board)
        grid, kinds = terrain.grid, dict.fromkeys(STANDARD_CLASSES | self.classes, "")
        occupied = [grid.by_name[square] for square in self.blue | self.red if square in grid.by_name]
        symbols, rock = list(STANDARD_TERRAIN | self.terrain_kinds), set(filter(terrain.is_rock, grid.cells))
        ScenarioCheck(self, grid, kinds, list(SIDES), symbols, occupied, rock).run()

    def _shrine_problems(self) -> Iterator[BadContent]:
        moves = ((Key("events", index, "shrine"), event.shrine or ()) for index, event in enumerate(self.events))
        for key, squares in (("shrine", self.shrine), *moves):
            firsts: dict[str, int] = {}
            for index, square in enumerate(squares):
                if firsts.setdefault(square, index) == index:
                    yield from problems_of(partial(self._open_cell, square, key))
                else:
                    yield BadContent(f"{square} is listed twice; keep one", key=key, at=index, cell=square)

    def _army_problems(self) -> Iterator[BadContent]:
        classes = STANDARD_CLASSES | self.classes
        needs_red = not (self.has_goals or any(arrival.side == "red" for arrival in self.arrivals()))
        for seat, key, army in ((BLUE, "blue", self.blue), (RED, "red", self.red)):
            if not army and (seat == BLUE or needs_red):
                cure = 'add some, as in {"a1": "soldier"}, or use a "draft" in place of both armies'
                yield BadContent(f"{SIDE_NAMES[seat]} has no units; {cure}", key=key)
            for square, name in army.items():
                yield from problems_of(partial(self._check_footing, square, key))
                if name not in classes:
                    problem = unknown("class", name, classes)
                    yield BadContent(problem, key=Key(key, square), cell=square)
                if seat == RED and square in self.blue:
                    yield BadContent(f"both armies have a unit on {square}; move one", key=key, at=square, cell=square)

    def _draft_problems(self, draft: Draft) -> Iterator[BadContent]:
        if self.blue or self.red:
            yield BadContent('a draft takes the place of "blue" and "red"; remove it, or them', key="draft")
        if self.terrain.grid.height < 2 * HOME_ROWS:
            problem = f"each side needs {HOME_ROWS} home rows; give the board at least {2 * HOME_ROWS} rows"
            raise BadContent(problem, key="draft")
        yield from problems_of(partial(self._offer_problems, draft))
        for seat in (BLUE, RED):
            if (room := len(self.terrain.home_cells(seat))) < draft.units:
                problem = f"{SIDE_NAMES[seat]}'s home rows have {counted(room, 'free square')}"
                yield BadContent(f'{problem}; lower "units", or clear some rock', key=Key("draft", "units"))

    def _offer_problems(self, draft: Draft) -> Iterator[BadContent]:
        classes = STANDARD_CLASSES | self.classes
        for name in draft.classes:
            if name not in classes:
                problem = unknown("class", name, classes)
                raise BadContent(problem, key=Key("draft", "classes"), at=name)
        offered = set(draft.classes or classes)
        if draft.units > (on_offer := draft.per_class * len(offered)):
            problem = f'only {on_offer} units are on offer; lower "units", or raise "per_class"'
            yield BadContent(problem, key=Key("draft", "units"))
        costs = (spec.cost for name, spec in complete_classes(self.classes).items() if name in offered)
        if 0 < draft.budget < (cheapest := min(costs)):
            yield BadContent(f"buys nothing; the cheapest class costs {cheapest}", key=Key("draft", "budget"))


@lru_cache(maxsize=16)  # Screens ask for it in every frame.
def _first_terrain(board: tuple[str, ...], rows: tuple[str, ...], kinds: tuple[tuple[str, GroundSpec], ...]) -> Terrain:
    specs = complete_ground(dict(kinds))
    return _terrain(board, read_ground(rows, list(specs), terrain_of(board).grid), specs)


def _terrain(board: tuple[str, ...], symbols: str, specs: Mapping[str, GroundSpec]) -> Terrain:
    return terrain_of(board, tuple(map(specs.get, symbols))) if symbols.strip(PLAIN) else terrain_of(board)
