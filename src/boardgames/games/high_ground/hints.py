"""Reasons for The High Ground's hints and reviews."""

from collections.abc import Sequence
from itertools import islice
from typing import Final

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, Step
from boardgames.engine.teacher import Effort, Teacher, cell_named
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.high_ground.bots.aims import Aims
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Deployed, Healed, Moved, Phase, Position, Shoved, Waited
from boardgames.games.high_ground.units import Unit

_MOST_LOOKED_AT: Final = 16
"""Enemies, in finding words for a mistake. A huge army would take too long."""


class HighGroundTeacher(Teacher[Position]):
    rules: HighGround
    effort = Effort(look=14_000, looks=600, mistake=0.12)

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        deeds = [deed for step in steps for event in step.events if (deed := self._deed(step.before, event))]
        return ", then ".join(deeds) or "holds the unit's attack back"

    def _deed(self, state: Position, event: Event) -> str | None:
        names = self.rules.terrain.grid.names
        match event:
            case Deployed(unit, cell):
                return f"fields {self._mention(unit)} on {names[cell]}"
            case Moved(unit, start, end):
                return self._for_a_goal(state, unit, start, end) or self._for_the_ground(state, unit, start, end)
            case Blow(_, _, victim, cell, damage, is_counter=False):
                target = f"{self._mention(victim)} on {names[cell]}"
                return f"fells {target}" if event.kills else f"hits {target} for {damage}"
            case Shoved(_, start, end, drop, damage):
                if event.kills:
                    return f"shoves it to its end on {names[end]}"
                if damage:
                    return f"shoves it down {drop} for {damage} more"
                shrine = self.rules.shrine_in(state)
                is_ousted = shrine >> start & 1 and not shrine >> end & 1
                return "shoves it off the shrine" if is_ousted else f"shoves it to {names[end]}"
            case Healed(_, _, patient, cell, amount):
                return f"heals {self._mention(patient)} on {names[cell]} by {amount}"
            case Waited(unit, cell, has_moved=False):
                return self._for_staying(state, unit, cell)
        return None

    def _mention(self, unit: Unit) -> str:
        tag = self.rules.scenario.tags.get(unit.id)
        return f"the {tag}" if tag and not unit.kind.person else unit.kind.mention

    def _for_a_goal(self, state: Position, unit: Unit, start: Cell, end: Cell) -> str:
        aims, terrain = Aims(self.rules), self.rules.terrain_in(state)
        square = terrain.grid.names[end]
        if finish := aims.finish_for(unit):
            away = terrain.steps_to(tuple(cells_of(finish)), unit.kind.climb, unit.kind.move)
            if finish >> end & 1:
                return f"brings {self._mention(unit)} to its goal on {square}"
            if end in away and away[end] < away.get(start, 0):
                return f"brings {self._mention(unit)} to {square}, {counted(away[end], 'step')} from its goal"
        if self.rules.shrine_in(state) >> end & 1:
            return f"takes the shrine cell {square}"
        if aims.scoring(state, unit) >> end & 1:
            return f"takes {square}, which is to be held"
        if (self.rules.coming_shrine(state) or 0) >> end & 1:
            return f"takes {square}, where the shrine comes next"
        return ""

    def _for_the_ground(self, state: Position, unit: Unit, start: Cell, end: Cell) -> str:
        terrain = self.rules.terrain_in(state)
        square, height = terrain.grid.names[end], terrain.heights[end]
        here, there = terrain.ground[start], terrain.ground[end]
        if there and terrain.health_on(end) > 0 and unit.hp < unit.kind.hp:
            return f"rests {self._mention(unit)} at the {there.name} on {square}"
        if here and terrain.health_on(start) < 0 <= terrain.health_on(end):
            return f"leaves the {here.name} for {square}"
        if height > terrain.heights[start]:
            farther = f", for range {unit.kind.range_text_at(height)}" if unit.kind.range_per_height else ""
            return f"climbs to height {height} on {square}{farther}"
        if there and there.cover:
            return f"takes cover in the {there.name} on {square}"
        if unit.kind.stops and Aims(self.rules).errand(state, unit).screen >> end & 1:
            return f"bars the enemy's way with {self._mention(unit)} on {square}"
        return f"moves {self._mention(unit)} to {square}"

    def _for_staying(self, state: Position, unit: Unit, cell: Cell) -> str:
        aims, square = Aims(self.rules), self.rules.terrain.grid.names[cell]
        if self.rules.shrine_in(state) >> cell & 1:
            return f"keeps {self._mention(unit)} on the shrine"
        if (aims.scoring(state, unit) | aims.finish_for(unit)) >> cell & 1:
            return f"keeps {self._mention(unit)} on its goal, {square}"
        return f"passes the turn with {self._mention(unit)} on {square}"

    def drawback(self, played: Sequence[Step[Position]], better: Sequence[Step[Position]]) -> str:
        if words := self.bad_end(played):
            return words
        seat, start, after, other = played[0].seat, played[0].before, played[-1].after, better[-1].after
        if start.phase is Phase.DRAFT:
            return self.reason(played)
        attacks, could_attack = (any(map(self.is_attack, plan)) for plan in (played, better))
        blow, other_blow = self._worst_blow(after, seat), self._worst_blow(other, seat)
        if blow and (blow.kills, blow.damage) > ((other_blow.kills, other_blow.damage) if other_blow else (False, 0)):
            fate = "fell it" if blow.kills else f"hit it for {blow.damage}"
            square = self.rules.terrain.grid.names[blow.end]
            striker = self._mention(blow.striker).removeprefix("the ")
            return f"leaves {self._mention(blow.victim)} on {square}, where the enemy's {striker} can {fate}"
        if self.rules.holders(after)[seat - 1] < min(self.rules.holders(state)[seat - 1] for state in (start, other)):
            return "steps off the shrine"
        return "passes up an attack" if could_attack and not attacks else self.shortfall(played, better)

    def _worst_blow(self, state: Position, seat: Seat) -> Blow | None:
        """The hardest that a ready enemy could strike next."""
        rules, terrain = self.rules, self.rules.terrain_in(state)
        blows = (
            rules.fight(state.units[cell], stop, state.units[target], target, state)[0]
            for cell in islice(cells_of(state.enemies_of(seat) & state.ready), _MOST_LOOKED_AT)
            for stop in islice(cells_of(rules.stops(state, cell)), _MOST_LOOKED_AT * 4)
            for target in islice(cells_of(terrain.strikes(stop, state.units[cell].kind) & state.army(seat)), 4)
        )
        return max(blows, key=lambda blow: (blow.kills, blow.damage), default=None)

    def plans_ahead(self, state: Position) -> bool:
        return state.phase is Phase.MOVED

    def subject(self, step: Step[Position]) -> str:
        order = self.rules.notation.read(step.move)
        if order.kind:
            return f"the {order.kind} in the tray"
        return f"{self._mention(step.before.units[order.start])} on {self.rules.terrain.grid.names[order.start]}"

    def is_attack(self, step: Step[Position]) -> bool:
        return self.rules.verb(step.move) == "attack"

    def instruction(self, step: Step[Position]) -> str | None:
        match step.events:
            case [Waited(unit, has_moved=True), *_] if len(self.rules.legal_moves(step.before)) == 1:
                return f"With no target there, {self._mention(unit)} is spent."
            case [Waited(unit, cell), *_]:
                return f"Choose Wait for {self._mention(unit)} on {self.rules.terrain.grid.names[cell]}."
        return None

    def spots_named(self, name: str) -> Sequence[Cell]:
        if name == "shrine":
            return self.rules.level.shrine_cells()
        return cell_named(self.rules.terrain.grid, name)
