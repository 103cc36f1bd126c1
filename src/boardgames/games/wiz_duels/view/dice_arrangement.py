"""One wizard's dice as they lie before Ready. The rules hear only of the finished lead or placement."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from boardgames.engine.rules import Seat
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import Placement, Spread, columns_of

Row = Literal["attack", "defence"]
ROWS: Final[tuple[Row, Row]] = ("attack", "defence")


class Spot(NamedTuple):
    kind: Row | Literal["loose", "spell", "tray", "far side"]
    number: int = 0
    """The column of a space, or the index of a loose die or of a spell in the hand."""


TRAY: Final = Spot("tray")
FAR_SIDE: Final = Spot("far side")


class Arrangement:
    def __init__(self, level: DuelLevel, faces: Sequence[int], seat: Seat) -> None:
        die = level.die(seat)
        self.faces = faces
        self.rows = [ROWS[die[face - 1].row] for face in faces]
        self.strengths = [die[face - 1].strength for face in faces]
        self.spots = tuple(Spot("loose", die) for die in range(len(faces)))
        """Where each die is."""
        self.fixed: frozenset[int] = frozenset()
        """The dice of a lead that has been made."""
        self.marked: frozenset[int] = frozenset()
        """The dice to throw again."""
        self.spell = ""
        self.earlier: list[tuple[Spot, ...]] = []
        self.later: list[tuple[Spot, ...]] = []
        self._width = level.columns

    def die_at(self, spot: Spot | None) -> int | None:
        return self.spots.index(spot) if spot in self.spots else None

    def loose(self, row: Row | None = None) -> list[int]:
        return [die for die, spot in enumerate(self.spots) if spot.kind == "loose" and row in (None, self.rows[die])]

    @property
    def placed(self) -> int:
        return len(self.faces) - len(self.loose())

    def spread(self) -> Spread:
        held = dict(zip(self.spots, self.strengths, strict=True))
        return Spread(*(tuple(held.get(Spot(row, column), 0) for column in range(self._width)) for row in ROWS))

    def placement(self) -> Placement:
        return columns_of(self.spread())

    def move(self, die: int, target: Spot) -> None:
        """To a space or the tray. A die already on the space goes where this one came from."""
        spots, source = list(self.spots), self.spots[die]
        if (ousted := self.die_at(target)) is not None:
            spots[ousted] = Spot("loose", ousted) if source.kind == "loose" else source
        spots[die] = Spot("loose", die) if target == TRAY else target
        self._change_to(spots)

    def take_back(self) -> None:
        self._change_to([spot if die in self.fixed else Spot("loose", die) for die, spot in enumerate(self.spots)])

    def moves_to(self, spread: Spread) -> dict[int, Spot]:
        """The fewest dice to move in order to make this spread. Any that go back to the tray come first."""
        wanted = {
            Spot(row, column): (row, strength)
            for row, line in zip(ROWS, spread, strict=True)
            for column, strength in enumerate(line)
            if strength
        }
        kinds = list(zip(self.rows, self.strengths, strict=True))
        right = {die for die, spot in enumerate(self.spots) if wanted.get(spot) == kinds[die]}
        for die in right:
            del wanted[self.spots[die]]
        back, onward = {}, {}
        for die in sorted(set(range(len(kinds))) - right, key=lambda die: (self.spots[die].kind == "loose", die)):
            if space := next((space for space, kind in wanted.items() if kind == kinds[die]), None):
                onward[die] = space
                del wanted[space]
            elif self.spots[die].kind != "loose":
                back[die] = TRAY
        return back | onward

    def make(self, spread: Spread) -> None:
        moves = {die: Spot("loose", die) if spot == TRAY else spot for die, spot in self.moves_to(spread).items()}
        self.spots = tuple(moves.get(die, spot) for die, spot in enumerate(self.spots))

    def fix(self, lead: Spread | None) -> None:
        if lead and not self.fixed:
            self.make(lead)
            self.fixed, self.earlier, self.later = frozenset(range(len(self.faces))) - set(self.loose()), [], []
        elif not lead:
            self.fixed = frozenset()

    def undo(self) -> None:
        self.later.append(self.spots)
        self.spots = self.earlier.pop()

    def redo(self) -> None:
        self.earlier.append(self.spots)
        self.spots = self.later.pop()

    def _change_to(self, spots: Sequence[Spot]) -> None:
        self.earlier.append(self.spots)
        self.spots, self.later = tuple(spots), []
