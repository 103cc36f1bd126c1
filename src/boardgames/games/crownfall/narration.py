"""Events and threats in plain words."""

from collections.abc import Callable

from boardgames.engine.grid import Grid
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.games.crownfall.finish import Threat
from boardgames.games.crownfall.state import Broke, Discarded, Fired, Jammed, Placed, Reshuffled, Struck
from boardgames.games.crownfall.tiles import GUST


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


def warn_of(threat: Threat, opponent_name: str) -> str:
    cards = " + ".join(tile.kind.title for tile, _ in threat.line.plays) or "the movers already laid"
    return f"Careful: {opponent_name} can take your crown with {cards}."
