"""One frame of the board: the terrain, the pieces, and the markings under and over them."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.scenario.world import Arrived, GroundChanged
from boardgames.games.laser_chess.events import Attacked, Exploded, Moved, Pushed
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.state import Phase, Position
from boardgames.games.laser_chess.view import markings
from boardgames.games.laser_chess.view.animation import Animation
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS, frame_width
from boardgames.games.laser_chess.view.ground_art import draw_ground
from boardgames.games.laser_chess.view.markings import AIM, THREAT
from boardgames.games.laser_chess.view.outlook import Outlook
from boardgames.ui.drag import Drag
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.scenario_marks import ScenarioMarks

_ASIDE: Final = 0.3
"""How opaque the rest of the machine's plan is, while one of its pieces is pointed at."""


@dataclass
class BoardPicture:
    animation: Animation
    drag: Drag[Cell]
    state: Position
    marks: ScenarioMarks[Position]
    _: KW_ONLY
    sprite: Callable[[str], Sprite]
    focus: Cell | None
    """The piece whose reach is shown."""
    attacking: bool
    preview: Outlook | None
    """What the move under the pointer would do."""
    reply: Outlook | None
    """What the machine would do after that, if it can be foreseen."""
    shows_danger: bool

    @property
    def _board(self) -> BoardLayout:
        return self.animation.board

    @property
    def _danger(self) -> Outlook | None:
        return self.reply if self.shows_danger or (self.reply and self.reply.is_fatal) else None

    @property
    def _foreseen(self) -> int | None:
        """The id of the machine's piece that is pointed at, if its plan is known."""
        piece = None if self.focus is None else self.state.pieces[self.focus]
        return piece.id if self.reply and piece and piece.seat == MACHINE else None

    def draw(self, canvas: Canvas) -> None:
        board, tokens = self._board, self.animation.tokens
        canvas.keep(_draw_ground, board, tuple(self.animation.ground.items()), self.state.arena.level.floor)
        for tile in self.animation.shifting:
            canvas.sprite(tile.sprite, board.to_pixels(tile.place), board.side, scale=tile.scale, alpha=tile.alpha)
        canvas.keep(_mark_squares, board, self.marks, self.state)
        aimed_at = [] if self.focus is None else self._mark_reach(canvas, self.focus)
        outlooks = [outlook for outlook in (self.preview, self._danger) if outlook]
        for outlook in outlooks:
            self._draw_consequences(canvas, outlook)
        if self.reply:
            self._draw_reply(canvas, self.reply)

        losing = {o.before.pieces[cell].id: lost for o in reversed(outlooks) for cell, lost in o.damage.items()}
        airborne, spent = self.drag.airborne, _spent_in(self.state)
        for cell, token in sorted(tokens.items(), key=lambda item: (item[1].lift, item[1].place.y)):
            if cell != airborne:
                self._draw_piece(canvas, cell, cell in spent, losing.get(token.piece.id, 0))
            elif self.drag.dragging:
                canvas.sprite(token.sprite, board.centre(cell), board.side * 0.9, alpha=0.25)
        for beam in self.animation.beams:
            beam.draw(canvas, board)

        self.marks.draw_badges(canvas, self.state, self._place_of)
        for cell in aimed_at:
            board.mark(canvas, cell, "crosshair", AIM)
        for outlook in outlooks:
            for pushed in outlook.of_type(Pushed):
                markings.draw_push(canvas, board, pushed)
            self._draw_damage(canvas, outlook)

    def _draw_piece(self, canvas: Canvas, cell: Cell, is_spent: bool, losing: int = 0) -> None:
        board, token = self.animation.board, self.animation.tokens[cell]
        spent = is_spent and not token.flash and not token.lift
        pose = self.drag.pose(cell, board.to_pixels(token.place))
        token.keep(canvas, token.draw_piece, pose, board.side, spent, losing)

    def draw_held(self, canvas: Canvas, cell: Cell) -> None:
        """Over a target it shrinks aside, so that the target and the damage stay in view."""
        if self.drag.over not in self.state.pieces or self.state.phase is Phase.DEPLOY:
            self._draw_piece(canvas, cell, cell in _spent_in(self.state))
            return
        side = self._board.side
        aside = Vector2(self.drag.pointer) + Vector2(-0.36, 0.3) * side
        canvas.sprite(self.animation.tokens[cell].sprite, aside, side * 0.55)

    def _place_of(self, cell: Cell) -> Rect | None:
        """Where the piece that the position has on `cell` is drawn, unless it is in the hand or destroyed."""
        wanted, board = self.state.pieces[cell].id, self._board
        token = next((token for token in self.animation.tokens.values() if token.piece.id == wanted), None)
        if token is None or token.alpha < 1 or cell == self.drag.airborne:
            return None
        return centred((board.side, board.side), board.to_pixels(token.place))

    def _mark_reach(self, canvas: Canvas, cell: Cell) -> list[Cell]:
        """Marks where a piece can go and fire, and returns the enemies that it is shown aiming at."""
        board, state, over, piece = self._board, self.state, self.drag.over, self.state.pieces[cell]
        colour, is_selected = SIDE_COLOURS[piece.seat], cell == self.drag.selected
        if piece.kind.explodes and not is_selected:
            markings.draw_blast(canvas, board, cell, 0.6)
        board.mark(canvas, cell, "frame", colour)
        if self.reply and self._foreseen is not None:
            return self._mark_plan(canvas, cell, *self.reply.plan_of(self._foreseen))
        if state.phase is Phase.DEPLOY and is_selected:
            return self._mark_placing(canvas, cell)
        strength = 1 if is_selected else 0.7
        if self.attacking or not (is_selected or state.attacked >> cell & 1):
            markings.mark_lines_of_fire(canvas, board, state, cell, strength)
        if not self.attacking:
            markings.mark_moves(canvas, board, state.destinations(cell), colour, strength)
        if self.preview and over is not None and over not in state.pieces:
            board.mark(canvas, over, "frame", colour)
            state, cell = self.preview.after, over
        targets = state.targets(cell) if cell in state.pieces else []
        for target in targets:
            markings.draw_shot(canvas, board, state.shot_path(cell, target), AIM)
        return targets

    def _mark_placing(self, canvas: Canvas, cell: Cell) -> list[Cell]:
        """What it could do on its first turn, from the square that it is held over."""
        board, state, colour = self._board, self.state, SIDE_COLOURS[SQUAD]
        if self.preview and self.drag.over is not None:
            state, cell = self.preview.after, self.drag.over
            board.mark(canvas, cell, "frame", colour)
        markings.mark_lines_of_fire(canvas, board, state, cell, 0.6)
        for square in state.destinations(cell):
            if not state.arena.zone >> square & 1:
                board.mark(canvas, square, "dot", colour, 0.35)
        for target in state.targets(cell):
            markings.draw_shot(canvas, board, state.shot_path(cell, target), AIM)
        return []

    def _mark_plan(self, canvas: Canvas, cell: Cell, moved: Moved | None, attacked: Attacked | None) -> list[Cell]:
        """What it will do is drawn with the reply. Here, faintly: its other moves, and its sights once it has moved."""
        board, state, end = self._board, self.state, moved.end if moved else cell
        for square in state.destinations(cell):
            if square != end:
                board.mark(canvas, square, "dot", THREAT, 0.4)
        markings.mark_lines_of_fire(canvas, board, state.shifted(cell, end) if moved else state, end, 0.55)
        if moved and end not in state.pieces:
            canvas.sprite(self.animation.tokens[cell].sprite, board.centre(end), board.side * 0.8, alpha=0.45)
        return []

    def _draw_reply(self, canvas: Canvas, reply: Outlook) -> None:
        """The part that lies under the pieces."""
        board = self._board
        if reply.is_fatal:
            border = frame_width(board)
            canvas.block(theme.ALARM, inset(board.rect, -border), canvas.px(4), round(border * 0.7))
        for cell in reply.culprits:
            markings.draw_fatal_ring(canvas, board.rect_of(cell))
        for moved in reply.of_type(Moved):
            markings.draw_step(canvas, board, moved, self._boldness(moved.piece.id))
        for attacked in reply.of_type(Attacked):
            boldness = self._boldness(attacked.piece.id)
            for path in attacked.paths:
                markings.draw_shot(canvas, board, path, THREAT, boldness)
                board.mark(canvas, path[-1], "frame", THREAT, boldness)

    def _boldness(self, piece_id: int) -> float:
        if piece_id == self._foreseen:
            return 1
        return 0 if not self._danger else 0.85 if self._foreseen is None else _ASIDE

    def _draw_consequences(self, canvas: Canvas, outlook: Outlook) -> None:
        """Blasts, and ghosts of what would be pushed, arrive or rise. What comes by the clock has its own marks."""
        board, arena = self._board, self.state.arena
        boldness = 1.0
        for event in outlook.events:
            if isinstance(event, Attacked) and outlook is self.reply:
                boldness = self._boldness(event.piece.id)
            elif isinstance(event, Exploded):
                markings.draw_blast(canvas, board, event.cell, boldness)
        for pushed in outlook.of_type(Pushed):
            if pushed.end != pushed.start:
                canvas.sprite(
                    self.sprite(pushed.piece.kind.sprite), board.centre(pushed.end), board.side * 0.7, alpha=0.5
                )
        coming = {event.cell: arena.kinds[event.kind].sprite for event in outlook.of_type(Arrived)}
        for changed in outlook.of_type(GroundChanged):
            coming.setdefault(changed.cell, str(spec.sprite) if (spec := arena.terrain.get(changed.symbol)) else "")
        for cell, name in coming.items():
            self.marks.draw_coming(canvas, self.state, cell, self.sprite(name) if name else None)

    def _draw_damage(self, canvas: Canvas, outlook: Outlook) -> None:
        for cell, damage in outlook.damage.items():
            piece = outlook.before.pieces[cell]
            colour = theme.GOOD if damage < 0 else AIM if outlook is self.preview and piece.seat != SQUAD else THREAT
            line = int(outlook is not self.preview and self.preview is not None and cell in self.preview.damage)
            markings.damage_badge(canvas, self._board.rect_of(cell), damage, damage >= piece.hp, colour, line)


def _draw_ground(canvas: Canvas, board: BoardLayout, ground: Iterable[tuple[Cell, Sprite]], floor: str) -> None:
    draw_ground(canvas, board, dict(ground), floor)


def _mark_squares(canvas: Canvas, board: BoardLayout, marks: ScenarioMarks[Position], state: Position) -> None:
    marks.draw_squares(canvas, state)
    for cell in cells_of(state.arena.zone if state.phase is Phase.DEPLOY else 0):
        markings.mark_zone(canvas, board.rect_of(cell))


@latest
def _spent_in(state: Position) -> set[Cell]:
    """The pieces that have acted, and have nothing left to fire at."""
    acted = () if state.outcome else cells_of(state.moved | state.attacked)
    return {cell for cell in acted if cell in state.pieces and not state.targets(cell)}
