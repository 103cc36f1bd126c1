"""Why a move was refused, in a player's words."""

from typing import Final

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.bean_bandits.dungeon import spell
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import argument, use_of
from boardgames.games.bean_bandits.state import Phase, Position

_AWAITED: Final = {
    Phase.STEP: "the bandit must step or end the turn",
    Phase.ROTATE: "the drawn room's doors must be chosen first",
    Phase.PICK: "one of the offered rooms must be picked first",
    Phase.ITEM: "an item must be drawn first",
    Phase.ORDER: "the order of the first round must be drawn first",
    Phase.ROLL: "the die must be rolled first",
    Phase.DRAW: "a room must be drawn first",
    Phase.THEFT: "the die must be rolled for the theft first",
    Phase.MINIGAME: "a minigame must be chosen first",
    Phase.RANK: "the minigame must be ranked first",
}


def objection(rules: BanditMoves, state: Position, move: Move) -> str:
    rest = argument(move)
    match state.phase, rules.verb(move):
        case Phase.STEP, "step":
            cell = rules.grid.by_name.get(rest)
            return f"{rest} is off the board" if cell is None else why_no_step(rules, state, cell)
        case Phase.ROTATE, "doors":
            choices = " or ".join(map(spell, rules.rotations(state)))
            return f"a door must face {rules.grid.names[state.bandit.at]}, so this {state.drawn} can have {choices}"
        case Phase.ROLL | Phase.THEFT, "roll":
            return f"the die shows 1 to {rules.level.die}"
        case Phase.STEP, "use":
            return _why_no_use(rules, state, move)
        case Phase.PICK, "pick":
            return f"pick {' or '.join(state.offered)}"
        case Phase.ITEM, "item":
            return f"the {rest} is never found on this level"
        case Phase.DRAW, "draw":
            return _why_no_draw(state, rest)
        case Phase.MINIGAME, "minigame":
            return f"the next minigame is one of {', '.join(rules.minigames_left(state))}"
        case (Phase.ORDER, "order") | (Phase.RANK, "rank"):
            return f"name each seat from 1 to {rules.seats} once"
    return _AWAITED[state.phase]


def why_no_step(rules: BanditMoves, state: Position, cell: Cell) -> str:
    at = state.bandit.at
    here, there = rules.grid.names[at], rules.grid.names[cell]
    if cell in rules.dungeon.rock:
        return f"there is solid rock on {there}"
    side = rules.dungeon.side_facing(at, cell)
    if not side:
        return f"the bandit is already on {here}" if cell == at else f"{there} is not next to {here}"
    if not state.tiles[at].doors & side:
        return f"the room on {here} has no door towards {there}"
    if cell in state.tiles:
        return f"the room on {there} has no door facing {here}"
    return "both decks are empty, so no more rooms can be revealed"


def _why_no_use(rules: BanditMoves, state: Position, move: Move) -> str:
    name, rival = use_of(move)
    if name not in state.bandit.items:
        return f"the bandit holds no {name}"
    if rival and rival > rules.seats:
        return f"there is no seat {rival}"
    return rules.item_bar(state, name, rival or state.seat) or f'write it as "use {name}"'


def _why_no_draw(state: Position, kind: str) -> str:
    if state.offered and (kind in state.offered or kind in state.special_deck):
        return "the rooms to choose among are of different kinds, from the normal deck"
    if kind in state.deck:
        return "a special room is certain here"
    if kind in state.special_deck:
        return "round 1 draws from the normal deck" if state.round == 1 else "there is no chance of a special room here"
    return f"no {kind} tile is left to draw"
