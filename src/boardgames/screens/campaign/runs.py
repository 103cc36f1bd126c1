"""The runs that have ended, and the way to a new one."""

import time
from functools import partial

from pygame import Rect

from boardgames.engine.campaign.progress import PastRun
from boardgames.engine.wording import counted
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.buttons import Action, button, leading_icon
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import Scroller
from boardgames.ui.widgets.text_field import text_field


class RunsPage(Page):
    title = "Runs"
    widest = 900

    def __init__(self, logbook: Logbook) -> None:
        super().__init__()
        self._logbook, self.accent = logbook, logbook.game.accent
        self._seed = ""
        self._scroller = Scroller()

    def _type(self, text: str) -> None:
        self._seed = "".join(letter for letter in text if letter in "0123456789")

    def _begin(self, seed: int | None) -> None:
        def begin() -> None:
            self._logbook.start_over(seed)
            self.close()

        journey = self._logbook.journey
        if journey.wins and not journey.is_over:
            words = f"You have won {counted(len(journey.wins), 'fight')} in it. What you have unlocked is kept."
            self.app.push(Dialog("Give up this run?", words, Action("Give up", begin, "flag")))
        else:
            begin()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, gap, progress = self.body.copy(), canvas.px(theme.GAP), self._logbook.journey.progress
        top = cut_top(room, canvas.px(theme.BUTTON_HEIGHT), 2 * gap)
        begin = partial(self._begin, int(self._seed) if self._seed else None)
        button(canvas, cut_right(top, canvas.px(150), gap), Action("New run", begin, "restart", primary=True))
        text_field(canvas, cut_right(top, canvas.px(200), gap), "Seed", self._seed, self._type, 9, hint="Any seed")
        canvas.text(f"This run's seed: {progress.seed}", top, colour=theme.MUTED)
        if not progress.history:
            canvas.text("No run has ended yet.", room, colour=theme.MUTED, align="centre")
        height = canvas.px(68)
        with self._scroller.showing(canvas, room, len(progress.history) * (height + gap)) as sheet:
            for number, run in reversed(list(enumerate(progress.history))):
                if (rect := cut_top(sheet, height, gap)).colliderect(room.inflate(0, 4 * height)):
                    self._draw_run(canvas, rect, number, run)

    def _draw_run(self, canvas: Canvas, rect: Rect, number: int, run: PastRun) -> None:
        canvas.box(rect, theme.PANEL, canvas.px(12), border=theme.BORDER)
        room = inset(rect, canvas.px(12))
        tip = "A new run, with this one's seed"
        again = Action("Same luck", partial(self._begin, run.seed), "dice", tip=tip, key=("Same luck", number))
        button(canvas, cut_right(room, canvas.px(150), canvas.px(theme.GAP)), again)
        cut_left(room, canvas.px(4))
        icon, colour = ("trophy", theme.GOLD) if run.is_won else ("skull", theme.MUTED)
        leading_icon(canvas, room, icon, colour, size=28, gap=14)
        title, details = rows(room, 2)
        verdict = "Won" if run.is_won else f"{counted(run.fights_won, 'fight')} won"
        canvas.text(" · ".join(filter(None, (verdict, run.words))), title, theme.LABEL)
        when = time.strftime("%d %b %Y", time.localtime(run.ended))
        canvas.text(f"{when} · seed {run.seed}", details, theme.SMALL, theme.MUTED)
