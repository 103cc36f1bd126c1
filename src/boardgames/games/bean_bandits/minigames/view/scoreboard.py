"""The clock, the scores and the buttons, beside the stage or above and below it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Final

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant, lantern_holders
from boardgames.games.bean_bandits.minigames.kinds import Kind
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.card import draw_key
from boardgames.games.bean_bandits.minigames.view.pads import Pad
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, tiles
from boardgames.ui.widgets.buttons import Action, button_row

HURRY_SECONDS: Final = 5
_SCORE: Final = theme.Style("display", 30)


class Scoreboard:
    def __init__(
        self, kind: Kind, entrants: Sequence[Entrant], pads: Mapping[Seat, Pad], view: MinigameView[Any]
    ) -> None:
        self._kind = kind
        self._entrants = entrants
        self._pads = pads
        self._view = view

    def layout(self, canvas: Canvas) -> Rect:
        """Returns the stage: the part of the window that is left."""
        margin, gap, count = canvas.px(theme.MARGIN), canvas.px(theme.GAP), len(self._entrants)
        stage, height = inset(canvas.rect, margin), canvas.px(76)
        if canvas.wide:
            self._panels = [cut_right(stage, canvas.px(272), margin)]
            room = inset(self._panels[0], margin)
            self._heading = cut_top(room, canvas.px(92), gap)
            self._clock = cut_top(room, canvas.px(84), canvas.px(24))
            self._buttons = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT))
            self._rows = tiles(room, count, 1, height, gap)
        else:
            scores = (height + gap) * math.ceil(count / 2) - gap
            self._panels = [cut_top(stage, canvas.px(116), margin), cut_bottom(stage, scores + 2 * margin, margin)]
            self._heading, self._clock, buttons = columns(inset(self._panels[0], margin), (5, 3, 4), margin)
            self._buttons = inset(buttons, 0, (buttons.h - canvas.px(theme.BUTTON_HEIGHT)) // 2)
            self._rows = tiles(inset(self._panels[1], margin), count, 2, height, gap)
        return stage

    def paint(self, canvas: Canvas) -> None:
        for panel in self._panels:
            canvas.panel(panel)
        room = self._heading.copy()
        canvas.text(self._kind.title, cut_top(room, canvas.px(42)), theme.TITLE)
        canvas.paragraph(self._kind.goal, room, colour=theme.MUTED)

    def draw(self, canvas: Canvas, actions: Sequence[Action]) -> None:
        game, room = self._view.game, self._clock.copy()
        colour = theme.BAD if game.seconds_left <= HURRY_SECONDS else canvas.accent
        canvas.bar(cut_bottom(room, canvas.px(10)), game.seconds_left / game.seconds, colour)
        canvas.icon("clock", cut_left(room, canvas.px(40), canvas.px(10)).center, canvas.px(38), colour)
        canvas.text(str(math.ceil(game.seconds_left)), room, theme.BANNER, colour)
        leaders = lantern_holders(game.ranking()) if self._view.has_leaders else ()
        for entrant, row in zip(self._entrants, self._rows, strict=True):
            self._draw_entrant(canvas, row, entrant, entrant.seat in leaders)
        if actions:
            button_row(canvas, self._buttons, actions)

    def _draw_entrant(self, canvas: Canvas, row: Rect, entrant: Entrant, leads: bool) -> None:
        view, pad = self._view, self._pads.get(entrant.seat)
        keys = tuple((place, view.shows_presses and place in pad.held) for place in pad.clusters[0]) if pad else ()
        keys = keys if self._kind.steered else keys[:1]
        canvas.stamp(
            row, _paint_entrant, entrant, view.standing(entrant.seat), keys, view.game.in_play(entrant.seat), leads
        )
        if badge := view.badge(entrant.seat):
            canvas.sprite(badge, (row.x + canvas.px(18), row.bottom - canvas.px(18)), canvas.px(28))


def _paint_entrant(
    canvas: Canvas,
    row: Rect,
    entrant: Entrant,
    standing: str,
    keys: Sequence[tuple[str, bool]],
    playing: bool,
    leads: bool,
) -> None:
    """`keys` are a person's, each with whether it is held."""
    colour = GAME.colour_of(entrant.seat)
    fill = theme.mix(theme.WELL, colour, 0.14) if leads else theme.WELL
    canvas.box(row, fill, border=colour if leads else None, width=canvas.px(2))
    room = inset(row, canvas.px(8))
    portrait = cut_left(room, canvas.px(50), canvas.px(4))
    canvas.sprite(bandit_art(entrant.seat), portrait.center, canvas.px(56), grey=not playing)
    if leads:
        canvas.icon("star", portrait.move(canvas.px(3), canvas.px(5)).topleft, canvas.px(18), theme.GOLD)
    score = cut_right(room, canvas.px(62), canvas.px(4))
    canvas.text(standing, score, _SCORE, theme.TEXT if playing else theme.MUTED, "right")
    name, below = rows(room, 2)
    canvas.text(entrant.name, name, theme.LABEL, colour)
    for (place, held), cap in zip(keys, columns(below, 4, canvas.px(2)), strict=False):
        draw_key(canvas, cap, place, held)
    if not keys:
        canvas.text(entrant.label, below, theme.SMALL, theme.MUTED)
