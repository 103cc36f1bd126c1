"""Tiles and cards as they look just now. Scripts tween their fields."""

from dataclasses import dataclass
from typing import Final, Literal

import pygame
from pygame import Rect, Surface, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.games.crownfall.spots import Spot
from boardgames.games.crownfall.tiles import CROWN, Kind, Mover, Piece, Tile
from boardgames.games.crownfall.view.board_art import SEPIA, TileArt
from boardgames.games.crownfall.view.card_art import card_back, draw_card
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import BoardLayout, Token
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.tween import ease_in_out, there_and_back

FALLEN_ANGLE: Final = 115


class TileToken(Token):
    def __init__(self, tile: Tile, place: Vector2, fresh: int, art: TileArt) -> None:
        """`fresh` is the durability of a new tile."""
        super().__init__(art.sprite(tile.kind, tile.seat), place)
        self._fresh, self._art = fresh, art
        self.become(tile)

    def become(self, tile: Tile) -> None:
        self.tile = tile
        self.sprite = self._art.sprite(tile.kind, tile.seat, tile.durability < self._fresh)

    def draw_on(self, canvas: Canvas, view: BoardLayout) -> None:
        self.keep(canvas, self._draw_tile, Pose(view.to_pixels(self.place), 0), view.side)

    def _draw_tile(self, canvas: Canvas, pose: Pose, side: int) -> None:
        tile, fresh, centre = self.tile, self._fresh, self.draw(canvas, pose, side)
        if isinstance(tile, Piece) and tile.kind is not CROWN:
            _draw_pips(canvas, centre + Vector2(0, 0.31) * side, side, tile.durability, fresh)
        elif isinstance(tile, Mover) and max(fresh, tile.durability) > 2:  # Up to two, a crack says it all.
            _draw_pips(canvas, centre + Vector2(0, 0.43) * side, side, tile.durability, fresh)


Layer = dict[Cell, TileToken]


def _draw_pips(canvas: Canvas, centre: Vector2, side: int, left: int, fresh: int) -> None:
    count = max(left, fresh)
    pitch = side * min(0.125, 0.5 / count)
    canvas.box(centred((pitch * (count + 0.3), pitch * 1.25), centre), SEPIA, side)
    for number in range(count):
        colour = theme.GOOD if number < left else (112, 88, 70)
        place = centre + Vector2((number - (count - 1) / 2) * pitch, 0)
        canvas.disc(place, pitch * (0.38 if number < left else 0.2), colour)


@dataclass(eq=False)
class Flight:
    """A card or tile on its way between two spots, which may move if the window does."""

    art: TileArt
    seat: Seat
    kind: Kind
    start: Spot
    end: Spot
    look: Literal["card", "back", "turning", "playing", "broken"]
    """A card that is `turning` shows its back and then its face; one that is `playing` becomes its tile."""
    progress: float = 0

    def draw(self, canvas: Canvas, start: Rect, end: Rect, face: Surface | None, side: int) -> None:
        share, arc = ease_in_out(self.progress), there_and_back(self.progress)
        centre = Vector2(start.center).lerp(end.center, share)
        width, height = Vector2(start.size).lerp(end.size, share)
        if self.look == "back":
            draw_card(canvas, card_back(self.seat, end.size), centred(end.size, centre + Vector2(arc * end.w * 0.9, 0)))
        elif self.look == "broken":
            picture = self.art.picture(self.kind, self.seat, side, True)
            tumbling = pygame.transform.rotozoom(picture, 360 * share, width / side * (1 - 0.35 * share))
            canvas.blit(tumbling, centre - (0, arc * side * 0.7))
        elif face:
            self._draw_card(canvas, face, centred((width, height), centre), share, side)

    def _draw_card(self, canvas: Canvas, face: Surface, rect: Rect, share: float, side: int) -> None:
        if self.look == "turning":
            edge_on = centred((rect.w * abs(1 - 2 * share), rect.h), rect.center)
            draw_card(canvas, face if share > 0.5 else card_back(self.seat, face.size), edge_on)
        elif self.look == "playing":
            draw_card(canvas, face, rect, alpha=min(1, 2.5 * (1 - share)))
            canvas.blit(self.art.picture(self.kind, self.seat, side), rect.center, 2.5 * share - 1.2)
        else:
            draw_card(canvas, face, rect)
