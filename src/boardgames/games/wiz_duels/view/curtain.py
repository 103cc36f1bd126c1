"""The curtain that hides the table while two people change places."""

from pygame import Rect, Vector2

from boardgames.engine.hosting.messages import Look
from boardgames.engine.rules import CHANCE, opponent
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel
from boardgames.games.wiz_duels.view import sounds
from boardgames.games.wiz_duels.view.board_art import BRASS, NIGHT
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top, inset
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action, button


class Curtain:
    """While it is closed the client is an onlooker, so that no part of the screen holds a secret."""

    def __init__(self, stage: Stage[Duel, WizDuels]) -> None:
        self._stage = stage
        self.is_needed = len(stage.client.people) == 2 and not stage.client.is_replay

    @property
    def is_closed(self) -> bool:
        return self.is_needed and self._stage.client.seat == CHANCE and self._stage.caught_up

    def open(self) -> None:
        self._stage.ask(Look, self._stage.shown.seat, then=lambda: self._stage.sound(sounds.CURTAIN))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if drawn := canvas.follow("curtain", float(self.is_closed)):
            _draw_velvet(canvas, Rect(rect.topleft, (rect.w, rect.h * 1.035)), drawn)
        if not self.is_closed:
            return
        awaited, colour_of, name = self._stage.shown.seat, self._stage.client.game.colour_of, self._stage.seat_name
        card = centred((min(rect.w - canvas.px(20), canvas.px(380)), canvas.px(190)), rect.center)
        canvas.panel(card, NIGHT, BRASS)
        room = inset(card, canvas.px(20))
        canvas.text(f"{name(awaited)}'s turn", cut_top(room, canvas.px(46)), theme.TITLE, colour_of(awaited), "centre")
        opening = Action("Open the curtain", self.open, "eye", primary=True, default=True, key="open-the-curtain")
        button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT)), opening)
        canvas.paragraph(f"{name(opponent(awaited))}, look away.", room, align="centre", middle=True)


def _draw_velvet(canvas: Canvas, rect: Rect, drawn: float) -> None:
    """Two halves that meet in the middle when `drawn` is 1."""
    folds = "".join(
        f'<path d="M{x} 0H{x + 10}V97Q{x + 5} 101 {x} 97Z" fill="url(#fold)"/>'
        f'<path d="M{x} 95Q{x + 5} 99 {x + 10} 95" fill="none" stroke="#deb660" stroke-width="1.1"/>'
        for x in range(0, 100, 10)
    )
    velvet = (
        '<defs><linearGradient id="fold" x2="100%"><stop offset="0" stop-color="#2a0d3c"/>'
        '<stop offset="0.35" stop-color="#6a2a86"/><stop offset="1" stop-color="#240a34"/></linearGradient></defs>'
    )
    half = shapes.svg(f'{velvet}<rect width="100" height="96" fill="#2a0d3c"/>{folds}', (rect.w // 2 + 1, rect.h))
    with canvas.clipped(rect):
        for way in (-1, 1):
            canvas.blit(half, rect.center + Vector2(way * rect.w * (0.75 - 0.5 * drawn), 0))
    rail = Rect(rect.topleft, (rect.w, canvas.px(7)))
    canvas.box(rail, BRASS, rail.h, alpha=drawn)
