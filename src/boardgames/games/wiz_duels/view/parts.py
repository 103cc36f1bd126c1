"""Wiz-Duels in the window."""

from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel
from boardgames.games.wiz_duels.view.board import DuelBoard
from boardgames.games.wiz_duels.view.controller import DuelController
from boardgames.games.wiz_duels.view.panel_card import DuelCard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Stage


def parts(stage: Stage[Duel, WizDuels]) -> Parts:
    controller = DuelController(stage)
    return Parts(DuelBoard(stage, controller), controller, DuelCard(stage, controller))
