"""The rules of Wiz-Duels."""

from collections.abc import Collection, Sequence
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels import GAME, notation
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.state import (
    Duel,
    Exchange,
    Hand,
    Phase,
    Placed,
    Placement,
    Revealed,
    Rolled,
    SuddenDeath,
)

_TO_MOVE: Final = {Phase.FIRST_ROLLS: CHANCE, Phase.FIRST_PLACES: 1, Phase.SECOND_ROLLS: CHANCE, Phase.SECOND_PLACES: 2}
_OWNERS_SO_FAR: Final = {Phase.FIRST_PLACES: (1,), Phase.SECOND_ROLLS: (1, 1), Phase.SECOND_PLACES: (2, 1, 1)}
"""Whose secret each move of the unfinished round is, latest first."""
_NO_HAND: Final = Hand()


class WizDuels(Rules[Duel]):
    level: DuelLevel
    event_types = (Rolled, Placed, Revealed, SuddenDeath)

    def start(self) -> Duel:
        return Duel(Phase.FIRST_ROLLS, self.level.full_health)

    def to_move(self, state: Duel) -> Seat | None:
        return _TO_MOVE.get(state.phase)

    def round(self, state: Duel) -> int:
        return len(state.history) + (state.outcome is None)

    def legal_moves(self, state: Duel) -> Sequence[Move]:
        roll = state.hands[state.seat - 1].roll
        return notation.place_moves(self.level.columns, *self.colours(roll)) if roll else ()

    def colours(self, roll: Sequence[int]) -> tuple[int, int]:
        """How many dice are red, and how many blue."""
        red = sum(map(self.level.is_red, roll))
        return red, len(roll) - red

    def damage(self, attacker: Placement, defender: Placement) -> int:
        return sum([self.level.column_damage[column] for column in attacker.attack if column not in defender.defence])

    def roll(self, state: Duel, rng: Rng) -> Move:
        return notation.roll_move([1 + rng.below(self.level.sides) for _ in range(self.level.dice_count)])

    def thrower(self, state: Duel) -> Seat:
        return state.seat

    def is_possible(self, state: Duel, move: Move) -> bool:
        return self.verb(move) == "roll" and not self._why_no_roll(notation.faces_of(move))

    # What moves do.

    def _roll(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        faces = notation.faces_of(move)
        events.append(Rolled(state.seat, faces))
        return _holding(state, Hand(faces))

    def _place(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        events.append(Placed(state.seat))
        return _holding(state, Hand(state.hands[state.seat - 1].roll, notation.placement_of(move)))

    def _lift_divider(self, state: Duel, events: list[Event]) -> Duel:
        (first_roll, first), (second_roll, second) = state.hands
        assert first_roll and first and second_roll and second
        losses = self.damage(second, first), self.damage(first, second)
        exchange = Exchange((first_roll, second_roll), (first, second), losses)
        events.append(Revealed(exchange))
        health = state.health[0] - losses[0], state.health[1] - losses[1]
        return replace(state, health=health, hands=(_NO_HAND, _NO_HAND), history=(*state.history, exchange))

    def _is_out_of_rounds(self, state: Duel) -> bool:
        return len(state.history) == self.level.max_rounds

    def _both_stand(self, state: Duel) -> bool:
        return min(state.health) > 0

    def _may_break_tie(self, state: Duel) -> bool:
        return state.health[0] == state.health[1] and state.extra_round < self.level.sudden_death

    def _add_round(self, state: Duel, events: list[Event]) -> Duel:
        left = min(self.level.sudden_death - state.extra_round, self.level.max_rounds - len(state.history))
        events.append(SuddenDeath(left))
        return replace(state, extra_round=state.extra_round + 1)

    def _compare_health(self, state: Duel, _events: list[Event]) -> Duel:
        return replace(state, outcome=_verdict(state, GAME.seat_names))

    turns = TurnMachine(
        On(Phase.FIRST_ROLLS, "roll", do=_roll, to=Phase.FIRST_PLACES),
        On(Phase.FIRST_PLACES, "place", do=_place, to=Phase.SECOND_ROLLS),
        On(Phase.SECOND_ROLLS, "roll", do=_roll, to=Phase.SECOND_PLACES),
        On(Phase.SECOND_PLACES, "place", do=_place, to=Phase.REVEAL),
        When(Phase.REVEAL, always, do=_lift_divider, to=Phase.ROUND_END),
        When(Phase.ROUND_END, _is_out_of_rounds, do=_compare_health, to=Phase.OVER),
        When(Phase.ROUND_END, _both_stand, to=Phase.FIRST_ROLLS),
        When(Phase.ROUND_END, _may_break_tie, do=_add_round, to=Phase.FIRST_ROLLS),
        When(Phase.ROUND_END, always, do=_compare_health, to=Phase.OVER),
    )

    # The divider.

    def view(self, state: Duel, seat: Seat) -> Duel:
        first, second = state.hands
        return replace(state, hands=(first if seat == 1 else _NO_HAND, second if seat == 2 else _NO_HAND))

    def view_events(self, events: Sequence[Event], seat: Seat) -> Sequence[Event]:
        return [
            Rolled(event.seat, None) if isinstance(event, Rolled) and event.seat != seat else event for event in events
        ]

    def secret_moves(self, state: Duel, seat: Seat) -> Collection[int]:
        return [back for back, owner in enumerate(_OWNERS_SO_FAR.get(state.phase, ()), start=1) if owner != seat]

    def foresee(self, view: Duel, move: Move) -> Duel:
        if view.phase is Phase.SECOND_PLACES and not view.hands[0].placement:
            return replace(self._place(view, move, []), phase=Phase.REVEAL)
        return super().foresee(view, move)

    def guess(self, view: Duel, rng: Rng) -> Duel:
        state, own = replace(view, phase=Phase.FIRST_ROLLS), view.hands[1].placement
        assert own
        state = self.foresee(state, self.roll(state, rng))
        state = self.foresee(state, rng.choice(self.legal_moves(state)))
        return self.foresee(replace(state, phase=Phase.SECOND_PLACES), f"place {_spelled(own)}")

    def is_final(self, move: Move) -> bool:
        return True

    # Moves and positions in words.

    def parse(self, text: str) -> Move:
        return notation.standard_spelling(text)

    def objection(self, state: Duel, move: Move) -> str:
        roll = state.hands[state.seat - 1].roll
        if self.verb(move) == "roll":
            return (
                f"seat {state.seat} has rolled and must place" if roll else self._why_no_roll(notation.faces_of(move))
            )
        if not roll:
            return f"seat {state.seat} must roll before it places"
        attack, defence = notation.placement_of(move)
        if (last := max(attack + defence, default=0)) >= self.level.columns:
            return f"there is no column {notation.LETTERS[last]}; use a to {notation.LETTERS[self.level.columns - 1]}"
        if len(set(attack)) < len(attack) or len(set(defence)) < len(defence):
            return "a space holds only one die"
        red, blue = self.colours(roll)
        return f"the roll has {red} red and {blue} blue: name {counted(red, 'attack column')} and {blue} for defence"

    def _why_no_roll(self, faces: Sequence[int]) -> str:
        if len(faces) != self.level.dice_count:
            return f"a wizard rolls {counted(self.level.dice_count, 'die', 'dice')}, not {len(faces)}"
        if not 1 <= min(faces) <= max(faces) <= self.level.sides:
            return f"these dice show 1 to {self.level.sides}"
        return ""

    def ending(self, state: Duel, names: Sequence[str]) -> str:
        return _verdict(state, names).reason if state.outcome else ""

    def describe(self, state: Duel) -> dict[str, Any]:
        return {
            "round": self.round(state),
            "health": list(state.health),
            "extra_round": state.extra_round,
            "rolls": [hand.roll and list(hand.roll) for hand in state.hands],
            "placements": [hand.placement and _spelled(hand.placement) for hand in state.hands],
            "history": [
                {"placements": list(map(_spelled, exchange.placements)), "losses": list(exchange.losses)}
                for exchange in state.history
            ],
        }


def _holding(state: Duel, hand: Hand) -> Duel:
    return replace(state, hands=(hand, state.hands[1]) if state.seat == 1 else (state.hands[0], hand))


def _spelled(placement: Placement) -> str:
    return "/".join(map(notation.letters, placement))


def _verdict(state: Duel, names: Sequence[str]) -> Outcome:
    high, low = max(state.health), min(state.health)
    rounds = counted(len(state.history), "round")
    if high == low:
        if low > 0:
            return Outcome((), f"Both wizards have {high} health after {rounds}.")
        return Outcome((), "Sudden death could not part them." if state.extra_round else "The wizards fell together.")
    winner = 1 + state.health.index(high)
    name = names[winner - 1]
    if state.extra_round:
        reason = f"{name} pulled ahead in sudden death."
    elif low > 0:
        reason = f"{name} leads by {high} health to {low} after {rounds}."
    elif high > 0:
        reason = f"{name} is left standing, with {high} health."
    else:
        reason = f"Both wizards fell, but {name} has more health: {high} to {low}."
    return Outcome((winner,), reason)
