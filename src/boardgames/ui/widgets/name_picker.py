"""Who sits in a seat: a name that was used before, or a new one."""

import math
from functools import partial

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.engine.seat_names import LONGEST_NAME, name_at
from boardgames.storage.people import People
from boardgames.ui.app import App
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, tiles
from boardgames.ui.input import Input, Key
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.scroller import Scroller

_FIELD = "A new name"


def name_button(app: App, canvas: Canvas, rect: Rect, seat: Seat) -> None:
    label = name_at(app.store.settings.player_names, seat) or "Add a name"
    button(canvas, rect, Action(label, lambda: app.push(NamePicker(seat)), "edit", key=("Name", seat)))


class NamePicker(Overlay):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat
        self._typed = ""
        self._scroller = Scroller()

    def enter(self) -> None:
        super().enter()
        self._people = People(self.app.store)
        self.size = (600, 236 + 52 * min(5, math.ceil(len(self._people.known()) / 2)))
        self.controls.focus = _FIELD

    def receive(self, event: Input) -> None:
        """In the field, one Enter or Esc is enough."""
        if self.controls.focus == _FIELD and isinstance(event, Key) and event.name in ("return", "escape"):
            self.controls.focus = None
        super().receive(event)

    def _pick(self, name: str) -> None:
        self._people.sit(self._seat, name)
        self.close()

    def _done(self) -> None:
        self._pick(self._typed) if self._typed.strip() else self.close()

    def draw(self, canvas: Canvas) -> None:
        room, gap, height = self.content.copy(), canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT)
        seated, known = name_at(self.app.store.settings.player_names, self._seat), self._people.known()
        canvas.text(f"Who is in seat {self._seat}?", cut_top(room, height, gap), theme.HEADING)
        write = partial(setattr, self, "_typed")
        name_field(self.app, canvas, cut_top(room, height, 2 * gap), _FIELD, self._typed, write, LONGEST_NAME)
        footer = cut_bottom(room, height, 2 * gap)
        with self._scroller.showing(canvas, room, math.ceil(len(known) / 2) * (height + gap) - gap) as content:
            for name, place in zip(known, tiles(content, len(known), 2, height, gap), strict=True):
                tip, forget = f"Take {name} off this list. Their results stay.", partial(self._people.forget, name)
                cross = Action("Forget", forget, "close", icon_only=True, tip=tip, key=("Forget", name))
                cross_place = cut_right(place, height, canvas.px(3))
                pick = Action(name, partial(self._pick, name), "person", selected=name == seated, key=("Pick", name))
                button(canvas, place, pick)
                button(canvas, cross_place, cross)
        actions = [
            Action("Cancel", self.close),
            Action("No name", partial(self._pick, ""), enabled=bool(seated)),
            Action("Done", self._done, "check", primary=True, default=True),
        ]
        button_row(canvas, footer, actions)
