"""The end of a cup: the champion under the trophy, and everyone on the podium."""

from pygame import Rect

from boardgames.engine.wording import counted, listed
from boardgames.screens.cup.pictures import MEDALS, SEAT_COLOURS, draw_player
from boardgames.storage.matches.cup import Cup, Standing
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_top, inset
from boardgames.ui.drawing.tween import Script, overshoot, there_and_back, tween, wait
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button_row

_LEFT_TO_RIGHT = (1, 0, 2, 3)
_STEP_HEIGHTS = (176, 148, 130, 116)


class ChampionScene(Scene):
    def __init__(self, cup: Cup) -> None:
        super().__init__()
        self.cup = cup
        self._standings = cup.standings()
        self._champions = [one for one in self._standings if one.place == 1]
        names = listed([one.player.name for one in self._champions])
        self.headline = f"{names} share the cup!" if len(self._champions) > 1 else f"{names} is the champion!"
        self.trophy_scale, self.hop = 0.2, 0.0

    def fact(self) -> str:
        best, runner_up = self._standings[:2]
        if runner_up.place == 1:
            return f"Level on {counted(best.points, 'point')} after {counted(len(self.cup.fixtures), 'game')}."
        played = [fixture.places for fixture in self.cup.fixtures if fixture.places]
        firsts = sum(places[best.seat - 1] == 1 and max(places) > 1 for places in played)
        margin = counted(best.points - runner_up.points, "point")
        seconds = listed([one.player.name for one in self._standings if one.place == runner_up.place])
        return f"Won {firsts} of {counted(len(played), 'game')}, and finished {margin} ahead of {seconds}."

    def enter(self) -> None:
        self.timeline.add(self._ceremony())

    def _ceremony(self) -> Script:
        self.sound(sounds.WIN)
        yield tween(self, 0.5, overshoot, trophy_scale=1)
        for across in (0.5, 0.2, 0.8, 0.35, 0.65, 0.5):
            where = (self._room.x + self._room.w * across, self._room.y + self._room.h * 0.3)
            self.effects.burst(where, self._room.h * 0.25, *SEAT_COLOURS, theme.TEXT, count=60, gravity=4)
            yield tween(self, 0.36, there_and_back, hop=1)
            yield wait(0.08)

    def layout(self, canvas: Canvas) -> None:
        self._room = centred((min(canvas.rect.w - canvas.px(40), canvas.px(960)), canvas.px(688)), canvas.rect.center)
        room, count = self._room.copy(), len(self._standings)
        self._headline, self._fact = cut_top(room, canvas.px(68)), cut_top(room, canvas.px(30))
        self._buttons = centred((canvas.px(440), canvas.px(50)), cut_bottom(room, canvas.px(50), canvas.px(26)).center)
        stage = centred((min(room.w, count * canvas.px(210)), room.h), room.center)
        order = [self._standings[index] for index in _LEFT_TO_RIGHT if index < count]
        self._steps = [
            (one, cut_bottom(column, canvas.px(_STEP_HEIGHTS[one.place - 1])))
            for one, column in zip(order, columns(stage, count, canvas.px(8)), strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        floor = self._steps[0][1].bottom
        canvas.fill(theme.INK, Rect(0, floor, canvas.rect.w, canvas.rect.h - floor))
        for standing, step in self._steps:
            if standing.place == 1:
                canvas.glow((step.centerx, step.top - canvas.px(170)), canvas.px(700), theme.GOLD, 0.4)
        canvas.text(self.headline, self._headline, theme.BANNER, theme.GOLD, "centre")
        canvas.text(self.fact(), self._fact, align="centre")
        for standing, step in self._steps:
            _paint_step(canvas, step, standing)

    def draw(self, canvas: Canvas) -> None:
        for standing, step in self._steps:
            size, is_champion = canvas.px(150 if standing.place == 1 else 120), standing.place == 1
            feet = step.top + canvas.px(6) - (canvas.px(18) * self.hop if is_champion else 0)
            draw_player(self.app.store, canvas, (step.centerx, feet - size / 2), size, standing)
            if is_champion:
                above = (step.centerx, feet - size - canvas.px(82))
                canvas.sprite("ui/cup", above, canvas.px(170), scale=self.trophy_scale)
        home = Action("Home", self.app.navigator.home, "home", primary=True, default=True)
        button_row(canvas, self._buttons, [Action("Another cup", self._again, "restart"), home])

    def _again(self) -> None:
        self.app.navigator.home()
        self.app.navigator.cup()


def _paint_step(canvas: Canvas, step: Rect, standing: Standing) -> None:
    medal = MEDALS[standing.place - 1]
    canvas.shadow(step, canvas.px(8))
    canvas.box(step, theme.mix(theme.PANEL, medal, 0.16), canvas.px(8), border=theme.mix(theme.PANEL, medal, 0.5))
    room = step.copy()
    canvas.box(cut_top(room, canvas.px(12)), medal, canvas.px(6))
    room = inset(room, canvas.px(8), canvas.px(6))
    canvas.text(counted(standing.points, "point"), cut_bottom(room, canvas.px(26)), theme.LABEL, align="centre")
    name_colour = theme.mix(SEAT_COLOURS[standing.seat - 1], theme.WHITE, 0.4)
    canvas.text(standing.player.name, cut_bottom(room, canvas.px(36)), theme.HEADING, name_colour, "centre")
    canvas.text(("1st", "2nd", "3rd", "4th")[standing.place - 1], room, theme.TITLE, medal, "centre")
