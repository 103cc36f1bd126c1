"""The Laser Chess level file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all, check_each
from boardgames.engine.grid import Cell, Grid, grid_of
from boardgames.engine.kinds import check_wound
from boardgames.engine.level import HUMAN
from boardgames.engine.reading.board import Board, board_problems, read_board, row_pattern, squares_in
from boardgames.engine.reading.values import Word
from boardgames.engine.scenario.checks import ScenarioCheck
from boardgames.engine.scenario.keys import STANDARD, ScenarioLevel
from boardgames.engine.scenario.terrain import PLAIN, ground_rows, read_ground
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.laser_chess.kinds import SIDES, KindSpec, complete_kinds
from boardgames.games.laser_chess.terrain import WALL, LaserTerrain, complete_laser_terrain

SIDE_LENGTHS: Final = range(4, 17)
Floor = Literal[
    "steel", "reactor", "cargo", "ice", "hive",
    "sand", "rust", "glass", "cavern", "garden", "harbour", "furnace", "storm", "vault", "hull", "marble", "beacon",
]  # fmt: skip


def home_ranks(height: int) -> dict[str, range]:
    """Where standard deployment allows each side: the squad has the first quarter, the machine the far half."""
    return {"squad": range(1, max(2, height // 4) + 1), "machine": range(height // 2 + 1, height + 1)}


GRID: Final = grid_of(8, 8)
"""The usual board. A level's own is its `grid`."""
SIZE: Final = (GRID.width, GRID.height)
HOME_RANKS: Final = home_ranks(GRID.height)


class LaserLevel(ScenarioLevel, frozen=True, kw_only=True):
    board: Annotated[
        tuple[Annotated[str, row_pattern("A-Za-z.#", 4, 16)], ...],
        Meta(description="4 to 16 rows of 4 to 16 letters, the top rank first. A dot is empty, and # a wall."),
    ]
    deployment: Annotated[
        Literal["standard", "free"],
        Meta(description="Standard keeps each side on its own ranks (1-2 and 5-8, of 8); free allows any square."),
    ] = "standard"
    deploy: Annotated[
        tuple[Word, ...],
        Meta(
            max_length=256,
            description="Before the first move, the squad's pieces on these squares may be rearranged among them.",
        ),
    ] = ()
    hp: Annotated[
        dict[Word, Annotated[int, Meta(ge=1, le=99)]],
        Meta(description="The health of pieces that start wounded, by square."),
    ] = field(default_factory=dict)
    max_rounds: Annotated[int, Meta(ge=1, le=9999, description="After this many rounds it is a draw.")] = 100
    machine: Annotated[Literal["classic", "cunning"], Meta(description="The bot that plays the machine.")] = "classic"
    hunt: Annotated[Word, Meta(description="The tag or kind that the machine goes for before any other.")] = ""
    floor: Annotated[Floor, Meta(description="What the deck looks like.")] = "steel"
    pieces: Annotated[
        dict[Word, KindSpec],
        Meta(description="Changes to the standard kinds of piece, and new kinds, by name."),
    ] = field(default_factory=dict)
    terrain: Annotated[
        dict[Word, LaserTerrain],
        Meta(description="Changes to the standard terrain, and new terrain, by symbol."),
    ] = field(default_factory=dict)

    def completed(self) -> Self:
        """The board's walls move to the ground."""
        check_all(
            self._shape_problems,
            lambda: complete_kinds(self.pieces),
            lambda: complete_laser_terrain(self.terrain),
            lambda: self.filled()._check_contents(),
        )
        level = self.filled()
        board = Board(level.grid, level._read_board().letters.replace(WALL, PLAIN))
        return replace(level, board=board.rows(), ground=ground_rows(level.ground_symbols(), level.grid))

    def filled(self) -> Self:
        """With every kind and terrain in full, which the methods below need. The board is not checked."""
        return replace(self, pieces=complete_kinds(self.pieces), terrain=complete_laser_terrain(self.terrain))

    @property
    def is_puzzle(self) -> bool:
        return self.max_rounds == 1

    def default_players(self) -> tuple[str, ...]:
        return HUMAN, self.machine

    def seated(self, players: Sequence[str]) -> Self:
        """Hints must expect the machine that was chosen at set-up."""
        return replace(self, machine=players[1]) if players[1] in ("classic", "cunning") else self

    def sprites(self) -> Mapping[str, str]:
        in_play = self.symbols_in_play()
        return {Key("pieces", name, "sprite"): str(kind.sprite) for name, kind in self.pieces.items()} | {
            Key("terrain", symbol, "sprite"): str(spec.sprite)
            for symbol, spec in self.terrain.items()
            if symbol in in_play
        }

    @property
    def grid(self) -> Grid:
        return grid_of(len(squares_in(self.board[0])), len(self.board))

    def placement(self) -> dict[Cell, str]:
        """The name of the kind on each occupied square, in square order."""
        names = {kind.letter: name for name, kind in self.pieces.items()}
        return {cell: names[letter] for cell, letter in enumerate(self._read_board().letters) if letter in names}

    def ground_symbols(self) -> str:
        """One for each cell, with the walls that the board has."""
        board = self._read_board()
        ground = read_ground(self.ground, list(self.terrain), board.grid)
        return "".join(WALL if letter == WALL else symbol for letter, symbol in zip(board.letters, ground, strict=True))

    def kinds_in_play(self) -> set[str]:
        """Those on the board, and those that may arrive."""
        return {*self.placement().values(), *(arrival.kind for arrival in self.arrivals())}

    def hunting_orders(self) -> dict[Key, str]:
        """Whom the level and its kinds tell the machine to hunt, by the key that says so."""
        orders = {Key("hunt"): self.hunt} | {Key("pieces", name, "hunt"): k.hunt for name, k in self.pieces.items()}
        return {key: who for key, who in orders.items() if who}

    def _read_board(self) -> Board:
        return read_board(self.board, PLAIN + "".join(str(kind.letter) for kind in self.pieces.values()) + WALL)

    def _shape_problems(self) -> Iterator[BadContent]:
        self._check_size()
        yield from board_problems(self.board, None, None)

    def _check_size(self) -> None:
        least, most = SIDE_LENGTHS[0], SIDE_LENGTHS[-1]
        widest, height = max((len(squares_in(row)) for row in self.board), default=0), len(self.board)
        if widest and not (widest in SIDE_LENGTHS and height in SIDE_LENGTHS):
            raise BadContent(f"board is {widest}x{height}; use from {least}x{least} to {most}x{most}", at="board")

    def _check_contents(self) -> None:
        self._check_size()
        sides = {name: str(kind.side) for name, kind in self.pieces.items()}
        check_all(
            self._army_problems,
            self._ground_problems,
            lambda: check_each(self._check_wound, self.hp),
            lambda: check_each(self._check_deploy_square, range(len(self.deploy))),
            lambda: ScenarioCheck(self, self._read_board().grid, sides, SIDES, self.terrain, self.placement()).run(),
            self._hunt_problems,
        )

    def _army_problems(self) -> Iterator[BadContent]:
        placement, grid = self.placement(), self.grid
        for cell, name in placement.items():
            kind, square, rank = self.pieces[name], grid.names[cell], cell // grid.width + 1
            ranks = home_ranks(grid.height).get(str(kind.side))
            if kind.behaviour == "advance" and rank == 1 and STANDARD in self.lose:
                yield BadContent(f"the {name} on {square} has already won; move it off rank 1", cell=square)
            elif ranks and rank not in ranks and self.deployment == "standard":
                cure = f'move it to ranks {ranks[0]}-{ranks[-1]}, or set "deployment": "free"'
                yield BadContent(f"the {name} on {square} is outside the {kind.side}'s ranks; {cure}", cell=square)
        kinds = [self.pieces[name] for name in placement.values()]
        if STANDARD in self.win and not any(kind.behaviour == "evade" for kind in kinds):
            cure = 'add a C, or set another goal in "win"'
            yield BadContent(f"board has no command unit for the squad to destroy; {cure}", at="board")
        if not any(kind.side == "squad" for kind in kinds):
            yield BadContent("board has no squad piece; add a G, J or T", at="board")

    def _ground_problems(self) -> Iterator[BadContent]:
        board, placement = self._read_board(), self.placement()
        for cell, symbol in enumerate(read_ground(self.ground, list(self.terrain), board.grid)):
            square, spec = board.grid.names[cell], self.terrain.get(symbol)
            if spec and board.letters[cell] == WALL != symbol:
                yield BadContent(f"{square} has both a wall and a {spec.name}; remove one", key="ground", cell=square)
            elif spec and cell in placement and not spec.is_open:
                problem = f"the {placement[cell]} on {square} cannot stand on a {spec.name}; move one of them"
                yield BadContent(problem, cell=square)

    def _hunt_problems(self) -> Iterator[BadContent]:
        known = [*sorted(self.tag_names()), "squad", *(n for n, kind in self.pieces.items() if kind.side != "machine")]
        for key, who in self.hunting_orders().items():
            if who not in known:
                yield BadContent(f"the machine has no {quoted(who)} to hunt; {suggestion(who, known)}", key=key)

    def _check_deploy_square(self, index: int) -> None:
        square, key = self.deploy[index], Key("deploy", index)
        cell = self._read_board().grid.read_cell(square, key)
        terrain, name = self.terrain.get(self.ground_symbols()[cell]), self.placement().get(cell)
        if terrain and not terrain.is_open:
            raise BadContent(f"no piece can stand on the {terrain.name} on {square}; remove one", key=key, cell=square)
        if name and self.pieces[name].side != "squad":
            raise BadContent(f"the {name} on {square} is not the squad's to place; remove one", key=key, cell=square)

    def _check_wound(self, square: str) -> None:
        name = self.placement().get(self._read_board().grid.read_cell(square, "hp"))
        full = self.pieces[name].hp if name else None
        check_wound(square, self.hp[square], name, full, noun="piece", section="pieces")
