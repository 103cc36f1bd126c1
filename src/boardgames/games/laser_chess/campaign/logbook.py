"""What the campaign's screens share: the open campaign, and the signs for stars and salvage."""

from collections.abc import Callable
from functools import cache
from typing import Final

from pygame import Rect

from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.campaign.definition import Campaign, Mission
from boardgames.games.laser_chess.campaign.progress import (
    MISSION_OPTION,
    RUN_OPTION,
    Expedition,
    Progress,
    saved_progress,
)
from boardgames.games.laser_chess.campaign.reading import read_campaign
from boardgames.storage.store import Store
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred, cut_left
from boardgames.ui.drawing.sprites import Sprite, level_sprite
from boardgames.ui.drawing.theme import Colour, Style

SALVAGE: Final = "laser-chess/campaign/salvage"
MOST_STARS: Final = 3


class Logbook:
    """The campaign and the player's progress in it, as one screen hands them to the next."""

    def __init__(self, store: Store) -> None:
        """Raises `BadContent`."""
        path = store.library.campaign(GAME.id)
        self.campaign: Campaign = read_campaign(path)
        self.folder = path.parent
        self._progress = saved_progress(store)
        self.sprite: Callable[[str], Sprite] = cache(self._find_sprite)
        """A kind's picture."""

    def _find_sprite(self, name: str) -> Sprite:
        return level_sprite(self.campaign.game, str(self.campaign.pieces[name].sprite), self.folder)

    @property
    def expedition(self) -> Expedition:
        return Expedition(self.campaign, self._progress.value)

    def options_for(self, mission: Mission) -> dict[str, str]:
        """What marks a match as this mission."""
        return {MISSION_OPTION: mission.id, RUN_OPTION: str(self._progress.value.run)}

    def change(self, edit: Callable[[Progress], Progress]) -> None:
        self._progress.change(edit)

    def heading(self, mission: Mission) -> str:
        return f"Mission {self.campaign.missions.index(mission) + 1} of {len(self.campaign.missions)}"


def stars_for(losses: int | None) -> int:
    """Three for losing nothing, two for losing one piece, one for any other win."""
    return 0 if losses is None else max(1, MOST_STARS - losses)


def draw_stars(canvas: Canvas, centre: Point, size: float, earned: int) -> None:
    for index in range(MOST_STARS):
        place = (centre[0] + (index - (MOST_STARS - 1) / 2) * size * 1.08, centre[1])
        if index < earned:
            canvas.icon("star", place, size, theme.GOLD)
        else:
            canvas.icon("star-outline", place, size, theme.DISABLED)


def draw_salvage(
    canvas: Canvas, rect: Rect, words: str, style: Style = theme.LABEL, colour: Colour = theme.GOLD
) -> None:
    """Words after the salvage sign, in the middle of `rect`."""
    side, gap = min(rect.h, round(canvas.font_size(style) * 1.15)), canvas.px(5)
    room = centred((min(rect.w, side + gap + canvas.text_width(words, style) + 1), rect.h), rect.center)
    canvas.sprite(SALVAGE, cut_left(room, side, gap).center, side)
    canvas.text(words, room, style, colour)


def draw_emblem(canvas: Canvas, sprite: Sprite, rect: Rect, colour: Colour) -> None:
    """A piece's picture, large, in a pool of light."""
    side = min(rect.size)
    canvas.glow(rect.center, side * 1.25, colour, 0.28)
    canvas.sprite(sprite, rect.center, side * 0.9)
