"""The Laser Chess level file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, check_each
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.reading.board import Board, board_problems, read_board
from boardgames.engine.reading.values import Word
from boardgames.games.laser_chess.kinds import KindSpec, complete_kinds

GRID: Final = grid_of(8, 8)
SIZE: Final = (GRID.width, GRID.height)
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
        check_all(lambda: board_problems(self.board, None, SIZE), self._check_pieces)
        level = replace(self, pieces=complete_kinds(self.pieces))
        return replace(level, board=level._read_board().rows())

    def default_players(self) -> tuple[str, ...]:
        return HUMAN, self.machine

    def seated(self, players: Sequence[str]) -> Self:
        """Hints must expect the machine that was chosen at set-up."""
        return replace(self, machine=players[1]) if players[1] in ("classic", "cunning") else self

    def sprites(self) -> Mapping[str, str]:
        return {Key("pieces", name, "sprite"): str(kind.sprite) for name, kind in self.pieces.items()}

    def placement(self) -> dict[Cell, str]:
        """The name of the kind on each occupied square, in square order."""
        names = {kind.letter: name for name, kind in self.pieces.items()}
        return {cell: names[letter] for cell, letter in enumerate(self._read_board().letters) if letter != "."}

    def _read_board(self) -> Board:
        letters = "".join(str(kind.letter) for kind in self.pieces.values())
        return read_board(self.board, "." + letters, SIZE)

    def _check_pieces(self) -> None:
        level = replace(self, pieces=complete_kinds(self.pieces))
        check_all(level._army_problems, lambda: check_each(level._check_wound, level.hp))

    def _army_problems(self) -> Iterator[BadContent]:
        placement = self.placement()
        for cell, name in placement.items():
            kind, square, rank = self.pieces[name], GRID.names[cell], cell // GRID.width + 1
            ranks = HOME_RANKS[str(kind.side)]
            if kind.behaviour == "advance" and rank == 1:
                yield BadContent(f"the {name} on {square} has already won; move it off rank 1", cell=square)
            elif rank not in ranks and self.deployment == "standard":
                cure = f'move it to ranks {ranks[0]}-{ranks[-1]}, or set "deployment": "free"'
                yield BadContent(f"the {name} on {square} is outside the {kind.side}'s ranks; {cure}", cell=square)
        kinds = [self.pieces[name] for name in placement.values()]
        if not any(kind.behaviour == "evade" for kind in kinds):
            yield BadContent("board has no command unit for the squad to destroy; add a C", at="board")
        if not any(kind.side == "squad" for kind in kinds):
            yield BadContent("board has no squad piece; add a G, J or T", at="board")

    def _check_wound(self, square: str) -> None:
        cell = GRID.read_cell(square, "hp")
        if (name := self.placement().get(cell)) is None:
            problem = f"there is no piece on {square}; name an occupied square"
            raise BadContent(problem, key="hp", at=square, cell=square)
        if self.hp[square] > (full := self.pieces[name].hp or 0):
            problem = f'a {name} has at most {full} HP; lower it, or raise the kind\'s "hp" under "pieces"'
            raise BadContent(problem, key=Key("hp", square), cell=square)
