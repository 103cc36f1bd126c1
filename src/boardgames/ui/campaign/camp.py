"""A game's own screens between missions. Subclass `Camp`, and name it as the game's `camp`."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar, cast

from pygame import Rect

from boardgames.engine.campaign.journey import Journey, Option
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.app import App
from boardgames.ui.campaign.art import art_of, draw_emblem
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

J = TypeVar("J", bound=Journey[Any, Any, Any])
DrawCard = Callable[[Canvas, Rect, str], None]
CARD_GAP: Final = 12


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


class CampPage(Page, Generic[J]):
    """A page of cards on which the player changes what is carried, such as a shop."""

    def __init__(self, logbook: Logbook) -> None:
        super().__init__()
        self.logbook, self.accent = logbook, logbook.game.accent
        self._scroller = Scroller()

    @property
    def journey(self) -> J:
        return cast(J, self.logbook.journey)

    def header_actions(self) -> Sequence[Action]:
        return [Action("Done", self.close, "check", primary=True, default=True)]

    def draw_cards(
        self, canvas: Canvas, room: Rect, names: Sequence[str], per_row: int, height: int, draw: DrawCard
    ) -> None:
        """They scroll if they must. The scroll bar goes in the page's margin."""
        room = room.move_to(w=room.w + canvas.px(BAR_ROOM))
        with self._scroller.showing_tiles(canvas, room, len(names), per_row, height, canvas.px(CARD_GAP)) as places:
            for name, place in zip(names, places, strict=True):
                draw(canvas, place, name)


def camp_of(app: App, logbook: Logbook) -> Camp:
    source = logbook.game.camp
    kind: type[Camp] = source.load() if source and not logbook.loaded.campaign.is_plain else Camp
    return kind(app, logbook)
