"""Levels drawn as text. A capital is a piece, any other sign is terrain, and "Gx" is a grunt on a live grate."""

from boardgames.engine.editing.fields import plain
from boardgames.games.laser_chess.editor.warnings import warnings
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from tests.support.matches import level_of, match_of

ENDLESS = [{"after_round": 99}]
"""A "win" for a board without a command unit."""


def level_drawn(picture, pieces=None, **keys):
    """Ranks end at a line's end or a bar. The extra kinds that it shows are defined for it."""
    rows = [row.split() for row in picture.strip().replace("|", "\n").splitlines()]
    board = ["".join(square[0] if square[0].isupper() else "." for square in row) for row in rows]
    ground = ["".join("." if square[-1].isupper() else square[-1] for square in row) for row in rows]
    kinds = {name: plain(kind) for name, kind in EXTRA_KINDS.items() if kind.letter in "".join(board)}
    for name, changes in (pieces or {}).items():
        kinds[name] = kinds.get(name, {}) | changes
    usual = {"game": "laser-chess", "deployment": "free", "board": board, "ground": ground, "pieces": kinds}
    return usual | ({} if "C" in "".join(board) else {"win": ENDLESS}) | keys


def drawn(picture, moves="", players=None, **keys):
    return match_of(level_drawn(picture, **keys), moves.split(), players)


def rounds(count):
    return "end end " * count


def health(match):
    return {match.state.grid.names[cell]: piece.hp for cell, piece in match.state.pieces.items()}


def moves_from(match, square):
    return {move.removeprefix(square) for move in match.legal_moves() if move.startswith(square)}


def last_events(match):
    return [type(event).__name__ for event in match.steps[-1].events]


def winner(match):
    return match.outcome and match.outcome.winners


def reply(picture, machine="classic", **keys):
    """What the machine plays after the squad passes."""
    match = drawn(picture, "end", ["human", machine], **keys)
    match.advance()
    return " ".join(match.moves[1:])


def warned(picture, **keys):
    return [warning.words for warning in warnings(level_of(level_drawn(picture, **keys)))]
