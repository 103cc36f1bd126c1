"""The rules of Wiz-Duels."""

from collections.abc import Collection, Sequence
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat, opponent
from boardgames.engine.scenario.standing import GoalLine
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels import GAME, choices, clash, divider, notation, objections
from boardgames.games.wiz_duels.choices import Strengths
from boardgames.games.wiz_duels.divider import with_part
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.spells import NO_SPELL, Spell
from boardgames.games.wiz_duels.state import (
    CHOOSES,
    DRAWS,
    LEADS,
    PLACES,
    REROLLS,
    ROLLS,
    SEATS,
    Dealt,
    Duel,
    Exchange,
    Hand,
    LeadsShown,
    Phase,
    Placed,
    Placement,
    Plan,
    Rerolled,
    Revealed,
    Rolled,
    Spread,
    SuddenDeath,
    columns_of,
)

_TO_MOVE: Final = dict.fromkeys((*DRAWS, *ROLLS, *REROLLS), CHANCE) | {
    phases[seat - 1]: seat for phases in (CHOOSES, LEADS, PLACES) for seat in SEATS
}


class WizDuels(Rules[Duel]):
    level: DuelLevel
    event_types = (Rolled, Placed, Revealed, SuddenDeath, Rerolled, Dealt, LeadsShown)

    def __init__(self, level: DuelLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.dice = level.die(1), level.die(2)
        self._is_classic = level.is_classic
        self.no_dice = Spread.empty(level.columns)
        self._numbers = tuple(str(number) for number in range(1, level.sides + 1))
        self._signed = [
            {number: -face.strength if face.row else face.strength for number, face in enumerate(die, 1)}
            for die in self.dice
        ]
        """Each face's strength, negative for a blue one."""
        self._reds = [{number for number, strength in die.items() if strength > 0} for die in self._signed]
        self._dealt = tuple(filter(level.is_dealt_to, SEATS))

    def start(self) -> Duel:
        level = self.level
        first, second = (None if seat in self._dealt else level.possible_spells(seat) for seat in SEATS)
        phase = Phase.FIRST_DRAWS if first is None else Phase.FIRST_ROLLS
        return Duel(phase, level.full_health, spells=(first, second))

    def to_move(self, state: Duel) -> Seat | None:
        return _TO_MOVE.get(state.phase)

    def round(self, state: Duel) -> int:
        return len(state.history) + (state.outcome is None)

    def legal_moves(self, state: Duel) -> Sequence[Move]:
        level, seat = self.level, state.seat
        if not (roll := state.hands[seat - 1].roll) or state.phase in REROLLS:
            return ()
        if self._is_classic:
            return notation.place_moves(level.columns, *self.colours(roll))
        if state.phase in CHOOSES:
            return choices.reroll_moves(tuple(sorted(roll)))
        if state.phase in LEADS:
            return choices.lead_moves(*self.in_hand(state), level.lead, level.columns, bool(level.faces))
        lead, spells = self.lead_of(state, seat), state.spells[seat - 1] or ()
        return choices.DiceMoves("place", [self.in_hand(state)], lead, spells, bool(level.faces))

    def colours(self, roll: Sequence[int], seat: Seat = 1) -> tuple[int, int]:
        """How many dice are red, and how many blue."""
        red = sum(map(self._reds[seat - 1].__contains__, roll))
        return red, len(roll) - red

    def strengths(self, roll: Sequence[int], seat: Seat) -> tuple[Strengths, Strengths]:
        """Of the red dice, and of the blue."""
        return choices.by_colour(tuple(sorted(map(self._signed[seat - 1].__getitem__, roll))))

    def in_hand(self, state: Duel) -> tuple[Strengths, Strengths]:
        """The dice that the wizard whose turn it is has still to place."""
        seat = state.seat
        red, blue = self.strengths(state.hands[seat - 1].roll or (), seat)
        if not (lead := state.plans[seat - 1].lead):
            return red, blue
        return choices.without(red, lead.attack), choices.without(blue, lead.defence)

    def lead_of(self, state: Duel, seat: Seat) -> Spread:
        return state.plans[seat - 1].lead or self.no_dice

    def spell(self, name: str) -> Spell:
        return self.level.spellbook[name] if name else NO_SPELL

    def move_for(self, state: Duel, dice: Spread, spell: str = "") -> Move:
        """The lead or the placement that puts these dice down, beside any that are there already."""
        text = notation.spread_text(dice, bool(self.level.faces))
        return f"{'lead' if state.phase in LEADS else 'place'} {text}" + (f" cast {spell}" if spell else "")

    def damage(self, attacker: Placement, defender: Placement) -> int:
        """Where every die has a strength of 1."""
        return sum([self.level.column_damage[column] for column in attacker.attack if column not in defender.defence])

    def strikes(self, exchange: Exchange, seat: Seat) -> list[clash.Strike]:
        """What became of that wizard's attacks."""
        rival = opponent(seat)
        spells = clash.working(*(self.spell(exchange.plans[caster - 1].spell) for caster in (seat, rival)))
        rows = exchange.spread(seat).attack, exchange.spread(rival).defence
        return clash.strikes(self.level.column_damage, *rows, *spells)

    def roll(self, state: Duel, rng: Rng) -> Move:
        level = self.level
        if state.phase in DRAWS:
            return notation.deal_move(rng.shuffled(level.spellbook)[: level.hand_sizes[state.seat - 1]])
        count = len(state.plans[state.seat - 1].again) if state.phase in REROLLS else level.dice_count
        return " ".join(["roll", *rng.choices(self._numbers, count)])

    def thrower(self, state: Duel) -> Seat:
        return state.seat

    def is_possible(self, state: Duel, move: Move) -> bool:
        return not objections.against_chance(self.level, state, move)

    # What moves do.

    def _deal(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        events.append(Dealt(state.seat))
        return replace(state, spells=with_part(state.spells, state.seat, notation.dealt_in(move)))

    def _roll(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        seat, faces = state.seat, notation.faces_of(move)
        events.append(Rolled(seat, faces))
        return replace(state, hands=with_part(state.hands, seat, Hand(faces)), rerolls_left=self.level.rerolls)

    def _choose(self, state: Duel, move: Move, _events: list[Event]) -> Duel:
        seat, chosen = state.seat, notation.faces_of(move)
        plan, roll = state.plans[seat - 1], state.hands[seat - 1].roll or ()
        again = [die for die, face in enumerate(roll) if face in chosen and roll[:die].count(face) < chosen.count(face)]
        return _planning(state, Plan(plan.spread, plan.spell, plan.lead, tuple(again), plan.given_up))

    def _reroll(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        seat, faces = state.seat, notation.faces_of(move)
        plan, roll = state.plans[seat - 1], state.hands[seat - 1].roll or ()
        events.append(Rerolled(seat, faces))
        shown, given_up = list(roll), plan.given_up
        for die, face in zip(plan.again, faces, strict=True):
            shown[die], given_up = face, (*given_up, roll[die])
        state = _planning(state, Plan(given_up=given_up))
        hands = with_part(state.hands, seat, Hand(tuple(shown)))
        return replace(state, hands=hands, rerolls_left=state.rerolls_left - 1)

    def _lead(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        events.append(Placed(state.seat))
        plan, lead = state.plans[state.seat - 1], notation.spread_of(move, self.level.columns)
        state = _planning(state, Plan(plan.spread, plan.spell, lead, plan.again, plan.given_up))
        if (first := state.plans[0].lead) and state.seat == 2:
            events.append(LeadsShown((first, lead)))
        return state

    def _place(self, state: Duel, move: Move, events: list[Event]) -> Duel:
        seat = state.seat
        events.append(Placed(seat))
        plan, spread = state.plans[seat - 1], notation.spread_of(move, self.level.columns)
        spread = spread.plus(plan.lead) if plan.lead else spread
        plan = Plan(spread, notation.spell_in(move), plan.lead, (), plan.given_up)
        hand = Hand(state.hands[seat - 1].roll, columns_of(spread))
        return replace(state, hands=with_part(state.hands, seat, hand), plans=with_part(state.plans, seat, plan))

    def _lift_divider(self, state: Duel, events: list[Event]) -> Duel:
        (first_roll, first), (second_roll, second) = state.hands
        assert first_roll and first and second_roll and second
        losses = (self.damage(second, first), self.damage(first, second)) if self._is_classic else self._lost(state)
        exchange = Exchange((first_roll, second_roll), (first, second), losses, state.plans)
        events.append(Revealed(exchange))
        health = state.health[0] - losses[0], state.health[1] - losses[1]
        spells = (_spells_left(state, 1), _spells_left(state, 2)) if self.level.spells else state.spells
        return Duel(
            state.phase, health, history=(*state.history, exchange), extra_round=state.extra_round, spells=spells
        )

    def _lost(self, state: Duel) -> tuple[int, int]:
        spreads = [plan.spread or self.no_dice for plan in state.plans]
        lost = clash.losses(self.level.column_damage, spreads, [self.spell(plan.spell) for plan in state.plans])
        full = self.level.full_health
        return max(lost[0], state.health[0] - full[0]), max(lost[1], state.health[1] - full[1])

    def _has_no_reroll(self, state: Duel) -> bool:
        return not state.rerolls_left

    def _must_place(self, state: Duel) -> bool:
        return not (state.rerolls_left or self.level.lead)

    def _has_its_spells(self, state: Duel) -> bool:
        return bool(state.history) or 2 not in self._dealt

    def _has_not_rolled(self, state: Duel) -> bool:
        return not state.hands[1].roll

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
        On(Phase.FIRST_DRAWS, "deal", do=_deal, to=Phase.FIRST_ROLLS),
        On(Phase.FIRST_ROLLS, "roll", do=_roll, to=Phase.FIRST_CHOOSES),
        On(Phase.FIRST_CHOOSES, "reroll", do=_choose, to=Phase.FIRST_REROLLS),
        On(Phase.FIRST_CHOOSES, "keep", to=Phase.FIRST_REROLLS),
        On(Phase.FIRST_REROLLS, "roll", do=_reroll, to=Phase.FIRST_CHOOSES),
        When(Phase.FIRST_CHOOSES, _must_place, to=Phase.FIRST_PLACES),
        When(Phase.FIRST_CHOOSES, _has_no_reroll, to=Phase.FIRST_LEADS),
        On(Phase.FIRST_LEADS, "lead", do=_lead, to=Phase.SECOND_DRAWS),
        When(Phase.SECOND_DRAWS, _has_its_spells, to=Phase.SECOND_ROLLS),
        On(Phase.SECOND_DRAWS, "deal", do=_deal, to=Phase.SECOND_ROLLS),
        On(Phase.SECOND_ROLLS, "roll", do=_roll, to=Phase.SECOND_CHOOSES),
        On(Phase.SECOND_CHOOSES, "reroll", do=_choose, to=Phase.SECOND_REROLLS),
        On(Phase.SECOND_CHOOSES, "keep", to=Phase.SECOND_REROLLS),
        On(Phase.SECOND_REROLLS, "roll", do=_reroll, to=Phase.SECOND_CHOOSES),
        When(Phase.SECOND_CHOOSES, _must_place, to=Phase.SECOND_PLACES),
        When(Phase.SECOND_CHOOSES, _has_no_reroll, to=Phase.SECOND_LEADS),
        On(Phase.SECOND_LEADS, "lead", do=_lead, to=Phase.FIRST_PLACES),
        On(Phase.FIRST_PLACES, "place", do=_place, to=Phase.SECOND_PLACES),
        When(Phase.SECOND_PLACES, _has_not_rolled, to=Phase.SECOND_DRAWS),
        On(Phase.SECOND_PLACES, "place", do=_place, to=Phase.REVEAL),
        When(Phase.REVEAL, always, do=_lift_divider, to=Phase.ROUND_END),
        When(Phase.ROUND_END, _is_out_of_rounds, do=_compare_health, to=Phase.OVER),
        When(Phase.ROUND_END, _both_stand, to=Phase.FIRST_ROLLS),
        When(Phase.ROUND_END, _may_break_tie, do=_add_round, to=Phase.FIRST_ROLLS),
        When(Phase.ROUND_END, always, do=_compare_health, to=Phase.OVER),
    )

    # The divider.

    is_simultaneous = True

    def view(self, state: Duel, seat: Seat) -> Duel:
        return divider.view_of(state, seat, self._dealt)

    def view_events(self, events: Sequence[Event], seat: Seat) -> Sequence[Event]:
        return [
            replace(event, faces=None) if isinstance(event, Rolled | Rerolled) and event.seat != seat else event
            for event in events
        ]

    def secret_moves(self, state: Duel, seat: Seat) -> Collection[int]:
        return divider.hidden_moves(self.level, state, seat)

    def foresee(self, view: Duel, move: Move) -> Duel:
        return self.behind_divider(view, move) if any(self._unknown(view)) else super().foresee(view, move)

    def behind_divider(self, view: Duel, move: Move) -> Duel:
        """Like `foresee`, but it stops after any lead or placement."""
        if view.phase not in (*LEADS, *PLACES):
            return self.apply(view, move)[0]
        made = (self._lead if view.phase in LEADS else self._place)(view, move, [])
        return replace(made, phase=Phase.REVEAL, stopped_at=(view.phase, move))

    def _unknown(self, view: Duel) -> tuple[bool, bool]:
        """Whether the other wizard holds spells, and dice, that the view does not show."""
        rival = opponent(view.seat)
        has_rolled = rival == 1 or bool(view.plans[1].lead)
        has_drawn = has_rolled or bool(view.history)
        return has_drawn and view.spells[rival - 1] is None, has_rolled and not view.hands[rival - 1].roll

    def guess(self, view: Duel, rng: Rng) -> Duel:
        assert view.stopped_at
        phase, move = view.stopped_at
        state = replace(view, phase=phase, stopped_at=None)
        rival, (lacks_spells, lacks_dice) = opponent(state.seat), self._unknown(state)
        if lacks_spells:
            held = rng.shuffled(self.unseen_spells(state, rival))[: self.spell_count(state, rival)]
            state = replace(state, spells=with_part(state.spells, rival, tuple(sorted(held))))
        if lacks_dice:
            roll = self.faces_for(self.lead_of(state, rival), rival)
            roll += tuple(1 + rng.below(self.level.sides) for _ in range(self.level.dice_count - len(roll)))
            state = replace(state, hands=with_part(state.hands, rival, Hand(roll)))
        if lacks_dice and rival == 1:  # It has made the same kind of move already.
            phases, make = (LEADS, self._lead) if phase in LEADS else (PLACES, self._place)
            state = replace(state, phase=phases[0])
            state = replace(make(state, rng.choice(self.legal_moves(state)), []), phase=phase)
        return self.apply(state, move)[0]

    def faces_for(self, spread: Spread, seat: Seat) -> tuple[int, ...]:
        """A roll that would give that wizard these dice."""
        numbers = {(face.row, face.strength): number for number, face in enumerate(self.dice[seat - 1], start=1)}
        return tuple(numbers[row, strength] for row, line in enumerate(spread) for strength in line if strength)

    def unseen_spells(self, view: Duel, seat: Seat) -> list[str]:
        """Those that this wizard has not cast, and so may hold."""
        cast = {past.plans[seat - 1].spell for past in view.history}
        return [name for name in self.level.possible_spells(seat) if name not in cast]

    def spell_count(self, view: Duel, seat: Seat) -> int:
        """How many this wizard holds, which everybody knows."""
        return self.level.hand_sizes[seat - 1] - sum(bool(past.plans[seat - 1].spell) for past in view.history)

    def is_final(self, move: Move) -> bool:
        return True

    # Moves and positions in words.

    def bonus_lines(self, state: Duel) -> list[GoalLine]:
        """Sun's goals for medals, and how far each has got."""
        if not self.level.bonus:
            return []
        history, lines = state.history, []
        tallies = {
            "health": state.health[0],
            "blow": max([0, *(past.losses[1] for past in history)]),
            "blocks": sum(bool(blow.stopped and not blow.damage) for past in history for blow in self.strikes(past, 2)),
            "unhurt": sum(past.losses[0] <= 0 for past in history),
            "casts": sum(bool(past.plans[0].spell) for past in history),
        }
        for goal in self.level.bonus:
            holds = goal.holds(tallies)
            verdict = holds and state.outcome.winners == (1,) if state.outcome else goal.verdict(tallies)
            lines.append(GoalLine("bonus", goal.words, ", ".join(goal.progress(tallies)), holds, 0, verdict=verdict))
        return lines

    def parse(self, text: str) -> Move:
        return notation.standard_spelling(text)

    def objection(self, state: Duel, move: Move) -> str:
        if self.to_move(state) == CHANCE:
            return objections.against_chance(self.level, state, move)
        return objections.against_wizard(self.level, state, move, self.in_hand(state))

    def ending(self, state: Duel, names: Sequence[str]) -> str:
        return _verdict(state, names).reason if state.outcome else ""

    def describe(self, state: Duel) -> dict[str, Any]:
        described = {
            "round": self.round(state),
            "health": list(state.health),
            "extra_round": state.extra_round,
            "rolls": [hand.roll and list(hand.roll) for hand in state.hands],
            **self._describe_plans(state.plans),
            "history": [{**self._describe_plans(past.plans), "losses": list(past.losses)} for past in state.history],
        }
        if self.level.faces:
            described["faces"] = [[[face.colour, face.strength] for face in die] for die in self.dice]
        if self.level.rerolls:
            described["rerolls_left"] = state.rerolls_left
        if self.level.spells:
            described["spells"] = [None if held is None else list(held) for held in state.spells]
        if self.level.bonus:
            described["medals"] = [bool(state.outcome and line.verdict) for line in self.bonus_lines(state)]
        return described

    def _describe_plans(self, plans: Sequence[Plan]) -> dict[str, Any]:
        numbered = bool(self.level.faces)
        described = {"placements": [plan.spread and notation.spread_text(plan.spread, numbered) for plan in plans]}
        if self.level.lead:
            described["leads"] = [plan.lead and notation.spread_text(plan.lead, numbered) for plan in plans]
        if self.level.spells:
            described["cast"] = [plan.spell or None for plan in plans]
        return described


def _planning(state: Duel, plan: Plan) -> Duel:
    return replace(state, plans=with_part(state.plans, state.seat, plan))


def _spells_left(state: Duel, seat: Seat) -> tuple[str, ...] | None:
    held = state.spells[seat - 1]
    return held and tuple([name for name in held if name != state.plans[seat - 1].spell])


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
