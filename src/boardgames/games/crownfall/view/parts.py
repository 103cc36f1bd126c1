"""Crownfall in the window."""

from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.state import Position
from boardgames.games.crownfall.view.board import CrownBoard
from boardgames.games.crownfall.view.controller import CrownController
from boardgames.games.crownfall.view.panel_card import CrownCard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Stage


def parts(stage: Stage[Position, Crownfall]) -> Parts:
    controller = CrownController(stage)
    return Parts(CrownBoard(stage, controller), controller, CrownCard(stage, controller))
