"""What two people at one screen wait for: the curtain between turns, the reveal, and the next round."""

from collections.abc import Callable

from pygame import Rect, Vector2

from boardgames.engine.hosting.messages import Look
from boardgames.engine.rules import CHANCE, Move, opponent
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel, Phase
from boardgames.games.wiz_duels.view import sounds
from boardgames.games.wiz_duels.view.board_art import BRASS, NIGHT
from boardgames.ui.drawing import shapes, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top, inset
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action, button


class Curtain:
    """While it is closed the client is an onlooker, so that no part of the screen holds a secret."""

    def __init__(self, stage: Stage[Duel, WizDuels], play: Callable[[Move], None]) -> None:
        self._stage, self._client, self._play = stage, stage.client, play
        self.is_needed = len(stage.client.people) == 2 and not stage.client.is_replay
        self._sealed: tuple[int, Move] | None = None
        """The round's last move, and its place in the log. It is sent once both people are looking."""
        self._rounds_seen = len(stage.client.view.history)

    @property
    def is_closed(self) -> bool:
        return self.is_needed and self._client.seat == CHANCE and self._stage.caught_up and not self.is_lingering

    @property
    def is_sealed(self) -> bool:
        return self._sealed is not None and self._sealed[0] == len(self._client.steps)

    @property
    def is_lingering(self) -> bool:
        """The round that has just been revealed stays on the table."""
        shown = self._stage.shown
        return self.is_needed and shown.phase is Phase.FIRST_ROLLS and len(shown.history) > self._rounds_seen

    def open(self) -> None:
        self._stage.ask(Look, self._stage.shown.seat, then=lambda: self._stage.sound(sounds.CURTAIN))

    def seal(self, move: Move) -> None:
        self._sealed = len(self._client.steps), move
        self._stage.sound(sounds.CURTAIN)

    def reveal(self) -> None:
        if self._sealed and self.is_sealed:
            self._play(self._sealed[1])

    def stop_lingering(self) -> None:
        self._rounds_seen = len(self._stage.shown.history)

    def prompt(self) -> str:
        if self.is_sealed:
            return "Press Reveal once you are both looking."
        if self.is_lingering:
            return "Press Next round once you have both seen it."
        return f"Hand over to {self._stage.seat_name(self._stage.shown.seat)}." if self.is_closed else ""

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if drawn := canvas.follow("curtain", float(self.is_closed or self.is_sealed)):
            _draw_velvet(canvas, Rect(rect.topleft, (rect.w, rect.h * 1.035)), drawn)
        awaited, name = self._stage.shown.seat, self._stage.seat_name
        if self.is_sealed:
            lift = Action(
                "Lift the divider", self.reveal, "wand", enabled=self._stage.my_turn, primary=True, default=True
            )
            _draw_card(canvas, rect, "Both may look", BRASS, "Every die is placed.", lift)
        elif self.is_closed:
            opening = Action("Open the curtain", self.open, "eye", primary=True, default=True, key="open-the-curtain")
            colour, words = self._client.game.colour_of(awaited), f"{name(opponent(awaited))}, look away."
            _draw_card(canvas, rect, f"{name(awaited)}'s turn", colour, words, opening)


def _draw_card(canvas: Canvas, rect: Rect, heading: str, colour: theme.Colour, words: str, action: Action) -> None:
    card = centred((min(rect.w - canvas.px(20), canvas.px(380)), canvas.px(190)), rect.center)
    canvas.panel(card, NIGHT, BRASS)
    room = inset(card, canvas.px(20))
    canvas.text(heading, cut_top(room, canvas.px(46)), theme.TITLE, colour, "centre")
    button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT)), action)
    canvas.paragraph(words, room, align="centre", middle=True)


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
