"""The campaign file, and the level that a mission becomes once the player's squad is put on it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.grid import Cell
from boardgames.engine.reading.board import Board, read_board
from boardgames.engine.reading.values import Word
from boardgames.games.laser_chess.kinds import STANDARD_KINDS, KindSpec
from boardgames.games.laser_chess.level import GRID, LaserLevel

CAMPAIGN_FORMAT: Final = 1

Amount = Annotated[int, Meta(ge=0, le=999)]
Prices = Annotated[tuple[Amount, ...], Meta(max_length=16)]
Share = Annotated[float, Meta(ge=0, le=1)]
Upgrade = Literal["pieces", "health", "power"]
UPGRADES: Final[tuple[Upgrade, ...]] = ("pieces", "health", "power")


class Bought(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How many steps of each upgrade one kind has been given."""

    pieces: Amount = 0
    health: Amount = 0
    power: Amount = 0

    def steps(self, upgrade: Upgrade) -> int:
        return {"pieces": self.pieces, "health": self.health, "power": self.power}[upgrade]


Loadout = Mapping[str, Bought]
"""All that salvage has been spent on, by kind."""


class Offer(Struct, frozen=True, kw_only=True):
    """One kind in the squad and the shop. Each list holds the prices of one more, then another, and so on."""

    start: Annotated[int, Meta(ge=0, le=16)] = 0
    line: Literal["front", "back"] = "back"
    after: Word = ""
    """The mission that has to be won before it is on sale."""
    pieces: Prices = ()
    health: Prices = ()
    power: Prices = ()

    def prices(self, upgrade: Upgrade) -> tuple[int, ...]:
        return {"pieces": self.pieces, "health": self.health, "power": self.power}[upgrade]


class Mission(Struct, frozen=True, kw_only=True):
    id: Word
    name: str
    place: tuple[Share, Share]
    """On the map, from its left and its top."""
    emblem: Word = "command"
    """The kind whose picture stands for it."""
    briefing: str = ""
    debriefing: str = ""
    salvage: Amount = 0
    bonus: Amount = 0
    """Extra salvage for a win, less one for each piece lost."""
    board: tuple[str, ...]
    hp: dict[Word, Annotated[int, Meta(ge=1, le=99)]] = field(default_factory=dict)
    machine: Literal["classic", "cunning"] = "classic"
    front: tuple[Word, ...] = ("c2", "f2", "d2", "e2", "b2", "g2", "a2", "h2")
    back: tuple[Word, ...] = ("d1", "e1", "c1", "f1", "b1", "g1", "a1", "h1")
    """The squares that the squad's two lines take, in order."""
    loadout: dict[Word, Bought] = field(default_factory=dict)
    solution: tuple[str, ...] = ()
    """A win with `loadout`."""

    def reward(self, losses: int) -> int:
        return self.salvage + max(0, self.bonus - losses)


class Campaign(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = CAMPAIGN_FORMAT
    game: Literal["laser-chess"] = "laser-chess"
    name: str
    pieces: dict[Word, KindSpec] = field(default_factory=dict)
    """As in a level. Once the file is read, it holds every kind in full."""
    squad: dict[Word, Offer]
    missions: Annotated[tuple[Mission, ...], Meta(min_length=1, max_length=40)]

    def sprites(self) -> dict[str, str]:
        return {Key("pieces", name, "sprite"): str(kind.sprite) for name, kind in self.pieces.items()}

    def mission(self, mission_id: str) -> Mission | None:
        return next((mission for mission in self.missions if mission.id == mission_id), None)

    def cost(self, loadout: Loadout) -> int:
        return sum(
            sum(self.squad[name].prices(upgrade)[: bought.steps(upgrade)])
            for name, bought in loadout.items()
            for upgrade in UPGRADES
        )

    def headcount(self, name: str, loadout: Loadout) -> int:
        return self.squad[name].start + loadout.get(name, Bought()).pieces

    def upgraded(self, name: str, loadout: Loadout) -> KindSpec:
        kind, bought = self.pieces[name], loadout.get(name, Bought())
        return replace(
            kind, hp=min(99, (kind.hp or 1) + bought.health), power=min(99, (kind.power or 0) + bought.power)
        )

    def level(self, mission: Mission, loadout: Loadout) -> LaserLevel:
        """Raises `BadContent`, though never for a campaign that has been read."""
        allowed = "." + "".join(str(kind.letter) for kind in self.pieces.values())
        letters = list(read_board(mission.board, allowed, (GRID.width, GRID.height)).letters)
        for name, offer in self.squad.items():
            for _ in range(self.headcount(name, loadout)):
                cell = next((cell for cell in _squares(mission, offer) if letters[cell] == "."), None)
                if cell is None:
                    raise BadContent('the whole squad does not fit; add squares to "front" or "back"')
                letters[cell] = str(self.pieces[name].letter)
        # The rules page lists a level's kinds, and should not give away what later missions hold.
        in_play = [name for name, kind in self.pieces.items() if name in STANDARD_KINDS or kind.letter in letters]
        return LaserLevel(
            game=self.game,
            name=mission.name,
            board=Board(GRID, "".join(letters)).rows(),
            deployment="free",
            hp=mission.hp,
            machine=mission.machine,
            pieces={name: self.upgraded(name, loadout) for name in in_play},
        ).completed()


def _squares(mission: Mission, offer: Offer) -> Iterator[Cell]:
    """Its own line, and then the other."""
    lines = {"front": mission.front, "back": mission.back}
    for line in sorted(lines, key=lambda line: line != offer.line):
        yield from (GRID.read_cell(square, line) for square in lines[line])
