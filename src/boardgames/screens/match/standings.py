"""The seats of a finished game in the order in which they came, with a fact or two."""

from typing import Any, Final

from pygame import Rect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary

_PLACE_COLOURS: Final = {1: theme.GOLD, 2: (200, 208, 222), 3: (214, 150, 98)}
_ROW, _GAP, _MOST_FACTS = 38, 4, 2


class Standings:
    def __init__(self, stage: Stage[Any, Any], winners: tuple[int, ...]) -> None:
        def merit(standing: Standing) -> tuple[int, ...]:
            return (1,) if standing.seat in winners else (0, *standing.score) if winners else (0,)

        self._stage, source = stage, stage.client.game.summary
        summary: Summary = source.load()(stage) if source else Summary((), ())
        ranked = sorted(summary.standings, key=merit, reverse=True)
        self.places = [(1 + sum(merit(other) > merit(one) for other in ranked), one) for one in ranked]
        self.facts = [fact for fact in summary.facts if fact][:_MOST_FACTS]
        self.is_listed = True
        """Not where a story or a puzzle's verdict has more to say than who came second."""

    def height(self, canvas: Canvas, width: int) -> int:
        if not self.is_listed:
            return 0
        facts = sum(canvas.text_height(fact, width, theme.SMALL) + canvas.px(_GAP) for fact in self.facts)
        return len(self.places) * (canvas.px(_ROW) + canvas.px(_GAP)) + facts + canvas.px(2 * _GAP)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        if not self.is_listed:
            return
        for place, standing in self.places:
            self._draw_row(canvas, cut_top(room, canvas.px(_ROW), canvas.px(_GAP)), place, standing)
        cut_top(room, canvas.px(_GAP))
        for fact in self.facts:
            line = cut_top(room, canvas.text_height(fact, room.w, theme.SMALL), canvas.px(_GAP))
            canvas.paragraph(fact, line, theme.SMALL, align="centre")

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, standing: Standing) -> None:
        client, gap = self._stage.client, canvas.px(theme.GAP)
        colour, is_you = client.game.colour_of(standing.seat), client.people == [standing.seat]
        canvas.box(row, theme.mix(theme.WELL, colour, 0.1), border=colour if is_you else None)
        room = inset(row, gap, canvas.px(2))
        disc = cut_left(room, canvas.px(26), gap)
        canvas.disc(disc.center, disc.w / 2, _PLACE_COLOURS.get(place, theme.MUTED), border=theme.INK)
        canvas.text(str(place), disc, theme.LABEL, theme.INK, "centre")
        canvas.sprite(standing.picture, cut_left(room, room.h, gap).center, room.h)
        words = cut_right(room, min(room.w * 3 // 5, canvas.text_width(standing.words, theme.SMALL) + 2), gap)
        canvas.text(standing.words, words, theme.SMALL, align="right")
        name = self._stage.seat_name(standing.seat)
        canvas.text(f"{name} (you)" if is_you else name, room, theme.LABEL, theme.mix(colour, theme.WHITE, 0.3))
