"""A position as a bot file gets it: plain data, and the positions that could follow."""

from functools import cached_property
from typing import Any, Literal

from boardgames.engine.errors import IllegalMove
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat


class Turn:
    """Built from one seat's view alone, so no amount of looking ahead can find a secret or the next roll."""

    def __init__(self, rules: Rules[Any], view: Any, seat: Seat, rng: Rng) -> None:
        self.seat = seat
        """The bot's own, also in the turns that follow."""
        self.rng = rng
        self._rules = rules
        self._view = view

    def __repr__(self) -> str:
        return f"Turn(game={self.game!r}, seat={self.seat}, to_move={self.to_move!r}, state={self.state})"

    @property
    def game(self) -> str:
        return self._rules.level.game

    @cached_property
    def state(self) -> dict[str, Any]:
        return self._rules.describe(self._view)

    @cached_property
    def legal(self) -> list[Move]:
        """The moves of the seat to move, in string order. Empty for chance and at the end."""
        return sorted(self._rules.legal_moves(self._view)) if self._rules.to_move(self._view) else []

    @property
    def to_move(self) -> Seat | Literal["chance"] | None:
        """None at the end. To this seat, a secret that is about to be revealed is chance too."""
        return self._rules.to_move(self._view) or (None if self.winners is not None else "chance")

    @property
    def winners(self) -> list[Seat] | None:
        """None until the end, and empty for a draw."""
        outcome = self._rules.outcome(self._view)
        return list(outcome.winners) if outcome else None

    def after(self, move: Move) -> "Turn":
        """The turn that this move, a seat's or chance's, would lead to. Raises `MoveError`."""
        if self._rules.to_move(self._view) is None and self.winners is None:
            raise IllegalMove("what happens next depends on a secret; sample() makes one up")
        return self._at(self._rules.foresee(self._view, self._rules.check(self._view, move)))

    def sample(self) -> "Turn":
        """One way that chance could go, made up with `rng`, until a seat must move or the game ends."""
        rules, turn = self._rules, self
        while turn.to_move == "chance":
            view = turn._view
            is_roll = rules.to_move(view) == CHANCE
            turn = self._at(rules.foresee(view, rules.roll(view, self.rng)) if is_roll else rules.guess(view, self.rng))
        return turn

    def _at(self, view: Any) -> "Turn":
        return Turn(self._rules, view, self.seat, self.rng)
