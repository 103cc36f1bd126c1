"""The rules of Crownfall: cards, turns and the end of the game. What tiles do is in `movement`."""

from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import capitalised, counted
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.medals import Medals
from boardgames.games.crownfall.movement import fire, nearest_attacker, next_firing, next_shot, place, shoot
from boardgames.games.crownfall.notation import (
    DISCARD,
    DRAW,
    END,
    MULLIGAN,
    PLACE,
    check_spelling,
    discard_move,
    read_play,
    verb_of,
)
from boardgames.games.crownfall.state import (
    EVENT_TYPES,
    Board,
    Broke,
    Cards,
    Discarded,
    Drew,
    Mulliganed,
    Phase,
    Position,
    Reshuffled,
    Struck,
    TurnBegan,
    without,
)
from boardgames.games.crownfall.terrain import terrain_of
from boardgames.games.crownfall.tiles import CROWN, ENEMY, PLAYER, SEATS, Kind, Mover, Piece, Tile

PLACEMENT: Final = (Phase.PLAYER_PLACEMENT, Phase.ENEMY_PLACEMENT)
MOVEMENT: Final = (Phase.PLAYER_MOVEMENT, Phase.ENEMY_MOVEMENT)
_TO_MOVE: Final = {Phase.DRAW: CHANCE, Phase.PLAYER_PLACEMENT: PLAYER, Phase.ENEMY_PLACEMENT: ENEMY}


class Crownfall(Rules[Position]):
    level: CrownLevel
    event_types = EVENT_TYPES

    def __init__(self, level: CrownLevel, seats: int) -> None:
        super().__init__(level, seats)
        self.terrain = terrain_of(level)
        self.kinds = self.terrain.kinds
        self.scenario = Medals(level.bonus, self.terrain.grid, self.kinds) if level.bonus else None

    def start(self) -> Position:
        terrain, level = self.terrain, self.level
        board = Board({cell: Piece(seat, CROWN, level.durability) for seat, cell in terrain.crowns.items()}, ())
        for spec in level.tiles:
            cell = terrain.grid.by_name[spec.at]
            tile = self.new_tile(spec.seat, self.kinds[spec.kind], cell, spec.aim or "")
            board = place(terrain, board, replace(tile, durability=spec.durability), cell, [])
        decks = [sorted(name for name, copies in level.deck(seat).items() for _ in range(copies)) for seat in SEATS]
        hands = level.opening_hands or ((), ())
        cards = Cards(tuple(decks[0]), hands[0]), Cards(tuple(decks[1]), hands[1])
        state = Position(Phase.DRAW, 1, board, cards, mulligans=SEATS if level.mulligan else ())
        state = self.scenario.begin(state) if self.scenario else state
        return replace(self._begin_turn(state, []), phase=Phase.PLAYER_PLACEMENT) if level.opening_hands else state

    def kind_named(self, name: str) -> Kind:
        return CROWN if name == CROWN.name else self.kinds[name]

    def new_tile(self, seat: Seat, kind: Kind, cell: Cell, aim: str = "") -> Tile:
        return self.terrain.fan(seat, kind, cell)[aim] if aim else Piece(seat, kind, self.terrain.fresh(kind))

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
                kind = self.kinds[name]
                moves.append(discard_move(kind))
                if kind.role == "mover":
                    moves += self.terrain.mover_moves[name]
                else:
                    by_cell = self.terrain.piece_moves[name]
                    moves += [by_cell[cell] for cell in self.terrain.entries(pieces, seat, kind) if cell not in pieces]
        if seat in state.mulligans:
            moves.append(MULLIGAN)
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
        seat, (verb, *words) = self._drawer(state), move.split(maxsplit=2)
        return seat is not None and verb == DRAW and words[0] == str(seat) and words[1] in state.cards_of(seat).deck

    def _draw(self, state: Position, move: Move, events: list[Event]) -> Position:
        _, number, name = move.split(maxsplit=2)
        seat = int(number)
        cards = state.cards_of(seat)
        events.append(Drew(seat, self.kinds[name]))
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
        name, square, aim = read_play(move)
        cell, caused = self.terrain.grid.by_name[square], list[Event]()
        tile = self.new_tile(state.seat, self.kinds[name], cell, aim)
        board = place(self.terrain, state.board, tile, cell, caused)
        if self.scenario and isinstance(tile, Piece):
            state = self.scenario.placing(state, tile)
        events += caused
        return _bury(_spend(replace(state, board=board), name), caused)

    def _discard(self, state: Position, move: Move, events: list[Event]) -> Position:
        name = read_play(move)[0]
        events.append(Discarded(state.seat, self.kinds[name]))
        return _to_graveyard(_spend(state, name), state.seat, name)

    def _mulligan(self, state: Position, _move: Move, events: list[Event]) -> Position:
        cards = state.cards_of(state.seat)
        events.append(Mulliganed(state.seat))
        returned = Cards(tuple(sorted(cards.deck + cards.hand)), (), cards.graveyard)
        return _with_cards(_keep_hand(state), state.seat, returned)

    # Movement.

    def _has_viable_mover(self, state: Position) -> bool:
        return next_firing(self.terrain, state.board, state.seat) is not None

    def _fire_oldest(self, state: Position, events: list[Event]) -> Position:
        firing, caused = next_firing(self.terrain, state.board, state.seat), list[Event]()
        assert firing
        board = fire(self.terrain, state.board, firing, caused)
        events += caused
        return _bury(replace(state, board=board), caused)

    def _has_a_shot(self, state: Position) -> bool:
        return self.terrain.has_shooters and next_shot(self.terrain, state.board, state.seat) is not None

    def _shoot(self, state: Position, events: list[Event]) -> Position:
        shot, caused = next_shot(self.terrain, state.board, state.seat), list[Event]()
        assert shot
        board = shoot(self.terrain, state.board, shot, caused)
        events += caused
        return _bury(replace(state, board=board), caused)

    def _crown_is_struck(self, state: Position) -> bool:
        return state.board.crown_taken

    def _crown_the_winner(self, state: Position, events: list[Event]) -> Position:
        strike = events[-1]
        assert isinstance(strike, Struck)
        reason = (
            f"{capitalised(strike.striker.kind.a_title)} struck the crown on {self.terrain.grid.names[strike.target]}."
        )
        return replace(state, plays_left=0, outcome=Outcome((state.seat,), reason))

    def _is_last_turn(self, state: Position) -> bool:
        return state.turn == self.level.max_turns

    def _decide_at_limit(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, plays_left=0, outcome=self.outcome_at_limit(state.board))

    def _next_turn(self, state: Position, events: list[Event]) -> Position:
        if self.scenario and state.seat == ENEMY:
            state = self.scenario.end_round(state, events)
        return replace(_keep_hand(state), turn=state.turn + 1, plays_left=0)

    turns = TurnMachine(
        On(Phase.DRAW, DRAW, do=_draw),
        When(Phase.DRAW, _deck_is_empty, do=_reshuffle),
        When(Phase.DRAW, _dealt_for_player, do=_begin_turn, to=Phase.PLAYER_PLACEMENT),
        When(Phase.DRAW, _dealt_for_enemy, do=_begin_turn, to=Phase.ENEMY_PLACEMENT),
        On(PLACEMENT, MULLIGAN, do=_mulligan, to=Phase.DRAW),
        On(PLACEMENT, PLACE, do=_place),
        On(PLACEMENT, DISCARD, do=_discard),
        On(Phase.PLAYER_PLACEMENT, END, to=Phase.PLAYER_MOVEMENT),
        On(Phase.ENEMY_PLACEMENT, END, to=Phase.ENEMY_MOVEMENT),
        When(MOVEMENT, _crown_is_struck, do=_crown_the_winner, to=Phase.GAME_END),
        When(MOVEMENT, _has_viable_mover, do=_fire_oldest),
        When(MOVEMENT, _has_a_shot, do=_shoot),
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
        return verb_of(move)

    def parse(self, text: str) -> Move:
        check_spelling(text, self.kinds)
        return text

    def objection(self, state: Position, move: Move) -> str:
        verb, words = self.verb(move), move.split(maxsplit=2)
        if state.phase is Phase.DRAW:
            if verb != DRAW or words[1] != str(self._drawer(state)):
                return f"seat {self._drawer(state)} must draw a card first"
            return f"there is no {self.kinds[words[2]].title} left in seat {words[1]}'s deck"
        if verb == DRAW:
            return "no card is to be drawn now"
        if verb == MULLIGAN:
            return (
                "a hand can be changed only once, before its first play"
                if self.level.mulligan
                else "this level has no mulligan"
            )
        if not state.plays_left:
            return "there are no plays left this turn; end it, or take one back"
        name, square, _ = read_play(move)
        if name not in state.cards_of(state.seat).hand:
            return f"there is no {self.kinds[name].title} in {GAME.seat_names[state.seat - 1]}'s hand"
        grid = self.terrain.grid
        if square not in grid.by_name:
            return f"the square {square} is off the board; use a1 to {grid.names[-1]}"
        if grid.by_name[square] in self.terrain.pillars:
            return f"the pillar on {square} takes no tile"
        if grid.by_name[square] not in self.terrain.entries(state.board.pieces, state.seat, self.kinds[name]):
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
            **({"mulligans": list(state.mulligans)} if self.level.mulligan else {}),
            **({"medals": list(self.scenario.medals(state))} if self.scenario else {}),
        }


def _describe_tile(tile: Piece | Mover) -> dict[str, Any]:
    return {"seat": tile.seat, "kind": tile.kind.name, "durability": tile.durability}


def _with_cards(state: Position, seat: Seat, cards: Cards) -> Position:
    return replace(state, cards=(cards, state.cards[1]) if seat == PLAYER else (state.cards[0], cards))


def _spend(state: Position, name: str) -> Position:
    """Uses up one play and one card of the hand."""
    cards = state.cards_of(state.seat)
    state = _with_cards(state, state.seat, replace(cards, hand=without(cards.hand, name)))
    return replace(_keep_hand(state), plays_left=state.plays_left - 1)


def _keep_hand(state: Position) -> Position:
    """The side to move is past its mulligan."""
    if not state.mulligans:
        return state
    return replace(state, mulligans=tuple(seat for seat in state.mulligans if seat != state.seat))


def _to_graveyard(state: Position, seat: Seat, name: str) -> Position:
    cards = state.cards_of(seat)
    return _with_cards(state, seat, replace(cards, graveyard=(*cards.graveyard, name)))


def _bury(state: Position, events: list[Event]) -> Position:
    for event in events:
        if isinstance(event, Broke):
            state = _to_graveyard(state, event.tile.seat, event.tile.kind.name)
    return state
