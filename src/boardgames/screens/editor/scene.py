"""The editor's screen: it lays out the parts, passes input to them, and keeps them in step with the level."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.errors import BadContent
from boardgames.engine.grid import Cell
from boardgames.engine.level import Level
from boardgames.engine.rules import Move
from boardgames.screens.editor.balance import BalancePanel, Trial
from boardgames.screens.editor.board import view
from boardgames.screens.editor.board.bars import draw_bars
from boardgames.screens.editor.board.easel import Easel
from boardgames.screens.editor.board.editor import BoardEditor
from boardgames.screens.editor.board.gestures import Gestures
from boardgames.screens.editor.board.selection import Selection
from boardgames.screens.editor.edits import Edits
from boardgames.screens.editor.form.panel import FormPanel
from boardgames.screens.editor.form.rows import Rows
from boardgames.screens.editor.help_line import HelpLine
from boardgames.screens.editor.keys import KeysPanel
from boardgames.screens.editor.layout import Frame
from boardgames.screens.editor.palette import Palette
from boardgames.screens.editor.playtest import PlayTest
from boardgames.screens.editor.problems import Problems
from boardgames.screens.editor.saving import Saver
from boardgames.screens.library.thumbnails import draw_preview
from boardgames.screens.packs.export_page import ExportPage
from boardgames.storage.files import stamp
from boardgames.storage.levels.drafts import DraftKeeper
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.watch import Watch
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.input import Input, Key
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.form import Form
from boardgames.ui.widgets.menu import more

_NO_KIT = "To change the rest of this level, save it, and open its file in a text editor."


class Editor(Scene):
    def __init__(self, work: LevelDocument, kept_at: Path | None = None) -> None:
        super().__init__()
        self._kept_at = kept_at
        self.work = work
        self.accent, self.music_of = work.game.accent, work.game.id
        self.has_board = self.draft.kit.easel is not None
        self.form = Form(self.controls)
        self.problems = Problems(work)
        self.trial = Trial(work.game)
        self._test: PlayTest | None = None
        self._watch = Watch(lambda: work.path and stamp(work.path))
        self._last_playable: Level | None = None
        self._help = HelpLine(self.controls)
        self._followed: object = None
        self._upheavals = 0
        self._question: Dialog | None = None
        self._may_discard = False

    @property
    def draft(self) -> LevelDraft:
        return self.work.draft

    def rect_of(self, cell: Cell) -> Rect:
        return self.board.rect_of(cell)

    # Following the level.

    def _notice_changes(self) -> None:
        if self._upheavals != self.edits.upheavals:
            self._upheavals = self.edits.upheavals
            self.board.let_go()
        if self._followed != (now := (self.draft, self.board.stroke is None)):
            self._followed = now
            if not self.board.stroke:  # Checking the level searches the board, which is too slow for a stroke.
                self._follow_draft()
            self.app.repaint()

    def _follow_draft(self) -> None:
        draft = self.draft
        self._last_playable = draft.playable or self._last_playable
        self.problems.refresh()
        if self.has_board:
            self.board.easel.arrange(self.app.canvas, self.frame.board)

    def _follow_file(self) -> None:
        if not self.work.path or self.saver.is_writing or not self.work.changed_on_disk():
            return
        if self.work.is_unsaved:
            self.app.notify(f"{self.work.path.name} has changed on disk. Saving will ask first.", warning=True)
            return
        try:
            self.edits.travel(self.work.reload, sounds.REDO)
        except BadContent as error:
            self.app.notify(f"{error}. The last good version is shown.", warning=True)

    # Trying it out.

    def _playable(self) -> Level | None:
        """Says why, if it is not."""
        if self.draft.playable:
            return replace(self.draft.playable, name=self.work.name)
        self.app.notify(f"It cannot be played yet. {self.problems.errors[0].words}", warning=True)
        self.sound(sounds.REFUSE)
        return None

    def _play(self) -> None:
        if level := self._playable():
            self._test = PlayTest(self.app, self.draft, level, self.work.folder)

    def _test_balance(self) -> None:
        if level := self._playable():
            self.app.push(BalancePanel(self.trial, level))

    def _export(self) -> None:
        def export() -> None:
            if self.work.path and self.app.store.library.owns(self.work.path):
                self.app.push(ExportPage(self.work.path))
            else:
                self.app.notify("Only your own levels can be exported. Use Save as first.", warning=True)

        if self._playable():
            self.saver.save(export) if self.work.is_unsaved or not self.work.path else export()

    def _show_keys(self) -> None:
        self.app.push(KeysPanel(self.has_board, self.panel.tabs))

    # Coming and going.

    def enter(self) -> None:
        self.edits = Edits(self.app, self.work.history)
        work = self.work
        self.board = BoardEditor(self.app, self.edits, Easel(self.app, self.edits, lambda: work.folder), self.controls)
        self.gestures = Gestures(self.app, self.board)
        self.selection = Selection(self.app, self.board, work)
        self.palette = Palette(self.app, self.board, self.selection, self.form, self._help)
        self.panel = FormPanel(Rows(self.app, self.board, self.form, self._help, work), self.problems)
        self.saver = Saver(self.app, self.work)
        self._keeper = DraftKeeper(self.app.store, self.work, self._kept_at)

    def close(self) -> None:
        self._once_safe(super().close)

    def ask_to_quit(self) -> None:
        self._once_safe(super().ask_to_quit)

    def _once_safe(self, go: Callable[[], None]) -> None:
        def discard() -> None:
            self._may_discard = True
            go()

        def save() -> None:
            if self.app.scene is not self:  # Only the top scene hears how a save went.
                self.app.remove(self.app.stack[self.app.stack.index(self) + 1])
            self.saver.save(go)

        self.app.store.writer.flush()
        if not self.work.is_unsaved:
            go()
        elif self.app.scene is not self._question:
            answers = Action("Discard", discard, "trash"), Action("Save", save, "save", primary=True, default=True)
            message = f"{self.work.name} has changes that are not saved."
            self._question = Dialog("Save your changes?", message, *answers)
            self.app.push(self._question)

    def leave(self) -> None:
        """Going home from a game opened over the editor cannot ask, and nor can a crash; so the work is kept."""
        self.trial.cancel()
        self.app.store.writer.flush()
        if self._may_discard:
            self._keeper.discard()
        else:
            self._keeper.follow(again=True)

    # Time and input.

    @property
    def busy(self) -> bool:
        return super().busy or self.gestures.busy

    def update(self, seconds: float) -> None:
        self.gestures.update(seconds)
        if self._watch.changed(seconds):
            self._follow_file()
        has_news = not self.board.stroke and self.problems.update(seconds, lambda: self.app.worker)
        if self.form.update(seconds) | self.trial.update() | has_news:
            self.app.redraw()
        self._notice_changes()
        self.saver.update()
        if not self.board.stroke:
            self._keeper.follow()
        self.panel.update()

    def receive(self, event: Input) -> None:
        self.board.check_brush()
        if self.board.is_pressed:
            self.gestures.handle(event)
        elif not self.palette.handle(event):
            # The arrows belong to the board until Tab or a click gives a control the focus.
            self.arrows_move_focus = not self.has_board or self.controls.find(self.controls.focus) is not None
            super().receive(event)
        self._notice_changes()

    def handle(self, event: Input) -> None:
        has_focus = self.controls.find(self.controls.focus) is not None
        if (
            self.has_board
            and not (has_focus and isinstance(event, Key) and not event.ctrl)
            and self.gestures.handle(event)
        ):
            return
        actions = {action.key: action for action in (*self._actions(wide=True), *self._other_actions())}
        match event:
            case Key("escape") if has_focus:
                self.controls.focus = None
            case Key("escape") if not self.board.is_moving:
                self.board.take(None)
            case Key("escape"):
                self.close()
            case Key("z", ctrl=True, shift=False):
                _run(actions["undo"])
            case Key("y" | "z", ctrl=True):
                _run(actions["redo"])
            case Key("s", ctrl=True, shift=shift):
                _run(actions["save-as" if shift else "save"])
            case Key("a" | "c" | "x" | "v" as name, ctrl=True) if self.has_board:
                chosen = self.selection
                {"a": chosen.select_all, "c": chosen.copy, "x": chosen.cut, "v": chosen.paste}[name]()
            case Key(name, ctrl=False) if self.panel.press_key(name):
                pass
            case Key(name, ctrl=False) if not (self.has_board and self.palette.press_key(event)):
                for action in (*actions.values(), *(self.palette.tools() + self.palette.shapes()) * self.has_board):
                    if action.shortcut == name:
                        _run(action)

    def _actions(self, wide: bool) -> list[Action]:
        history, icon = self.work.history, partial[Action](Action, icon_only=True)
        undo = partial(self.edits.travel, history.undo, sounds.UNDO)
        redo = partial(self.edits.travel, history.redo, sounds.REDO)
        testing = f"Testing {self.trial.share:.0%}" if self.trial.is_running else "Test balance"
        return [
            icon("Undo", undo, "undo", enabled=bool(history.past), tip="Undo (Ctrl+Z)", key="undo"),
            icon("Redo", redo, "redo", enabled=bool(history.future), tip="Redo (Ctrl+Y)", key="redo"),
            Action(testing, self._test_balance, "chart", icon_only=not wide, shortcut="t", key="test-balance"),
            Action("Save", self.saver.save, "save", icon_only=not wide, tip="Save (Ctrl+S)", key="save"),
            more(self.app, self._other_actions(), icon_only=True),
            Action("Play", self._play, "play", primary=True, shortcut="p", tip="Play it now, unsaved"),
        ]

    def _other_actions(self) -> list[Action]:
        return [
            Action("Save as", self.saver.save_as, "copy", tip="Keep a copy under another name", key="save-as"),
            Action("Export", self._export, "export", tip="Make a pack to send to a friend"),
            Action("Mouse and keys", self._show_keys, "help", shortcut="f1", tip="All the shortcuts (F1)", key="keys"),
        ]

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        self.frame = Frame(canvas, self.has_board)
        self.board.let_go()
        self._follow_draft()
        self.app.repaint()

    def paint(self, canvas: Canvas) -> None:
        self.frame.paint(canvas)
        if self.has_board:
            with self.board.easel.viewport.clipping(canvas):
                self.board.painter.paint(canvas)
        elif self._last_playable:
            canvas.level_folder = self.work.folder
            room = inset(self.frame.board, canvas.px(8))
            if preview := self.draft.kit.preview:
                preview.load()(canvas, room, self._last_playable)
            else:
                draw_preview(canvas, room, self.work.game, self._last_playable)

    def draw(self, canvas: Canvas) -> None:
        frame, board, cursor = self.frame, self.board, self.board.drag.cursor
        board.check_brush()
        square = "" if cursor is None else board.arrangement.grid.names[cursor]
        advice = board.advice() if self.has_board else "" if self.work.game.editing else _NO_KIT
        self._help.words = f"{square}:  {advice}" if square else advice
        if self.has_board:
            with board.easel.viewport.clipping(canvas):
                view.draw_board(canvas, board, self.problems.all, self.panel.in_hand)
        win = self._test.win_on(self.draft) if self._test else ()
        if board.stroke:  # It takes all the input, so they are as they were.
            canvas.keep(self._draw_palette, board.stroke)
            canvas.keep(self._draw_form, win, board.stroke, repr(board.pieces_on(board.inspected)))
        else:
            self._draw_palette(canvas)
            self._draw_form(canvas, win)
        if self.has_board:
            draw_bars(canvas, board, frame.well, self.palette.shapes(), self.selection.actions())
        self.problems.draw(canvas, frame.problems, square, self.panel.cure_for)
        frame.draw_header(canvas, self.work, self.close, self._actions(canvas.wide))
        canvas.paragraph(self._help.words, frame.hint, theme.SMALL, theme.MUTED, "centre", middle=True)
        if self.has_board:
            view.draw_hand(canvas, board)
            self.palette.draw_hand(canvas)

    def _draw_palette(self, canvas: Canvas, *_until_changed: Hashable) -> None:
        if self.has_board:
            self.palette.draw(canvas, self.frame.palette)

    def _draw_form(self, canvas: Canvas, win: tuple[Move, ...], *_until_changed: Hashable) -> None:
        self.panel.draw(canvas, self.frame.options, win)


def _run(action: Action) -> None:
    if action.enabled:
        action.run()
