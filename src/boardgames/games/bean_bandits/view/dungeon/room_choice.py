"""The rooms that a bandit may pick from, as cards beside the cell that it is peering into."""

from pygame import Rect

from boardgames.engine.wording import capitalised
from boardgames.games.bean_bandits.dungeon import Tile, rotations
from boardgames.games.bean_bandits.manual import room_name
from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view.dungeon.board_art import FIRELIGHT
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.games.bean_bandits.view.dungeon.rotation_bar import least_in_the_way, paint_plan
from boardgames.games.bean_bandits.view.spots import OfferedRoom, Spot
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, inset


class RoomChoice:
    def __init__(self, picture: DungeonPicture) -> None:
        self._picture = picture
        self._card, self._gap = Rect(), 0

    def arrange(self, canvas: Canvas) -> None:
        self._card, self._gap = Rect(0, 0, canvas.px(120), canvas.px(144)), canvas.px(8)

    def cards(self, state: Position) -> dict[str, Rect]:
        count, gap = len(state.offered), self._gap
        row = least_in_the_way(
            self._card.move_to(w=count * (self._card.w + gap) - gap), self._picture, state.target, gap
        )
        return dict(zip(state.offered, columns(row, count, gap), strict=True))

    def draw(self, canvas: Canvas, state: Position, cursor: Spot | None) -> None:
        picture, rules = self._picture, self._picture.rules
        draw_mark(canvas, picture.camera.rect_of(state.target), "corners", theme.GOOD)
        needed = rules.dungeon.side_facing(state.target, state.bandit.at)
        for slot, (kind, card) in enumerate(self.cards(state).items()):
            is_hot = cursor == OfferedRoom(kind)
            canvas.panel(card, theme.RAISED if is_hot else theme.PANEL, theme.GOOD if is_hot else FIRELIGHT)
            room, doors = inset(card, self._gap), rotations(rules.room_doors[kind], needed)[0]
            label = f"{slot + 1}  {capitalised(room_name(kind))}"
            canvas.text(label, cut_bottom(room, room.h - room.w).move(0, canvas.px(3)), theme.LABEL, align="centre")
            canvas.blit(picture.room(Tile(kind, doors), room.w), room.center)
            plan = Rect(0, 0, canvas.px(34), canvas.px(34)).move_to(topright=inset(card, canvas.px(3)).topright)
            canvas.stamp(plan, paint_plan, doors, True)
