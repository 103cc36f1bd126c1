"""Where things go on the home screen, and its pictures.

The launch asks for this as soon as there is a window, so that other cores draw the pictures while the rest is imported.
"""

import math
from functools import lru_cache
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_top, inset, rows, unit_of

_MOST_CARDS: Final = 6
"""On one page."""


class Card:
    def __init__(self, game: GameInfo, rect: Rect, unit: float, is_wide: bool) -> None:
        self.game, self.rect, edge = game, rect, round(7 * unit)
        room = inset(rect, edge)
        self.art = cut_top(room, room.h - round(158 * unit)) if is_wide else cut_left(room, room.h * 4 // 3, edge)
        self.cover = sprites.CoverInProgress(sprites.card(game.id), self.art.size, round(9 * unit))
        self.words = inset(room, edge)
        self.title = cut_top(self.words, round(34 * unit))


class HomeLayout:
    def __init__(self, size: tuple[int, int], everything: tuple[GameInfo, ...], page: int) -> None:
        unit, is_wide = unit_of(size), size[0] >= size[1]
        self.pages = math.ceil(len(everything) / _MOST_CARDS)
        per_page, gap = math.ceil(len(everything) / self.pages), round(14 * unit)
        games = everything[page * per_page :][:per_page]
        width, height = (1232, 610) if is_wide else (672, 1230)
        room = centred((round(width * unit), round(height * unit)), (size[0] // 2, size[1] // 2))
        self.title = cut_top(room, round(76 * unit), round(26 * unit))
        footer = theme.BUTTON_HEIGHT if is_wide else 2 * theme.BUTTON_HEIGHT + theme.GAP
        self.footer = cut_bottom(room, round(footer * unit), round(30 * unit))
        if is_wide:
            room = centred((min(room.w, len(games) * round(300 * unit)), room.h), room.center)
        places = columns(room, len(games), gap) if is_wide else rows(room, per_page, gap)
        places = [place.move_to(size=places[0].size) for place in places]  # So that one shadow does for all.
        self.cards = [Card(game, place, unit, is_wide) for game, place in zip(games, places, strict=False)]
        sprites.make_on_other_cores([card.cover for card in self.cards])


home_layout = lru_cache(maxsize=1)(HomeLayout)
