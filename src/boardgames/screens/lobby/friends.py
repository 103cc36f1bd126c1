"""What Friends on the home screen offers: to join with an invitation, to host any game, or to import their pack."""

import math
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.seat_names import LONGEST_NAME, name_at, tidy_name
from boardgames.net.failures import NetFailure
from boardgames.net.invitation import read_invitation
from boardgames.net.visits import Visits
from boardgames.screens.library.setup import host_at_once
from boardgames.screens.library.thumbnails import card_of
from boardgames.screens.lobby.opening import join
from boardgames.screens.lobby.sitting import sentence
from boardgames.screens.packs.file_chooser import FileChooser
from boardgames.storage.people import People
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset, tiles
from boardgames.ui.input import Input, Key
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, button_row, tile
from boardgames.ui.widgets.letter_pad import name_field
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller
from boardgames.ui.widgets.text_editing import clipboard
from boardgames.ui.widgets.text_field import LONGEST_TEXT, text_field

_FIELD, _NAME = "Invitation", "Your name"
_PER_ROW: Final = 5


class Friends(Overlay):
    size = (820, 590)

    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        self._scroller = Scroller()

    def enter(self) -> None:
        self.typed = Visits(self.app.store).last_invitation
        self.name = name_at(self.app.store.settings.player_names, 1)

    def receive(self, event: Input) -> None:
        """In a field, one Enter is enough. Outside them, pasting replaces the invitation."""
        is_typing = self.controls.focus in (_FIELD, _NAME)
        if is_typing and isinstance(event, Key) and event.name == "return":
            self.controls.focus = None
        if not is_typing and isinstance(event, Key) and event.name == "v" and event.ctrl:
            self._paste()
        else:
            super().receive(event)

    def _type(self, text: str) -> None:
        self.typed, self.problem = text, ""

    def _paste(self) -> None:
        pasted = clipboard()[:LONGEST_TEXT]
        try:
            self._type(str(read_invitation(pasted)))
        except NetFailure:
            self.problem = "The clipboard holds no invitation. Copy the one that the host sent you."

    def _keep_name(self) -> None:
        if tidy_name(self.name) != name_at(self.app.store.settings.player_names, 1):
            People(self.app.store).sit(1, self.name)

    def _join(self, watch: bool) -> None:
        try:
            invitation = read_invitation(self.typed)
        except NetFailure as failure:
            self.problem = sentence(failure)
        else:
            self._keep_name()
            join(self.app, invitation, watch=watch)

    def _host(self, game: GameInfo) -> None:
        self._keep_name()
        self.close()
        host_at_once(self.app, game)

    def _import(self) -> None:
        self.close()
        self.app.push(FileChooser(self.app.navigator.open_file))

    def draw(self, canvas: Canvas) -> None:
        room, gap, height = self.content.copy(), canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT)
        header = cut_top(room, canvas.px(48), canvas.px(14))
        place = inset(cut_right(header, min(canvas.px(250), header.w * 2 // 5), gap), 0, canvas.px(2))
        canvas.text("Play with friends", header, theme.TITLE)
        name_field(self.app, canvas, place, _NAME, self.name, partial(setattr, self, "name"), LONGEST_NAME)

        canvas.text("Join a game", cut_top(room, canvas.px(32), gap), theme.HEADING, self.accent)
        line = cut_top(room, height, gap)
        paste = cut_right(line, canvas.px(120), gap)
        text_field(canvas, line, _FIELD, self.typed, self._type, hint="The invitation that the host sent you")
        button(canvas, paste, Action("Paste", self._paste, "copy"))
        line, is_typed = cut_top(room, height, canvas.px(18)), bool(self.typed.strip())
        actions = [
            Action("Watch", partial(self._join, True), "eye", enabled=is_typed),
            Action("Join", partial(self._join, False), "play", enabled=is_typed, primary=True, default=True),
        ]
        button_row(canvas, cut_right(line, canvas.px(280), gap), actions)
        words = self.problem or "You need to be on the host's network or VPN."
        canvas.paragraph(words, line, theme.SMALL, theme.BAD if self.problem else theme.MUTED, middle=True)

        canvas.text("Host a game", cut_top(room, canvas.px(32), gap), theme.HEADING, self.accent)
        footer = cut_bottom(room, height, canvas.px(14))
        self._draw_games(canvas, room)
        button(canvas, footer.move_to(w=canvas.px(160)), Action("Back", self.close, "back"))
        tip = "Levels, campaigns or replays that a friend has sent you as a .zip file"
        button(canvas, cut_right(footer, canvas.px(220)), Action("Import a pack", self._import, "import", tip=tip))

    def _draw_games(self, canvas: Canvas, room: Rect) -> None:
        games, gap, height = list(self.app.store.catalog.values()), canvas.px(theme.GAP), room.h
        height -= canvas.px(36) * (len(games) > _PER_ROW)  # So that the next row shows.
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, math.ceil(len(games) / _PER_ROW) * (height + gap) - gap) as content:
            for game, rect in zip(games, tiles(content, len(games), _PER_ROW, height, gap), strict=True):
                control = Control(game.title, rect, partial(self._host, game), ("Host", game.id))
                tile(canvas, rect, canvas.declare(control), False)
                art = inset(rect, canvas.px(6))
                title = cut_bottom(art, canvas.px(40))
                canvas.place(sprites.cover(card_of(game), art.size, canvas.px(7)), art)
                canvas.paragraph(game.title, title, theme.CAPTION, game.accent, "centre", middle=True)
