"""What it is worth, in gems, to end a turn in a certain place with a certain haul. The `hard` bot's judgement."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.moves import EXTRA_STEPS, FACES, THEFT_NEEDS, BanditMoves
from boardgames.games.bean_bandits.routes import Routes
from boardgames.games.bean_bandits.state import Position

THEFT_ODDS: Final = sum(face >= THEFT_NEEDS for face in FACES) / len(FACES)

PATIENCE = 0.93
"""What is left of a prize for each step that it lies away."""
STEPS_PER_REVEAL = 1.3
CARRIED = 0.65
"""A gem in a bag, however far from home; a stashed one is 1."""
NEARLY_HOME = 0.25
WINNING_HAUL = 1.5
SPITE = 0.8
"""What a lone rival's gem is worth, against one's own."""
DANGER = 1.0
HUNT = 0.4


class Haul(NamedTuple):
    """All that can change about a bandit during its turn, except where it is."""

    bag: int
    stash: int
    count: int
    may_steal: bool
    loose_gems: Bits
    robbed: Seat | None = None


class Outlook:
    def __init__(self, rules: BanditMoves, state: Position) -> None:
        self.rules = rules
        self.state = state
        self.routes = Routes(rules, state)
        self.rivals = {seat: rival for seat, rival in enumerate(state.bandits, start=1) if seat != state.seat}
        self.gem_share = state.treasures_left / max(1, state.treasures_left + state.traps_left)
        self.steps_from = cache(self.routes.steps_from)
        self.reveals_needed = cache(self._reveals_needed)
        self.to_home = self.steps_from(rules.homes[state.seat - 1])

    def worth(self, cell: Cell, beyond: int, haul: Haul, to_dark: int | None = None) -> float:
        """For a bandit `beyond` new rooms further on than the placed tile `cell`."""
        spoils = self.swing(haul.robbed) if haul.robbed else 0.0
        to_home = self.to_home[cell] + beyond
        if self.state.round == self.rules.level.max_rounds:
            return spoils + haul.stash + 0.9 * haul.bag * (1 - self._risk(cell, beyond))
        held = self._held(haul.bag, haul.stash, to_home)
        if haul.bag:
            loss = held - self._held(haul.bag - 1, haul.stash, to_home) + SPITE / len(self.rivals)
            held -= DANGER * self._risk(cell, beyond) * loss
        if haul.bag == self.rules.level.bag or haul.bag + haul.stash >= self.rules.level.gems_to_win:
            return (
                spoils
                + held
                + self._digging(haul._replace(bag=0), to_home + self.to_dark[self.rules.homes[self.state.seat - 1]])
            )
        to_dark = self.to_dark[cell] if to_dark is None else to_dark
        return spoils + held + max(self._prospects(cell, beyond, haul, to_dark))

    def swing(self, victim: Seat) -> float:
        """What a rival's loss of a gem is worth to us."""
        about_to_win = self.rivals[victim].gems >= self.rules.level.gems_to_win
        return SPITE / len(self.rivals) + WINNING_HAUL * about_to_win

    def _held(self, bag: int, stash: int, to_home: int) -> float:
        nearness = PATIENCE**to_home
        winning = bag + stash >= self.rules.level.gems_to_win
        return stash + bag * (CARRIED + NEARLY_HOME * nearness) + winning * WINNING_HAUL * (0.5 + nearness) / 1.5

    def _prospects(self, cell: Cell, beyond: int, haul: Haul, to_dark: int) -> Iterable[float]:
        """The ways to the next gem."""
        yield self._digging(haul, to_dark)
        for vault in cells_of(haul.loose_gems):
            yield CARRIED * PATIENCE ** (self.steps_from(vault)[cell] + beyond)
        for seat, rival in self.rivals.items():
            if rival.bag > (seat == haul.robbed):
                # The rival moves first, and makes for home.
                ambush = self.steps_from(self.rules.homes[seat - 1])[cell] + self.steps_from(rival.at)[cell]
                yield HUNT * THEFT_ODDS * (CARRIED + self.swing(seat)) * PATIENCE ** (ambush / 2 + beyond)

    def _digging(self, haul: Haul, to_dark: int) -> float:
        prize = self.gem_share * CARRIED - (1 - self.gem_share) * CARRIED * 0.5 * bool(haul.bag)
        steps = to_dark + STEPS_PER_REVEAL * self.reveals_needed(haul.count + to_dark)
        return max(prize, 0.1 * self.gem_share) * PATIENCE**steps

    def _risk(self, cell: Cell, beyond: int) -> float:
        """The chance of being robbed here before the next turn."""
        safe = 1.0
        for seat, rival in self.rivals.items():
            if rival.bag < self.rules.level.bag:
                steps = self.steps_from(rival.at)[cell] + beyond or 2
                reach = sum(face + EXTRA_STEPS >= steps for face in FACES) / len(FACES)
                safe *= 1 - min(1.0, reach * self._turns_before_ours(seat)) * THEFT_ODDS
        return 1 - safe

    def _turns_before_ours(self, seat: Seat) -> float:
        still_to_move = self.state.order.index(seat) > self.state.turn
        if self.state.round == self.rules.level.max_rounds:
            return still_to_move
        return still_to_move + 0.5 if self.rules.level.minigames else 1

    def _reveals_needed(self, count: int) -> float:
        """The mean number of reveals until a special room, without a lantern."""
        if not self.state.deck:
            return 1
        chance, expected, still_looking = self.rules.level.special_chance, 0.0, 1.0
        for more in range(15):
            expected += still_looking
            still_looking *= max(0, 1 - (chance.base + chance.per_step * (count + more)) / 100)
        return expected

    @cached_property
    def to_dark(self) -> dict[Cell, int]:
        """Steps to the nearest tile with a door into the dark."""
        tiles = self.state.tiles
        return self.steps_from(*([cell for cell in tiles if self.rules.dungeon.openings(tiles, cell)] or tiles))
