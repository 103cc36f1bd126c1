"""The items of the person whose turn it is, in a corner of the board."""

from collections.abc import Collection

from pygame import Rect

from boardgames.engine.wording import capitalised
from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view.dungeon.board_art import FIRELIGHT
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.games.bean_bandits.view.spots import HeldItem, Spot
from boardgames.ui.drag import Drag
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, inset


class ItemTray:
    def __init__(self, picture: DungeonPicture) -> None:
        self._picture = picture
        self._first, self._gap, self._right = Rect(), 0, 0

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        room, self._gap = inset(area, canvas.px(10)), canvas.px(6)
        self._first = Rect(0, 0, canvas.px(74), canvas.px(86)).move_to(bottomleft=room.bottomleft)
        self._right = room.right

    def rect_of(self, slot: int, state: Position) -> Rect:
        """It keeps to the left, unless it would hide a bandit there and not on the right."""
        pitch = self._first.w + self._gap
        left = self._first.move_to(w=pitch * len(state.bandit.items) - self._gap)
        bandits = [self._picture.camera.rect_of(bandit.at) for bandit in state.bandits]
        tray = min(left, left.move_to(right=self._right), key=lambda place: len(place.collidelistall(bandits)))
        return self._first.move_to(x=tray.x + pitch * slot)

    def draw(self, canvas: Canvas, state: Position, drag: Drag[Spot], usable: Collection[str]) -> None:
        for slot, name in enumerate(state.bandit.items):
            spot, rect, is_live = HeldItem(slot), self.rect_of(slot, state), name in usable
            fill = theme.RAISED if spot in (drag.cursor, drag.selected) else theme.PANEL
            canvas.panel(rect, fill, FIRELIGHT if is_live else theme.BORDER)
            room = inset(rect, canvas.px(4))
            words = cut_bottom(room, canvas.px(20))
            canvas.text(capitalised(name), words, theme.LABEL, theme.TEXT if is_live else theme.MUTED, "centre")
            alpha = 1 if is_live and drag.airborne != spot else 0.4
            size = canvas.px(64 if spot == drag.selected else 54)
            canvas.sprite(self._picture.item_art(name), room.center, size, alpha=alpha)
            canvas.mark(str(slot + 1), (rect.x + canvas.px(10), rect.y + canvas.px(12)), canvas.px(15), theme.MUTED)
