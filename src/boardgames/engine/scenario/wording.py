"""Goals and a scenario's events in a player's words."""

import re
from collections.abc import Sequence
from typing import Any

from boardgames.engine.bitboards import cells_of
from boardgames.engine.scenario.goals import Goal
from boardgames.engine.scenario.world import Arrived, GroundActed, GroundChanged, Said, World
from boardgames.engine.turns import Event
from boardgames.engine.wording import capitalised, counted

_MOST_SQUARES_NAMED = 3
_PLURAL = re.compile(r"[^aisu]s$|\bmen$|(?:bow|pike|spear|horse|watch|guards|swords)men$")
"""As in "riders" and "pikemen", but not "boss", "atlas" or "walrus"."""


class GoalWords:
    def __init__(self, world: World[Any], tags: Sequence[str]) -> None:
        self._world = world
        self._tags = tags

    def order(self, goal: Goal) -> str:
        """What seat 1 must do, as in "get the envoy to d8"."""
        if goal.text:
            return goal.text
        match goal.test:
            case "standard":
                return self._world.standard_words(1)
            case "after_round":
                return f"last until round {goal.count} ends"
            case "gone":
                return f"destroy {self._every(goal.who)}"
            case "fallen":
                return f"destroy {self._some(goal.who, goal.count)}"
            case "reach":
                return f"get {self._some(goal.who, goal.count)} to {self._place(goal)}"
            case "hold":
                holders = "" if self._world.sides.get(goal.who) == 1 else f" with {self._some(goal.who)}"
                return f"hold {self._place(goal)}{holders} for {counted(goal.count, 'round')}"
            case "all":
                return ", and ".join(map(self.order, goal.parts))
        return self._ban(goal.parts[0])

    def _ban(self, goal: Goal) -> str:
        match "own words" if goal.text else goal.test:
            case "after_round":
                return f"win before round {goal.count} ends"
            case "gone":
                return f"keep {self._some(goal.who)} in play"
            case "fallen" if goal.count == 1:
                is_single = self._tags.count(goal.who) == 1
                return f"keep the {goal.who} in play" if is_single else f"let {self._none(goal.who)} fall"
            case "fallen":
                return f"let fewer than {self._some(goal.who, goal.count)} fall"
            case "reach" if goal.count == 1:
                return f"keep {self._every(goal.who)} off {self._place(goal)}"
            case "not":
                return self.order(goal.parts[0])
        return f"do not let this happen: {self.fact(goal)}"

    def fact(self, goal: Goal) -> str:
        """What happens, as in "the envoy falls"."""
        if goal.text:
            return goal.text
        some, s = self._some(goal.who, goal.count), "s" if goal.count == 1 and self._takes_is(goal.who) else ""
        match goal.test:
            case "standard":
                return self._world.standard_words(2) if goal.seat == 2 else "the usual goal is met"
            case "after_round":
                return f"round {goal.count} ends"
            case "gone":
                return f"{some} fall{s}" if self._tags.count(goal.who) == 1 else f"{self._none(goal.who)} is left"
            case "fallen":
                return f"{some} fall{s}"
            case "reach":
                return f"{some} reach{s and 'es'} {self._place(goal)}"
            case "hold":
                holds = "holds" if self._takes_is(goal.who) else "hold"
                return f"{self._some(goal.who)} {holds} {self._place(goal)} for {counted(goal.count, 'round')}"
            case "all":
                return ", and ".join(map(self.fact, goal.parts))
        return self._denial(goal.parts[0])

    def _denial(self, goal: Goal) -> str:
        """Facts never say "you", since either seat may read them."""
        match "own words" if goal.text else goal.test:
            case "after_round":
                return f"round {goal.count} has not ended"
            case "gone":
                return f"{self._some(goal.who)} {'is' if self._takes_is(goal.who) else 'are'} in play"
            case "fallen" if goal.count == 1:
                return f"{self._none(goal.who)} has fallen"
            case "fallen":
                return f"fewer than {self._some(goal.who, goal.count)} have fallen"
            case "reach" if goal.count == 1:
                return f"{self._none(goal.who)} is on {self._place(goal)}"
            case "not":
                return self.fact(goal.parts[0])
        return f"this is not so: {self.fact(goal)}"

    def reason(self, goal: Goal) -> str:
        """Why the game ended."""
        if goal.text:
            return f"{'Goal met' if goal.seat == 1 else 'Lost'}: {goal.text.rstrip('.')}."
        if goal.seat == 1 and (goal.parts or goal.test == "after_round"):
            return f"Goal met: {self.order(goal)}."
        if goal.test == "after_round":
            return f"Time ran out when round {goal.count} ended."
        return capitalised(self.fact(goal)) + "."

    def narrate(self, event: Event) -> str | None:
        """For the log. None for an event that is not a scenario's."""
        names, title = self._world.grid.names, self._world.title_of
        match event:
            case Said(words, speaker):
                return f"{capitalised(title(speaker))}: {words}" if speaker else words
            case Arrived(cell, _, kind):
                return f"{capitalised(_a(title(kind)))} arrives on {names[cell]}."
            case GroundChanged(cell, symbol):
                spec = self._world.terrain.get(symbol)
                return f"The ground on {names[cell]} is now {f'{spec.name}' if spec else 'clear'}."
            case GroundActed(cell, symbol, kind, _, change, hp):
                what = "destroys" if not hp else f"gives {change} to" if change > 0 else f"takes {-change} from"
                return f"The {self._world.terrain[symbol].name} {what} the {title(kind)} on {names[cell]}."
        return None

    def _noun(self, who: str) -> str:
        return f"{who} {self._world.piece_noun}" if who in self._world.sides else self._world.title_of(who)

    def _is_plural(self, who: str) -> bool:
        return bool(_PLURAL.search(self._noun(who)))

    def _takes_is(self, who: str) -> bool:
        """Of `_some` one of them: "one of the riders is", but "the supplies are"."""
        return self._tags.count(who) != 1 or not self._is_plural(who)

    def _some(self, who: str, count: int = 1) -> str:
        if self._is_plural(who) and self._tags.count(who) != 1:
            return f"{count if count > 1 else 'one'} of the {self._noun(who)}"
        if count > 1:
            return f"{count} {self._noun(who) if self._is_plural(who) else _plural(self._noun(who))}"
        return f"the {who}" if self._tags.count(who) == 1 else _a(self._noun(who))

    def _every(self, who: str) -> str:
        if self._tags.count(who) == 1:
            return f"the {who}"
        return f"{'all the' if self._is_plural(who) else 'every'} {self._noun(who)}"

    def _none(self, who: str) -> str:
        return f"{'none of the' if self._is_plural(who) else 'no'} {self._noun(who)}"

    def _place(self, goal: Goal) -> str:
        names = [self._world.grid.names[cell] for cell in cells_of(goal.cells)]
        if len(names) > _MOST_SQUARES_NAMED:
            return "the marked squares"
        joint = " or " if goal.test == "reach" and goal.count < len(names) else " and "
        return joint.join(filter(None, (", ".join(names[:-1]), names[-1])))


def _plural(noun: str) -> str:
    for ending, plural in ((r"(?<!hu)(?<!sha)man$", "men"), (r"(?<=[^aeiou])y$", "ies"), (r"(s|x|z|ch|sh)$", r"\1es")):
        if re.search(ending, noun):
            return re.sub(ending, plural, noun)
    return noun + "s"


def _a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
