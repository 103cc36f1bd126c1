"""The Laser Chess level file."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.reading.board import Board, read_board
from boardgames.engine.reading.values import Word
from boardgames.games.laser_chess.kinds import KindSpec, complete_kinds

GRID: Final = grid_of(8, 8)
HOME_RANKS: Final = {"squad": range(1, 3), "machine": range(5, 9)}


class LaserLevel(Level, frozen=True, kw_only=True):
    board: Annotated[tuple[str, ...], Meta(description="Eight rows of eight letters, rank 8 first; a dot is empty.")]
    deployment: Annotated[
        Literal["standard", "free"],
        Meta(description="Standard keeps the squad on ranks 1-2 and the machine on 5-8; free allows any square."),
    ] = "standard"
    hp: Annotated[
        dict[Word, Annotated[int, Meta(ge=1, le=99)]],
        Meta(description="The health of pieces that start wounded, by square."),
    ] = field(default_factory=dict)
    max_rounds: Annotated[int, Meta(ge=1, le=9999, description="After this many rounds it is a draw.")] = 100
    machine: Annotated[Literal["classic", "cunning"], Meta(description="The bot that plays the machine.")] = "classic"
    difficulty: Annotated[
        Literal["unrated", "easy", "medium", "hard"],
        Meta(description="The generator's rating, by how strong a bot it takes to win."),
    ] = "unrated"
    pieces: Annotated[
        dict[Word, KindSpec],
        Meta(description="Changes to the standard kinds of piece, and new kinds, by name."),
    ] = field(default_factory=dict)

    def completed(self) -> Self:
        level = replace(self, pieces=complete_kinds(self.pieces))
        level._check_armies()
        level._check_wounds()
        return replace(level, board=level._read_board().rows())

    def default_players(self) -> tuple[str, ...]:
        return HUMAN, self.machine

    def seated(self, players: Sequence[str]) -> Self:
        """Hints must expect the machine that was chosen at set-up."""
        return replace(self, machine=players[1]) if players[1] in ("classic", "cunning") else self

    def sprites(self) -> Mapping[str, str]:
        return {f"pieces.{name}.sprite": str(kind.sprite) for name, kind in self.pieces.items()}

    def placement(self) -> dict[Cell, str]:
        """The name of the kind on each occupied square, in square order."""
        names = {kind.letter: name for name, kind in self.pieces.items()}
        return {cell: names[letter] for cell, letter in enumerate(self._read_board().letters) if letter != "."}

    def _read_board(self) -> Board:
        letters = "".join(str(kind.letter) for kind in self.pieces.values())
        return read_board(self.board, "." + letters, (GRID.width, GRID.height))

    def _check_armies(self) -> None:
        placement = self.placement()
        for cell, name in placement.items():
            kind, square, rank = self.pieces[name], GRID.names[cell], cell // GRID.width + 1
            if kind.behaviour == "advance" and rank == 1:
                raise BadContent(f"the {name} on {square} has already won; move it off rank 1", cell=square)
            ranks = HOME_RANKS[str(kind.side)]
            if self.deployment == "standard" and rank not in ranks:
                cure = f'move it to ranks {ranks[0]}-{ranks[-1]}, or set "deployment": "free"'
                raise BadContent(f"the {name} on {square} is outside the {kind.side}'s ranks; {cure}", cell=square)
        kinds = [self.pieces[name] for name in placement.values()]
        if not any(kind.behaviour == "evade" for kind in kinds):
            raise BadContent("board has no command unit for the squad to destroy; add a C")
        if not any(kind.side == "squad" for kind in kinds):
            raise BadContent("board has no squad piece; add a G, J or T")

    def _check_wounds(self) -> None:
        placement = self.placement()
        for square, hp in self.hp.items():
            name = placement.get(GRID.read_cell(square, "hp"))
            if name is None:
                raise BadContent(f"there is no piece on {square}; name an occupied square", key="hp", cell=square)
            if hp > (full := self.pieces[name].hp or 0):
                problem = f'a {name} has at most {full} HP; lower it, or raise the kind\'s "hp" under "pieces"'
                raise BadContent(problem, key=f"hp.{square}", cell=square)
