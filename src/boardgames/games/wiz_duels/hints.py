"""Reasons for Wiz-Duels' hints, and its dice for the statistics."""

from collections.abc import Iterator, Sequence

from boardgames.engine.rules import Move, Step
from boardgames.engine.teacher import Roll, Teacher
from boardgames.engine.turns import Event
from boardgames.engine.wording import listed
from boardgames.games.wiz_duels.bots.prediction import forecast, proven_habits
from boardgames.games.wiz_duels.notation import LETTERS, letters, placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Columns, Duel, Revealed
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Spot


class DuelTeacher(Teacher[Duel]):
    rules: WizDuels

    def foresee(self, view: Duel, plan: Sequence[Move]) -> list[Step[Duel]]:
        """What a placement does depends on the dice behind the divider, so nothing can be foreseen."""
        return [Step(view.seat, move, view, view, ()) for move in plan]

    def reason(self, steps: Sequence[Step[Duel]]) -> str:
        """From the rounds already revealed, which are all that the bot goes by."""
        if len(self.rules.legal_moves(steps[0].before)) == 1:
            return "this roll can be placed in only one way"
        attacked, defended = forecast(self.rules.level, steps[0].before)
        attacks_by_habit, defends_by_habit = proven_habits(self.rules.level, steps[0].before)
        placement = placement_of(steps[0].move)
        aims, guards = placement.attack and defended, placement.defence and attacked
        answers = []
        if aims and defends_by_habit:
            answers.append("attacks the usual gaps")
        if guards and attacks_by_habit:
            answers.append("blocks the likeliest attacks")
        if answers:
            return listed(answers)
        if aims or guards:
            return "plays a hunch, which may be only chance"
        return "stays unpredictable, as your rival shows no habit to answer"

    def instruction(self, step: Step[Duel]) -> str:
        attack, defence = placement_of(step.move)
        return " ".join(f"{verb} {_named(row)}." for verb, row in (("Attack on", attack), ("Defend", defence)) if row)

    def spots_named(self, name: str) -> Sequence[Spot]:
        """A column's letter means the player's two spaces in it."""
        is_column = name in tuple(LETTERS[: self.rules.level.columns])
        return [Spot(row, LETTERS.index(name)) for row in ROWS] if is_column else []

    def rolls(self, events: Sequence[Event]) -> Iterator[Roll]:
        """Dice count once the divider lifts, and never before."""
        for event in events:
            if isinstance(event, Revealed):
                for seat, faces in zip(SEATS, event.exchange.rolls, strict=True):
                    yield from (Roll(seat, self.rules.level.sides, face) for face in faces)


def _named(columns: Columns) -> str:
    return listed(letters(columns), most=len(columns))
