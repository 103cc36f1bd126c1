"""The floor and the marks on it: hundreds of small pictures, kept for as long as none of them changes."""

from typing import Final, NamedTuple

from pygame import Vector2

from boardgames.engine.grid import Cell
from boardgames.games.bean_bandits.view.dungeon.board_art import DARK, FIRELIGHT, GEM_LIGHT
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.zooming.coordinates import draw_coordinates

_BESIDE_THE_HOUSE: Final = Vector2(-0.25, 0.25)


class Reach(NamedTuple):
    """Where a bandit can go."""

    cells: tuple[Cell, ...] = ()
    colour: Colour = theme.TEXT
    in_hand: bool = False
    """The rooms out of reach are then dimmed."""
    prizes: tuple[Cell, ...] = ()
    """Rooms with something to gain: a gem, a chest, a rival to rob, or home with a gem in the bag."""


class Floor:
    def __init__(self, picture: DungeonPicture) -> None:
        self._picture = picture

    def draw(self, canvas: Canvas, reach: Reach) -> None:
        picture, camera = self._picture, self._picture.camera
        view = (*camera.area, *camera.rect, camera.sharp, picture.floor_side)
        rooms = (*picture.tiles.items(), *picture.frontier), frozenset(picture.gems), tuple(picture.opened)
        canvas.keep(self._draw, reach, view, rooms, tuple(token.stash for token in picture.bandits.values()))

    def _draw(self, canvas: Canvas, reach: Reach, *_looks: object) -> None:
        camera = self._picture.camera
        self._picture.draw_floor(canvas)
        self._mark(canvas, reach)
        draw_coordinates(canvas, camera, camera.grid, camera.centre)

    def _mark(self, canvas: Canvas, reach: Reach) -> None:
        """A dot for a known room, a frame for a prize, a question mark for the dark."""
        picture, camera, alpha = self._picture, self._picture.camera, 1 if reach.in_hand else 0.8
        if reach.in_hand:
            for cell in picture.tiles.keys() - {*reach.cells, *picture.standing.values()}:
                canvas.box(camera.rect_of(cell), DARK, 0, alpha=0.5)
        radius, edge = camera.sharp * 0.11, max(1, camera.sharp // 40)
        for cell in reach.prizes:
            camera.mark(canvas, cell, "frame", GEM_LIGHT, alpha)
        for cell in reach.cells:
            if cell not in picture.tiles:
                if camera.side == camera.sharp:
                    camera.mark(canvas, cell, "frame", FIRELIGHT, alpha * 0.5)
                canvas.mark("?", camera.centre(cell), camera.sharp * 0.4, FIRELIGHT, alpha)
            elif cell not in picture.gems and cell not in reach.prizes:
                # It stands aside, so that a house or a chest can be seen.
                is_marked = (
                    cell in picture.rules.homes or picture.rules.level.rooms[picture.tiles[cell].kind].effect != "none"
                )
                dot = camera.centre(cell) + _BESIDE_THE_HOUSE * camera.side * is_marked
                canvas.disc(dot, radius + edge, theme.INK, alpha=alpha)
                canvas.disc(dot, radius, reach.colour, border=theme.WHITE, width=edge, alpha=alpha)
