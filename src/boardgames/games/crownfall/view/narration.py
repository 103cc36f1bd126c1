"""Events and threats in plain words."""

from collections.abc import Callable

from boardgames.engine.grid import Grid
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.crownfall.bots.crown_search import Threat
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.state import Broke, Discarded, Fired, Jammed, Placed, Position, Reshuffled, Struck
from boardgames.games.crownfall.tiles import GUST, KINDS, Kind
from boardgames.games.crownfall.view.forecast import Forecast


def narrate(event: Event, grid: Grid, name_of: Callable[[Seat], str]) -> str | None:
    match event:
        case Placed(tile, cell):
            return f"{name_of(tile.seat)} plays a {tile.kind.title} on {grid.names[cell]}."
        case Discarded(seat, kind):
            return f"{name_of(seat)} discards a {kind.title}."
        case Fired(mover, piece, stop) if stop != mover.cell:
            verb = "blows" if mover.kind is GUST else "carries"
            return f"{mover.kind.title} {verb} the {piece.kind.title} to {grid.names[stop]}."
        case Jammed(mover):
            return f"The {mover.kind.title} on {grid.names[mover.cell]} is jammed."
        case Struck(striker, _, victim, target):
            return f"{striker.kind.title} strikes the {victim.kind.title} on {grid.names[target]}."
        case Broke(tile, cell):
            return f"{name_of(tile.seat)}'s {tile.kind.title} on {grid.names[cell]} breaks."
        case Reshuffled(seat):
            return f"{name_of(seat)} reshuffles the graveyard."
    return None


def advise_aim(kind: Kind, coming: Forecast, is_threatened: bool) -> str:
    if coming.winning_strike:
        return f"This way takes the crown! Click to lay the {kind.title}."
    if is_threatened:
        return f"Aim the {kind.title} and click. This way leaves your crown in danger."
    if coming.replaced:
        return f"Aim the {kind.title} and click. It breaks the {coming.replaced.kind.title} lying there."
    return f"Aim the {kind.title}: point, then click. Esc takes it back."


def advise(level: CrownLevel, state: Position) -> str:
    """What to do next, with no card in the hand and neither crown about to fall."""
    if level.is_puzzle and state.turn == level.max_turns and not state.plays_left:
        return "That does not take the crown. Undo, and try another way."
    if not state.plays_left:
        return "No plays left. End your turn to set the tiles moving, or undo."
    if level.is_puzzle:
        return level.description or "Take the crown. Drag cards onto the board."
    holds_attacker = any(KINDS[name].role == "attacker" for name in state.cards_of(state.seat).hand)
    if holds_attacker and not state.board.attackers_of(state.seat):
        return "Only an attacker can take the crown: drag one into your zone."
    return "Drag a card to the board or your graveyard. Any card is one play."


def warn_of(threat: Threat, opponent_name: str) -> str:
    cards = " + ".join(tile.kind.title for tile, _ in threat.line.plays) or "the movers already laid"
    return f"Careful: {opponent_name} can take your crown with {cards}."
