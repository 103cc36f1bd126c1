"""One frame of the board: the pieces, and the markings under and over them."""

from dataclasses import KW_ONLY, dataclass

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.bots.forecast import Forecast
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.state import Hit, Position
from boardgames.games.laser_chess.view import markings
from boardgames.games.laser_chess.view.animation import Animation
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS
from boardgames.ui.drag import Drag
from boardgames.ui.drawing.canvas import Canvas


@dataclass
class BoardPicture:
    animation: Animation
    drag: Drag[Cell]
    state: Position
    _: KW_ONLY
    focus: Cell | None
    """The piece whose reach is shown."""
    attacking: bool
    preview: tuple[Position, list[Event]] | None
    """What the move under the pointer would do."""
    danger: Forecast | None

    def draw(self, canvas: Canvas) -> None:
        board, tokens = self.animation.board, self.animation.tokens
        after, events = self.preview or (self.state, [])
        taken = self.danger.damage if self.danger else {}
        dealt = {event.cell: event.attacker.kind.power for event in events if isinstance(event, Hit)}
        if self.danger:
            markings.draw_forecast(canvas, board, self.danger)
        aimed_at = [] if self.focus is None else self._mark_reach(canvas, self.focus)

        for cell in sorted(tokens, key=lambda cell: (tokens[cell].lift, tokens[cell].place.y)):
            if cell != self.drag.airborne:
                self.draw_piece(canvas, cell, losing=dealt.get(cell) or taken.get(cell, 0))
            elif self.drag.dragging:
                canvas.sprite(tokens[cell].sprite, board.centre(cell), board.side * 0.9, alpha=0.25)
        self.animation.draw_beams(canvas)

        for cell in aimed_at:
            board.mark(canvas, cell, "crosshair", markings.AIM)
        for cell, damage in dealt.items():
            markings.damage_badge(canvas, board, cell, self.state.pieces[cell], damage, markings.AIM)
        for cell, damage in taken.items():
            markings.damage_badge(canvas, board, cell, after.pieces[cell], damage, SIDE_COLOURS[MACHINE])

    def draw_piece(self, canvas: Canvas, cell: Cell, losing: int = 0) -> None:
        board, token, state = self.animation.board, self.animation.tokens[cell], self.state
        has_acted = bool((state.moved | state.attacked) >> cell & 1) and not state.outcome
        is_still = not token.flash and not token.lift
        spent = has_acted and is_still and not state.targets(cell)
        token.draw_piece(
            canvas, self.drag.pose(cell, board.to_pixels(token.place)), board.side, spent=spent, losing=losing
        )

    def draw_held(self, canvas: Canvas, cell: Cell) -> None:
        """Over a target it shrinks aside, so that the target and the damage stay in view."""
        if self.drag.over not in self.state.pieces:
            self.draw_piece(canvas, cell)
            return
        side = self.animation.board.side
        aside = Vector2(self.drag.pointer) + Vector2(-0.36, 0.3) * side
        canvas.sprite(self.animation.tokens[cell].sprite, aside, side * 0.55)

    def _mark_reach(self, canvas: Canvas, cell: Cell) -> list[Cell]:
        """Marks where a piece can go and fire, and returns the enemies that it could hit."""
        board, state, over = self.animation.board, self.state, self.drag.over
        colour = SIDE_COLOURS[state.pieces[cell].kind.seat]
        is_selected = cell == self.drag.selected
        strength = 1 if is_selected else 0.7
        board.mark(canvas, cell, "frame", colour)
        if self.attacking or not (is_selected or state.attacked >> cell & 1):
            markings.mark_lines_of_fire(canvas, board, state, cell, strength)
        if not self.attacking:
            markings.mark_moves(canvas, board, state.destinations(cell), colour, strength)
        if self.preview and over is not None and over not in state.pieces:
            board.mark(canvas, over, "frame", colour)
            state, cell = self.preview[0], over
        for target in state.targets(cell):
            markings.dotted_line(canvas, board, cell, target, markings.AIM)
        return state.targets(cell)
