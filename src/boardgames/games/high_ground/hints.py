"""Reasons for The High Ground's hints."""

from collections.abc import Sequence

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Step
from boardgames.engine.teacher import Teacher, cell_named
from boardgames.engine.turns import Event
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Deployed, Moved, Position, Waited


class HighGroundTeacher(Teacher[Position]):
    rules: HighGround

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        deeds = [deed for step in steps for event in step.events if (deed := self._deed(event))]
        return ", then ".join(deeds) or "holds the unit's attack back"

    def _deed(self, event: Event) -> str | None:
        names, heights = self.rules.terrain.grid.names, self.rules.terrain.heights
        match event:
            case Deployed(unit, cell):
                return f"fields the {unit.kind.name} on {names[cell]}"
            case Moved(_, _, end) if self.rules.shrine >> end & 1:
                return f"takes the shrine cell {names[end]}"
            case Moved(_, start, end) if heights[end] > heights[start]:
                return f"climbs to height {heights[end]} on {names[end]}"
            case Moved(unit, _, end):
                return f"moves the {unit.kind.name} to {names[end]}"
            case Blow(_, _, victim, cell, damage, is_counter=False):
                target = f"the {victim.kind.name} on {names[cell]}"
                return f"fells {target}" if event.kills else f"hits {target} for {damage}"
            case Waited(unit, cell, has_moved=False):
                if self.rules.shrine >> cell & 1:
                    return f"keeps the {unit.kind.name} on the shrine"
                return f"passes the turn with the {unit.kind.name} on {names[cell]}"
        return None

    def instruction(self, step: Step[Position]) -> str | None:
        match step.events:
            case [Waited(unit, has_moved=True), *_] if len(self.rules.legal_moves(step.before)) == 1:
                return f"With no target there, the {unit.kind.name} is spent."
            case [Waited(unit, cell), *_]:
                return f"Choose Wait for the {unit.kind.name} on {self.rules.terrain.grid.names[cell]}."
        return None

    def spots_named(self, name: str) -> Sequence[Cell]:
        if name == "shrine":
            return self.rules.level.shrine_cells()
        return cell_named(self.rules.terrain.grid, name)
