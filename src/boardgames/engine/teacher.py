"""What hints, tutorials, the coach and statistics need to know about one game. Each game's `hints.py` fills it in."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import Any, Final, Generic, NamedTuple

from boardgames.engine.catalog import GameInfo
from boardgames.engine.grid import Cell, Grid
from boardgames.engine.rules import CHANCE, Move, Rules, Seat, Step
from boardgames.engine.turns import Event, S
from boardgames.engine.wording import listed

_MOST_REPLIES: Final = 1000


class Roll(NamedTuple):
    seat: Seat
    sides: int
    face: int


class Effort(NamedTuple):
    """What the coach may spend on a review, and how fine a verdict that allows."""

    look: int
    """The work of one look at a position, in the unit of the game's `Model`."""
    looks: int
    """For a whole review."""
    mistake: float
    """The least loss of winning chance that counts as one, in an even game."""


class Teacher(Generic[S]):
    effort = Effort(look=3_000, looks=400, mistake=0.15)
    """This suits the random play-outs of a game with no model of its own."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def foresee(self, view: S, plan: Sequence[Move]) -> list[Step[S]]:
        """What a plan would do. It is given a seat's view, so it cannot tell more than that seat may know."""
        steps = []
        for move in plan:
            after, events = self.rules.apply(view, move)
            steps.append(Step(self.rules.to_move(view) or CHANCE, move, view, after, events))
            view = after
        return steps

    def reason(self, steps: Sequence[Step[S]]) -> str:
        """What is good about a foreseen plan, as in "destroys the drone on c3"."""
        outcome = self.rules.outcome(steps[-1].after)
        return "wins the game" if outcome and steps[0].seat in outcome.winners else "the strongest bot would play this"

    def drawback(self, played: Sequence[Step[S]], better: Sequence[Step[S]]) -> str:
        """What is wrong with the plan played and not the other, as in "leaves the crown in reach". May be empty."""
        rules, seat, after = self.rules, played[0].seat, played[-1].after
        if not rules.has_secrets and rules.to_move(after) != seat:
            for reply in islice(rules.legal_moves(after), _MOST_REPLIES):
                if (end := rules.outcome(rules.apply(after, reply)[0])) and end.winners and seat not in end.winners:
                    return f"lets {reply} win at once"
        return self.bad_end(played)

    def bad_end(self, played: Sequence[Step[S]]) -> str:
        """The drawback of a plan that ends the game without winning it. Otherwise empty."""
        if (outcome := self.rules.outcome(played[-1].after)) and played[0].seat not in outcome.winners:
            return "loses the game" if outcome.winners else "settles for a draw"
        return ""

    def is_wasteful(self, played: Sequence[Step[S]], better: Sequence[Step[S]]) -> bool:
        """Whether the plan played throws away something that a player cares for, even in a game that is won anyway."""
        return False

    def shortfall(self, played: Sequence[Step[S]], better: Sequence[Step[S]]) -> str:
        """A drawback for when there is no plainer one."""
        reason = self.reason(played)
        return f"{reason} too, but leaves a worse position" if reason == self.reason(better) else f"only {reason}"

    def misfortune(self, steps: Sequence[Step[S]], seat: Seat) -> str:
        """What chance, or a secret that came out, did to a seat in these steps of a game."""
        rolls = [step.move for step in steps if step.seat == CHANCE]
        return "it turned on what was hidden" if self.rules.has_secrets else f"chance played {listed(rolls, most=2)}"

    def plans_ahead(self, state: S) -> bool:
        """Whether a move here belongs with the same seat's move just before it, so that they are judged as one."""
        return False

    def goes_on(self, start: S, state: S) -> bool:
        """Whether a decision that began at `start` is still being played."""
        rules = self.rules
        is_same_turn = rules.to_move(state) == rules.to_move(start) and rules.round(state) == rules.round(start)
        return is_same_turn and self.plans_ahead(state)

    def subject(self, step: Step[S]) -> str:
        """The piece or card that a foreseen move is made with, which is all that a hint tells at first.

        Empty where that would be no help, as when the seat has only one piece.
        """
        return "the marked piece"

    def is_attack(self, step: Step[S]) -> bool:
        """Whether a foreseen move strikes at the last spot of its arrow, rather than going there."""
        return False

    def instruction(self, step: Step[S]) -> str | None:
        """A sentence for a foreseen move whose lines in the log would not say how to play it."""
        return None

    def spots_named(self, name: str) -> Sequence[Hashable]:
        """The scene's spots that a tutorial means by a name such as "d4". Empty if there is no such place."""
        return ()

    def contests(self) -> Sequence[str]:
        """The minigames that a tutorial may have the player practise."""
        return ()

    def rolls(self, events: Sequence[Event]) -> Iterable[Roll]:
        """The dice that these events show to everybody."""
        return ()


def teacher_of(game: GameInfo, rules: Rules[S]) -> Teacher[S]:
    teacher: Teacher[Any] = game.teacher.load()(rules) if game.teacher else Teacher(rules)
    return teacher


def cell_named(grid: Grid, name: str) -> list[Cell]:
    return [grid.by_name[name]] if name in grid.by_name else []
