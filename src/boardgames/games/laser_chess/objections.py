"""Why a move is refused, in a player's words."""

from boardgames.engine.grid import KNIGHT, Cell
from boardgames.engine.rules import Move, Seat
from boardgames.games.laser_chess.lines import pattern_of
from boardgames.games.laser_chess.pieces import NEUTRAL
from boardgames.games.laser_chess.state import MOST_PLACINGS, Phase, Position


def objection(state: Position, move: Move, seat: Seat | None) -> str:
    start, end = state.arena.notation.squares_of(move)
    piece, names = state.pieces.get(start), state.grid.names
    if piece is None:
        return f"there is no piece on {names[start]}"
    the_piece = f"the {piece.kind.title} on {names[start]}"
    if piece.seat != seat:
        return f"{the_piece} belongs to {'neither' if piece.seat == NEUTRAL else 'the other'} side"
    if state.phase is Phase.DEPLOY:
        return _why_no_place(state, move, the_piece)
    if state.attacked >> start & 1:
        return f"{the_piece} has attacked, so it is done for this turn"
    if "-" not in move:
        return f"{the_piece} {_why_no_attack(state, start, end, at_all=move.endswith('*'))}"
    if state.moved >> start & 1:
        return f"{the_piece} has already moved this turn"
    return _why_no_way(state, start, end) or f"{the_piece} cannot reach {names[end]}"


def _why_no_place(state: Position, move: Move, the_piece: str) -> str:
    start, end = state.arena.notation.squares_of(move)
    if "-" not in move:
        return "nobody fires until the squad is placed and the battle has started"
    if not state.arena.zone >> start & 1:
        return f"{the_piece} has to start where it is"
    if state.placings == MOST_PLACINGS:
        return f"deployment allows {MOST_PLACINGS} moves; start the battle"
    return f"{the_piece} is there already" if end == start else f"{state.grid.names[end]} is outside the landing zone"


def _why_no_way(state: Position, start: Cell, end: Cell) -> str:
    kind, deck, names = state.pieces[start].kind, state.deck, state.grid.names
    if end in state.pieces:
        return f"{names[end]} is occupied"
    if not deck.terrain[end].is_open:
        return f"no piece can enter the {deck.terrain[end].name} on {names[end]}"
    if deck.moves[kind].path(start, end, 0):
        return f"a piece blocks the way to {names[end]}"
    way = pattern_of(kind.move_lines, state.grid).path(start, end, 0)
    for cell in way:
        if not deck.terrain[cell].is_open:
            return f"the {deck.terrain[cell].name} on {names[cell]} blocks the way to {names[end]}"
    if way and kind.move_lines.directions != KNIGHT:
        steps = sum(deck.terrain[cell].cost or 1 for cell in way)
        return f"the way to {names[end]} takes {steps} steps, and the {kind.title} has {kind.move_lines.reach}"
    return ""


def _why_no_attack(state: Position, start: Cell, end: Cell, *, at_all: bool) -> str:
    kind, deck, names = state.pieces[start].kind, state.deck, state.grid.names
    if not kind.spec.attack:
        return "has no attack"
    if at_all:
        example = f"{names[start]}x{'f5' if 'f5' in names else 'c3'}"
        return "has no enemy in reach" if kind.hits_all else f"shoots one target; name it, as in {example}"
    if kind.hits_all and end in state.targets(start):
        return f"attacks all in reach at once; write {names[start]}*"
    if not (state.enemies_of(kind.seat) | state.neutral) >> end & 1:
        return f"has no enemy on {names[end]} to attack"
    if deck.attacks[kind].path(start, end, 0):
        return f"has its line to {names[end]} blocked"
    for cell in pattern_of(kind.attack_lines, state.grid).path(start, end, 0):
        if deck.terrain[cell].shots != "pass":
            return f"has the {deck.terrain[cell].name} on {names[cell]} in its line to {names[end]}"
    return f"does not have {names[end]} in its sights"
