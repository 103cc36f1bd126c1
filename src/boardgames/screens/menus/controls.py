"""Each person's minigame keys and gamepad, and what a gamepad's buttons do."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.storage.key_bindings import BINDABLE, DEFAULT_KEYS, Cluster, KeyBindings
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset, rows
from boardgames.ui.gamepads import LEGEND
from boardgames.ui.input import Input, Key, key_label
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, chooser, leading_icon
from boardgames.ui.widgets.page import Page

_PEOPLE: Final = range(1, len(DEFAULT_KEYS) + 1)
_ABOUT: Final = (
    "People are counted in the order of their seats, leaving out bots. "
    "Choose a key to change it. Games with one key use Up."
)


class ControlsPage(Page):
    title = "Controls"
    widest = 1240

    def header_actions(self) -> Sequence[Action]:
        keys = self.app.store.keys
        reset = partial(keys.change, lambda _: KeyBindings())
        return [Action("Reset keys", reset, "restart", enabled=keys.value != KeyBindings())]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        gap = canvas.px(theme.MARGIN)
        room = self.body.move_to(h=min(self.body.h, canvas.px(640 if canvas.wide else 1100)))
        keys, legend = columns(room, [3, 2], gap) if canvas.wide else rows(room, 2, gap)
        self._draw_people(canvas, _section(canvas, keys, "Minigames", "person"))
        room = _section(canvas, legend, "A gamepad, on any screen", "gamepad")
        for (name, job), row in zip(LEGEND.items(), rows(room, len(LEGEND)), strict=True):
            canvas.text(name, cut_left(row, canvas.px(140)), theme.LABEL, canvas.accent)
            canvas.text(job, row)

    def _draw_people(self, canvas: Canvas, room: Rect) -> None:
        gap, plugged = canvas.px(theme.GAP), self.app.gamepads.plugged
        canvas.paragraph(_ABOUT, cut_top(room, canvas.px(58), gap), colour=theme.MUTED)
        heading, count = cut_top(room, canvas.px(26)), len(_PEOPLE) + max(1, len(plugged))
        lines = iter(rows(room.move_to(h=min(room.h, canvas.px(64) * count)), count, gap))
        for way, cell in zip(Cluster._fields, columns(heading, 5, gap)[1:], strict=True):
            canvas.text(way.title(), cell, theme.CAPTION, theme.MUTED, "centre")
        for person in _PEOPLE:
            name, *cells = columns(next(lines), 5, gap)
            canvas.text(f"Person {person}", name, theme.LABEL)
            for way, place, cell in zip(Cluster._fields, self.app.store.keys.value.cluster(person), cells, strict=True):
                button(canvas, cell, Action(key_label(place), partial(self._ask, person, way), key=(person, way)))
        for index, (number, gamepad) in enumerate(plugged.items()):
            choices = {person: f"Person {person}" for person in range(1, max(len(_PEOPLE), *plugged) + 1)}
            label, renumber = f"{index + 1}. {gamepad.name}", partial(self.app.gamepads.renumber, number)
            chooser(canvas, next(lines), label, choices, number, renumber)
        if not plugged:
            canvas.text("Plug in a gamepad at any time. Each drives one person.", next(lines), colour=theme.MUTED)

    def _ask(self, person: int, way: str) -> None:
        self.app.push(KeyQuestion(person, way))


def _section(canvas: Canvas, rect: Rect, title: str, icon: str) -> Rect:
    canvas.panel(rect)
    room = inset(rect, canvas.px(20), canvas.px(14))
    heading = cut_top(room, canvas.px(40), canvas.px(4))
    leading_icon(canvas, heading, icon, theme.MUTED, size=26, gap=10)
    canvas.text(title, heading, theme.HEADING)
    return room


class KeyQuestion(Overlay):
    size = (540, 230)

    def __init__(self, person: int, way: str) -> None:
        super().__init__()
        self._person, self._way = person, way
        self.refusal = ""

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        title = f"Press person {self._person}’s key for {self._way}"
        canvas.text(title, cut_top(room, canvas.px(36), canvas.px(10)), theme.HEADING)
        button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT)), Action("Cancel", self.close, default=True))
        words = self.refusal or "A key that is already in use swaps with this one."
        canvas.paragraph(words, room, colour=theme.BAD if self.refusal else theme.MUTED)

    def receive(self, event: Input) -> None:
        if not isinstance(event, Key) or event.by_gamepad or event.name == "escape":
            super().receive(event)
        elif event.place in BINDABLE and not event.ctrl:
            self._bind(event.place)
        else:
            self.refusal = "That key cannot be used. Press a letter, a digit, a sign, an arrow or Space."

    def _bind(self, place: str) -> None:
        keys, person, way = self.app.store.keys, self._person, self._way
        old, job = getattr(keys.value.cluster(person), way), keys.value.job_of(place)
        keys.change(lambda bindings: bindings.rebound(person, way, place))
        if job and old != place:
            self.app.notify(
                f"{key_label(place)} was person {job[0]}’s key for {job[1]}, which is now {key_label(old)}."
            )
        self.close()
