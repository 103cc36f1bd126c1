"""A game's own screens between missions. Subclass `Camp`, and name it as the game's `camp`."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from boardgames.engine.campaign.journey import Option
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.app import App
from boardgames.ui.campaign.art import art_of, draw_emblem
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.widgets.buttons import Action


class Camp:
    """Read `logbook.journey`, and change it with `logbook.carry`. As it stands, it adds nothing."""

    def __init__(self, app: App, logbook: Logbook) -> None:
        self.app, self.logbook = app, logbook

    def action(self) -> Action | None:
        """The button to the game's screen, such as a shop. It is on the map and in the briefing."""
        return None

    def before(self, mission: Any, begin: Callable[[], None]) -> None:
        """A step between the briefing and the mission, such as deployment. It closes itself, and then calls `begin`."""
        begin()

    def draw_option(self, canvas: Canvas, rect: Rect, option: Option) -> None:
        """The face of one tile of a `Choice`."""
        room = inset(rect, canvas.px(12))
        if option.sprite:
            picture = cut_top(room, min(room.w, room.h * 9 // 20), canvas.px(6))
            draw_emblem(canvas, art_of(self.logbook.loaded, option.sprite), picture, canvas.accent)
        canvas.text(option.title, cut_top(room, canvas.px(32), canvas.px(4)), theme.HEADING, align="centre")
        canvas.paragraph(option.words, room, align="centre")


def camp_of(app: App, logbook: Logbook) -> Camp:
    source = logbook.game.camp
    kind: type[Camp] = source.load() if source and not logbook.loaded.campaign.is_plain else Camp
    return kind(app, logbook)
