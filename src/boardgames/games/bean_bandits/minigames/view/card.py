"""The card that opens a minigame, and comes back during a pause: the goal, the rules and everyone's keys."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final

import pygame
from pygame import Rect

from boardgames.engine.level import REMOTE
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.kinds import Kind
from boardgames.games.bean_bandits.minigames.view.pads import MOUSE, Pad
from boardgames.games.bean_bandits.minigames.view.scenery import art
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.input import key_label
from boardgames.ui.widgets.buttons import Action, button_row

_ARROW_ICONS: Final = {"up": "up", "left": "back", "down": "down", "right": "next"}
_KEY: Final = 34
"""A key's side, in units."""


class Card:
    def __init__(
        self, kind: Kind, entrants: Sequence[Entrant], pads: Mapping[Seat, Pad], role: Callable[[Seat], str]
    ) -> None:
        self._kind = kind
        self._entrants = entrants
        self._pads = pads
        self._role = role

    def layout(self, canvas: Canvas) -> None:
        height = 318 + 84 * len(self._entrants)
        self._panel = centred((canvas.px(688), canvas.px(height)), canvas.rect.center)

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)
        canvas.panel(self._panel)

    def draw(self, canvas: Canvas, caption: str, actions: Sequence[Action], ready: Collection[Seat]) -> None:
        room = inset(self._panel, canvas.px(26), canvas.px(22))
        button_row(canvas, cut_bottom(room, canvas.px(50), canvas.px(16)), actions)
        self._draw_heading(canvas, cut_top(room, canvas.px(136), canvas.px(6)), caption)
        rules = cut_top(room, canvas.px(58), canvas.px(14))
        canvas.paragraph("\n".join(self._kind.rules), rules, colour=theme.MUTED, middle=True)
        for entrant, row in zip(self._entrants, rows(room, len(self._entrants), canvas.px(6)), strict=True):
            self._draw_entrant(canvas, row, entrant, entrant.seat in ready)

    def _draw_heading(self, canvas: Canvas, room: Rect, caption: str) -> None:
        emblem = cut_left(room, room.h, canvas.px(22))
        canvas.glow(emblem.center, emblem.w * 1.4, canvas.accent, 0.3)
        canvas.sprite(self._kind.sprite, emblem.center, emblem.w * 0.92)
        canvas.text(caption.upper(), cut_top(room, canvas.px(26)), theme.CAPTION, theme.MUTED)
        canvas.text(self._kind.title, cut_top(room, canvas.px(64)), theme.BANNER)
        canvas.text(self._kind.goal, cut_top(room, canvas.px(36)), theme.HEADING, canvas.accent)

    def _draw_entrant(self, canvas: Canvas, row: Rect, entrant: Entrant, is_ready: bool) -> None:
        pad, colour = self._pads.get(entrant.seat), GAME.colour_of(entrant.seat)
        canvas.box(row, theme.WELL, border=colour if pad else None, width=canvas.px(2))
        room = inset(row, canvas.px(10), canvas.px(6))
        canvas.sprite(bandit_art(entrant.seat), cut_left(room, room.h, canvas.px(8)).center, room.h)
        name, role = rows(inset(cut_left(room, canvas.px(170), canvas.px(8)), 0, canvas.px(6)), 2)
        canvas.text(entrant.name, name, theme.HEADING, colour)
        side = self._role(entrant.seat)
        doing = side or (self._kind.action if pad else entrant.label)
        canvas.text(doing, role, theme.SMALL, theme.TEXT if side else theme.MUTED)
        if (pad and len(self._pads) > 1) or is_ready or entrant.player == REMOTE:
            self._draw_readiness(canvas, cut_right(room, canvas.px(124), canvas.px(6)), pad, is_ready)
        if pad:
            self._draw_pad(canvas, room, pad, is_brief=is_ready and len(self._pads) == 1)
        else:
            icon = "friends" if entrant.player == REMOTE else "robot"
            canvas.icon(icon, cut_left(room, canvas.px(_KEY)).center, canvas.px(28), theme.DISABLED)
            if side:
                canvas.text(entrant.label, inset(room, canvas.px(8), 0), theme.SMALL, theme.MUTED)

    def _draw_readiness(self, canvas: Canvas, room: Rect, pad: Pad | None, is_ready: bool) -> None:
        canvas.box(room, theme.GOOD if is_ready else theme.PANEL)
        if is_ready:
            canvas.text("Ready!", room, theme.HEADING, theme.INK, "centre")
            return
        if not pad:
            canvas.text("Not ready", room, theme.SMALL, theme.MUTED, "centre")
            return
        room = inset(room, canvas.px(8), (room.h - canvas.px(_KEY)) // 2)
        cap = cut_right(room, canvas.px(_KEY), canvas.px(4))
        if pad.gamepads:
            canvas.disc(cap.center, cap.w / 2, theme.GOOD)
            canvas.text("A", cap, theme.LABEL, theme.INK, "centre")
        else:
            draw_key(canvas, cap, pad.single_keys[0], False)
        canvas.paragraph("Ready?\nPress", inset(room, 0, -canvas.px(8)), theme.SMALL, middle=True)

    def _draw_pad(self, canvas: Canvas, room: Rect, pad: Pad, *, is_brief: bool) -> None:
        """Keys light up when pressed, so that everyone can find theirs."""
        side, gap = canvas.px(_KEY), canvas.px(14)
        if self._kind.steered:
            for cluster in pad.clusters:
                upper, lower = rows(cut_left(room, 3 * side, gap), 2, canvas.px(2))
                caps = [columns(upper, 3, canvas.px(2))[1], *columns(lower, 3, canvas.px(2))]
                for place, cap in zip(cluster, caps, strict=True):
                    draw_key(canvas, cap, place, place in pad.held)
        else:
            for place in pad.single_keys:
                slot = cut_left(room, canvas.px(84 if place == "space" else 44), gap)
                draw_key(canvas, centred((slot.w, canvas.px(44)), slot.center), place, place in pad.held)
        if is_brief:
            return
        if pad.gamepads:
            colour = canvas.accent if pad.is_using_gamepad else theme.TEXT
            canvas.icon("gamepad", cut_left(room, canvas.px(44), canvas.px(8)).center, canvas.px(44), colour)
        if pad.has_mouse:
            mouse = cut_left(room, side, canvas.px(4))
            canvas.sprite(art("mouse"), mouse.center, canvas.px(42), scale=0.88 if MOUSE in pad.held else 1)
            how = "Hold and point" if self._kind.steered else "Left button"
            canvas.paragraph("" if pad.gamepads else how, room, theme.SMALL, theme.MUTED, middle=True)


def draw_key(canvas: Canvas, rect: Rect, place: str, held: bool) -> None:
    edge, radius, fill = canvas.px(3), canvas.px(6), canvas.accent if held else theme.TEXT
    face = Rect(rect.x, rect.y + edge * held, rect.w, rect.h - edge)
    canvas.box(face.move_to(bottom=rect.bottom), theme.DISABLED, radius)
    canvas.box(face, fill, radius)
    if place in _ARROW_ICONS:
        canvas.icon(_ARROW_ICONS[place], face.center, face.h * 0.55, theme.INK)
    else:
        label = key_label(place)
        canvas.text(
            label.replace("Num ", "#"), face, theme.LABEL if len(label) == 1 else theme.SMALL, theme.INK, "centre"
        )
