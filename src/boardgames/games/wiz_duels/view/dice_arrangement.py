"""One wizard's dice as they lie before Ready. The rules hear only of the finished placement."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import Placement

Row = Literal["attack", "defence"]
ROWS: Final[tuple[Row, Row]] = ("attack", "defence")


class Spot(NamedTuple):
    kind: Row | Literal["loose", "tray", "far side"]
    number: int = 0
    """The column of a space, or the index of a loose die."""


TRAY: Final = Spot("tray")
FAR_SIDE: Final = Spot("far side")


class Arrangement:
    def __init__(self, level: DuelLevel, faces: Sequence[int]) -> None:
        self.faces = faces
        self.rows: list[Row] = ["attack" if level.is_red(face) else "defence" for face in faces]
        self.spots = tuple(Spot("loose", die) for die in range(len(faces)))
        """Where each die is."""
        self.earlier: list[tuple[Spot, ...]] = []
        self.later: list[tuple[Spot, ...]] = []

    def die_at(self, spot: Spot | None) -> int | None:
        return self.spots.index(spot) if spot in self.spots else None

    def loose(self, row: Row | None = None) -> list[int]:
        return [die for die, spot in enumerate(self.spots) if spot.kind == "loose" and row in (None, self.rows[die])]

    def placement(self) -> Placement:
        attack, defence = (tuple(sorted(spot.number for spot in self.spots if spot.kind == row)) for row in ROWS)
        return Placement(attack, defence)

    def move(self, die: int, target: Spot) -> None:
        """To a space or the tray. A die already on the space goes where this one came from."""
        spots, source = list(self.spots), self.spots[die]
        if (ousted := self.die_at(target)) is not None:
            spots[ousted] = Spot("loose", ousted) if source.kind == "loose" else source
        spots[die] = Spot("loose", die) if target == TRAY else target
        self._change_to(spots)

    def take_back(self) -> None:
        self._change_to([Spot("loose", die) for die in range(len(self.faces))])

    def moves_to(self, placement: Placement) -> dict[int, Spot]:
        """The fewest dice to move, each to an empty space, in order to make this placement."""
        moves: dict[int, Spot] = {}
        for row, columns in zip(ROWS, placement, strict=True):
            wanted = [Spot(row, column) for column in columns]
            astray = [die for die, spot in enumerate(self.spots) if self.rows[die] == row and spot not in wanted]
            moves.update(zip(astray, (spot for spot in wanted if spot not in self.spots), strict=False))
        return moves

    def make(self, placement: Placement) -> None:
        moves = self.moves_to(placement)
        self.spots = tuple(moves.get(die, spot) for die, spot in enumerate(self.spots))

    def undo(self) -> None:
        self.later.append(self.spots)
        self.spots = self.earlier.pop()

    def redo(self) -> None:
        self.earlier.append(self.spots)
        self.spots = self.later.pop()

    def _change_to(self, spots: Sequence[Spot]) -> None:
        self.earlier.append(self.spots)
        self.spots, self.later = tuple(spots), []
