"""Buttons, switches, choosers and sliders. Call them while drawing; each works by mouse and by keyboard."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from pygame import Rect

from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, Touch
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, inset
from boardgames.ui.drawing.theme import Colour, mix
from boardgames.ui.input import Pixel, as_on_keyboard

T = TypeVar("T")


@dataclass(frozen=True, repr=False)
class Action:
    """Something that the player can do, and how its button looks."""

    label: str
    run: Callable[[], object]
    icon: str = ""
    _: KW_ONLY
    enabled: bool = True
    primary: bool = False
    quiet: bool = False
    """Drawn plain although primary, since there is something better to do first."""
    selected: bool = False
    icon_only: bool = False
    default: bool = False
    """Enter runs it while nothing has the focus."""
    shortcut: str = ""
    """The name of a key that runs it, where the scene offers shortcuts."""
    tip: str = ""
    key: Hashable = None
    """Needed where two buttons on a screen share a label, or where a label changes."""


def button(canvas: Canvas, rect: Rect, action: Action) -> None:
    tip = _tip(action.tip, action.label, action.icon_only, action.shortcut)
    touch = canvas.declare(Control(action.label, rect, action.run, action.key, action.enabled, action.default, tip=tip))
    words, colours = "" if action.icon_only else action.label, _colours(canvas.accent, action)
    state = round(touch.hover * 4), action.enabled, touch.pressed
    canvas.stamp(rect, _paint_button, words, action.icon, colours, action.selected, *state)
    focus_ring(canvas, rect, touch)


def _tip(tip: str, label: str, icon_only: bool, shortcut: str) -> str:
    words = as_on_keyboard(tip) or (label if icon_only or shortcut else "")
    return f"{words} ({shortcut.title()})" if shortcut else words


def _paint_button(
    canvas: Canvas,
    rect: Rect,
    label: str,
    icon: str,
    colours: tuple[Colour, Colour, Colour],
    selected: bool,
    hover: int,
    raised: bool,
    pressed: bool,
) -> None:
    fill, border, ink = colours
    fill = mix(fill, theme.WHITE, hover * 0.035)
    edge = canvas.px(3)
    top = Rect(rect.x, rect.y + (edge if pressed else 0), rect.w, rect.h - edge)
    if raised:
        canvas.box(Rect(rect.x, rect.y + edge, rect.w, rect.h - edge), mix(fill, theme.BLACK, 0.45))
    canvas.box(top, fill, border=border, width=canvas.px(2 if selected else 1))

    room, icon_size, gap = inset(top, canvas.px(8), 0), min(canvas.px(20), top.h * 0.62), canvas.px(7)
    width = canvas.text_width(label, theme.LABEL)
    if icon and not label:
        canvas.icon(icon, top.center, icon_size, ink)
    elif icon and width + icon_size + gap <= room.w:
        room = centred((width + icon_size + gap + 1, top.h), top.center)
        canvas.icon(icon, cut_left(room, round(icon_size), gap).center, icon_size, ink)
        canvas.text(label, room, theme.LABEL, ink)
    else:
        canvas.text(label, room, theme.LABEL, ink, "centre")


def _colours(accent: Colour, action: Action) -> tuple[Colour, Colour, Colour]:
    if not action.enabled:
        return theme.WELL, theme.RAISED, theme.DISABLED
    if action.primary and not action.quiet:
        return accent, mix(accent, theme.WHITE, 0.35), theme.INK
    if action.selected:
        return mix(theme.PANEL, accent, 0.22), accent, theme.TEXT
    return theme.RAISED, theme.BORDER, theme.TEXT


def button_row(canvas: Canvas, rect: Rect, actions: Sequence[Action]) -> None:
    """Fills `rect`, giving longer labels more of it."""
    padding = canvas.px(56)
    shares = [padding + (0 if a.icon_only else canvas.text_width(a.label, theme.LABEL)) for a in actions]
    for action, place in zip(actions, columns(rect, shares, canvas.px(theme.GAP)), strict=True):
        button(canvas, place, action)


def focus_ring(canvas: Canvas, rect: Rect, touch: Touch, radius: float = theme.BUTTON_RADIUS) -> None:
    if touch.focused:
        ring = inset(rect, -canvas.px(3))
        canvas.box(ring, None, canvas.px(radius + 3), border=theme.TEXT, width=canvas.px(2))


def form_row(canvas: Canvas, rect: Rect, touch: Touch) -> None:
    """The ground of one row of a form."""
    canvas.box(rect, mix(theme.WELL, theme.RAISED, round(touch.hover * 4) * 0.1))
    focus_ring(canvas, rect, touch)


def tile(canvas: Canvas, rect: Rect, touch: Touch, chosen: bool, fill: Colour = theme.WELL) -> None:
    """The ground of one of several things to choose from."""
    fill = mix(mix(theme.WELL, canvas.accent, 0.25) if chosen else fill, theme.WHITE, round(touch.hover * 4) * 0.025)
    canvas.box(rect, fill, border=canvas.accent if chosen else None, width=canvas.px(2))
    focus_ring(canvas, rect, touch)


def step_button(canvas: Canvas, control: Control, icon: str, live: bool = True) -> None:
    """A round button beside a value. It is not `live` when the value can go no further that way."""
    hover, rect = canvas.declare(control).hover, control.rect
    canvas.disc(rect.center, rect.w / 2, theme.RAISED, alpha=0.6 + 0.4 * hover)
    canvas.icon(icon, rect.center, rect.w * 0.5, canvas.accent if live else theme.DISABLED)


def _labelled(canvas: Canvas, rect: Rect, label: str, touch: Touch, share: float) -> Rect:
    """Draws a form row with its label, and returns the right-hand `share` of it for the control."""
    form_row(canvas, rect, touch)
    room = inset(rect, canvas.px(12), canvas.px(4))
    place = cut_right(room, round(room.w * share), canvas.px(4))
    canvas.text(label, room)
    return place


def switch(canvas: Canvas, rect: Rect, label: str, on: bool, change: Callable[[bool], object]) -> None:
    touch = canvas.declare(Control(label, rect, lambda: change(not on), adjust=lambda way: change(way > 0)))
    place = _labelled(canvas, rect, label, touch, canvas.px(56) / max(1, rect.w - canvas.px(24)))
    track = Rect(0, 0, canvas.px(48), canvas.px(26)).move_to(midright=place.midright)
    canvas.box(track, canvas.accent if on else theme.RAISED, track.h, border=None if on else theme.BORDER)
    x = track.x + track.h / 2 + (track.w - track.h) * canvas.follow(("switch", label), float(on))
    canvas.disc((x, track.centery), track.h * 0.38, theme.INK if on else theme.MUTED)
    if on:
        canvas.icon("check", (x, track.centery), track.h * 0.5, canvas.accent)


def chooser(
    canvas: Canvas,
    rect: Rect,
    label: str,
    choices: Mapping[T, str],
    chosen: T,
    change: Callable[[T], object],
    name: str = "",
) -> None:
    """One of a few, stepped through with arrows."""
    values = list(choices)
    index = values.index(chosen) if chosen in choices else 0
    stepper(canvas, rect, label, choices[values[index]], lambda way: change(values[(index + way) % len(values)]), name)


def stepper(canvas: Canvas, rect: Rect, label: str, shown: str, step: Callable[[int], object], name: str = "") -> None:
    """A value between two arrows, which call `step` with -1 and 1. `name` tells apart those that show no label."""
    name = name or label
    touch = canvas.declare(Control(name, rect, lambda: step(1), adjust=step))
    place = _labelled(canvas, rect, label, touch, 0.58 if label else 1)
    side = min(place.h, canvas.px(30))
    for way, icon, arrow in ((-1, "back", cut_left(place, side)), (1, "next", cut_right(place, side))):
        arrow_name = f"{name}: {'next' if way > 0 else 'previous'}"
        step_button(canvas, Control(arrow_name, arrow, partial(step, way), tabbable=False), icon)
    canvas.text(shown, inset(place, canvas.px(2), 0), theme.LABEL, align="centre")


def slider(
    canvas: Canvas, rect: Rect, label: str, value: int, values: range, change: Callable[[int], object], unit: str = "%"
) -> None:
    def set_index(index: int) -> None:
        if (wanted := values[max(0, min(len(values) - 1, index))]) != value:
            change(wanted)

    def slide(pos: Pixel) -> None:
        set_index(round((pos[0] - track.x) / max(1, track.w) * (len(values) - 1)))

    index = round((value - values.start) / values.step)
    touch = canvas.declare(Control(label, rect, adjust=lambda way: set_index(index + way)))
    place = _labelled(canvas, rect, label, touch, 0.58)
    canvas.text(f"{value}{unit}", cut_right(place, canvas.px(52), canvas.px(4)), theme.LABEL, align="right")
    canvas.declare(Control(f"{label}: slider", place, slide=slide, tabbable=False))
    track = centred((place.w - canvas.px(22), canvas.px(8)), place.center)
    share = index / max(1, len(values) - 1)
    canvas.bar(track, share, canvas.accent, theme.RAISED)
    canvas.disc((track.x + track.w * share, track.centery), canvas.px(10), theme.TEXT, border=theme.INK)


def leading_icon(canvas: Canvas, room: Rect, name: str, colour: Colour, *, size: float, gap: float) -> None:
    """Takes its place from the left of `room`, which is then ready for the words. `size` and `gap` are in units."""
    canvas.icon(name, cut_left(room, canvas.px(size), canvas.px(gap)).center, canvas.px(size), colour)


def tooltip(canvas: Canvas, words: str, beside: Rect) -> None:
    padding = canvas.px(8)
    width = min(canvas.text_width(words, theme.SMALL) + 2, canvas.px(320))
    size = (width + 2 * padding, canvas.text_height(words, width, theme.SMALL) + padding)
    rect = Rect((0, 0), size).move_to(midbottom=(beside.centerx, beside.top - canvas.px(6)))
    if rect.top < 0:
        rect.top = beside.bottom + canvas.px(6)
    rect.clamp_ip(inset(canvas.rect, canvas.px(4)))
    canvas.box(rect, theme.INK, canvas.px(6), border=theme.BORDER)
    canvas.paragraph(words, inset(rect, padding, 0), theme.SMALL, align="centre", middle=True)
