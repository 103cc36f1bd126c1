"""What the shared search needs to know of a duel, and the `expert` that uses it.

Every choice of a round ends behind the divider, so the tree is one move deep. A move is judged by the chance of
winning that it leaves, on average over the dice that the rival may have and the places where they may be.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from math import comb, fsum
from typing import Final

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, Seat
from boardgames.engine.search.model import Model
from boardgames.engine.search.tree import best_plan
from boardgames.games.wiz_duels import clash
from boardgames.games.wiz_duels.bots import rehearsal
from boardgames.games.wiz_duels.bots.evaluation import Evaluation
from boardgames.games.wiz_duels.bots.filling import Dice, filled, weak_leads
from boardgames.games.wiz_duels.bots.leading import lead_orders, shuffled_alike
from boardgames.games.wiz_duels.bots.outwitting import best_answer, imagined, imagined_spells
from boardgames.games.wiz_duels.bots.rerolling import Setting, sharp_weak_faces
from boardgames.games.wiz_duels.bots.trust import proven_forecast
from boardgames.games.wiz_duels.choices import Strengths, without
from boardgames.games.wiz_duels.notation import reroll_move
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import NO_SPELL, Spell
from boardgames.games.wiz_duels.state import CHOOSES, LEADS, Duel, Line, Spread

_WORK: Final = 8_000_000
"""For one decision, in steps of `rehearsal.effort`."""
_LOOK: Final = 100
"""What the tree is charged for a look at a move. A second look costs little, and shows the same."""
_ROUNDS: Final = 1500
_FEWEST_TO_COMPARE: Final = 40
"""With fewer imagined rounds than this, `hard`'s rule for rerolls is the better guide."""
_THROWS: Final = 72
_MOST_REROLLS: Final = 12
_GUESSES: Final = 240
_ANSWERS: Final = 6
"""Beside the best answer to all the guesses, those to so many parts of them. One may suit the score better."""


class DuelModel(Model[Duel, Move]):
    """For the wizard who is to move in `view`. Between rounds, any view will do."""

    rules: WizDuels
    curiosity = 0.0
    widening = 1000

    def __init__(self, rules: WizDuels, view: Duel, rng: Rng) -> None:
        super().__init__(rules, view, rng)
        self._seat = view.seat
        self._setting = Setting.of(rules.level, view.seat)
        self._evaluation = Evaluation(rules, view, view.seat)
        self._after_round = cache(self._evaluation.after_round)
        self._orders = lead_orders(self._setting, rng)
        self._with_dice = cache(self._with_best_lead)
        self._known: dict[object, float] = {}

    def to_move(self, state: Duel) -> Seat | None:
        return self.rules.to_move(state) if state is self.view else None

    def moves(self, state: Duel, candidate: Move) -> list[Move]:
        return [candidate]

    def after_moves(self, state: Duel, moves: Iterable[Move]) -> Duel:
        for move in moves:
            state = self.rules.behind_divider(state, move)
        return state

    def trial(self, state: Duel) -> Sequence[float]:
        return self.result(state) or self.chances(state)

    def chances(self, state: Duel) -> Sequence[float]:
        self.budget.charge(_LOOK)
        chance = self._chance(state)
        return (chance, 1 - chance) if self._seat == 1 else (1 - chance, chance)

    def _chance(self, state: Duel) -> float:
        key = state.phase, state.hands, state.plans, len(state.history)
        if key not in self._known:
            self._known[key] = self._judged(state)
        return self._known[key]

    def _judged(self, state: Duel) -> float:
        plan, roll = state.plans[self._seat - 1], state.hands[self._seat - 1].roll
        if not roll or len(state.history) != len(self.view.history):
            return Evaluation(self.rules, state, self._seat).before_round()
        if plan.spread:
            return self._with_placement(plan.spread, plan.spell)
        if state is self.view and self.rules.to_move(state):
            return self._chance(self.after(state, self.candidates(state)[0]))
        if plan.lead:
            return self._with_lead(self.rules.strengths(roll, self._seat), plan.lead, self._rounds_for(1))
        kept = [face for die, face in enumerate(roll) if die not in plan.again]
        return self._with_reroll(kept, len(plan.again), max(0, state.rerolls_left - 1))

    def candidates(self, state: Duel) -> list[Move]:
        kind = self._rerolls if state.phase in CHOOSES else self._leads if state.phase in LEADS else self._placements
        return sorted(dict.fromkeys(kind(state)), key=lambda move: -self._chance(self.after(state, move)))

    # Rerolls.

    def _rerolls(self, state: Duel) -> Iterator[Move]:
        """`hard`'s, and then the weakest few of each colour, those most like `hard`'s first."""
        roll, die = state.hands[self._seat - 1].roll or (), self._setting.own
        usual = [face for face in roll if face in sharp_weak_faces(self._setting, state.rerolls_left)]
        yield reroll_move(usual)
        if self._reroll_rounds >= _FEWEST_TO_COMPARE:
            ranked = sorted(roll, key=lambda face: die[face - 1].strength)
            red, blue = ([face for face in ranked if die[face - 1].row == row] for row in (0, 1))
            others = [red[:reds] + blue[:blues] for reds, blues in product(range(len(red) + 1), range(len(blue) + 1))]
            yield from map(reroll_move, sorted(others, key=lambda faces: abs(len(faces) - len(usual)))[:_MOST_REROLLS])

    @cached_property
    def _reroll_rounds(self) -> int:
        rows = comb(self._setting.dice + self._setting.kinds, self._setting.dice)
        return self._rounds_for(min(rows, _THROWS * _MOST_REROLLS))

    def _with_reroll(self, kept: Sequence[int], count: int, later: int) -> float:
        throws = [self._thrown(die, later) for die in range(count)]
        rolls = [(*kept, *faces) for faces in zip(*throws, strict=True)] or [tuple(kept)]
        return fsum(self._with_dice(self.rules.strengths(roll, self._seat)) for roll in rolls) / len(rolls)

    def _thrown(self, die: int, later: int) -> list[int]:
        """Its face in each imagined throw, after any `later` rerolls. Every face comes up equally often."""
        sides = len(self._setting.own)
        throws = [
            Rng("throws", die, left).shuffled([*range(1, sides + 1)] * (_THROWS // sides)) for left in range(later + 1)
        ]
        faces = throws[later]
        for left in range(later, 0, -1):
            weak = sharp_weak_faces(self._setting, left)
            faces = [new if old in weak else old for old, new in zip(faces, throws[left - 1], strict=True)]
        return faces

    # Leads.

    def _leads(self, state: Duel) -> Iterator[Move]:
        for lead in self._weak_leads(self.rules.in_hand(state)):
            yield self.rules.move_for(state, shuffled_alike(lead, self._setting.costs, self.rng))

    def _weak_leads(self, hand: Dice) -> list[Spread]:
        return [filled(self.rules.no_dice, dice, self._orders) for dice in weak_leads(hand, self._setting.lead)]

    def _with_best_lead(self, hand: tuple[Strengths, Strengths]) -> float:
        return max(self._with_lead(hand, lead, self._reroll_rounds) for lead in self._weak_leads(hand))

    def _with_lead(self, hand: Dice, lead: Spread, rounds: int) -> float:
        dealt, taken = (
            rehearsal.damage(self._setting, row, self._tidied(line), without(dice, line), rounds)
            for row, (dice, line) in enumerate(zip(hand, lead, strict=True))
        )
        return fsum(map(self._after_round, taken, dealt)) / rounds

    def _tidied(self, line: Line) -> Line:
        """Among columns of one cost, the strongest die first."""
        costs = self._setting.costs
        ranked = sorted(zip(line, costs, strict=True), reverse=True)
        alike = {cost: iter([die for die, its_cost in ranked if its_cost == cost]) for cost in set(costs)}
        return tuple(next(alike[cost]) for cost in costs)

    def _rounds_for(self, hands: int) -> int:
        """As many as the work allows, for so many different hands."""
        return max(1, min(_ROUNDS, _WORK // (hands * 2 * (self._setting.lead + 1) * rehearsal.effort(self._setting))))

    # Placements.

    @cached_property
    def _guesses(self) -> list[tuple[Spread, Spell]]:
        rules, view = self.rules, self.view
        spreads = imagined(rules, view, proven_forecast(rules.level, view, self.rng), _GUESSES, self.rng, shrewdly=True)
        return list(zip(spreads, imagined_spells(rules, view, _GUESSES, self.rng), strict=True))

    def _placements(self, state: Duel) -> Iterator[Move]:
        spreads = [spread for spread, _ in self._guesses]
        for name in ("", *(state.spells[self._seat - 1] or ())):
            parts = [] if name else [spreads[part::_ANSWERS] for part in range(_ANSWERS)]
            for guesses in (spreads, *parts):
                answer = best_answer(self.rules, state, guesses, self.rules.spell(name), self.rng)
                yield self.rules.move_for(state, answer, name)

    def _with_placement(self, own: Spread, name: str) -> float:
        costs, spell = self._setting.costs, self.rules.spell(name)
        return fsum(
            self._after_round(*clash.losses(costs, (own, guess), (spell, other)), bool(name), other is not NO_SPELL)
            for guess, other in self._guesses
        ) / len(self._guesses)


def search(rules: WizDuels, view: Duel, rng: Rng) -> list[Move]:
    return best_plan(DuelModel(rules, view, rng), 4 * _LOOK)
