"""From a named wizard's habit to its order of the columns."""

from boardgames.engine.rng import Rng
from boardgames.engine.rules import opponent
from boardgames.games.wiz_duels.state import Columns, Duel
from boardgames.games.wiz_duels.wizards import Habit, Source


def order_by(habit: Habit, view: Duel, width: int, rng: Rng) -> list[int]:
    played = len(view.history)
    sought, shunned = _last_round(view, habit.seeks), _last_round(view, habit.shuns)

    def distance(column: int) -> int:
        if not habit.starts:
            return 0
        place = (column - habit.step * played) % width
        off_centre = abs(2 * place - width + 1)
        distances = {"left": place, "right": -place, "middle": off_centre, "edges": -off_centre}
        return distances[habit.starts[played % len(habit.starts)]]

    return sorted(rng.shuffled(range(width)), key=lambda at: (at not in sought, at in shunned, distance(at)))


def _last_round(view: Duel, source: Source | None) -> Columns:
    if not (source and view.history):
        return ()
    seat = view.seat if source.startswith("own") else opponent(view.seat)
    return view.history[-1].placements[seat - 1][source.endswith("defences")]
