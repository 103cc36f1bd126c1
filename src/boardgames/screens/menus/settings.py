"""The settings. Each takes effect, and is stored, as it is changed."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from boardgames.engine.seat_names import LONGEST_NAME
from boardgames.screens.library.level_actions import show
from boardgames.screens.menus.controls import ControlsPage
from boardgames.screens.menus.credits import CreditsPage
from boardgames.storage.music import prepare_folder
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_top, rows, tiles
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row, chooser, slider, switch
from boardgames.ui.widgets.letter_pad import name_field

_VOLUMES = range(0, 101, 5)
_SPEEDS = range(50, 301, 25)
_TEXT_SIZES = {100: "Normal", 115: "Large", 130: "Largest"}


class SettingsPage(Overlay):
    size = (600, 440)
    tab = "General"

    def draw(self, canvas: Canvas) -> None:
        room, height = self.content.copy(), canvas.px(theme.BUTTON_HEIGHT)
        pages = {"General": self._draw_general, "Display": self._draw_display, "Names": self._draw_names}
        header = cut_top(room, height, canvas.px(20))
        canvas.text("Settings", cut_left(header, canvas.px(190)), theme.TITLE)
        tabs = [Action(tab, partial(setattr, self, "tab", tab), selected=tab == self.tab) for tab in pages]
        button_row(canvas, header, tabs)
        footer = cut_bottom(room, height, canvas.px(20))
        pages[self.tab](canvas, room)
        controls = Action("Controls", lambda: self.app.push(ControlsPage()), "gamepad")
        credits = Action("Credits", lambda: self.app.push(CreditsPage()), "info")
        button_row(canvas, footer, [controls, credits, Action("Done", self.close, "check", primary=True, default=True)])

    def _draw_general(self, canvas: Canvas, room: Rect) -> None:
        settings, gap = self.app.store.settings, canvas.px(theme.GAP)
        effects, music, speed, turn = rows(room, 4, gap)
        slider(canvas, effects, "Sounds", settings.volume, _VOLUMES, self._set_volume)
        slider(canvas, music, "Music", settings.music_volume, _VOLUMES, self._setter("music_volume"))
        folder = centred((canvas.px(40), canvas.px(40)), (music.x + music.w // 3, music.centery))
        tip = "Open the folder for your own music"
        button(canvas, folder, Action("Music folder", self._open_music_folder, "folder", icon_only=True, tip=tip))
        slider(canvas, speed, "Animation speed", settings.animation_speed, _SPEEDS, self._setter("animation_speed"))
        self._switch(canvas, turn, "End the turn when nothing else is possible", "end_turn_automatically")

    def _draw_display(self, canvas: Canvas, room: Rect) -> None:
        screen, text, motion, contrast = rows(room, 4, canvas.px(theme.GAP))
        self._switch(canvas, screen, "Full screen", "full_screen")
        chooser(canvas, text, "Text size", _TEXT_SIZES, self.app.store.settings.text_size, self._setter("text_size"))
        self._switch(canvas, motion, "Reduced motion", "reduced_motion")
        self._switch(canvas, contrast, "High contrast", "high_contrast")

    def _draw_names(self, canvas: Canvas, room: Rect) -> None:
        seats, gap = max(len(game.seat_names) for game in self.app.store.catalog.values()), canvas.px(theme.GAP)
        names = (self.app.store.settings.player_names + ("",) * seats)[:seats]
        canvas.text("The people at this screen, seat by seat", cut_top(room, canvas.px(28), gap), colour=theme.MUTED)
        per_row = math.ceil(seats / 4)
        for index, rect in enumerate(tiles(room, seats, per_row, (room.h - 3 * gap) // 4, gap)):
            rename = partial(self._rename, names, index)
            name_field(self.app, canvas, rect, f"Seat {index + 1}", names[index], rename, LONGEST_NAME)

    def _switch(self, canvas: Canvas, rect: Rect, label: str, key: str) -> None:
        switch(canvas, rect, label, getattr(self.app.store.settings, key), self._setter(key))

    def _setter(self, key: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{key: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        self.sound(sounds.CLICK)

    def _open_music_folder(self) -> None:
        prepare_folder(self.app.store.music_folder, self.app.store.catalog)
        show(self.app, self.app.store.music_folder)

    def _rename(self, names: tuple[str, ...], index: int, name: str) -> None:
        self.app.change_settings(player_names=(*names[:index], name, *names[index + 1 :]))
