"""Bean Bandits in the window."""

from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view.board import BanditBoard
from boardgames.games.bean_bandits.view.controller import BanditController
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.games.bean_bandits.view.panel_card import BanditCard
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Stage


def parts(stage: Stage[Position, BeanBandits]) -> Parts:
    picture = DungeonPicture(stage.rules, stage.sprite)
    controller = BanditController(stage, picture)
    return Parts(BanditBoard(stage, picture, controller), controller, BanditCard(stage, picture))
