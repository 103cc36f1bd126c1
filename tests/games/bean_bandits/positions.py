"""Short ways to a Bean Bandits position."""

from msgspec.structs import replace

from boardgames.engine.bitboards import bits_of
from boardgames.games.bean_bandits.dungeon import Tile, doors_of
from boardgames.games.bean_bandits.state import Bandit
from tests.support.matches import match_of

NO_DECK = dict.fromkeys(("corner", "hall", "t", "cross"), 0)


def opened(*moves, seats=2, players=None, **level):
    """A match whose first round is in seat order."""
    order = "order " + " ".join(map(str, range(1, seats + 1)))
    return match_of({"game": "bean-bandits", **level}, [order, *moves], players or ["human"] * seats)


def position(bandits, tiles=None, gems=(), state=None, players=None, **level):
    """Round 3, before seat 1's roll. A bandit is (square, bag, stash, count), a tile "kind DOORS"."""
    match = opened(seats=len(bandits), players=players, **level)
    cells, dungeon = match.rules.grid.by_name, match.rules.dungeon
    laid = dict(match.state.tiles)
    for square, text in (tiles or {}).items():
        laid[cells[square]] = Tile(text.split()[0], doors_of(text.split()[1]))
    match.state = replace(
        match.state,
        bandits=tuple(Bandit(cells[square], *numbers) for square, *numbers in bandits),
        tiles=laid,
        frontier=bits_of(there for cell in laid for there in dungeon.openings(laid, cell)),
        gems=bits_of(cells[square] for square in gems),
        **{"round": 3, **(state or {})},
    )
    return match


def after(match, *moves):
    """Plays the moves, and describes the position."""
    match.replay(moves)
    return match.rules.describe(match.state)


def bandit(at, bag=0, stash=0, count=0):
    return {"at": at, "bag": bag, "stash": stash, "count": count}
