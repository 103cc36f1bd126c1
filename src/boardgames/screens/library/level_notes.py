"""What the level list says of the chosen level, under its name."""

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import Level
from boardgames.engine.scenario.standing import bonus_lines
from boardgames.screens.library.achievements import against_par, medal_count, meets_par, par_words
from boardgames.storage.matches.statistics import Best
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top


class LevelNotes:
    """The par, the best win, and each medal, lit once it has been earned."""

    def __init__(self, game: GameInfo, level: Level, best: Best | None) -> None:
        self.lines: list[tuple[str, str, bool]] = []
        if level.par:
            self.lines.append(("clock", par_words(level), bool(best and meets_par(level, best.rounds))))
        if best:
            self.lines.append(("trophy", f"Your best: {against_par(level, best.rounds)}", True))
        if medal_count(level):
            rules = game.rules.load()(level, 2)
            for number, line in enumerate(bonus_lines(rules, rules.start()), start=1):
                self.lines.append(("medal", line.words, bool(best and number in best.medals)))

    def _heights(self, canvas: Canvas, width: int) -> list[int]:
        width -= canvas.px(26)
        return [canvas.text_height(words, width, theme.SMALL) + canvas.px(4) for _, words, _ in self.lines]

    def height(self, canvas: Canvas, width: int) -> int:
        return sum(self._heights(canvas, width))

    def draw(self, canvas: Canvas, room: Rect) -> None:
        for (icon, words, is_lit), height in zip(self.lines, self._heights(canvas, room.w), strict=True):
            place = cut_top(room, height)
            bullet = cut_left(place, canvas.px(26))
            centre = (bullet.x + canvas.px(9), bullet.y + canvas.font_size(theme.SMALL) * 0.64)
            canvas.icon(icon, centre, canvas.px(18), theme.GOLD if is_lit else theme.DISABLED)
            canvas.paragraph(words, place, theme.SMALL, theme.TEXT if is_lit else theme.MUTED)
