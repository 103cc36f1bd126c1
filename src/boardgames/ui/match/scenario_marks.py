"""What a level's goals and events put on any game's board: goal squares, tagged pieces, and what is about to come."""

from collections.abc import Callable, Iterator
from typing import Any, Final, Generic

from pygame import Rect, Surface, Vector2

from boardgames.engine.bitboards import cells_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.scenario.scenario import Change, Scenario, progress_of
from boardgames.engine.scenario.standing import Purpose, Role, goal_squares, tag_roles
from boardgames.engine.scenario.terrain import PLAIN
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.cache import cached_picture
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.theme import Colour, hex_of

PURPOSE_LOOKS: Final[dict[Purpose, tuple[str, Colour]]] = {
    "win": ("flag", theme.GOOD),
    "lose": ("skull", theme.BAD),
    "bonus": ("medal", theme.GOLD),
}
"""An icon and a colour, the same on the board as in the list of goals."""

_ROLE_LOOKS: Final[dict[Role, tuple[str, Colour]]] = {
    "target": ("target", theme.BAD),
    "ward": ("shield", theme.GOOD),
    "bonus": ("medal", theme.GOLD),
    "named": ("info", theme.TEXT),
}
_OUTLINES: Final = {
    "win": "M6 6H94V94H6Z",
    "lose": "M26 7H74L93 26V74L74 93H26L7 74V26Z",
    "bonus": "M50 9A41 41 0 1 1 49.9 9Z",
    "coming": "M8 22V8H22M40 8H60M78 8H92V22M92 40V60M92 78V92H78M60 92H40M22 92H8V78M8 60V40",
}
_COMING: Final = (226, 190, 255)


class ScenarioMarks(Generic[S]):
    """Call `draw_squares` under the pieces, and `draw_badges` over them. A plain level draws nothing.

    `picture_of` gives a piece's sprite, and `ground_picture` that of a terrain's symbol. `seat` is whose goals
    they are shown as.
    """

    def __init__(
        self,
        scenario: Scenario[S],
        rect_of: Callable[[Cell], Rect],
        picture_of: Callable[[Any], Sprite],
        ground_picture: Callable[[str], Sprite] | None = None,
        seat: Seat | None = None,
    ) -> None:
        self._scenario, self._rect_of = scenario, rect_of
        self._picture_of, self._ground_picture = picture_of, ground_picture
        self._squares = goal_squares(scenario, seat or 1)
        self._tags = tag_roles(scenario, seat or 1)
        self._state: S | None = None
        self._coming: dict[Cell, Change] = {}

    def draw_squares(self, canvas: Canvas, state: S, only: Callable[[Cell], bool] = lambda _: True) -> None:
        """`only` is for a board that is drawn row by row."""
        pieces = self._scenario.world.pieces(state)
        for purpose, cells in reversed(self._squares.items()):
            icon, colour = PURPOSE_LOOKS[purpose]
            for cell in filter(only, cells_of(cells)):
                rect = self._rect_of(cell)
                canvas.blit(_outline(purpose, colour, rect.size), rect.center)
                if cell not in pieces and self._purpose_of(cell) == purpose:
                    if progress_of(state).ground[cell] != PLAIN:  # In the middle, it would hide the terrain.
                        _draw_badge(canvas, rect, 0.17, icon, colour)
                        continue
                    canvas.icon(icon, rect.center + Vector2(1, 1), min(rect.size) * 0.4, theme.INK, 0.6)
                    canvas.icon(icon, rect.center, min(rect.size) * 0.4, colour, 0.9)
        for cell, change in self._coming_in(state).items():
            if only(cell):
                mark_coming(canvas, self._rect_of(cell), None if cell in pieces else self._ghost_of(change))

    def draw_coming(self, canvas: Canvas, state: S, cell: Cell, ghost: Sprite | None) -> None:
        """For a preview: a change that a move would set off, unless the clock is bringing it anyway."""
        if cell not in self._coming_in(state):
            mark_coming(canvas, self._rect_of(cell), ghost)

    def draw_badges(self, canvas: Canvas, state: S, place_of: Callable[[Cell], Rect | None] | None = None) -> None:
        """`place_of` says where the piece that `state` has on a cell is drawn just now, if it may be off its square."""
        for cell, change in self._coming_in(state).items():
            rect = self._rect_of(cell)
            _draw_badge(canvas, rect, 0.83, "down" if change.piece else "clock", _COMING)
        if not self._tags:
            return
        for cell, piece in self._scenario.world.pieces(state).items():
            if (tag := self._scenario.tags.get(piece.id)) and (place := (place_of or self._rect_of)(cell)):
                _draw_badge(canvas, place, 0.17, *_ROLE_LOOKS[self._tags[tag]])

    def words_at(self, state: S, cell: Cell) -> str:
        """What the marks on a cell mean, for a card or a tip."""
        return " ".join(self._sentences_at(state, cell))

    def _sentences_at(self, state: S, cell: Cell) -> Iterator[str]:
        scenario, world = self._scenario, self._scenario.world
        if (piece := world.pieces(state).get(cell)) and (tag := scenario.tags.get(piece.id)):
            yield f"Tagged “{tag}”."
        if purpose := self._purpose_of(cell):
            yield {"win": "A goal square.", "lose": "The game can be lost here.", "bonus": "A medal square."}[purpose]
        if change := self._coming_in(state).get(cell):
            spec = world.terrain.get(change.symbol)
            if change.piece:
                yield f"{capitalised(world.title_of(change.piece.kind.name))} arriving when the round ends."
            else:
                yield f"Turns to {spec.name if spec else 'clear ground'} when the round ends."

    def _purpose_of(self, cell: Cell) -> Purpose | None:
        return next((purpose for purpose, cells in self._squares.items() if cells >> cell & 1), None)

    def _ghost_of(self, change: Change) -> Sprite | None:
        if change.piece:
            return self._picture_of(change.piece)
        is_drawn = change.symbol in self._scenario.world.terrain
        return self._ground_picture(change.symbol) if self._ground_picture and is_drawn else None

    def _coming_in(self, state: S) -> dict[Cell, Change]:
        if state is not self._state and self._scenario.changes:
            is_over = getattr(state, "outcome", None) is not None
            self._state, self._coming = state, {} if is_over else {c.cell: c for c in self._scenario.upcoming(state)}
        return self._coming


def mark_coming(canvas: Canvas, rect: Rect, ghost: Sprite | None) -> None:
    if ghost:
        canvas.sprite(ghost, rect.center, rect.w * 0.74, alpha=0.45)
    canvas.blit(_outline("coming", _COMING, rect.size), rect.center)


def _draw_badge(canvas: Canvas, rect: Rect, across: float, icon: str, colour: Colour) -> None:
    radius = max(5, rect.w * 0.15)
    centre = (rect.x + rect.w * across, rect.y + radius * 1.1)
    canvas.disc(centre, radius, colour, border=theme.INK, width=max(1, round(radius / 6)))
    canvas.icon(icon, centre, radius * 1.3, theme.INK)


@cached_picture
def _outline(shape: str, colour: Colour, size: tuple[int, int]) -> Surface:
    path, paint = _OUTLINES[shape], hex_of(colour)
    fill = "none" if shape == "coming" else paint
    return shapes.svg(
        f'<g stroke-linejoin="round" stroke-linecap="round">'
        f'<path d="{path}" fill="none" stroke="#101219" stroke-opacity="0.7" stroke-width="9"/>'
        f'<path d="{path}" fill="{fill}" fill-opacity="0.2" stroke="{paint}" stroke-width="5"/></g>',
        size,
    )
