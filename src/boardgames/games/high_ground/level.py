"""The level file of The High Ground."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Final, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, problems_of
from boardgames.engine.grid import MAX_SIDE, Cell
from boardgames.engine.level import Level
from boardgames.engine.reading.board import read_board
from boardgames.engine.reading.values import Word
from boardgames.engine.rules import Seat
from boardgames.engine.wording import counted, quoted, suggestion
from boardgames.games.high_ground.classes import STANDARD_CLASSES, ClassSpec, complete_classes
from boardgames.games.high_ground.terrain import HOME_ROWS, LETTERS, Terrain, terrain_of
from boardgames.games.high_ground.units import BLUE, RED, SIDE_NAMES

_MOST_DRAFTED: Final = HOME_ROWS * MAX_SIDE


class Draft(Struct, frozen=True):
    units: Annotated[int, Meta(ge=1, le=_MOST_DRAFTED, description="How many units each player places.")] = 6
    per_class: Annotated[
        int, Meta(ge=1, le=_MOST_DRAFTED, description="The most of one class that a player may take.")
    ] = 2


class HighGroundLevel(Level, frozen=True, kw_only=True):
    board: Annotated[tuple[str, ...], Meta(description="Rows of heights from 0 to 9, top row first; # is rock.")]
    shrine: Annotated[tuple[Word, ...], Meta(description="The cells that score. With none, nobody scores.")] = ()
    water: Annotated[bool, Meta(description="Draws height 0 as shallow water. The rules are the same.")] = False
    blue: Annotated[dict[Word, Word], Meta(description="Blue's army: a class by cell.")] = field(default_factory=dict)
    red: Annotated[dict[Word, Word], Meta(description="Red's army: a class by cell.")] = field(default_factory=dict)
    draft: Annotated[Draft | None, Meta(description="In place of blue and red: the players pick their armies.")] = None
    points_to_win: Annotated[int, Meta(ge=1, le=9999, description="The shrine points that win.")] = 6
    max_rounds: Annotated[int, Meta(ge=1, le=9999, description="After this round, points decide, then health.")] = 20
    classes: Annotated[
        dict[Word, ClassSpec],
        Meta(description="Changes to the standard classes, and new classes, by name."),
    ] = field(default_factory=dict)

    def completed(self) -> Self:
        check_all(
            lambda: self.terrain,
            lambda: complete_classes(self.classes),
            self._shrine_problems,
            lambda: self._draft_problems(self.draft) if self.draft else self._army_problems(),
        )
        return replace(self, board=read_board(self.board, LETTERS).rows(), classes=complete_classes(self.classes))

    def sprites(self) -> Mapping[str, str]:
        return {Key("classes", name, "sprite"): str(spec.sprite) for name, spec in self.classes.items()}

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.board)

    def shrine_cells(self) -> list[Cell]:
        return [self._open_cell(square, "shrine") for square in self.shrine]

    def army(self, seat: Seat) -> dict[Cell, str]:
        """The class on each starting cell, in cell order. Empty where there is a draft."""
        key, army = ("blue", self.blue) if seat == BLUE else ("red", self.red)
        return dict(sorted((self._open_cell(square, key), name) for square, name in army.items()))

    def _open_cell(self, square: str, key: str) -> Cell:
        terrain = self.terrain
        cell = terrain.grid.read_cell(square, key)
        if terrain.is_rock(cell):
            problem = f"{square} is rock; pick another square, or give it a height"
            raise BadContent(problem, key=key, at=square, cell=square)
        return cell

    def _shrine_problems(self) -> Iterator[BadContent]:
        firsts: dict[str, int] = {}
        for index, square in enumerate(self.shrine):
            if firsts.setdefault(square, index) == index:
                yield from problems_of(partial(self._open_cell, square, "shrine"))
            else:
                yield BadContent(f"{square} is listed twice; keep one", key="shrine", at=index, cell=square)

    def _army_problems(self) -> Iterator[BadContent]:
        classes = STANDARD_CLASSES | self.classes
        for seat, key, army in ((BLUE, "blue", self.blue), (RED, "red", self.red)):
            if not army:
                cure = 'add some, as in {"a1": "soldier"}, or use a "draft" in place of both armies'
                yield BadContent(f"{SIDE_NAMES[seat]} has no units; {cure}", key=key)
            for square, name in army.items():
                yield from problems_of(partial(self._open_cell, square, key))
                if name not in classes:
                    problem = f"unknown class {quoted(name)}; {suggestion(name, classes)}"
                    yield BadContent(problem, key=Key(key, square), cell=square)
                if seat == RED and square in self.blue:
                    yield BadContent(f"both armies have a unit on {square}; move one", key=key, at=square, cell=square)

    def _draft_problems(self, draft: Draft) -> Iterator[BadContent]:
        if self.blue or self.red:
            yield BadContent('a draft takes the place of "blue" and "red"; remove it, or them', key="draft")
        if self.terrain.grid.height < 2 * HOME_ROWS:
            problem = f"each side needs {HOME_ROWS} home rows; give the board at least {2 * HOME_ROWS} rows"
            raise BadContent(problem, key="draft")
        if draft.units > (on_offer := draft.per_class * len(STANDARD_CLASSES | self.classes)):
            problem = f'only {on_offer} units are on offer; lower "units", or raise "per_class"'
            yield BadContent(problem, key=Key("draft", "units"))
        for seat in (BLUE, RED):
            if (room := len(self.terrain.home_cells(seat))) < draft.units:
                problem = f"{SIDE_NAMES[seat]}'s home rows have {counted(room, 'free square')}"
                yield BadContent(f'{problem}; lower "units", or clear some rock', key=Key("draft", "units"))
