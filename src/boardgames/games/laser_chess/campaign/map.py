"""The campaign's map: the missions along their route, and a card for the chosen one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Final

from pygame import Vector2

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.campaign.briefing import Briefing
from boardgames.games.laser_chess.campaign.definition import Mission
from boardgames.games.laser_chess.campaign.logbook import Logbook, draw_salvage, draw_stars, stars_for
from boardgames.games.laser_chess.campaign.missions import claim_unseen_wins, resume, unfinished_save
from boardgames.games.laser_chess.campaign.progress import Expedition, Progress
from boardgames.games.laser_chess.campaign.shop import Shop
from boardgames.games.laser_chess.pieces import MACHINE
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS, draw_preview
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button_row, focus_ring
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.page import Page

_CHART: Final = "laser-chess/campaign/map"


class CampaignMap(Page):
    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.accent = game.accent
        self.title = "Campaign"
        self.problem = ""
        """Why the campaign file cannot be read, in which case nothing else is shown."""
        self._next: Mission | None = None
        self._save: Path | None = None

    def enter(self) -> None:
        try:
            self.logbook = Logbook(self.app.store)
        except BadContent as error:
            self.problem = str(error)
            return
        self.title = self.logbook.campaign.name
        self.chosen = self.logbook.campaign.missions[-1]

    def resume(self) -> None:
        if self.problem:
            return
        claim_unseen_wins(self.app.store, self.logbook)
        before, self._next = self._next, self.logbook.expedition.next_mission
        self.choose(self._next if self._next and self._next is not before else self.chosen)

    def choose(self, mission: Mission) -> None:
        self.chosen = mission
        self._save = unfinished_save(self.app.store, self.logbook, mission)
        self.app.repaint()

    def header_actions(self) -> Sequence[Action]:
        if self.problem:
            return ()
        expedition = self.logbook.expedition
        return [
            Action("Start over", self._ask_to_start_over, "restart", enabled=bool(expedition.losses), icon_only=True),
            Action(f"Shop: {expedition.unspent} salvage", self._open_shop, "shield", key="Shop"),
        ]

    def _open_shop(self) -> None:
        self.app.push(Shop(self.logbook, self.accent))

    def _start_over(self) -> None:
        self.logbook.change(Progress.started_over)
        self.resume()

    def _ask_to_start_over(self) -> None:
        forget = Action("Start over", self._start_over, "restart")
        self.app.push(Dialog("Start the campaign over?", "Every win and all of your salvage will be lost.", forget))

    def _brief(self) -> None:
        self.app.push(Briefing(self.logbook, self.chosen))

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._chart, gap = self.body.copy(), canvas.px(theme.MARGIN)
        cut = partial(cut_right, size=canvas.px(340)) if canvas.wide else partial(cut_bottom, size=canvas.px(330))
        self._card = cut(self._chart, gap=gap)
        self._details = inset(self._card, canvas.px(18))
        side = min(self._details.size)
        self._preview = (cut_top if canvas.wide else cut_left)(self._details, side, canvas.px(12))

    def _place(self, canvas: Canvas, mission: Mission) -> Vector2:
        field = inset(self._chart, canvas.px(20))
        place = Vector2(field.x + mission.place[0] * field.w, field.y + mission.place[1] * field.h)
        return Vector2(centred((canvas.px(116),) * 2, place).clamp(self._chart).center)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.problem:
            return
        expedition, radius = self.logbook.expedition, canvas.px(theme.RADIUS)
        canvas.shadow(self._chart, radius, 14)
        canvas.surface.blit(sprites.cover(_CHART, self._chart.size, radius), self._chart)
        canvas.box(self._chart, None, radius, border=theme.BORDER)
        for start, end in pairwise(self.logbook.campaign.missions):
            self._paint_leg(canvas, self._place(canvas, start), self._place(canvas, end), expedition.is_open(end))
        canvas.panel(self._card)
        if expedition.is_open(self.chosen):
            canvas.level_folder = self.logbook.folder
            draw_preview(canvas, self._preview, self.logbook.campaign.level(self.chosen, expedition.loadout))
        else:
            canvas.box(self._preview, theme.WELL)
            canvas.icon("lock", self._preview.center, self._preview.w * 0.25, theme.DISABLED)

    def _paint_leg(self, canvas: Canvas, start: Vector2, end: Vector2, is_open: bool) -> None:
        if is_open:
            canvas.line(start, end, theme.INK, canvas.px(9))
            canvas.line(start, end, self.accent, canvas.px(4))
            return
        dots = max(1, round(start.distance_to(end) / canvas.px(14)))
        for dot in range(dots):
            canvas.disc(start.lerp(end, dot / dots), canvas.px(2.5), theme.MUTED)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.problem:
            words = f"The campaign cannot be opened.\n{self.problem}"
            canvas.paragraph(words, inset(self.body, canvas.px(60)), colour=theme.BAD, align="centre", middle=True)
            return
        expedition = self.logbook.expedition
        for number, mission in enumerate(self.logbook.campaign.missions, start=1):
            self._draw_stop(canvas, expedition, mission, number)
        self._draw_details(canvas, expedition)

    def _draw_stop(self, canvas: Canvas, expedition: Expedition, mission: Mission, number: int) -> None:
        centre, radius = self._place(canvas, mission), canvas.px(33)
        rect = centred((2 * radius, 2 * radius), centre)
        is_won, is_open = mission.id in expedition.losses, expedition.is_open(mission)
        press = self._brief if mission is self.chosen and is_open else partial(self.choose, mission)
        touch = canvas.declare(Control(mission.name, rect, press, key=("mission", mission.id), tip=mission.name))
        colour = self.accent if is_won else SIDE_COLOURS[MACHINE] if is_open else theme.DISABLED
        if is_open and not is_won:
            canvas.glow(centre, radius * 4.6, colour, 0.5)
        if mission is self.chosen:
            canvas.disc(centre, radius + canvas.px(7), None, border=theme.TEXT, width=canvas.px(3))
        canvas.disc(centre, radius, theme.mix(theme.WELL, colour, 0.16), border=colour, width=canvas.px(3))
        if is_open:
            canvas.sprite(self.logbook.sprite(mission.emblem), centre, radius * 1.5, scale=1 + 0.16 * touch.hover)
        else:
            canvas.icon("lock", centre, radius * 0.8, theme.MUTED, 0.7 + 0.3 * touch.hover)
        badge = centre + Vector2(-0.8, -0.8) * radius
        canvas.disc(badge, canvas.px(12), colour if is_open else theme.RAISED, border=theme.INK)
        ink = theme.INK if is_open else theme.TEXT
        canvas.text(str(number), centred((canvas.px(20), canvas.px(18)), badge), theme.CAPTION, ink, "centre")
        if is_won:
            plate = centred((canvas.px(62), canvas.px(22)), centre + Vector2(0, radius + canvas.px(6)))
            canvas.box(plate, theme.INK, plate.h, border=theme.BORDER)
            draw_stars(canvas, plate.center, canvas.px(15), stars_for(expedition.losses[mission.id]))
        focus_ring(canvas, inset(rect, -canvas.px(9)), touch, 45)

    def _draw_details(self, canvas: Canvas, expedition: Expedition) -> None:
        mission, room, gap = self.chosen, self._details.copy(), canvas.px(4)
        is_open, losses = expedition.is_open(mission), expedition.losses.get(mission.id)
        heading = self.logbook.heading(mission) + (" · cunning machine" if mission.machine == "cunning" else "")
        canvas.text(heading, cut_top(room, canvas.px(22)), theme.CAPTION, self.accent, "centre")
        canvas.text(mission.name, cut_top(room, canvas.px(36), gap), theme.HEADING, align="centre")
        actions = [Action("Launch" if losses is None else "Play again", self._brief, "play", enabled=is_open)]
        if self._save and is_open:
            actions = [
                Action("Continue", partial(resume, self.app, self._save), "play"),
                Action("Restart", self._brief),
            ]
        actions[0] = replace(actions[0], primary=True, default=True)
        button_row(canvas, cut_bottom(room, canvas.px(48), 2 * gap), actions)
        most = mission.reward(0)
        if losses is None:
            amount = f"{mission.salvage} to {most} salvage" if mission.bonus else f"{most} salvage"
            remark = "Fewer losses earn more." if is_open else "Win the mission before it first."
        else:
            amount = f"{mission.reward(losses)} of {most} salvage earned"
            remark = f"Best: {counted(losses, 'piece')} lost." if losses else "Won without a loss."
            remark += " Lose fewer to earn the rest." if mission.reward(losses) < most else ""
        draw_salvage(canvas, cut_top(room, canvas.px(30), gap), amount)
        canvas.paragraph(remark, room, theme.SMALL, theme.MUTED, "centre")
