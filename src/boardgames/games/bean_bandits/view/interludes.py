"""What is shown over the dungeon between turns: a round's title, a minigame's podium, and the curse."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect

from boardgames.games.bean_bandits.events import Ranked
from boardgames.games.bean_bandits.minigames.entrants import Entrant, lantern_holders, places
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.view.podium import LEFT_TO_RIGHT, MEDALS
from boardgames.games.bean_bandits.view import sounds
from boardgames.games.bean_bandits.view.dungeon.board_art import DARK, FIRELIGHT, STONE, art, bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_top, inset
from boardgames.ui.drawing.tween import Script, ease_out, linear, overshoot, tween, wait
from boardgames.ui.feedback import Feedback

_PODIUM_SECONDS: Final = 2.4
_CURSE_LIGHT: Final = (120, 230, 90)


class Interludes:
    def __init__(self, feedback: Feedback) -> None:
        self._feedback = feedback
        self.clear()

    def clear(self) -> None:
        self._title = ("", "", "")
        self.title_shown = 0.0
        self._podium: tuple[Ranked, Sequence[Entrant]] | None = None
        self.podium_age = 0.0
        self.curse_shown = 0.0

    def title(self, sprite: str, heading: str, detail: str) -> Script:
        self._title = (sprite, heading, detail)
        self._feedback.sound(sounds.ROUND)
        yield tween(self, 0.18, ease_out, title_shown=1)
        yield wait(0.95)
        yield tween(self, 0.14, title_shown=0)

    def podium(self, event: Ranked, entrants: Sequence[Entrant]) -> Script:
        self._podium, self.podium_age = (event, entrants), 0
        yield tween(self, _PODIUM_SECONDS, linear, podium_age=_PODIUM_SECONDS)
        self._podium = None

    def curse(self) -> Script:
        self._feedback.sound(sounds.CURSE)
        yield tween(self, 0.9, curse_shown=1)
        yield wait(0.9)
        yield tween(self, 0.4, curse_shown=0)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.title_shown:
            self._draw_title(canvas, area)
        if self._podium:
            self._draw_podium(canvas, area, *self._podium)
        if self.curse_shown:
            size = min(area.size) * 0.6
            canvas.box(area, DARK, alpha=0.8 * self.curse_shown)
            canvas.glow(area.center, size * 1.7, _CURSE_LIGHT, 0.6 * self.curse_shown)
            canvas.sprite(art("skol"), area.center, size, scale=0.7 + 0.3 * self.curse_shown, alpha=self.curse_shown)

    def _draw_title(self, canvas: Canvas, area: Rect) -> None:
        sprite, heading, detail = self._title
        plate = centred((min(area.w - canvas.px(120), canvas.px(420)), canvas.px(84)), area.center)
        plate.bottom = area.top + round(canvas.px(104) * self.title_shown)
        canvas.panel(plate, border=FIRELIGHT)
        room = inset(plate, canvas.px(14), canvas.px(10))
        canvas.sprite(sprite, cut_left(room, canvas.px(60), canvas.px(12)).center, canvas.px(60))
        canvas.text(heading, cut_top(room, canvas.px(38)), theme.TITLE, FIRELIGHT)
        canvas.text(detail, room)

    def _draw_podium(self, canvas: Canvas, area: Rect, event: Ranked, entrants: Sequence[Entrant]) -> None:
        """For a ranking that was not played just now. It stays on the board, as a replay cannot open a screen."""
        canvas.box(area, DARK, alpha=0.7)
        plate = centred((min(area.w - canvas.px(24), canvas.px(560)), canvas.px(380)), area.center)
        canvas.panel(plate, border=FIRELIGHT)
        room = inset(plate, canvas.px(22), canvas.px(18))
        canvas.text(KINDS[event.minigame].title, cut_top(room, canvas.px(44)), theme.TITLE, FIRELIGHT, "centre")
        canvas.text("Places set the turn order.", cut_top(room, canvas.px(24)), colour=theme.MUTED, align="centre")
        ranked = list(places(event.ranking).items())
        order = [index for index in LEFT_TO_RIGHT if index < len(ranked)]
        for index, column in zip(order, columns(room, len(ranked), canvas.px(6)), strict=True):
            seat, place = ranked[index]
            block = cut_bottom(column, canvas.px(192 - 25 * place))
            canvas.box(block, STONE, border=theme.INK, width=canvas.px(2))
            canvas.box(Rect(block.topleft, (block.w, canvas.px(10))), MEDALS[place], canvas.px(4))
            words = inset(block, canvas.px(4), canvas.px(14))
            canvas.text(str(place), cut_top(words, canvas.px(32)), theme.TITLE, MEDALS[place], "centre")
            canvas.text(entrants[seat - 1].name, cut_top(words, canvas.px(24)), theme.LABEL, align="centre")
            arrived = overshoot(min(1, max(0, self.podium_age * 4 - (len(ranked) - index) * 0.6)))
            centre = (block.centerx, block.top - canvas.px(40))
            canvas.sprite(bandit_art(seat), centre, canvas.px(92), scale=arrived, alpha=arrived)
            if seat in lantern_holders(event.ranking):
                hand = (centre[0] + canvas.px(42), centre[1] + canvas.px(10))
                canvas.glow(hand, canvas.px(130), FIRELIGHT, 0.6 * arrived)
                canvas.sprite(art("lantern"), hand, canvas.px(50), alpha=arrived)
