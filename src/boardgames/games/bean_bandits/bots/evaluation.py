"""What it is worth to end a turn in a certain place with a certain haul. For the `hard` bot."""

from functools import cache
from typing import Final, NamedTuple

from boardgames.engine.bitboards import Bits, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.moves import EXTRA_STEPS, FACES, THEFT_NEEDS, BanditMoves
from boardgames.games.bean_bandits.state import Position

THEFT_ODDS: Final = sum(face >= THEFT_NEEDS for face in FACES) / len(FACES)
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


# Roughly what each adds to the log-odds of winning a two-player game on the default level.
WEIGHTS: Final = Merits(
    gems=1.0,
    steps_to_carry=-0.063,
    winning_haul=0.45,
    winning_next_turn=0.8,
    risk=-1.5,
    risk_to_winning_haul=-2.4,
    steps_to_dark=-0.06,
    steps_astray=-0.043,
    rooms=0.018,
    loose_gem=0.6,
    ambush=0.63,
)
_FEAR: Final = {1: 0.8, 2: 0.5, 3: 0.4}
"""The share of each risk that counts, by the number of rivals. In a crowd a thief is soon robbed in its turn, and a
bandit that feared everyone would never dig."""
_PATIENT_ROUNDS: Final = 16
"""Over these, waiting near home for somebody to rob loses its appeal, and digging gains it."""
_RIVAL_GEM: Final = 1.1
_RIVAL_WINNING_HAUL: Final = 0.7


def reach(steps: int) -> float:
    """The chance that one roll covers the distance."""
    return min(1, max(0, len(FACES) + EXTRA_STEPS + 1 - steps) / len(FACES))


class Evaluation:
    def __init__(self, rules: BanditMoves, state: Position) -> None:
        self.rules = rules
        self.state = state
        self.routes = Routes(rules, state)
        self.rivals = {seat: rival for seat, rival in enumerate(state.bandits, start=1) if seat != state.seat}
        self.gem_share = state.treasures_left / max(1, state.treasures_left + state.traps_left)
        self.steps_from = cache(self.routes.steps_from)
        self.to_home = self.steps_from(rules.homes[state.seat - 1])
        self.to_dark = self._to_dark()
        fear, patience = _FEAR[len(self.rivals)], max(0, 1 - state.round / _PATIENT_ROUNDS)
        self.weights = WEIGHTS._replace(
            risk=WEIGHTS.risk * fear,
            risk_to_winning_haul=WEIGHTS.risk_to_winning_haul * fear,
            steps_to_dark=WEIGHTS.steps_to_dark * (2 - patience),
            steps_astray=WEIGHTS.steps_astray * patience,
        )

    def _to_dark(self) -> dict[Cell, int]:
        tiles = self.state.tiles
        return self.steps_from(*([cell for cell in tiles if self.rules.dungeon.openings(tiles, cell)] or tiles))

    def worth(self, cell: Cell, beyond: int, haul: Haul, to_dark: int | None = None) -> float:
        """For a bandit `beyond` new rooms further on than the placed tile `cell`."""
        merits = self.merits(cell, beyond, haul, self.to_dark[cell] if to_dark is None else to_dark)
        spoils = self._swing(haul.robbed) if haul.robbed else 0.0
        return spoils + sum(merit * weight for merit, weight in zip(merits, self.weights, strict=True))

    def merits(self, cell: Cell, beyond: int, haul: Haul, to_dark: int) -> Merits:
        level, gems, to_home = self.rules.level, haul.bag + haul.stash, self.to_home[cell] + beyond
        risk = self._risk(cell, beyond) if haul.bag else 0.0
        if self.state.round == level.max_rounds:
            return Merits(gems - 0.1 * haul.bag, risk=risk)  # The stash breaks a tie.
        held = Merits(gems, to_home * bool(haul.bag), risk=risk)
        if gems >= level.gems_to_win:
            return held._replace(winning_haul=1, winning_next_turn=reach(to_home), risk_to_winning_haul=risk)
        digging = self.state.treasures_left > 0
        if haul.bag == level.bag:
            return held._replace(rooms=min(haul.rooms, _USEFUL_COUNT) * digging)
        return held._replace(
            steps_to_dark=to_dark * (digging and not haul.bag),
            steps_astray=to_home * (not haul.bag),
            rooms=min(haul.rooms, _USEFUL_COUNT) * digging,
            loose_gem=max((self._claim(vault, cell, beyond) for vault in cells_of(haul.loose_gems)), default=0),
            ambush=self._ambush(cell, beyond, haul),
        )

    def _swing(self, victim: Seat) -> float:
        """What a rival's loss of a gem is worth."""
        about_to_win = self.rivals[victim].gems >= self.rules.level.gems_to_win
        return _RIVAL_GEM / len(self.rivals) + _RIVAL_WINNING_HAUL * about_to_win

    def _claim(self, vault: Cell, cell: Cell, beyond: int) -> float:
        """On a gem that is left lying: from 1, beside us and no one else, to -1, when a rival is sure to take it."""
        steps = self.steps_from(vault)
        lost = max(self._arrives_first(seat, steps[rival.at]) for seat, rival in self.rivals.items())
        return (1 - lost) * 4 / (4 + steps[cell] + beyond) - lost / len(self.rivals)

    def _ambush(self, cell: Cell, beyond: int, haul: Haul) -> float:
        """The chance of catching a rival next turn, about half-way home with a gem."""
        chance = 0.0
        for seat, rival in self.rivals.items():
            if rival.bag > (seat == haul.robbed):
                home = self.steps_from(self.rules.homes[seat - 1])
                still_out = 1 - reach(home[rival.at]) * min(1, self._turns_before_ours(seat))
                chance = max(chance, still_out * reach((self.steps_from(rival.at)[cell] + home[cell]) // 2 + beyond))
        return chance

    def _risk(self, cell: Cell, beyond: int) -> float:
        """The chance of being robbed here before the next turn."""
        safe = 1.0
        for seat, rival in self.rivals.items():
            safe *= 1 - THEFT_ODDS * self._arrives_first(seat, self.steps_from(rival.at)[cell] + beyond)
        return 1 - safe

    def _arrives_first(self, seat: Seat, steps: int) -> float:
        """The chance that a rival with room for a gem covers the distance before our next turn."""
        has_room = self.rivals[seat].bag < self.rules.level.bag
        return has_room * min(1, reach(steps) * self._turns_before_ours(seat))

    def _turns_before_ours(self, seat: Seat) -> float:
        still_to_move = self.state.order.index(seat) > self.state.turn
        if self.state.round == self.rules.level.max_rounds:
            return still_to_move
        return still_to_move + 0.5 if self.rules.level.minigames else 1
