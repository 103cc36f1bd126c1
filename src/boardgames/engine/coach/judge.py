"""Verdicts on single moves and rolls.

A move's verdict comes from the seat's view, the moves that it made and a fixed generator. The seed, the secrets and the
rest of the game never reach it.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import fsum
from typing import Any, Final

from boardgames.engine.coach.findings import Chances, Moment, percent, with_chance
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Step
from boardgames.engine.search.model import Model
from boardgames.engine.search.tree import Tree
from boardgames.engine.teacher import Teacher

_SEARCH: Final = 3
"""Looks for finding the best plan."""
_WEIGHINGS: Final = ((1, 0.3), (1, 0.6), (2, 0.7), (4, 0.85), (8, 1.0))
"""More looks at both plans, and how much of a mistake the gap must then be. Most moves are cleared by the first."""
_LEAST_LOSS: Final = 0.015
_ALIKE: Final = 0.03
"""A sacrifice must gain this much to be no waste."""
_OTHER_ROLLS: Final = 6
_LONGEST_ROLL: Final = 50
"""Chance moves in a row."""

ModelMaker = Callable[[Any, Any, Rng], Model[Any, Any]]


class Judge:
    def __init__(self, new_model: ModelMaker, teacher: Teacher[Any]) -> None:
        self.rules: Rules[Any] = teacher.rules
        self.teacher, self.effort = teacher, teacher.effort
        self.looks = 0.0
        """The work done so far. A search that overran its budget counts in full."""
        self._new_model = new_model
        self._searched = cache(self._search)

    def chances(self, view: Any) -> Chances:
        """If the seat to move plays its best."""
        return self._searched(view)[1] if self.rules.to_move(view) else self._look(self._model(view, "look"), view)

    def suspicion(self, view: Any, played: Sequence[Move]) -> float | None:
        """What the moves seem to lose at first sight. None only where `mistake` would find nothing."""
        better = self._best_plan(view)
        if _first_difference(played, better) is None:
            return None
        kept, left = self._weighed(view, better, played, _WEIGHINGS[:1])
        is_open = self._is_mistake(kept, left, _WEIGHINGS[0][1])
        is_waste = self.teacher.is_wasteful(*(self.teacher.foresee(view, plan) for plan in (played, better)))
        return kept - left if is_open or is_waste else None

    def mistake(self, index: int, view: Any, played: Sequence[Move]) -> Moment | None:
        """What was wrong with the moves that a seat made from this view, if anything was."""
        seat = self.rules.to_move(view)
        assert seat, "only a player's moves can be judged"
        better = self._best_plan(view)
        if (same := _first_difference(played, better)) is None:
            return None
        teacher, (kept, left) = self.teacher, self._weighed(view, better, played, _WEIGHINGS)
        theirs, ours = (teacher.foresee(view, plan) for plan in (played, better))
        if self._is_mistake(kept, left):
            cost = f"That gives a chance of {percent(kept)}, not {percent(left)}."
        elif left - kept < _ALIKE and teacher.is_wasteful(theirs, ours):
            cost = "This time it hardly changed the chances."
        else:
            return None
        drawback = teacher.drawback(theirs, ours)
        why = f"The move played {drawback}. " * bool(drawback) + f"Better: {teacher.reason(ours[same:])}. {cost}"
        return Moment(index + same, seat, tuple(played[same:]), tuple(better[same:]), max(0, kept - left), why, kept)

    def luck(self, rolls: Sequence[Step[Any]], is_roll: Callable[[Any], bool]) -> list[float]:
        """What a run of chance's moves gave each seat, beside what else might have come. For a game without secrets."""
        model = self._model(rolls[0].before, "luck")
        others = [self._look(model, self._rolled(model, is_roll)) for _ in range(_OTHER_ROLLS)]
        came = self._look(model, rolls[-1].after, _OTHER_ROLLS // 2)
        return [chance - usual for chance, usual in zip(came, _mean(others), strict=True)]

    def _best_plan(self, view: Any) -> list[Move]:
        """As long as a decision is, though the model's candidates may be shorter."""
        plan: list[Move] = []
        state = view
        while not plan or self.teacher.goes_on(view, state):
            moves, _, state = self._searched(state)
            plan += moves
        return plan

    def _search(self, view: Any) -> tuple[list[Move], Chances, Any]:
        """The best moves, the chances with them, and where they lead."""
        model = self._model(view, "search")
        tree = self._grow(Tree(model), model, _SEARCH)
        best, seat = tree.verdicts()[0], self.rules.to_move(view) or CHANCE
        return best.moves, with_chance(tree.chances(), seat, best.chance), model.after_moves(view, best.moves)

    def _weighed(
        self, view: Any, better: Sequence[Move], played: Sequence[Move], weighings: Sequence[tuple[int, float]]
    ) -> tuple[float, float]:
        """The chance that each leaves, known the more closely the more it looks like a mistake.

        The trials are new ones: those that chose the better plan are the ones in which it happened to do well.
        """
        model, seat = self._model(view, "weighing"), self.rules.to_move(view) or CHANCE
        ends = [model.after_moves(view, plan) for plan in (better, played)]
        if ends[0] == ends[1]:
            return (self.chances(view)[seat - 1],) * 2
        trees = [(Tree(model, end), model.result(end)) for end in ends]
        for looks, share in weighings:
            kept, left = ((result or self._grow(tree, model, looks).chances())[seat - 1] for tree, result in trees)
            if not self._is_mistake(kept, left, share):
                break
        return kept, left

    def _is_mistake(self, kept: float, left: float, share: float = 1) -> bool:
        """Far ahead or far behind, the same slip moves the chance less."""
        openness = (kept + left) * (2 - kept - left)
        return kept - left >= share * max(_LEAST_LOSS, self.effort.mistake * openness)

    def _model(self, view: Any, purpose: str) -> Model[Any, Any]:
        return self._new_model(self.rules, view, Rng("coach", purpose))

    def _grow(self, tree: Tree[Any, Any], model: Model[Any, Any], looks: int) -> Tree[Any, Any]:
        tree.grow(looks * self.effort.look)
        self.looks += looks - model.budget.left / self.effort.look
        return tree

    def _look(self, model: Model[Any, Any], state: Any, looks: int = 1) -> Chances:
        if result := model.result(state):
            return result
        model.budget.left, trials = looks * self.effort.look, []
        while not model.budget.spent:
            model.budget.charge()
            trials.append(model.trial(state))
        self.looks += looks - model.budget.left / self.effort.look
        return _mean(trials)

    def _rolled(self, model: Model[Any, Any], is_roll: Callable[[Any], bool]) -> Any:
        state = model.view
        for _ in range(_LONGEST_ROLL):
            if not is_roll(state):
                break
            state = self.rules.apply(state, self.rules.roll(state, model.rng))[0]
        return state


def _first_difference(played: Sequence[Move], better: Sequence[Move]) -> int | None:
    return next((at for at, (one, other) in enumerate(zip(played, better, strict=False)) if one != other), None)


def _mean(samples: Sequence[Chances]) -> Chances:
    return [fsum(seats) / len(samples) for seats in zip(*samples, strict=True)]
