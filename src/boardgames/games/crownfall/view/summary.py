"""How a match went: each side is pictured by its crown."""

from collections import Counter

from boardgames.engine.wording import counted
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Placed, Position, Struck
from boardgames.games.crownfall.tiles import SEATS
from boardgames.games.crownfall.view.board_art import sprite_of
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary, events_of, leader


def summary(stage: Stage[Position, Crownfall]) -> Summary:
    tiles = [event.tile for event in events_of(stage, Placed)]
    strikes = Counter(event.striker.seat for event in events_of(stage, Struck))
    standings, facts = [], []
    for seat, crown in zip(SEATS, ("crown-1", "crown"), strict=True):
        laid = Counter(tile.kind.name for tile in tiles if tile.seat == seat)
        words = f"{counted(laid.total(), 'tile')} laid, {counted(strikes[seat], 'strike')}"
        standings.append(Standing(seat, sprite_of(crown), words))
        if (best := leader(laid)) and best[1] > 1:
            facts.append(f"{stage.seat_name(seat)}'s favourite tile: {best[0].title()}, laid {best[1]} times.")
    return Summary(standings, facts)
