"""What a mission's wins have earned, as a row of small signs."""

from typing import Any, NamedTuple

from pygame import Rect

from boardgames.engine.campaign.journey import AnyJourney
from boardgames.engine.campaign.progress import Win
from boardgames.engine.wording import counted
from boardgames.screens.library.achievements import meets_par, par_words
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point, centred, columns, inset


class Honour(NamedTuple):
    icon: str
    words: str
    is_earned: bool


def honours_of(journey: AnyJourney, mission: Any) -> list[Honour]:
    """Raises `BadContent`."""
    match, win = journey.match(mission, 0), journey.wins.get(mission.id, Win())
    honours = [Honour("star", "Win with no hint or undo", win.flawless)]
    if match.level.par:
        best = f". Your best: {counted(win.rounds, 'round')}" if win.rounds else ""
        honours.append(Honour("clock", par_words(match.level) + best, meets_par(match.level, win.rounds or 10**6)))
    medals = enumerate(journey.medals(mission, match), start=1)
    return honours + [Honour("medal", medal.words, number in win.medals) for number, medal in medals]


def draw_plate(canvas: Canvas, centre: Point, honours: list[Honour]) -> Rect:
    honours, size = honours[:6], canvas.px(17)
    plate = centred((len(honours) * size + canvas.px(14), canvas.px(22)), centre)
    canvas.box(plate, theme.INK, plate.h, border=theme.BORDER)
    for honour, place in zip(honours, columns(inset(plate, canvas.px(7), 0), len(honours)), strict=True):
        draw_sign(canvas, place.center, size * 0.88, honour)
    return plate


def draw_sign(canvas: Canvas, centre: Point, size: float, honour: Honour) -> None:
    icon = "star-outline" if honour.icon == "star" and not honour.is_earned else honour.icon
    canvas.icon(icon, centre, size, theme.GOLD if honour.is_earned else theme.DISABLED)
