"""A level's difficulty, par and medals, and how the player stands with them."""

from typing import Final

from pygame import Rect

from boardgames.engine.level import Level
from boardgames.engine.wording import counted
from boardgames.storage.matches.statistics import Best
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, inset

_DIFFICULTIES: Final = {"easy": theme.GOOD, "medium": theme.GOLD, "hard": theme.BAD}
_MOST_MEDALS_DRAWN: Final = 3


def medal_count(level: Level) -> int:
    return len(getattr(level, "bonus", ()))


def meets_par(level: Level, rounds: int) -> bool:
    return bool(level.par and rounds <= level.par)


def par_words(level: Level) -> str:
    return f"Par: {counted(level.par, 'round')}" if level.par else ""


def against_par(level: Level, rounds: int) -> str:
    """As in "5 rounds, 1 under par"."""
    taken = counted(rounds, "round")
    if not level.par:
        return taken
    over = rounds - level.par
    return f"{taken}, {abs(over)} {'over' if over > 0 else 'under'} par" if over else f"{taken}, on par"


def draw_difficulty(canvas: Canvas, room: Rect, level: Level) -> None:
    """A badge, which takes its place from the left of `room`. An unrated level has none."""
    difficulty = getattr(level, "difficulty", "")
    if colour := _DIFFICULTIES.get(difficulty):
        width = min(canvas.text_width(difficulty.title(), theme.CAPTION), canvas.px(56)) + canvas.px(12)
        badge = cut_left(room, width, canvas.px(6))
        canvas.box(badge, colour, canvas.px(7), border=theme.INK)
        canvas.text(difficulty.title(), inset(badge, canvas.px(4), 0), theme.CAPTION, theme.INK, "centre")


def draw_medals(canvas: Canvas, room: Rect, level: Level, best: Best | None) -> None:
    """They take their place from the right of `room`: a clock for the par, then the medals. Those earned are lit."""
    count, earned, size = medal_count(level), best.medals if best else (), canvas.px(17)
    icons = [("clock", bool(best and meets_par(level, best.rounds)))] if level.par else []
    if count > _MOST_MEDALS_DRAWN:
        icons.append(("medal", len(earned) >= count))
    else:
        icons += [("medal", number in earned) for number in range(1, count + 1)]
    if not icons:
        return
    figure = canvas.px(34) if count > _MOST_MEDALS_DRAWN else 0
    plate = cut_right(room, len(icons) * size + figure + canvas.px(8), canvas.px(4))
    canvas.box(plate, theme.INK, canvas.px(7), alpha=0.9)
    plate = inset(plate, canvas.px(4), 0)
    for icon, is_lit in icons:
        canvas.icon(icon, cut_left(plate, size).center, size * 0.9, theme.GOLD if is_lit else theme.DISABLED)
    if figure:
        canvas.text(f"{len(earned)}/{count}", plate, theme.CAPTION, align="centre")


def draw_on_thumbnail(canvas: Canvas, thumbnail: Rect, level: Level, best: Best | None) -> None:
    """Nothing until the level has been won. Then, what is still to be earned."""
    if best:
        draw_medals(
            canvas, Rect(0, 0, thumbnail.w, canvas.px(22)).move_to(bottomleft=thumbnail.bottomleft), level, best
        )
