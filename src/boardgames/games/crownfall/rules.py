"""The rules of Crownfall: cards, turns and the end of the game. What tiles do is in `movement`."""

from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.movement import fire, nearest_attacker, next_firing, place
from boardgames.games.crownfall.notation import DISCARD, DRAW, END, check_spelling, discard_move
from boardgames.games.crownfall.state import (
    EVENT_TYPES,
    Board,
    Broke,
    Cards,
    Discarded,
    Drew,
    Phase,
    Position,
    Reshuffled,
    Struck,
    TurnBegan,
    without,
)
from boardgames.games.crownfall.terrain import terrain_of
from boardgames.games.crownfall.tiles import CROWN, ENEMY, KINDS, PLAYER, SEATS, Kind, Mover, Piece, Tile

PLACEMENT: Final = (Phase.PLAYER_PLACEMENT, Phase.ENEMY_PLACEMENT)
MOVEMENT: Final = (Phase.PLAYER_MOVEMENT, Phase.ENEMY_MOVEMENT)
_TO_MOVE: Final = {Phase.DRAW: CHANCE, Phase.PLAYER_PLACEMENT: PLAYER, Phase.ENEMY_PLACEMENT: ENEMY}


class Crownfall(Rules[Position]):
    level: CrownLevel
    event_types = EVENT_TYPES

    def __init__(self, level: CrownLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.terrain = terrain_of(level)

    def start(self) -> Position:
        terrain, level = self.terrain, self.level
        board = Board({cell: Piece(seat, CROWN, level.durability) for seat, cell in terrain.crowns.items()}, ())
        for spec in level.tiles:
            cell = terrain.grid.by_name[spec.at]
            tile = self.new_tile(spec.seat, KINDS[spec.kind], cell, spec.aim or "")
            board = place(terrain, board, replace(tile, durability=spec.durability), cell, [])
        decks = [sorted(name for name, copies in level.deck(seat).items() for _ in range(copies)) for seat in SEATS]
        hands = level.opening_hands or ((), ())
        state = Position(Phase.DRAW, 1, board, (Cards(tuple(decks[0]), hands[0]), Cards(tuple(decks[1]), hands[1])))
        return replace(self._begin_turn(state, []), phase=Phase.PLAYER_PLACEMENT) if level.opening_hands else state

    def kind_named(self, name: str) -> Kind:
        return CROWN if name == CROWN.name else KINDS[name]

    def new_tile(self, seat: Seat, kind: Kind, cell: Cell, aim: str = "") -> Tile:
        return self.terrain.fan(seat, kind, cell)[aim] if aim else Piece(seat, kind, self.level.durability)

    def to_move(self, state: Position) -> Seat | None:
        return _TO_MOVE.get(state.phase)

    def round(self, state: Position) -> int:
        return (state.turn + 1) // 2

    def legal_moves(self, state: Position) -> list[Move]:
        if state.phase not in PLACEMENT:
            return []
        moves, seat, pieces = [END], state.seat, state.board.pieces
        if state.plays_left:
            for name in dict.fromkeys(state.cards_of(seat).hand):
                moves.append(discard_move(KINDS[name]))
                if KINDS[name].role == "mover":
                    moves += self.terrain.mover_moves[name]
                else:
                    moves += [move for cell, move in self.terrain.piece_moves[seat, name].items() if cell not in pieces]
        return moves

    # Draw.

    def _drawer(self, state: Position) -> Seat | None:
        """Who draws next. A level with large hands may leave a seat with nothing to draw."""
        for seat, cards in enumerate(state.cards, start=1):
            if len(cards.hand) < self.level.hand and (cards.deck or cards.graveyard):
                return seat
        return None

    def roll(self, state: Position, rng: Rng) -> Move:
        seat = self._drawer(state)
        assert seat
        return f"{DRAW} {seat} {rng.choice(state.cards_of(seat).deck)}"

    def is_possible(self, state: Position, move: Move) -> bool:
        seat, (verb, *words) = self._drawer(state), move.split()
        return seat is not None and verb == DRAW and words[0] == str(seat) and words[1] in state.cards_of(seat).deck

    def _draw(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, number, name = move.split()
        seat = int(number)
        cards = state.cards_of(seat)
        events.append(Drew(seat, KINDS[name]))
        return _with_cards(state, seat, Cards(without(cards.deck, name), (*cards.hand, name), cards.graveyard))

    def _deck_is_empty(self, state: Position) -> bool:
        seat = self._drawer(state)
        return seat is not None and not state.cards_of(seat).deck

    def _reshuffle(self, state: Position, events: list[Event]) -> Position:
        seat = self._drawer(state)
        assert seat
        cards = state.cards_of(seat)
        events.append(Reshuffled(seat, len(cards.graveyard)))
        return _with_cards(state, seat, Cards(tuple(sorted(cards.graveyard)), cards.hand))

    def _dealt_for_player(self, state: Position) -> bool:
        return state.seat == PLAYER and not self._drawer(state)

    def _dealt_for_enemy(self, state: Position) -> bool:
        return state.seat == ENEMY and not self._drawer(state)

    def _begin_turn(self, state: Position, events: list[Event]) -> Position:
        plays = self.level.plays_on(state.turn)
        events.append(TurnBegan(state.seat, state.turn, plays))
        return replace(state, plays_left=plays)

    # Placement.

    def _place(self, state: Position, move: Move, events: list[Event]) -> Position:
        name, square, *aim = move.split()
        cell, caused = self.terrain.grid.by_name[square], list[Event]()
        board = place(self.terrain, state.board, self.new_tile(state.seat, KINDS[name], cell, *aim), cell, caused)
        events += caused
        return _bury(_spend(replace(state, board=board), name), caused)

    def _discard(self, state: Position, move: Move, events: list[Event]) -> Position:
        name = move.split()[1]
        events.append(Discarded(state.seat, KINDS[name]))
        return _to_graveyard(_spend(state, name), state.seat, name)

    # Movement.

    def _has_viable_mover(self, state: Position) -> bool:
        return next_firing(state.board, state.seat) is not None

    def _fire_oldest(self, state: Position, events: list[Event]) -> Position:
        firing, caused = next_firing(state.board, state.seat), list[Event]()
        assert firing
        board = fire(self.terrain, state.board, firing, caused)
        events += caused
        return _bury(replace(state, board=board), caused)

    def _crown_is_struck(self, state: Position) -> bool:
        return state.board.crown_taken

    def _crown_the_winner(self, state: Position, events: list[Event]) -> Position:
        strike = events[-1]
        assert isinstance(strike, Struck)
        reason = f"A {strike.striker.kind.title} struck the crown on {self.terrain.grid.names[strike.target]}."
        return replace(state, plays_left=0, outcome=Outcome((state.seat,), reason))

    def _is_last_turn(self, state: Position) -> bool:
        return state.turn == self.level.max_turns

    def _decide_at_limit(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, plays_left=0, outcome=self.outcome_at_limit(state.board))

    def _next_turn(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, turn=state.turn + 1, plays_left=0)

    turns = TurnMachine(
        On(Phase.DRAW, DRAW, do=_draw),
        When(Phase.DRAW, _deck_is_empty, do=_reshuffle),
        When(Phase.DRAW, _dealt_for_player, do=_begin_turn, to=Phase.PLAYER_PLACEMENT),
        When(Phase.DRAW, _dealt_for_enemy, do=_begin_turn, to=Phase.ENEMY_PLACEMENT),
        On(PLACEMENT, "place", do=_place),
        On(PLACEMENT, DISCARD, do=_discard),
        On(Phase.PLAYER_PLACEMENT, END, to=Phase.PLAYER_MOVEMENT),
        On(Phase.ENEMY_PLACEMENT, END, to=Phase.ENEMY_MOVEMENT),
        When(MOVEMENT, _crown_is_struck, do=_crown_the_winner, to=Phase.GAME_END),
        When(MOVEMENT, _has_viable_mover, do=_fire_oldest),
        When(MOVEMENT, _is_last_turn, do=_decide_at_limit, to=Phase.GAME_END),
        When(MOVEMENT, always, do=_next_turn, to=Phase.DRAW),
    )

    def outcome_at_limit(self, board: Board) -> Outcome:
        turns = counted(self.level.max_turns, "turn")
        if self.level.at_limit == "loss":
            return Outcome((ENEMY,), f"The crown still stands after {turns}.")
        player, enemy = (nearest_attacker(self.terrain, board, seat) for seat in SEATS)
        if player == enemy:
            return Outcome((PLAYER,), f"No crown fell in {turns} and neither side was nearer, so the starter wins.")
        reason = f"No crown fell in {turns}, so the attacker nearest the opposing crown wins."
        return Outcome((PLAYER if player < enemy else ENEMY,), reason)

    # Moves and positions in words.

    def verb(self, move: Move) -> str:
        word = move.partition(" ")[0]
        return "place" if word in KINDS else word

    def parse(self, text: str) -> Move:
        check_spelling(text)
        return text

    def objection(self, state: Position, move: Move) -> str:
        verb, words = self.verb(move), move.split()
        if state.phase is Phase.DRAW:
            if verb != DRAW or words[1] != str(self._drawer(state)):
                return f"seat {self._drawer(state)} must draw a card first"
            return f"there is no {words[2].title()} left in seat {words[1]}'s deck"
        if verb == DRAW:
            return "no card is to be drawn now"
        if not state.plays_left:
            return "there are no plays left this turn; end it, or take one back"
        name = words[1] if verb == DISCARD else words[0]
        if name not in state.cards_of(state.seat).hand:
            return f"there is no {name.title()} in {GAME.seat_names[state.seat - 1]}'s hand"
        square, grid = words[1], self.terrain.grid
        if square not in grid.by_name:
            return f"the square {square} is off the board; use a1 to {grid.names[-1]}"
        if grid.by_name[square] in self.terrain.pillars:
            return f"the pillar on {square} takes no tile"
        if grid.by_name[square] not in self.terrain.zones[state.seat]:
            return f"the square {square} is outside your zone; only movers go anywhere"
        return f"the square {square} already holds a piece"

    def describe(self, state: Position) -> dict[str, Any]:
        names, board = self.terrain.grid.names, state.board
        pieces = [(cell, piece) for cell, piece in sorted(board.pieces.items()) if piece.kind is not CROWN]
        return {
            "phase": state.phase.name.title().replace("_", ""),
            "turn": state.turn,
            "plays_left": state.plays_left,
            "pieces": {names[cell]: _describe_tile(piece) for cell, piece in pieces},
            "movers": {names[mover.cell]: _describe_tile(mover) for mover in board.movers},
            "aims": {names[mover.cell]: mover.aim for mover in board.movers},
            "firing_order": [[names[mover.cell] for mover in board.movers_of(seat)] for seat in SEATS],
            "hands": [sorted(cards.hand) for cards in state.cards],
            "decks": [list(cards.deck) for cards in state.cards],
            "graveyards": [sorted(cards.graveyard) for cards in state.cards],
        }


def _describe_tile(tile: Piece | Mover) -> dict[str, Any]:
    return {"seat": tile.seat, "kind": tile.kind.name, "durability": tile.durability}


def _with_cards(state: Position, seat: Seat, cards: Cards) -> Position:
    return replace(state, cards=(cards, state.cards[1]) if seat == PLAYER else (state.cards[0], cards))


def _spend(state: Position, name: str) -> Position:
    """Uses up one play and one card of the hand."""
    cards = state.cards_of(state.seat)
    state = _with_cards(state, state.seat, replace(cards, hand=without(cards.hand, name)))
    return replace(state, plays_left=state.plays_left - 1)


def _to_graveyard(state: Position, seat: Seat, name: str) -> Position:
    cards = state.cards_of(seat)
    return _with_cards(state, seat, replace(cards, graveyard=(*cards.graveyard, name)))


def _bury(state: Position, events: list[Event]) -> Position:
    for event in events:
        if isinstance(event, Broke):
            state = _to_graveyard(state, event.tile.seat, event.tile.kind.name)
    return state
