"""Crownfall positions in a line of text."""

from boardgames.engine.rules import CHANCE
from tests.support.matches import described, match_of


def tiles_of(text):
    """From "1 dash d2 n, 2 tower d7 1": seat, kind and square, then an aim or a durability."""
    tiles = []
    for seat, kind, square, *rest in map(str.split, filter(None, text.split(","))):
        extras = {"durability" if word.isdigit() else "aim": word for word in rest}
        tiles.append({"at": square, "seat": seat, "kind": kind, **extras})
    return tiles


def staged(tiles="", hand="", enemy_hand="", **keys):
    """A level at Player's first placement, with four plays a turn."""
    hands = [hand.split(), enemy_hand.split()]
    return {"game": "crownfall", "tiles": tiles_of(tiles), "opening_hands": hands, "plays": {"1": 4}, **keys}


def played(tiles="", moves=("end",), hand="", **keys):
    return match_of(staged(tiles, hand, **keys), moves)


def layer(match, name):
    """The pieces or the movers as {"d2": "1 lance 2"}."""
    return {square: "{seat} {kind} {durability}".format(**tile) for square, tile in described(match)[name].items()}


def deal(match):
    while match.to_move == CHANCE:
        match.play_chance()
    return match
