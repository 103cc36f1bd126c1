"""Laser Chess in the window."""

from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.games.laser_chess.view.board import LaserBoard
from boardgames.games.laser_chess.view.controller import LaserController
from boardgames.games.laser_chess.view.panel_card import LaserCard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Stage


def parts(stage: Stage[Position, LaserChess]) -> Parts:
    controller = LaserController(stage)
    board = LaserBoard(stage, controller)
    return Parts(board, controller, LaserCard(stage, controller, board.marks))
