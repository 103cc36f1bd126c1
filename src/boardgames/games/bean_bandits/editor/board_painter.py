"""A Bean Bandits dungeon in the level editor."""

from pygame import Rect, Vector2

from boardgames.engine.editing.arrangement import Item
from boardgames.games.bean_bandits.dungeon import doors_of
from boardgames.games.bean_bandits.editor.palette import ROCKS, ROOMS
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.rooms import START, TREASURE
from boardgames.games.bean_bandits.view.dungeon import board_art
from boardgames.ui.board_painter import BoardPainter
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset


class BanditPainter(BoardPainter[BanditLevel]):
    def arrange(self, area: Rect) -> None:
        self._band = area.h // 26
        self.cells = self._board = BoardLayout(self.arrangement.grid, inset(area, self._band))
        self.side = self._board.side

    def paint(self, canvas: Canvas) -> None:
        board, rock = self._board, self.arrangement.on(ROCKS)
        for cell in board.grid.cells:
            board_art.draw_ground(canvas, board, cell in rock, cell, self.side)
            if cell not in rock:
                board.mark(canvas, cell, "wash", board_art.FIRELIGHT)  # In play, torches tell it from rock.
        board_art.draw_rim(canvas, board)
        board.draw_coordinates(canvas, self._band)

    def draw_swatch(self, canvas: Canvas, item: Item, centre: Vector2, side: int) -> None:
        if item.layer == ROCKS:
            canvas.blit(board_art.ground_picture(True, 0, side), centre)
        else:
            super().draw_swatch(canvas, item, centre, side)

    def draw_item(self, canvas: Canvas, item: Item, pose: Pose, side: int) -> None:
        room, centre = self.level.rooms[START], pose.centre - (0, side * 0.12 * pose.lift)
        if item.layer == ROOMS:
            floor, doors = self.sprite(self.level.rooms.get(item.kind, room).sprite), doors_of(item.traits["doors"])
            canvas.blit(board_art.room_picture(item.kind, floor, doors, side), centre)
            if item.kind == TREASURE:
                canvas.sprite(board_art.art("gem"), centre, side * 0.42)
            return
        canvas.blit(board_art.room_picture(START, self.sprite(room.sprite), doors_of(str(room.doors)), side), centre)
        canvas.sprite(board_art.bandit_art(item.seat), centre, side * 0.8, scale=1 + 0.16 * pose.lift)
        canvas.mark(str(item.seat), centre + Vector2(0.32, 0.3) * side, side * 0.34)
