"""What it is worth to end a turn in a certain place with a certain haul. For `hard` and `expert`."""

from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.bots.effort import ROOM, Effort
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.state import Position

_USEFUL_COUNT: Final = 10


class Haul(NamedTuple):
    """All that can change about a bandit during its turn, except where it is."""

    bag: int
    stash: int
    rooms: int
    """The bandit's count."""
    may_steal: bool
    loose_gems: Bits
    robbed: Seat | None = None
    items: int = 0
    spent: Bits = 0
    """The chests and the rooms with extra steps that have no more to give."""


class Merits(NamedTuple):
    """How much of each good or bad thing a bandit has."""

    gems: float = 0
    steps_to_carry: float = 0
    winning_haul: float = 0
    """Enough to win, if only they were home."""
    winning_next_turn: float = 0
    risk: float = 0
    """Of being robbed."""
    risk_to_winning_haul: float = 0
    steps_to_dark: float = 0
    steps_astray: float = 0
    """From home, with an empty bag."""
    rooms: float = 0
    loose_gem: float = 0
    ambush: float = 0
    ambush_of_a_winner: float = 0


# Roughly what each adds to the log-odds of winning a three-player game on the default level.
WEIGHTS: Final = Merits(
    gems=1.05,
    steps_to_carry=-0.069,
    winning_haul=0.5,
    winning_next_turn=0.7,
    risk=-1.1,
    risk_to_winning_haul=-1.25,
    steps_to_dark=-0.04,
    steps_astray=-0.055,
    rooms=0.024,
    loose_gem=0.6,
    ambush=0.25,
    ambush_of_a_winner=1.4,
)
_BOLD: Final = {"risk": -0.5, "risk_to_winning_haul": -0.8, "steps_to_dark": -0.12, "steps_astray": 0.0}
"""By those weights, nobody at a table of careful bandits would ever dig up a gem. These take over when play stalls."""
_TURNS_A_GEM: Final = 4.5
_PATIENT_ROUNDS: Final = 5
ITEM: Final = 0.2
"""An item is kept until using it is worth more."""
_RIVAL_GEM: Final = 1.1
_RIVAL_WINNING_HAUL: Final = 0.7
_RIVAL_NEARLY_HOME: Final = 1.3


class Evaluation:
    def __init__(self, rules: BanditMoves, state: Position, weights: Merits, effort: Effort) -> None:
        self.rules = rules
        self.state = state
        self.theft_odds = sum(face >= rules.level.theft_roll for face in rules.faces) / len(rules.faces)
        self.routes = Routes(rules, state)
        self.rivals = {seat: rival for seat, rival in enumerate(state.bandits, start=1) if seat != state.seat}
        self.gem_share = state.treasures_left / max(1, state.treasures_left + state.traps_left)
        self._effort, self.doors = effort, sum(map(len, self.routes.exits.values()))
        self._flood = (
            (8 * (self.doors + len(rules.grid.cells))) if rules.is_scattered or self.routes.tolls else 3 * self.doors
        )
        effort.charge(self.doors + ROOM * len(state.tiles) // 4)
        self.steps_from = cache(self._steps_from)
        self.to_home = self.steps_from(rules.homes[state.seat - 1])
        self.is_digging = state.treasures_left > 0 or (
            rules.is_scattered and state.has_tiles_left and self._is_cut_off()
        )
        self.to_dark = self._to_dark()
        patience = self._patience()
        stalled = zip(weights, weights._replace(**_BOLD), strict=True)
        self.weights = [patience * calm + (1 - patience) * bold for calm, bold in stalled]

    def _steps_from(self, *cells: Cell) -> dict[Cell, int]:
        self._effort.charge(self._flood)
        return self.routes.steps_from(*cells)

    def _patience(self) -> float:
        """From 1, while gems turn up at the usual rate, to 0 once everyone has been waiting for the others to dig."""
        found = self.rules.level.buried_gems(self.rules.seats) - self.state.treasures_left
        lag = self.state.round - 2 - found * _TURNS_A_GEM / self.rules.seats
        return min(1, max(0, 1 - lag / _PATIENT_ROUNDS))

    def reach(self, steps: int) -> float:
        """The chance that one roll covers the distance."""
        level = self.rules.level
        return min(1, max(0, level.die + level.free_steps + 1 - steps) / level.die)

    def _is_cut_off(self) -> bool:
        """From some gem, loose or in a bag."""
        region = self.rules.dungeon.region(self.state.tiles, self.state.bandit.at)
        gems = [*cells_of(self.state.gems), *(rival.at for rival in self.rivals.values() if rival.bag)]
        return any(cell not in region for cell in gems)

    def lure(self, door: Cell, dark: Cell, haul: Haul) -> float:
        """What it is worth to dig towards a gem that is in sight, but in another part of the dungeon."""
        if not (self.rules.is_scattered and haul.loose_gems and haul.bag < self.rules.level.bag):
            return 0
        to_gems = self.steps_from(*cells_of(haul.loose_gems))
        return 2 * WEIGHTS.steps_to_carry * max(-2, min(2, to_gems[dark] - to_gems[door]))

    def rivals_worth(self) -> float:
        """What the rivals' hauls, and their ways home, count against us."""
        worth = 0.0
        for seat, rival in self.rivals.items():
            delay = 2 * self._rivals_way_home(seat) + rival.slowed
            worth += (_RIVAL_GEM * rival.gems + WEIGHTS.steps_to_carry * delay) / len(self.rivals)
            worth += self._threat(seat)
        return worth

    def _to_dark(self) -> dict[Cell, int]:
        tiles = self.state.tiles
        return self.steps_from(*([cell for cell in tiles if self.rules.dungeon.openings(tiles, cell)] or tiles))

    def worth(self, cell: Cell, beyond: int, haul: Haul, to_dark: int | None = None) -> float:
        """For a bandit `beyond` new rooms further on than the placed tile `cell`."""
        self._effort.charge(ROOM * (2 + haul.loose_gems.bit_count()))
        merits = self.merits(cell, beyond, haul, self.to_dark[cell] if to_dark is None else to_dark)
        spoils = self._swing(haul.robbed) if haul.robbed else 0.0
        return (
            spoils + ITEM * haul.items + sum(merit * weight for merit, weight in zip(merits, self.weights, strict=True))
        )

    def merits(self, cell: Cell, beyond: int, haul: Haul, to_dark: int) -> Merits:
        level, gems, to_home = self.rules.level, haul.bag + haul.stash, self.to_home[cell] + beyond
        risk = self._risk(cell, beyond) if haul.bag and not self.state.bandit.guarded else 0.0
        if self.state.round == level.max_rounds:
            return Merits(gems - 0.1 * haul.bag, risk=risk)  # The stash breaks a tie.
        held = Merits(gems, to_home * bool(haul.bag), risk=risk)
        if gems >= level.gems_to_win:
            return held._replace(winning_haul=1, winning_next_turn=self.reach(to_home), risk_to_winning_haul=risk)
        digging = self.is_digging
        if haul.bag == level.bag:
            return held._replace(rooms=min(haul.rooms, _USEFUL_COUNT) * digging)
        return held._replace(
            steps_to_dark=to_dark * (digging and not haul.bag),
            steps_astray=to_home * (not haul.bag),
            rooms=min(haul.rooms, _USEFUL_COUNT) * digging,
            loose_gem=max((self._claim(vault, cell, beyond) for vault in cells_of(haul.loose_gems)), default=0),
            ambush=self._ambush(cell, beyond, haul, 1),
            ambush_of_a_winner=self._ambush(cell, beyond, haul, level.gems_to_win),
        )

    def _swing(self, victim: Seat) -> float:
        """What a rival's loss of a gem is worth."""
        return _RIVAL_GEM / len(self.rivals) + self._threat(victim)

    def _threat(self, seat: Seat) -> float:
        if self.rivals[seat].gems < self.rules.level.gems_to_win:
            return 0
        return _RIVAL_WINNING_HAUL + _RIVAL_NEARLY_HOME * self.reach(self._rivals_way_home(seat))

    def _rivals_way_home(self, seat: Seat) -> int:
        rival = self.rivals[seat]
        return self.steps_from(self.rules.homes[seat - 1])[rival.at] + rival.slowed if rival.bag else 0

    def _claim(self, vault: Cell, cell: Cell, beyond: int) -> float:
        """On a gem that is left lying: from 1, beside us and no one else, to -1, when a rival is sure to take it."""
        steps = self.steps_from(vault)
        lost = max(self._arrives_first(seat, steps[rival.at]) for seat, rival in self.rivals.items())
        return (1 - lost) * 4 / (4 + steps[cell] + beyond) - lost / len(self.rivals)

    def _ambush(self, cell: Cell, beyond: int, haul: Haul, gems: int) -> float:
        """The chance of catching a rival who has so many gems next turn, about half-way home with a gem."""
        chance = 0.0
        for seat, rival in self.rivals.items():
            if rival.bag > (seat == haul.robbed) and rival.gems - (seat == haul.robbed) >= gems:
                home = self.steps_from(self.rules.homes[seat - 1])
                still_out = 1 - self.reach(home[rival.at]) * min(1, self._turns_before_ours(seat))
                chance = max(
                    chance, still_out * self.reach((self.steps_from(rival.at)[cell] + home[cell]) // 2 + beyond)
                )
        return chance

    def _risk(self, cell: Cell, beyond: int) -> float:
        """The chance of being robbed here before the next turn."""
        safe = 1.0
        for seat, rival in self.rivals.items():
            safe *= 1 - self.theft_odds * self._arrives_first(seat, self.steps_from(rival.at)[cell] + beyond)
        return 1 - safe

    def _arrives_first(self, seat: Seat, steps: int) -> float:
        """The chance that a rival with room for a gem covers the distance before our next turn."""
        has_room = self.rivals[seat].bag < self.rules.level.bag
        return has_room * min(1, self.reach(steps) * self._turns_before_ours(seat))

    def _turns_before_ours(self, seat: Seat) -> float:
        still_to_move = self.state.order.index(seat) > self.state.turn
        if self.state.round == self.rules.level.max_rounds:
            return still_to_move
        return still_to_move + 0.5 if self.rules.level.minigames else 1
