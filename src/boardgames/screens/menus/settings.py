"""The settings. Each takes effect, and is stored, as it is changed."""

from collections.abc import Callable
from functools import partial

from boardgames.engine.seat_names import LONGEST_NAME
from boardgames.screens.library.level_actions import show
from boardgames.screens.menus.controls import ControlsPage
from boardgames.storage.music import prepare_folder
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top, tiles
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row, chooser, slider, switch
from boardgames.ui.widgets.letter_pad import name_field

_VOLUMES = range(0, 101, 5)
_TEXT_SIZES = {100: "Normal", 115: "Large", 130: "Largest"}


class SettingsPage(Overlay):
    size = (600, 670)

    def draw(self, canvas: Canvas) -> None:
        settings, room, gap = self.app.store.settings, self.content.copy(), canvas.px(6)
        canvas.text("Settings", cut_top(room, canvas.px(44), 2 * gap), theme.TITLE)
        done = Action("Done", self.close, "check", primary=True, default=True)
        footer = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap)
        row = partial(cut_top, room, canvas.px(42), gap)
        slider(canvas, row(), "Sounds", settings.volume, _VOLUMES, self._set_volume)
        slider(canvas, row(), "Music", settings.music_volume, _VOLUMES, self._setter("music_volume"))
        speeds = range(50, 301, 25)
        slider(canvas, row(), "Animation speed", settings.animation_speed, speeds, self._setter("animation_speed"))
        chooser(canvas, row(), "Text size", _TEXT_SIZES, settings.text_size, self._setter("text_size"))
        for label, key in (
            ("Full screen", "full_screen"),
            ("Reduced motion", "reduced_motion"),
            ("High contrast", "high_contrast"),
            ("End the turn when nothing else is possible", "end_turn_automatically"),
        ):
            switch(canvas, row(), label, getattr(settings, key), self._setter(key))

        cut_top(room, gap)
        canvas.text("Names of the people in each seat", cut_top(room, canvas.px(24), gap), theme.CAPTION, theme.MUTED)
        seats = max(len(game.seat_names) for game in self.app.store.catalog.values())
        names = (settings.player_names + ("",) * seats)[:seats]
        for index, rect in enumerate(tiles(room, seats, 2, canvas.px(42), gap)):
            rename = partial(self._rename, names, index)
            name_field(self.app, canvas, rect, f"Seat {index + 1}", names[index], rename, LONGEST_NAME)
        controls = Action("Controls", lambda: self.app.push(ControlsPage()), "gamepad")
        own_music = Action("Music folder", self._open_music_folder, "folder", tip="Put your own music here")
        button_row(canvas, footer, [controls, own_music, done])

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
