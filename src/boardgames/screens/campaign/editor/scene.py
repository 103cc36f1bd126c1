"""The campaign editor's screen: the map, on which missions are dragged and linked, and a form beside it."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.campaign.draft import CampaignDraft
from boardgames.engine.campaign.file import MOST_MISSIONS
from boardgames.engine.errors import BadContent
from boardgames.engine.level import Level
from boardgames.screens.campaign.editor.forms import campaign_rows, mission_rows
from boardgames.screens.campaign.editor.missions import MissionActions, telling
from boardgames.screens.campaign.stops import Chart, Stop, draw_road, draw_stop
from boardgames.screens.library.level_actions import show
from boardgames.storage.campaigns.art import bundled_art, has_art
from boardgames.storage.campaigns.campaign_document import CampaignDocument
from boardgames.storage.campaigns.finding import BUNDLED
from boardgames.storage.files import stamp
from boardgames.storage.levels.picture_reading import read_picture
from boardgames.storage.levels.pictures import is_own, pictures_beside
from boardgames.storage.watch import Watch
from boardgames.ui.campaign.art import art, paint_backdrop
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.input import Input, Key, Pixel, Press
from boardgames.ui.widgets.buttons import Action, button_row, leading_icon
from boardgames.ui.widgets.form import ROW_HEIGHT, Form
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_CHECK_AFTER: Final = 0.4
"""Seconds without a change, since checking reads every level."""
_ADVICE: Final = "Drag a mission to move it. Every change is saved."


class CampaignEditor(Page):
    def __init__(self, work: CampaignDocument) -> None:
        super().__init__()
        self.work, self.accent = work, work.game.accent
        self.music_of = work.game.id
        self.index = 0
        self.shows_campaign = self.is_linking = False
        self.problems: list[BadContent] = []
        self._levels: dict[str, Level] = {}
        self._until_check: float | None = None
        self._grip: Press | None = None
        self._is_dragging = False
        self._form, self._scroller = Form(self.controls), Scroller()
        self._watch = Watch(lambda: stamp(work.path))

    @property
    def draft(self) -> CampaignDraft:
        return self.work.draft

    def enter(self) -> None:
        self._missions = MissionActions(self.app, self.work, self._use_and_show)
        found = (entry.found for entry in self.app.store.campaigns.of(self.work.game.id))
        self._maps = sorted({each.backdrop for each in found if each.origin == BUNDLED and each.backdrop})

    def resume(self) -> None:
        self._check()
        self._missions.offer_to_keep_win()

    # Changing it.

    def use(self, draft: CampaignDraft, gesture: Hashable = None) -> None:
        if draft.data != self.draft.data:
            self._travel(partial(self.work.history.record, draft, gesture))

    def _use_and_show(self, draft: CampaignDraft, index: int) -> None:
        self.use(draft)
        self.index, self.shows_campaign = index, False

    def _travel(self, step: Callable[[], object]) -> None:
        """The same mission stays chosen, wherever it goes in the list."""
        old, chosen = self.draft, self.draft.missions[self.index]["id"]
        step()
        ids = [mission["id"] for mission in self.draft.missions]
        self.index = ids.index(chosen) if chosen in ids else min(self.index, len(ids) - 1)
        self.work.save()
        self._until_check = _CHECK_AFTER
        if old.campaign.backdrop != self.draft.campaign.backdrop:
            self.app.repaint()

    def _check(self) -> None:
        game_id, own = self.work.game.id, pictures_beside(self.work.folder)
        self._backdrops = [*own, *self._maps]
        self._emblems = [*own, *(name for name in bundled_art(game_id) if name not in (*self._maps, "map", "card"))]
        self._until_check, self.problems, self._campaign = None, [], self.draft.campaign
        try:
            loaded = self.work.check()
        except BadContent as error:
            self.problems = error.all
            with suppress(BadContent):
                self._campaign = self._campaign.completed()
        else:
            self._campaign = loaded.campaign
            self._levels = {mission.id: loaded.site(mission).level for mission in loaded.journey().missions}
        self.app.repaint()

    def update(self, seconds: float) -> None:
        if self._form.update(seconds):
            self.app.redraw()
        if self._until_check is not None:
            self._until_check -= seconds
            if self._until_check <= 0:
                self._check()
        if self._watch.changed(seconds) and self._until_check is None:
            with telling(self.app, "The file has changed, and the last good version is shown"):
                self._travel(self.work.follow_file)

    def handle(self, event: Input) -> None:
        history = self.work.history
        match event:
            case Key("z", ctrl=True, shift=False):
                if history.past:
                    self._travel(history.undo)
            case Key("y" | "z", ctrl=True) if history.future:
                self._travel(history.redo)
            case Key("delete") if len(self.draft.missions) > 1:
                self._remove()
            case Key("escape") if self.is_linking:
                self.is_linking = False
            case _:
                super().handle(event)

    def takes_file(self, path: Path) -> bool:
        """A dropped picture is the backdrop, or the emblem of the mission under the pointer."""
        if not is_own(path.name):
            return False
        with telling(self.app, "Cannot use this picture"):
            if problem := read_picture(path).problem:
                raise BadContent(f"{path.name} {problem}")
            name, under = self.work.adopt_picture(path), self.controls.at(self.controls.pointer)
            match under and under.key:
                case ("mission", int(index)):
                    self.use(self.draft.with_mission(index, emblem=name))
                case _:
                    self.use(self.draft.with_keys(backdrop=name))
        return True

    def _remove(self) -> None:
        self.use(self.draft.removing(self.index))

    def _press(self, index: int) -> None:
        if self.is_linking and index != self.index:
            self.use(self.draft.linking(self.index, index))
        else:
            self.index = index
        self.is_linking = self.shows_campaign = False

    def _grab(self, press: Press) -> None:
        self._grip, self._is_dragging = press, False

    def _drag(self, index: int, pos: Pixel) -> None:
        if self._grip and not self.is_linking:
            self._is_dragging |= Vector2(self._grip.pos).distance_to(pos) > self._chart.radius / 4
        if self._is_dragging:
            self.index = index
            self.use(self.draft.placing(index, self._chart.place(pos)), self._grip)

    def _open_folder(self) -> None:
        self.work.save(even_unchanged=True)
        self.app.store.writer.flush()
        show(self.app, self.work.folder)

    def header_actions(self) -> Sequence[Action]:
        history, is_narrow = self.work.history, not self.app.canvas.wide
        add, has_room = partial(self._missions.add, self.index), len(self.draft.missions) < MOST_MISSIONS
        return [
            Action("Undo", partial(self._travel, history.undo), "undo", enabled=bool(history.past), icon_only=True),
            Action("Redo", partial(self._travel, history.redo), "redo", enabled=bool(history.future), icon_only=True),
            Action("Open its folder", self._open_folder, "folder", icon_only=True),
            Action("Add mission", add, "plus", enabled=has_room, primary=True, icon_only=is_narrow),
        ]

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        self._map, gap = self.body.copy(), canvas.px(theme.MARGIN)
        cut = partial(cut_right, size=canvas.px(380)) if canvas.wide else partial(cut_bottom, size=canvas.px(500))
        self._panel = cut(self._map, gap=gap)
        self._status = cut_bottom(self._map, canvas.px(48), canvas.px(theme.GAP))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        paint_backdrop(
            canvas, self._map, self.work.game.id, self._known(self.draft.campaign.backdrop), self.work.folder
        )
        canvas.panel(self._panel)

    def _known(self, picture: str) -> str:
        return picture if has_art(self.work.game.id, picture, self.work.folder) else ""

    def draw(self, canvas: Canvas) -> None:
        campaign = self.draft.campaign
        self.title, self._chart = campaign.name, Chart(canvas, self._map, len(campaign.missions))
        super().draw(canvas)
        points = {mission.id: self._chart.point(campaign.place_of(mission)) for mission in campaign.missions}
        for start, end in sorted(self.draft.roads):
            draw_road(canvas, points[start], points[end], True)
        if self.is_linking and self._map.collidepoint(self.controls.pointer):
            draw_road(canvas, points[campaign.missions[self.index].id], Vector2(self.controls.pointer), False)
        for index, mission in enumerate(campaign.missions):
            self._draw_stop(canvas, self._chart.stop_rect(points[mission.id]), index)
        self._draw_status(canvas, self._status.copy())
        self._draw_panel(canvas, inset(self._panel, canvas.px(14)))

    def _draw_stop(self, canvas: Canvas, rect: Rect, index: int) -> None:
        mission = self.draft.campaign.missions[index]
        name = mission.name or getattr(self._levels.get(mission.id), "name", mission.id)
        press, drag = partial(self._press, index), partial(self._drag, index)
        touch = canvas.declare(Control(name, rect, press, ("mission", index), grab=self._grab, slide=drag))
        emblem = self._campaign.emblem_of(mission)
        picture = art(self.work.game.id, emblem, self.work.folder) if emblem else None
        draw_stop(
            canvas, rect, Stop(index + 1, picture, mission.colour or self.accent, "plain", index == self.index), touch
        )
        width = min(canvas.px(130), canvas.text_width(name, theme.CAPTION) + canvas.px(16))
        plate = centred((width, canvas.px(22)), (rect.centerx, rect.bottom + canvas.px(10)))
        canvas.box(plate, theme.INK, plate.h, border=theme.BORDER)
        canvas.text(name, inset(plate, canvas.px(6), 0), theme.CAPTION, align="centre")
        if any(problem.key_path[:2] == ("missions", index) for problem in self.problems):
            corner = Vector2(rect.center) + Vector2(0.4, -0.4) * rect.w
            canvas.disc(corner, canvas.px(13), theme.BAD, border=theme.INK)
            canvas.icon("warning", corner, canvas.px(16), theme.INK)

    def _draw_status(self, canvas: Canvas, room: Rect) -> None:
        own = [problem for problem in self.problems if problem.key_path[:2] == ("missions", self.index)]
        icon, words, colour = "check", _ADVICE, theme.MUTED
        if self.is_linking:
            icon, words, colour = "map", "Choose another mission, to make the road to it or take it away.", theme.TEXT
        elif self.app.store.writer.failing:
            icon, words, colour = "warning", f"Not saved: {self.app.store.writer.cause}. It is tried again.", theme.BAD
        elif self.problems:
            more = f" ({len(self.problems) - 1} more)" if self.problems[1:] else ""
            words = (own or self.problems)[0].words.replace(f"{self.work.folder}/", "") + more
            icon, colour = "warning", theme.BAD
        canvas.box(room, theme.WELL)
        room = inset(room, canvas.px(12), canvas.px(2))
        leading_icon(canvas, room, icon, colour, size=20, gap=10)
        canvas.paragraph(words, room, theme.SMALL, colour, middle=True)

    def _draw_panel(self, canvas: Canvas, room: Rect) -> None:
        gap, height = canvas.px(6), canvas.px(ROW_HEIGHT)
        tabs = [
            Action(
                label,
                partial(setattr, self, "shows_campaign", is_all),
                selected=self.shows_campaign == is_all,
                key=is_all,
            )
            for label, is_all in ((f"Mission {self.index + 1}", False), ("Campaign", True))
        ]
        button_row(canvas, cut_top(room, height, 2 * gap), tabs)
        if self.shows_campaign:
            rows = campaign_rows(self.draft, self._backdrops)
            advice = "For a picture of your own, drop it on the map, or on a mission for its emblem."
            canvas.paragraph(advice, cut_bottom(room, canvas.px(48)), theme.SMALL, theme.MUTED, "centre")
        else:
            level = self._levels.get(self.draft.missions[self.index]["id"])
            rows = list(mission_rows(self.draft, self.index, level, self._emblems))
            for actions in self._mission_actions():
                button_row(canvas, cut_bottom(room, height, gap), actions)
            cut_bottom(room, gap)
        captions = [canvas.px(22) if isinstance(row.field.value, str) and not row.field.values else 0 for row in rows]
        heights = [height + (row.lines - 1) * canvas.px(20) for row in rows]
        room.w += canvas.px(BAR_ROOM) // 2
        with self._scroller.showing(canvas, room, sum(captions) + sum(heights) + gap * len(rows)) as sheet:
            for row, caption, row_height in zip(rows, captions, heights, strict=True):
                if caption:
                    canvas.text(row.field.label, cut_top(sheet, caption), theme.CAPTION, theme.MUTED)
                use = partial(self.use, gesture=(self.draft.missions[self.index]["id"], row.field.label))
                self._form.row(canvas, cut_top(sheet, row_height, gap), row.field, use)

    def _mission_actions(self) -> list[list[Action]]:
        """The lowest row first."""
        missions, index, has_others = self._missions, self.index, len(self.draft.missions) > 1
        link = partial(setattr, self, "is_linking", not self.is_linking)
        return [
            [
                Action("Try it", partial(missions.try_out, index), "play"),
                Action("Link", link, "map", enabled=has_others, selected=self.is_linking, tip="Make or remove a road"),
                Action("Remove", self._remove, "trash", enabled=has_others),
            ],
            [
                Action("Edit level", partial(missions.edit_level, index), "edit"),
                Action("Change level", partial(missions.change_level, index), "levels"),
            ],
        ]
