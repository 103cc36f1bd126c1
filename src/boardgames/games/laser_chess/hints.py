"""Reasons for Laser Chess's hints."""

from collections.abc import Sequence

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Step
from boardgames.engine.teacher import Teacher, cell_named
from boardgames.engine.wording import listed
from boardgames.games.laser_chess.bots.forecast import forecast
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Hit, Moved, Position


class LaserTeacher(Teacher[Position]):
    rules: LaserChess

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        events = [event for step in steps for event in step.events]
        hits = [event for event in events if isinstance(event, Hit)]
        if kills := [_victim(hit) for hit in hits if hit.destroys]:
            return f"destroys {listed(kills, most=2)}"
        if hits:
            return f"damages {listed([_victim(hit) for hit in hits], most=2)}"
        moves = [event for event in events if isinstance(event, Moved)]
        if not moves:
            return "keeps every piece where it is"
        return self._danger_avoided(steps) or f"brings the {moves[0].piece.kind.title} to {GRID.names[moves[0].end]}"

    def _danger_avoided(self, steps: Sequence[Step[Position]]) -> str | None:
        last = steps[-1]
        if last.seat != SQUAD:
            return None
        positions = steps[0].before, last.before if last.move == END else last.after
        idle, planned = (forecast(self.rules, state) for state in positions)
        if idle.machine_wins and not planned.machine_wins:
            return "stops the machine from winning on its next turn"
        spared = idle.damage.total() - planned.damage.total()
        return f"dodges {spared} damage from the machine's reply" if spared > 0 else None

    def instruction(self, step: Step[Position]) -> str | None:
        return "End the turn." if step.move == END else None

    def spots_named(self, name: str) -> Sequence[Cell]:
        return cell_named(GRID, name)


def _victim(hit: Hit) -> str:
    name = hit.victim.kind.title
    return f"the {name} on {GRID.names[hit.cell]}"
