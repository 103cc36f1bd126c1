"""Reasons for Bean Bandits' hints and reviews, and its dice for the statistics."""

from collections.abc import Iterator, Sequence

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat, Step
from boardgames.engine.teacher import Effort, Roll, Teacher, cell_named
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted, listed
from boardgames.games.bean_bandits.dungeon import spell
from boardgames.games.bean_bandits.events import (
    ChestOpened,
    Drawn,
    Escaped,
    GemReached,
    ItemFound,
    ItemUsed,
    Placed,
    Rolled,
    Stashed,
    StepsChanged,
    TheftTried,
    Trapped,
)
from boardgames.games.bean_bandits.level import ALL_MINIGAMES
from boardgames.games.bean_bandits.manual import room_name
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END, argument
from boardgames.games.bean_bandits.state import Phase, Position

_SIDES = {"N": "north", "E": "east", "S": "south", "W": "west"}


class BanditTeacher(Teacher[Position]):
    rules: BanditMoves
    effort = Effort(look=100, looks=8_000, mistake=0.05)

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        deeds = [deed for step in steps for deed in self._deeds(step)]
        return ", then ".join(deeds[-2:]) or self._quiet_walk(steps)

    def _quiet_walk(self, steps: Sequence[Step[Position]]) -> str:
        seat = steps[0].seat
        before, after = steps[0].before.bandits[seat - 1], steps[-1].after.bandits[seat - 1]
        square = self.rules.grid.names[after.at]
        if before == after:
            return f"stays on {square}"
        if after.bag:
            return f"carries your {'gem' if after.bag == 1 else 'gems'} to {square}"
        if self.rules.dungeon.openings(steps[-1].after.tiles, after.at) and steps[-1].after.treasures_left:
            return f"walks to {square}, ready to explore"
        return f"walks to {square}"

    def _deeds(self, step: Step[Position]) -> Iterator[str]:
        """It stops short of any roll or draw: what those bring, nobody knows yet."""
        names, state = self.rules.grid.names, step.after
        if step.before.phase is Phase.PICK:
            yield f"picks the {room_name(argument(step.move))}"
        for event in step.events:
            match event:
                case ItemUsed(_, item):
                    yield f"uses the {item}"
                case ChestOpened(_, cell):
                    yield f"opens the chest on {names[cell]}"
                case StepsChanged(_, cell, steps) if steps > 0:
                    yield f"gains {counted(steps, 'step')} on {names[cell]}"
                case Placed(cell):
                    ways_on = len(self.rules.dungeon.openings(state.tiles, cell))
                    yield f"leaves the room {counted(ways_on, 'door')} into the dark"
                case GemReached(_, cell, taken=True):
                    yield f"takes the gem on {names[cell]}"
                case Stashed(_, gems):
                    yield f"stashes {counted(gems, 'gem')} at home"
                case Escaped():
                    yield "escapes"
        if state.phase is Phase.THEFT:
            yield f"tries to steal a gem on {names[state.target]}"
        elif state.phase is Phase.DRAW:
            chance = self.rules.special_chance(state, step.seat)
            odds = f"{'an' if str(chance)[0] == '8' or chance in (11, 18) else 'a'} {chance}% chance of a gem or trap"
            yield f"explores {names[state.target]}" + f", with {odds}" * bool(chance)

    def drawback(self, played: Sequence[Step[Position]], better: Sequence[Step[Position]]) -> str:
        if words := self.bad_end(played):
            return words
        last = played[-1]
        for event in (event for step in played for event in step.events):
            if isinstance(event, Trapped):
                return f"walks into the trap on {self.rules.grid.names[event.cell]}"
        if last.move == END and last.before.steps:
            return f"stops with {counted(last.before.steps, 'step')} to spare"
        return self.shortfall(played, better)

    def misfortune(self, steps: Sequence[Step[Position]], seat: Seat) -> str:
        """A theft or a find tells more than the roll that comes after it."""
        events = sorted((event for step in steps for event in step.events), key=lambda event: isinstance(event, Rolled))
        told = (self._stroke(event, seat) for event in events)
        return next(filter(None, told), "the order of play went against you")

    def _stroke(self, event: Event, seat: Seat) -> str:
        def who(other: Seat) -> str:
            return "you" if other == seat else "a rival"

        match event:
            case TheftTried(thief, victim, face, succeeded):
                return f"{who(thief)} rolled {face}, and {'robbed' if succeeded else 'failed to rob'} {who(victim)}"
            case Drawn(bandit, cell, kind):
                return f"{who(bandit)} found the {room_name(kind)} on {self.rules.grid.names[cell]}"
            case ItemFound(bandit, item):
                return f"{who(bandit)} found the {item}"
            case Rolled(bandit, face):
                return f"{who(bandit)} rolled {face}"
        return ""

    def plans_ahead(self, state: Position) -> bool:
        return True

    def subject(self, step: Step[Position]) -> str:
        return next((f"your {event.item}" for event in step.events if isinstance(event, ItemUsed)), "")

    def is_attack(self, step: Step[Position]) -> bool:
        is_aimed = any(isinstance(event, ItemUsed) and event.target != event.seat for event in step.events)
        return is_aimed or step.after.phase is Phase.THEFT

    def instruction(self, step: Step[Position]) -> str:
        if step.before.phase is Phase.PICK:
            return f"Pick the {room_name(argument(step.move))}."
        for event in step.events:
            if isinstance(event, ItemUsed):
                whom = "your own bandit" if event.target == event.seat else "the bandit"
                square = self.rules.grid.names[step.before.bandits[event.target - 1].at]
                return f"Drag the {event.item} onto {whom} on {square}."
            if isinstance(event, Placed):
                return f"Lay it with doors {listed([_SIDES[side] for side in spell(event.tile.doors)])}."
        return "End the turn." if step.move == END else f"Step to {argument(step.move)}."

    def spots_named(self, name: str) -> Sequence[Cell]:
        return cell_named(self.rules.grid, name)

    def contests(self) -> Sequence[str]:
        return ALL_MINIGAMES

    def rolls(self, events: Sequence[Event]) -> Iterator[Roll]:
        for event in events:
            match event:
                case Rolled(seat, face) | TheftTried(seat, _, face):
                    yield Roll(seat, self.rules.level.die, face)
