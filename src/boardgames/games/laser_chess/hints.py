"""Reasons for Laser Chess's hints and reviews."""

from collections.abc import Sequence

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Step
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.world import GroundChanged
from boardgames.engine.teacher import Effort, Teacher, cell_named
from boardgames.engine.wording import counted, listed
from boardgames.games.laser_chess.bots.forecast import Forecast, forecast
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.pieces import NEUTRAL, SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Attacked, Hit, Hurt, Moved, Phase, Position, Pushed


class LaserTeacher(Teacher[Position]):
    rules: LaserChess
    effort = Effort(look=5_000, looks=250, mistake=0.15)

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        events = [event for step in steps for event in step.events]
        harm = [e for e in events if isinstance(e, Hit | Hurt) and e.victim.seat != steps[0].seat]
        moves = [event for event in events if isinstance(event, Moved)]
        shove = "pull" if all(event.is_pull for event in events if isinstance(event, Pushed)) else "push"
        harm = [hit for hit in harm if hit.victim.seat != NEUTRAL] or harm
        deeds = [self._gain(steps, moves), self._harm(harm, shove)]
        if any(deeds):
            return ", and ".join(filter(None, deeds))
        if not moves:
            return "keeps every piece where it is"
        return self._danger_avoided(steps) or f"brings the {moves[0].piece.kind.title} to {self._name(moves[0].end)}"

    def _harm(self, hits: list[Hit | Hurt], shove: str) -> str:
        kills = [hit for hit in hits if hit.destroys]
        victims = {hit.victim.id: f"the {hit.victim.kind.title} on {self._name(hit.cell)}" for hit in kills or hits}
        causes = {hit.cause if isinstance(hit, Hurt) else "shot" for hit in kills or hits}
        means = (
            " with a blast" if causes == {"blast"} else f" with a {shove}" if causes <= {"fall", "collision"} else ""
        )
        return f"{'destroys' if kills else 'damages'} {listed(list(victims.values()), most=2)}{means}" if hits else ""

    def _gain(self, steps: Sequence[Step[Position]], moves: list[Moved]) -> str:
        """What the plan does for the level's own goals."""
        scenario, before, after = self.rules.scenario, steps[0].before, steps[-1].after
        if steps[0].seat != SQUAD or not scenario.level.has_goals:
            return ""
        if after.outcome and SQUAD in after.outcome.winners:
            return "wins the game"
        changes = (event for step in steps for event in step.events if isinstance(event, GroundChanged))
        newly_open = after.deck.open & ~before.deck.open
        if opened := [self._name(event.cell) for event in changes if newly_open >> event.cell & 1]:
            return f"opens {listed(opened, most=2)}"
        places = (goal for goal, seat in scenario.aims if seat == SQUAD and goal.cells)
        return next(filter(None, (self._progress(goal, after, moves) for goal in places)), "")

    def _progress(self, goal: Goal, after: Position, moves: list[Moved]) -> str:
        scenario = self.rules.scenario
        if goal.test == "hold" and scenario.is_holding(after, goal):
            return "holds the goal"
        for move in moves:
            way = after.deck.moves_to[move.piece.kind, goal.cells]
            if scenario.is_one(move.piece, goal.who) and way.get(move.end, len(way)) < way.get(move.start, 0):
                return f"brings the {move.piece.kind.title} {'nearer' if way[move.end] else 'to'} its goal"
        return ""

    def _danger_avoided(self, steps: Sequence[Step[Position]]) -> str | None:
        last = steps[-1]
        if last.seat != SQUAD:
            return None
        positions = steps[0].before, _before_the_end(steps)
        idle, planned = forecasts = [forecast(self.rules, state) for state in positions]
        if idle.machine_wins and not planned.machine_wins:
            return "stops the machine from winning on its next turn"
        would_take, takes = map(_damage_to_squad, positions, forecasts)
        return f"dodges {would_take - takes} damage from the machine's reply" if would_take > takes else None

    def drawback(self, played: Sequence[Step[Position]], better: Sequence[Step[Position]]) -> str:
        if (words := self.bad_end(played)) or played[0].seat != SQUAD:
            return words
        positions = _before_the_end(played), _before_the_end(better)
        came, avoided = forecasts = [forecast(self.rules, each) for each in positions]
        if came.machine_wins and not avoided.machine_wins:
            return "lets the machine win on its next turn"
        if self.is_wasteful(played, better):
            return f"loses {listed(self._losses(played), most=2)} to the machine's reply"
        takes, would_take = map(_damage_to_squad, positions, forecasts)
        if takes > would_take:
            return f"takes {takes - would_take} more damage from the machine's reply"
        shots, could_fire = (sum(map(self.is_attack, plan)) for plan in (played, better))
        if shots < could_fire:
            return f"leaves {counted(could_fire - shots, 'shot')} unfired"
        return self.shortfall(played, better)

    def is_wasteful(self, played: Sequence[Step[Position]], better: Sequence[Step[Position]]) -> bool:
        return played[0].seat == SQUAD and len(self._losses(played)) > len(self._losses(better))

    def _losses(self, steps: Sequence[Step[Position]]) -> list[str]:
        """The squad's pieces that the machine's reply would destroy."""
        state = _before_the_end(steps)
        fallen = (cell for cell in sorted(forecast(self.rules, state).fallen) if state.squad >> cell & 1)
        return [f"the {state.pieces[cell].kind.title} on {self._name(cell)}" for cell in fallen]

    def plans_ahead(self, state: Position) -> bool:
        return True

    def subject(self, step: Step[Position]) -> str:
        match step.events:
            case [Moved(piece, cell) | Attacked(piece, cell), *_] if step.move != END:
                return f"the {piece.kind.title} on {self._name(cell)}"
        return ""

    def is_attack(self, step: Step[Position]) -> bool:
        return any(isinstance(event, Attacked) for event in step.events)

    def instruction(self, step: Step[Position]) -> str | None:
        if step.move != END:
            return None
        return "Start the battle." if step.before.phase is Phase.DEPLOY else "End the turn."

    def spots_named(self, name: str) -> Sequence[Cell]:
        return cell_named(self.rules.grid, name)

    def _name(self, cell: Cell) -> str:
        return self.rules.grid.names[cell]


def _before_the_end(steps: Sequence[Step[Position]]) -> Position:
    return steps[-1].before if steps[-1].move == END else steps[-1].after


def _damage_to_squad(state: Position, future: Forecast) -> int:
    return sum(damage for cell, damage in future.damage.items() if state.squad >> cell & 1)
