"""Where a level's pieces could ever go, and what they could ever hurt. In doubt, they can."""

from boardgames.engine.bitboards import Bits, bits_of, cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.terrain import PLAIN
from boardgames.engine.search import distances
from boardgames.games.laser_chess.lines import union
from boardgames.games.laser_chess.pieces import Piece
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.terrain import BARE


class Roaming:
    """Judged on an empty board, since any piece in the way may fall, and with all that events may open."""

    def __init__(self, rules: LaserChess) -> None:
        self.start, self._grid, changes = rules.start(), rules.grid, rules.scenario.changes
        arrivals = [(change.cell, change.piece) for change in changes if isinstance(change.piece, Piece)]
        self.everyone = [*self.start.pieces.items(), *arrivals]
        self.forms = [[terrain] for terrain in self.start.deck.terrain]
        """Every terrain that each cell may ever have."""
        for change in changes:
            if not change.piece:
                self.forms[change.cell].append(rules.level.terrain.get(change.symbol, BARE))
        ground = zip(self.start.progress.ground, self.forms, strict=True)
        self._deck = rules.arena.decks["".join(PLAIN if forms[1:] else symbol for symbol, forms in ground)]
        self._do_mirrors_change = any(form.is_mirror for forms in self.forms if forms[1:] for form in forms)
        self._pushers = {piece.seat for _, piece in self.everyone if piece.kind.push or piece.kind.pull}
        self._roams = {piece.id: self._explore(piece, cell) for cell, piece in self.everyone}
        self._strikes = {piece.id: self._aim(piece) for _, piece in self.everyone}

    def roams(self, piece: Piece, _start: Cell | None = None) -> Bits:
        return self._roams[piece.id]

    def can_hit(self, piece: Piece, other: Piece) -> bool:
        return piece.seat != other.seat and bool(self._strikes[piece.id] & self.roams(other))

    def can_fall(self, piece: Piece) -> bool:
        cells = list(cells_of(self.roams(piece)))
        if any(form.deadly or (form.health or 0) < 0 for cell in cells for form in self.forms[cell]):
            return True
        around = bits_of(near for cell in cells for near in self._grid.neighbours8[cell])
        return any(
            (self.can_hit(other, piece) and (other.kind.damage_to(piece.kind) or other.kind.push or other.kind.pull))
            or (other.kind.explodes and other is not piece and self.roams(other) & around)
            for _, other in self.everyone
        )

    def _explore(self, piece: Piece, start: Cell) -> Bits:
        if self._pushers - {piece.seat}:
            return self._deck.open
        reach = self._deck.moves[piece.kind].reach
        zone = self.start.arena.zone
        starts = cells_of(zone) if zone >> start & 1 and piece.id == start else [start]
        return bits_of(distances(starts, lambda cell: cells_of(reach(cell, 0))))

    def _aim(self, piece: Piece) -> Bits:
        if self._do_mirrors_change and piece.kind.spec.attack:
            return self._deck.open
        return union(self._deck.attacks[piece.kind].reach(cell, 0) for cell in cells_of(self.roams(piece)))
