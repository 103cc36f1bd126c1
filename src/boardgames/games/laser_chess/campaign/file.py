"""The keys that Laser Chess adds to a campaign file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.campaign.file import MOST_MISSIONS, Campaign, Mission, check_missions
from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.reading.board import Board, board_problems, read_board
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.laser_chess.campaign.refits import Refit, refit_problems, refitted
from boardgames.games.laser_chess.kinds import STANDARD_KINDS, KindSpec, complete_kinds
from boardgames.games.laser_chess.level import SIZE, LaserLevel

Amount = Annotated[int, Meta(ge=0, le=999)]
Prices = Annotated[tuple[Amount, ...], Meta(max_length=16, description="Of the first step, the second, and so on.")]
Upgrade = Literal["pieces", "health", "power"]
UPGRADES: Final[tuple[Upgrade, ...]] = ("pieces", "health", "power")


class Bought(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How many steps of each upgrade one kind has been given, and which refits."""

    pieces: Amount = 0
    health: Amount = 0
    power: Amount = 0
    refits: tuple[Word, ...] = ()

    def steps(self, upgrade: Upgrade) -> int:
        return {"pieces": self.pieces, "health": self.health, "power": self.power}[upgrade]


Loadout = Mapping[str, Bought]
"""All that salvage has been spent on, by kind."""


class Offer(Struct, frozen=True, kw_only=True):
    """One kind in the squad and the shop."""

    start: Annotated[int, Meta(ge=0, le=16, description="How many the player begins with.")] = 0
    line: Annotated[Literal["front", "back"], Meta(description="Which squares it fills first.")] = "back"
    after: Annotated[Word, Meta(description="The mission that puts it on sale.")] = ""
    pieces: Prices = ()
    health: Prices = ()
    power: Prices = ()
    refits: Annotated[
        dict[Word, Refit], Meta(max_length=4, description="Upgrades that change how it works, by name.")
    ] = field(default_factory=dict)

    def prices(self, upgrade: Upgrade) -> tuple[int, ...]:
        return {"pieces": self.pieces, "health": self.health, "power": self.power}[upgrade]

    @property
    def has_free_upgrades(self) -> bool:
        first_steps = (price for upgrade in UPGRADES for price in self.prices(upgrade)[:1])
        return 0 in (*first_steps, *(refit.price for refit in self.refits.values()))


class LaserMission(Mission, frozen=True, kw_only=True):
    salvage: Annotated[Amount, Meta(description="What a win pays.")] = 0
    bonus: Annotated[Amount, Meta(description="Extra salvage for a win, less one for each piece lost.")] = 0
    board: Annotated[tuple[str, ...], Meta(description='In place of "level": an 8x8 board without the squad.')] = ()
    hp: Annotated[
        dict[Word, Annotated[int, Meta(ge=1, le=99)]], Meta(description='With "board": wounded pieces, by square.')
    ] = field(default_factory=dict)
    machine: Annotated[Literal["classic", "cunning"], Meta(description='With "board": the machine\'s bot.')] = "classic"
    front: Annotated[tuple[Word, ...], Meta(description="The squares that the front line takes, in order.")] = (
        *("c2", "f2", "d2", "e2", "b2", "g2", "a2", "h2"),
    )
    back: Annotated[tuple[Word, ...], Meta(description="The squares that the back line takes, in order.")] = (
        *("d1", "e1", "c1", "f1", "b1", "g1", "a1", "h1"),
    )
    lent: Annotated[
        dict[Word, Annotated[int, Meta(ge=1, le=16)]], Meta(description="Extra squad pieces for this mission, by kind.")
    ] = field(default_factory=dict)
    loadout: Annotated[dict[Word, Bought], Meta(description="What the stored win has bought.")] = field(
        default_factory=dict
    )

    def reward(self, losses: int) -> int:
        return self.salvage + max(0, self.bonus - losses)


class LaserCampaign(Campaign, frozen=True, kw_only=True):
    pieces: Annotated[dict[Word, KindSpec], Meta(description="Changed and new kinds of piece, as in a level.")] = field(
        default_factory=dict
    )
    squad: Annotated[dict[Word, Offer], Meta(description="The kinds that the player has or can buy.")] = field(
        default_factory=dict
    )
    missions: Annotated[
        tuple[LaserMission, ...],
        Meta(min_length=1, max_length=MOST_MISSIONS, description="Winning the last completes it."),
    ]

    short_keys: ClassVar = ("board", "hp", "machine")

    def completed(self) -> "LaserCampaign":
        def campaign() -> "LaserCampaign":
            return replace(self, pieces=complete_kinds(self.pieces))

        check_all(
            lambda: campaign()._squad_problems(),
            lambda: check_missions(self.missions, lambda each: each.board and board_problems(each.board, None, SIZE)),
        )
        return campaign()

    @property
    def is_plain(self) -> bool:
        return not self.squad

    def sprites(self) -> dict[str, str]:
        return {Key("pieces", name, "sprite"): str(kind.sprite) for name, kind in self.pieces.items()}

    def emblem_of(self, mission: LaserMission) -> str:
        """It may name a kind."""
        kind = self.pieces.get(mission.emblem.strip().lower() or "command")
        return str(kind.sprite) if kind else mission.emblem

    def short_level(self, mission: LaserMission) -> LaserLevel | None:
        if not mission.board:
            return None
        allowed = "." + "".join(str(kind.letter) for kind in self.pieces.values())
        board = read_board(mission.board, allowed, SIZE)
        level = LaserLevel(game=self.game, name=mission.id, board=(), hp=mission.hp, machine=mission.machine)
        return self._deployed(mission, level, board, self.pieces, {})

    def cost(self, loadout: Loadout) -> int:
        return sum(
            sum(self.squad[name].prices(upgrade)[: bought.steps(upgrade)])
            for name, bought in loadout.items()
            for upgrade in UPGRADES
        ) + sum(refit.price for name in loadout for refit in self.refits(name, loadout))

    def refits(self, name: str, loadout: Loadout) -> list[Refit]:
        """Those that it has, in the order of the file."""
        return [refit for key, refit in self.squad[name].refits.items() if key in loadout.get(name, Bought()).refits]

    def headcount(self, name: str, loadout: Loadout) -> int:
        return self.squad[name].start + loadout.get(name, Bought()).pieces

    def upgraded(self, name: str, loadout: Loadout) -> KindSpec:
        kind, bought = refitted(self.pieces[name], self.refits(name, loadout)), loadout.get(name, Bought())
        return replace(
            kind, hp=min(99, (kind.hp or 1) + bought.health), power=min(99, (kind.power or 0) + bought.power)
        )

    def with_squad(self, mission: LaserMission, level: LaserLevel, loadout: Loadout) -> LaserLevel:
        """The player's squad takes the place of the level's pieces of those kinds. Raises `BadContent`."""
        if not mission.level:
            board = read_board(mission.board, "." + "".join(str(kind.letter) for kind in self.pieces.values()), SIZE)
            return self._deployed(mission, level, board, self.pieces, loadout)
        grid, others = level.grid, {cell: name for cell, name in level.placement().items() if name not in self.squad}
        cells = range(grid.width * grid.height)
        letters = "".join(str(level.pieces[others[cell]].letter) if cell in others else "." for cell in cells)
        wounds = {square: hp for square, hp in level.hp.items() if grid.read_cell(square, "hp") in others}
        kinds = level.pieces | {name: self.pieces[name] for name in self.squad}
        return self._deployed(mission, replace(level, hp=wounds), Board(grid, letters), kinds, loadout)

    def _deployed(
        self, mission: LaserMission, level: LaserLevel, board: Board, kinds: Mapping[str, KindSpec], loadout: Loadout
    ) -> LaserLevel:
        letters = list(board.letters)
        ground = level.ground_symbols() if level.ground else "." * len(letters)
        for name, offer in self.squad.items():
            for _ in range(self.headcount(name, loadout) + mission.lent.get(name, 0)):
                usual = (cell for cell in _squares(mission, offer, board.grid) if ground[cell] == ".")
                squares = _in_zone(level, name, offer) if level.deploy else usual
                if (cell := next((cell for cell in squares if letters[cell] == "."), None)) is None:
                    keys = '''its level's "deploy"''' if level.deploy else '"front" or "back"'
                    raise BadContent(f"the whole squad does not fit; add squares to {keys}")
                letters[cell] = str(kinds[name].letter)
        # The rules page lists a level's kinds, and should not give away what later missions hold.
        known = {*STANDARD_KINDS, *(level.pieces if mission.level else ())}
        in_play = [name for name, kind in kinds.items() if name in known or kind.letter in letters]
        pieces = {name: self.upgraded(name, loadout) if name in self.squad else kinds[name] for name in in_play}
        return replace(
            level, board=Board(board.grid, "".join(letters)).rows(), deployment="free", pieces=pieces
        ).completed()

    def _squad_problems(self) -> Iterator[BadContent]:
        kinds = [name for name, kind in self.pieces.items() if kind.side == "squad"]
        missions = [mission.id for mission in self.missions]
        for name, offer in self.squad.items():
            if name not in kinds:
                yield BadContent(f"{quoted(name)} is no squad piece; {suggestion(name, kinds)}", key="squad", at=name)
            else:
                yield from refit_problems(self.pieces[name], offer.refits, Key("squad", name, "refits"))
            unlocks = {Key("squad", name, "refits", key, "after"): refit.after for key, refit in offer.refits.items()}
            for key, after in {Key("squad", name, "after"): offer.after, **unlocks}.items():
                if after and after not in missions:
                    yield BadContent(f"there is no mission {quoted(after)}; {suggestion(after, missions)}", key=key)
        for index, mission in enumerate(self.missions):
            for name in (name for name in mission.lent if name not in self.squad):
                problem = f'{quoted(name)} is not under "squad"; {suggestion(name, self.squad)}'
                yield BadContent(problem, key=Key("missions", index, "lent"), at=name)
        if self.squad and not any(offer.start for offer in self.squad.values()):
            yield BadContent('the squad starts with no pieces; give one kind a "start"', key="squad")


def _in_zone(level: LaserLevel, name: str, offer: Offer) -> list[Cell]:
    """Where the level shows that kind, then empty squares from the middle out, far ones first for the front line."""
    shown, grid, way = level.placement(), level.grid, -1 if offer.line == "front" else 1
    zone = (grid.by_name[square] for square in level.deploy)

    def rank(cell: Cell) -> tuple[int, ...]:
        file, line = grid.coordinates(cell)
        return shown.get(cell) != name, cell in shown, way * line, abs(2 * file + 1 - grid.width)

    return sorted(zone, key=rank)


def _squares(mission: LaserMission, offer: Offer, grid: Grid) -> Iterator[Cell]:
    """Its own line, and then the other. Those of the usual squares that a narrow board lacks are passed over."""
    lines, usual = {"front": mission.front, "back": mission.back}, LaserMission(id="")
    for line in sorted(lines, key=lambda line: line != offer.line):
        is_usual = lines[line] in (usual.front, usual.back)
        yield from (grid.read_cell(square, line) for square in lines[line] if not is_usual or square in grid.names)
