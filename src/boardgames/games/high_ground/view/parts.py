"""The High Ground in the window."""

from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Position
from boardgames.games.high_ground.view.board import HighGroundBoard
from boardgames.games.high_ground.view.controller import HighGroundController
from boardgames.games.high_ground.view.panel_card import HighGroundCard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Stage


def parts(stage: Stage[Position, HighGround]) -> Parts:
    controller = HighGroundController(stage)
    board = HighGroundBoard(stage, controller)
    return Parts(board, controller, HighGroundCard(stage, controller, board))
