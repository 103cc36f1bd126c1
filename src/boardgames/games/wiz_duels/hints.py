"""Reasons for Wiz-Duels' hints and reviews, and its dice for the statistics."""

from collections.abc import Collection, Iterator, Sequence

from boardgames.engine.rules import Move, Seat, Step, opponent
from boardgames.engine.teacher import Effort, Roll, Teacher
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted, listed
from boardgames.games.wiz_duels.bots.equilibrium import attack_values, defence_values
from boardgames.games.wiz_duels.bots.prediction import proven_habits
from boardgames.games.wiz_duels.bots.trust import account
from boardgames.games.wiz_duels.notation import KEEP, LETTERS, faces_of, placement_of, spell_in, spread_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import title
from boardgames.games.wiz_duels.state import CHOOSES, LEADS, SEATS, Duel, LeadsShown, Line, Rerolled, Revealed, Rolled
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Spot


class DuelTeacher(Teacher[Duel]):
    rules: WizDuels
    effort = Effort(look=100, looks=1_000, mistake=0.05)

    def foresee(self, view: Duel, plan: Sequence[Move]) -> list[Step[Duel]]:
        """What a placement does depends on the dice behind the divider, so nothing can be foreseen."""
        return [Step(view.seat, move, view, view, ()) for move in plan]

    def reason(self, steps: Sequence[Step[Duel]]) -> str:
        view, move = steps[0].before, steps[0].move
        if view.phase in CHOOSES:
            return (
                "keeps dice that beat an average throw"
                if move == KEEP
                else "throws again the dice that are worth least"
            )
        if len(self.rules.legal_moves(view)) == 1:
            return "this roll can be placed in only one way"
        if view.phase in LEADS:
            return "shows the dice whose being known costs you least"
        return self._from_habits(view, move) if self.rules.level.is_classic else self._from_dice(view, move)

    def _from_dice(self, view: Duel, move: Move) -> str:
        own, shown = spread_of(move, self.rules.level.columns), self.rules.lead_of(view, opponent(view.seat))
        spell, reasons = spell_in(move), []
        if blocked := [LETTERS[column] for column, die in enumerate(own.defence) if die and shown.attack[column]]:
            reasons.append(f"blocks the attack on {listed(blocked)}")
        is_straight = not self.rules.spell(spell).shift
        if is_straight and any(own.attack) and any(shown.defence) and not any(map(min, own.attack, shown.defence)):
            reasons.append("aims past every defence on show")
        if spell:
            reasons.append(f"casts {title(spell)}")
        return listed(reasons) or "does best against the dice that your rival is likely to hide"

    def _from_habits(self, view: Duel, move: Move) -> str:
        """From the rounds already revealed, which are all that the bot goes by."""
        (attacked, defended), costs = account(self.rules.level, view).forecast, self.rules.level.column_damage
        attacks_by_habit, defends_by_habit = proven_habits(self.rules.level, view)
        placement = placement_of(move)
        aims = defended and _takes_the_best(placement.attack, attack_values(costs, defended))
        guards = attacked and _takes_the_best(placement.defence, defence_values(costs, attacked))
        answers = []
        if aims and defends_by_habit:
            answers.append("attacks the usual gaps")
        if guards and attacks_by_habit:
            answers.append("blocks the likeliest attacks")
        if answers:
            return listed(answers)
        if attacks_by_habit or defends_by_habit:
            return "stays unpredictable, in case your rival's habit is a bait"
        if aims or guards:
            return "plays a hunch, which may be only chance"
        return "stays unpredictable, as your rival shows no habit to answer"

    def drawback(self, played: Sequence[Step[Duel]], better: Sequence[Step[Duel]]) -> str:
        view, move = played[0].before, played[0].move
        if view.phase in CHOOSES:
            return "throws good dice away" if set(faces_of(move)) - set(faces_of(better[0].move)) else "keeps weak dice"
        if view.phase in LEADS:
            return "shows dice that are easy to answer"
        shown = self.rules.lead_of(view, opponent(view.seat))
        own, other = (spread_of(plan[0].move, self.rules.level.columns) for plan in (played, better))
        wasted = [at for at, die in enumerate(shown.defence) if die and own.attack[at] and not other.attack[at]]
        missed = [at for at, die in enumerate(shown.attack) if die and other.defence[at] and not own.defence[at]]
        faults = (("attacks into the defence on", wasted), ("lets through the attack on", missed))
        if words := listed([f"{fault} {listed([LETTERS[at] for at in where])}" for fault, where in faults if where]):
            return words
        if (spell := spell_in(move)) != (wanted := spell_in(better[0].move)):
            return f"spends {title(spell)} for too little" if spell else f"holds {title(wanted)} back"
        return ""

    def misfortune(self, steps: Sequence[Step[Duel]], seat: Seat) -> str:
        events = [event for step in steps for event in step.events]
        for event in events:
            if isinstance(event, Revealed):
                taken, dealt = (max(0, event.exchange.losses[whose - 1]) for whose in (seat, opponent(seat)))
                return f"against dice that you could not see, you took {taken} and dealt {dealt}"
        if any(isinstance(event, LeadsShown) for event in events):
            return "your rival's lead fell badly for your dice"
        if any(isinstance(event, Rolled | Rerolled) and event.seat == seat for event in events):
            return "your dice came up weak"
        return "your rival's dice came up strong"

    def subject(self, step: Step[Duel]) -> str:
        return "" if step.before.phase in CHOOSES else "the marked die"

    def instruction(self, step: Step[Duel]) -> str:
        if step.before.phase in CHOOSES:
            count = len(faces_of(step.move))
            return f"Throw {counted(count, 'die', 'dice')} again." if count else "Keep them all."
        rows = zip(("Attack on", "Defend"), spread_of(step.move, self.rules.level.columns), strict=True)
        cast = [f"Cast {title(spell)}."] if (spell := spell_in(step.move)) else []
        return " ".join([f"{verb} {self._named(line)}." for verb, line in rows if any(line)] + cast)

    def _named(self, line: Line) -> str:
        numbered = bool(self.rules.level.faces)
        dice = [LETTERS[column] + f" with {strength}" * numbered for column, strength in enumerate(line) if strength]
        return listed(dice, most=len(dice))

    def spots_named(self, name: str) -> Sequence[Spot]:
        """A column's letter means the player's two spaces in it."""
        is_column = name in tuple(LETTERS[: self.rules.level.columns])
        return [Spot(row, LETTERS.index(name)) for row in ROWS] if is_column else []

    def rolls(self, events: Sequence[Event]) -> Iterator[Roll]:
        """Dice count once the divider lifts, and never before. So do those that were thrown again."""
        for event in events:
            if isinstance(event, Revealed):
                for seat, faces, plan in zip(SEATS, event.exchange.rolls, event.exchange.plans, strict=True):
                    yield from (Roll(seat, self.rules.level.sides, face) for face in (*faces, *plan.given_up))


def _takes_the_best(columns: Collection[int], values: Sequence[int]) -> bool:
    return bool(columns) and sum(values[column] for column in columns) == sum(sorted(values)[-len(columns) :])
