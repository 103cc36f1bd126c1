"""The High Ground's puzzles: an ambush, in which Blue has one round to itself."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any, Final

from msgspec import json

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell, grid_of
from boardgames.engine.puzzles.setter import Draft, Setter, rows_of, squares_of
from boardgames.engine.puzzles.solver import Option, Plan, Solver
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Rules
from boardgames.games.high_ground.classes import EXTRA_CLASSES
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position
from boardgames.games.high_ground.units import BLUE, Kind, attack_damage

_GRID: Final = grid_of(7, 6)
_BLUES: Final = ("soldier", "guard", "scout", "archer", "slinger", "ram", "longbow")
_REDS: Final = ("soldier", "guard", "scout", "archer", "pikeman")
_CAPTAIN: Final = "captain"
_MOST_HIGH: Final = 4


class HighGroundSolver(Solver[Position]):
    """For at most one unit that shoves, and no deadly terrain."""

    rules: HighGround

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self._only_captain = _CAPTAIN in self.rules.level.red.values()
        self._hardest_blow = cache(self._hardest)

    def node(self, state: Position) -> Position:
        return state

    def is_won(self, node: Position) -> bool:
        return node.outcome is not None and node.outcome.winners == (BLUE,)

    def key(self, node: Position) -> Hashable:
        return frozenset((cell, unit.id, unit.hp) for cell, unit in node.units.items()), node.ready, node.active

    def options(self, node: Position) -> Iterator[Option[Position]]:
        rules, notation, terrain, units = self.rules, self.rules.notation, self.rules.terrain, node.units
        quarry, may_be_shoved = self._quarry(node), any(units[cell].kind.shove for cell in cells_of(node.ready))
        harms = {
            cell: max(self._hardest_blow(units[cell].kind, cell, units[at].kind, at, may_be_shoved) for at in quarry)
            for cell in cells_of(node.ready)
        }
        to_spare = sum(harms.values()) - sum(units[cell].hp for cell in quarry)
        for cell in cells_of(rules.commandable(node) if to_spare >= 0 else 0):
            unit = units[cell]
            for stop in cells_of(rules.stops(node, cell)):
                walk = (notation.move(cell, stop),) if stop != cell else ()
                for target in cells_of(terrain.strikes(stop, unit.kind) & node.red):
                    damage = attack_damage(unit.kind, terrain.heights[stop], units[target].kind, terrain.covers[target])
                    moves, harm = (*walk, notation.attack(stop, target)), damage if target in quarry else 0
                    is_hopeful = unit.kind.shove or harms[cell] - min(harm, units[target].hp) <= to_spare
                    appeal = 1 + (harm * harm if harm else damage) + 20 * (damage >= units[target].hp)
                    after = self._after(node, moves) if is_hopeful else None
                    yield Option(moves, (unit.id, stop, units[target].id), appeal, after)
                if harms[cell] <= to_spare:
                    moves = (*walk, notation.waits[stop])
                    yield Option(moves, None, 1, self._after(node, moves))

    def _after(self, state: Position, moves: Plan) -> Position | None:
        for move in moves:
            state = self.rules.apply(state, move)[0]
        return state if state.outcome is None or self.is_won(state) else None

    def _quarry(self, state: Position) -> list[Cell]:
        reds = cells_of(state.red)
        return [cell for cell in reds if not self._only_captain or state.units[cell].kind.name == _CAPTAIN]

    def _hardest(self, kind: Kind, cell: Cell, victim: Kind, target: Cell, may_be_shoved: bool) -> int:
        """Were nobody in the way."""
        terrain = self.rules.terrain
        places = (target, *terrain.open_neighbours[target]) if may_be_shoved and not kind.shove else (target,)
        return max(
            (
                attack_damage(kind, terrain.heights[stand], victim, terrain.covers[place])
                + kind.shove * self._deepest_drop(place)
                for place in places
                for stand in cells_of(terrain.stands(place, kind) & terrain.reach(cell, kind, 0).bits)
            ),
            default=0,
        )

    def _deepest_drop(self, cell: Cell) -> int:
        terrain = self.rules.terrain
        return max([0, *(terrain.heights[cell] - terrain.heights[near] for near in terrain.open_neighbours[cell])])


class HighGroundSetter(Setter[HighGround]):
    solver = HighGroundSolver
    budget = 200_000

    def draft(self, rng: Rng, rating: int) -> Draft:
        blues = rng.shuffled(_BLUES)[: 2 if rating < 750 else 3 if rating < 1100 else 4]
        has_captain = rng.below(3) == 0
        reds = [_CAPTAIN] * has_captain + rng.shuffled(_REDS)[: 2 if len(blues) < 4 or has_captain else 3]
        middle = rng.choice(_GRID.cells[22:27])
        near = [cell for cell in rng.shuffled(_GRID.cells) if _GRID.manhattan(cell, middle) <= 1 + (not has_captain)]
        red = dict(zip(near, reds, strict=False))
        round_about = (cell for cell in rng.shuffled(_GRID.cells[:28]) if 2 <= _GRID.manhattan(cell, middle) <= 4)
        blue = dict(zip((cell for cell in round_about if cell not in red), blues, strict=False))
        quarry = "the captain" if has_captain else "every enemy"
        woods = rng.shuffled(_GRID.cells)[: rng.below(6)]
        return {
            "game": "high-ground",
            "description": f"An ambush: Red cannot move. Fell {quarry} this round.",
            "board": rows_of(_GRID, map(str, _hills(rng))),
            "ground": rows_of(_GRID, ("f" if cell in woods else "." for cell in _GRID.cells)),
            "floor": rng.choice(("meadow", "desert", "winter", "autumn", "ashland")),
            "ambush": True,
            "max_rounds": 1,
            "blue": {_GRID.names[cell]: name for cell, name in blue.items()},
            "red": {_GRID.names[cell]: name for cell, name in red.items()},
            "hp": {_GRID.names[cell]: 3 * len(blues) if red[cell] == _CAPTAIN else 3 + rng.below(4) for cell in red},
            "classes": {
                name: json.decode(json.encode(spec)) for name, spec in EXTRA_CLASSES.items() if name in (*blues, *reds)
            },
            "win": [{"gone": _CAPTAIN}] if has_captain else ["standard"],
            "lose": ["standard", {"after_round": 1}],
        }

    def varied(self, draft: Draft, rng: Rng) -> Draft:
        letters, (*others, (_, name)) = squares_of(draft["board"]), rng.shuffled(draft["blue"].items())
        cell = rng.choice([cell for cell in _GRID.cells if letters[cell] != "#"])
        if (square := _GRID.names[cell]) not in draft["blue"] | draft["red"] and rng.below(2):
            return draft | {"blue": dict(others) | {square: name}}
        nudged = int(letters[cell]) + rng.choice((-1, 1))
        letters[cell] = str(min(_MOST_HIGH, abs(nudged)))
        return draft | {"board": rows_of(_GRID, letters)}

    def tightened(self, draft: Draft, rules: HighGround, plans: Sequence[Plan], rng: Rng) -> Iterator[Draft]:
        """An enemy has more health, or rock stands where a unit went."""
        reds, hp = draft["red"], draft["hp"]
        quarry = [square for square in reds if reds[square] == _CAPTAIN] or rng.shuffled(reds)
        for square in quarry:
            if (more := hp[square] + 1 + rng.below(2)) <= rules.kinds[reds[square]].hp:
                yield draft | {"hp": hp | {square: more}}
        letters, taken = squares_of(draft["board"]), rules.start().units
        stops = {rules.notation.read(move).start for plan in plans for move in plan} - taken.keys()
        for cell in rng.shuffled(sorted(stops)) if letters.count("#") < 4 else ():
            if rules.terrain.ground[cell] is None:
                yield draft | {"board": rows_of(_GRID, [*letters[:cell], "#", *letters[cell + 1 :]])}

    def is_worthy(self, rules: HighGround, plans: Sequence[Plan]) -> bool:
        """Every unit has a part."""
        return sum(rules.verb(move) != "move" for move in plans[0]) == len(rules.level.blue)


def _hills(rng: Rng) -> list[int]:
    tops = [(rng.choice(_GRID.cells), 2 + rng.below(_MOST_HIGH - 1)) for _ in range(3)]
    return [max(0, *(height - _GRID.manhattan(cell, top) * 3 // 4 for top, height in tops)) for cell in _GRID.cells]


SETTER: Final = HighGroundSetter()
