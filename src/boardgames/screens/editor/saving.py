"""Saving a level from the window: choosing where, and asking before anything would be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Final

from boardgames.engine.errors import problems_of
from boardgames.storage.files import unused_backup
from boardgames.storage.levels.level_document import LevelDocument, Risk
from boardgames.storage.levels.level_files import LONGEST_STEM, own_path, stem_for, unused_stem
from boardgames.storage.levels.pictures import check_sprites
from boardgames.ui.app import App
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top
from boardgames.ui.input import Input, Key
from boardgames.ui.picture_watch import draw_afresh
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.letter_pad import name_field

Then = Callable[[], object] | None

_FILE_NAME: Final = "File name"
_QUESTIONS: Final[dict[Risk, tuple[str, str, str]]] = {
    "taken": ("Replace that level?", "You already have a level called {name}.", "Replace"),
    "changed": ("The file has changed", "{name} was changed by another program after you opened it.", "Overwrite"),
    "comments": ("The file has comments", "The editor cannot write the comments in {name}.", "Drop comments"),
}


class Saver:
    """`then` runs once the file is safely written, and not at all if it is not."""

    def __init__(self, app: App, work: LevelDocument) -> None:
        self.app = app
        self.work = work
        self.is_writing = False
        self._results: SimpleQueue[Callable[[], None]] = SimpleQueue()

    def save(self, then: Then = None) -> None:
        if self.work.saves_in_place and self.work.path:
            self.save_to(self.work.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = None) -> None:
        self.app.push(SaveAs(self, then))

    def save_to(self, path: Path, then: Then = None) -> None:
        if self.is_writing:
            self.app.store.writer.flush()  # Or our own last save would look like somebody else's.
        risk = self.work.risk_of_saving(path)
        if risk is None:
            self._write(path, then)
            return
        title, message, verb = _QUESTIONS[risk]
        message = f"{message.format(name=path.name)} If you go on, it is kept as {unused_backup(path).name}."
        copy = Action("Save a copy", partial(self.save_as, then), "copy", primary=True, default=True)
        self.app.push(Dialog(title, message, Action(verb, partial(self._write, path, then)), copy))

    def update(self) -> None:
        while not self._results.empty():
            self.is_writing = False
            self._results.get()()

    def _write(self, path: Path, then: Then) -> None:
        save = self.work.saving(path)

        def write() -> None:
            try:
                save()
            except OSError as error:
                self._results.put(partial(self._failed, path, error))
            else:
                self._results.put(partial(self._saved, path, then))

        self.is_writing = True
        self.app.store.writer.submit(object(), write)

    def _saved(self, path: Path, then: Then) -> None:
        where = "in your levels" if self.work.library.owns(path) else "in place"
        renames, draft = self.work.follow_renames(), self.work.draft
        is_whole = not problems_of(partial(check_sprites, draft.level, path.parent))
        unfinished = "" if draft.playable and is_whole else " It cannot be played until its problems are mended."
        self.app.notify(f"Saved {path.name} {where}.{unfinished}")
        for old, new in renames.items():
            self.app.notify(f"The name {old} was taken there, so this level's picture is now {new}.")
            draw_afresh(self.app)
        if then:
            then()

    def _failed(self, path: Path, error: OSError) -> None:
        message = f"{path}: {error.strerror}. The level is still open, and nothing is lost."
        self.app.push(Dialog("Cannot save", message, dismiss="OK"))


class SaveAs(Overlay):
    size = (640, 296)

    def __init__(self, saver: Saver, then: Then) -> None:
        super().__init__()
        self._saver, self._then = saver, then
        work = saver.work
        self._files = {file.stem.lower(): file for file in work.library.files(work.game.id)}
        self.typed = unused_stem(work.library, work.game.id, work.name)
        self.controls.focus = _FILE_NAME

    def receive(self, event: Input) -> None:
        if isinstance(event, Key) and event.name in ("return", "escape") and self.controls.focus == _FILE_NAME:
            self.controls.focus = None  # So that they answer the question, and not merely leave the field.
        super().receive(event)

    def draw(self, canvas: Canvas) -> None:
        room, gap, work = self.content.copy(), canvas.px(theme.GAP), self._saver.work
        canvas.text("Save the level", cut_top(room, canvas.px(36), gap), theme.HEADING)
        caption = _FILE_NAME if work.draft.level.name.strip() else "Give it a name"
        canvas.text(caption, cut_top(room, canvas.px(24)), theme.CAPTION, theme.MUTED)
        rename = partial(setattr, self, "typed")
        name_field(self.app, canvas, cut_top(room, canvas.px(42), gap), _FILE_NAME, self.typed, rename, LONGEST_STEM)
        actions = [Action("Cancel", self.close)]
        if work.path and not work.saves_in_place and not work.library.is_replaceable(work.path):
            tip = f"Write over {work.path}, and keep it as {unused_backup(work.path).name}"
            actions.append(Action("Save in place", partial(self._save_to, work.path), "edit", tip=tip))
        actions.append(Action("Save to my levels", self._save_own, "save", primary=True, default=True))
        button_row(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap), actions)
        canvas.paragraph(self._where(), room, theme.SMALL, theme.MUTED)

    def _where(self) -> str:
        work, stem = self._saver.work, stem_for(self.typed)
        file = self._files.get(stem)
        path = file.path if file and file.own else work.library.own_folder / work.game.id / f"{stem}.json"
        if file is None:
            return str(path)
        return f"{path}\n" + ("You have a level of this name." if file.own else "It takes the bundled level's place.")

    def _save_own(self) -> None:
        """A level with no name takes what was typed, with its capitals and spaces."""
        work, name = self._saver.work, self.typed.strip()
        if name and name != stem_for(name) and not work.draft.level.name.strip():
            work.history.record(work.draft.patched({("name",): name}))
        self._save_to(own_path(work.library, work.game.id, stem_for(self.typed)))

    def _save_to(self, path: Path) -> None:
        self.close()
        self._saver.save_to(path, self._then)
