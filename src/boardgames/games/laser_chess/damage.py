"""What follows from a hit: pushes, falls and chains of blasts."""

from collections.abc import Mapping

from boardgames.engine.grid import Cell, Direction
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.deck import Deck
from boardgames.games.laser_chess.events import Exploded, Hurt, Pushed
from boardgames.games.laser_chess.pieces import Piece


class Damage:
    """Works on its own copy of the pieces."""

    def __init__(self, deck: Deck, pieces: Mapping[Cell, Piece], events: list[Event]) -> None:
        self.pieces = dict(pieces)
        self._deck, self._events = deck, events
        self._fuses: list[Exploded] = []

    def wound(self, cell: Cell, damage: int) -> None:
        piece = self.pieces[cell]
        if piece.hp > damage:
            self.pieces[cell] = Piece(piece.id, piece.kind, piece.hp - damage)
            return
        del self.pieces[cell]
        if piece.kind.explodes:
            self._fuses.append(Exploded(piece, cell))

    def push(self, start: Cell, direction: Direction, squares: int, *, is_pull: bool = False) -> None:
        piece, end, terrain = self.pieces.pop(start), start, self._deck.terrain
        for cell in self._deck.grid.ray(start, direction, squares):
            if cell in self.pieces or terrain[cell].blocks or terrain[end].deadly:
                break
            end, squares = cell, squares - 1
        self.pieces[end] = piece
        if is_pull and end == start:
            return
        self._events.append(Pushed(piece, start, end, direction, is_pull))
        if terrain[end].deadly:
            self._hurt(Hurt(piece, end, piece.hp, "fall"))
        elif squares and not is_pull:
            self._hurt(Hurt(piece, end, 1, "collision"))

    def explode(self) -> None:
        """In the order in which they fell. Those that a blast destroys join the queue."""
        while self._fuses:
            blast = self._fuses.pop(0)
            self._events.append(blast)
            for cell in sorted(self._deck.grid.neighbours8[blast.cell]):
                if cell in self.pieces:
                    self._hurt(Hurt(self.pieces[cell], cell, blast.piece.kind.explodes, "blast"))

    def _hurt(self, hurt: Hurt) -> None:
        self._events.append(hurt)
        self.wound(hurt.cell, hurt.damage)
