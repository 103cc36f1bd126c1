"""The menu during a game."""

from functools import partial

from boardgames.screens.match.briefing import Briefing
from boardgames.screens.match.leaving import restarts, way_out
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row


class PauseMenu(Overlay):
    def __init__(self, scene: MatchScene) -> None:
        super().__init__()
        self._scene = scene
        navigator, level = scene.app.navigator, scene.session.match.level
        briefing = [Action("Briefing", self._brief, "info")] if level.briefing.strip() else []
        rows = [
            [Action("Resume", self.close, "play", primary=True, default=True)],
            restarts(scene),
            [*briefing, Action("Rules", partial(navigator.rules, level, scene.session.level_folder), "book")],
            [Action("Settings", navigator.settings, "settings")],
            [way_out(scene)],
        ]
        self._rows = [row for row in rows if row]
        self.size = (380, 140 + len(self._rows) * (theme.BUTTON_HEIGHT + theme.GAP))

    def _brief(self) -> None:
        self.close()
        self.app.push(Briefing(self._scene.stage, "Back"))

    def enter(self) -> None:
        super().enter()
        self.app.store.writer.flush()
        self.words = self._saving()

    def update(self, seconds: float) -> None:
        if self.words != (words := self._saving()):
            self.words = words
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        room = self.content.copy()
        canvas.text("Paused", cut_top(room, canvas.px(44), canvas.px(12)), theme.TITLE, align="centre")
        canvas.paragraph(self.words, cut_bottom(room, canvas.px(40)), theme.SMALL, theme.MUTED, "centre", middle=True)
        for row in self._rows:
            button_row(canvas, cut_top(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(theme.GAP)), row)

    def _saving(self) -> str:
        slot, writer = self._scene.session.slot, self.app.store.writer
        if not slot:
            return "This game is not saved."
        if not slot.is_used:
            return "The game is saved from its first move."
        if slot.path in self.app.store.saves.unwritten:
            return f"Not saved: {writer.cause}. It is tried again until you quit."
        return "Every move is saved. Continue any time from the home screen."
