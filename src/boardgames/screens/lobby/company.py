"""The strip under the board: who is here, what they say, and whatever needs an answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from pygame import Rect

from boardgames.engine.errors import BotNotChosen, UserError
from boardgames.engine.rules import Seat
from boardgames.engine.wording import listed
from boardgames.net.protocol import PHRASES
from boardgames.net.remote_game import RemoteGame
from boardgames.net.server import Server
from boardgames.screens.lobby.seating import bot_action, draw_badge, has_resigned, title_of
from boardgames.screens.lobby.sitting import Sitting, sentence
from boardgames.storage.matches.bot_files import bot_files
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, tiles
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button, leading_icon
from boardgames.ui.widgets.dialog import Dialog

_SAID_FOR: Final = 5.0


class Matter(NamedTuple):
    """What holds the game up. It takes the place of the seats."""

    words: str
    icon: str
    colour: theme.Colour
    actions: Sequence[Action] = ()


class Company:
    def __init__(self, sitting: Sitting, game: RemoteGame) -> None:
        self.sitting, self.game = sitting, game
        self.said: dict[Seat, tuple[str, float]] = {}
        """Each seat's latest phrase, and the seconds for which it still shows."""
        self._told = ""

    def hear(self, seconds: float, is_in_view: bool) -> None:
        """Under a menu, news comes as notices."""
        sitting, app = self.sitting, self.sitting.app
        before = len(self.said)
        self.said = {seat: (words, left - seconds) for seat, (words, left) in self.said.items() if left > seconds}
        if len(self.said) != before:
            app.redraw()
        while sitting.guest.phrases:
            seat, words = sitting.guest.phrases.popleft()
            self.said[seat] = words, _SAID_FOR
            app.audio.play(sounds.LIFT)
            if not is_in_view:
                app.notify(f"{sitting.name_of(seat)}: {words}")
        words = matter.words if (matter := self.matter()) else ""
        if words != self._told:
            self._told = words
            app.redraw()
            if sitting.guest.question:
                app.audio.play(sounds.YOUR_TURN)
            if words and not (is_in_view or sitting.guest.failure or sitting.own_question):
                app.notify(words)

    def matter(self) -> Matter | None:
        sitting, guest, server = self.sitting, self.sitting.guest, self.sitting.server
        if guest.failure:
            is_over = self.game.finished and guest.failure.kind == "closed"
            return Matter("The host has left." if is_over else sentence(guest.failure), "info", theme.MUTED)
        if guest.is_returning:
            return Matter("The connection to the host is lost. Trying to get back...", "warning", theme.BAD)
        if poll := guest.question:
            wish = "asks to take back a move" if poll.topic == "undo" else "wants a rematch"
            yes = Action("Agree", partial(guest.vote, True), "check", primary=True)
            no = Action("Refuse", partial(guest.vote, False), "close")
            return Matter(f"{sitting.name_of(poll.seat)} {wish}.", "help", theme.GOLD, [yes, no])
        if guest.lobby and (poll := guest.lobby.poll):
            topic, names = "an undo" if poll.topic == "undo" else "a rematch", map(sitting.name_of, poll.waiting)
            withdraw = [Action("Never mind", partial(guest.vote, False), "close")] if sitting.own_question else []
            return Matter(f"Waiting for {listed(list(names))} to agree to {topic}.", "clock", theme.GOLD, withdraw)
        if server and server.host.bot_failure:
            mend = Action("What to do", partial(self._mend_bot, server), "robot", primary=True)
            return Matter("A bot cannot play, so the game waits.", "warning", theme.BAD, [mend])
        return None if self.game.finished else self._absence()

    def _absence(self) -> Matter | None:
        sitting = self.sitting
        away = [seat for seat, chair in sitting.chairs.items() if chair.state != "here" and not chair.stand_in]
        if not away:
            return None
        words = f"{listed([sitting.name_of(seat) for seat in away])} {'are' if away[1:] else 'is'} away."
        if all(sitting.chairs[seat].state == "open" for seat in away):
            words = "A seat is free, for whoever joins next."
        if not sitting.server:
            return Matter(f"{words} The host may wait, or let a bot play.", "clock", theme.BAD)
        copy = Action("Copy the invitation", sitting.copy_invitation, "copy", icon_only=True)
        return Matter(words, "clock", theme.BAD, [copy, bot_action(sitting, away[0])])

    def _mend_bot(self, server: Server) -> None:
        """No answer that runs a file is the default: a record from a friend may name any."""
        app, match, failure = self.sitting.app, server.match, server.host.bot_failure
        if not (failure and (seat := match.to_move)):
            return

        def answer(label: str, mend: Callable[[], object]) -> Action:
            def play_on() -> None:
                try:
                    mend()
                except UserError as error:
                    app.notify(str(error), warning=True)
                server.host.stop_thinking()

            return Action(label, play_on)

        stand_in = match.game.bot_label(match.game.usual_bot(seat)).lower()
        answers = [answer(f"Use the {stand_in}", partial(server.hand_to_bot, seat))]
        if not isinstance(failure, BotNotChosen):
            answers.append(answer("Try again", lambda: None))
        elif path := bot_files(app.store.folder).get(match.players[seat - 1]):
            answers.append(answer("Run it", partial(match.choose_bot_file, path)))
        app.push(Dialog("A bot cannot play", str(failure), *answers))

    def draw(self, canvas: Canvas, room: Rect, awaited: Seat | None) -> None:
        sitting, gap = self.sitting, canvas.px(theme.GAP)
        if sitting.guest.seats:
            button(canvas, cut_right(room, canvas.px(96), gap), say_action(sitting))
        places = columns(room, max(1, len(sitting.chairs)), gap)
        if matter := self.matter():
            _draw_matter(canvas, room, matter)
        for seat, place in zip(sitting.chairs, places, strict=False):
            if not matter:
                self._draw_seat(canvas, place.copy(), seat, seat == awaited)
            if seat in self.said:
                words = f"{sitting.name_of(seat)}: " * bool(matter) + self.said[seat][0]
                _draw_bubble(canvas, place, words, self.game.game.colour_of(seat))

    def _draw_seat(self, canvas: Canvas, room: Rect, seat: Seat, is_awaited: bool) -> None:
        chair, colour = self.sitting.chairs[seat], self.game.game.colour_of(seat)
        fill = theme.mix(theme.PANEL, colour, 0.2 * is_awaited)
        canvas.box(room, fill, border=colour if is_awaited else theme.BORDER, width=canvas.px(1 + is_awaited))
        draw_badge(canvas, cut_left(room, room.h), canvas.px(14), chair, colour)
        room = inset(room, 0, canvas.px(3))
        room.w -= canvas.px(6)
        gone = "Left" if self.game.finished else "Away: a bot plays"
        if note := "Resigned" if has_resigned(self.sitting, seat) else gone if chair.state != "here" else "":
            canvas.text(note, cut_bottom(room, room.h * 4 // 9), theme.CAPTION, theme.MUTED)
        canvas.text(title_of(self.sitting, self.game.game, seat), room, theme.LABEL)


def _draw_matter(canvas: Canvas, rect: Rect, matter: Matter) -> None:
    canvas.box(rect, theme.mix(theme.WELL, matter.colour, 0.18), border=matter.colour, width=canvas.px(2))
    room = inset(rect, canvas.px(5))
    for action in reversed(matter.actions):
        width = canvas.text_width(action.label, theme.LABEL) * (not action.icon_only) + canvas.px(50)
        button(canvas, cut_right(room, width, canvas.px(6)), action)
    cut_left(room, canvas.px(6))
    leading_icon(canvas, room, matter.icon, matter.colour, size=22, gap=9)
    canvas.paragraph(matter.words, room, theme.LABEL, middle=True)


def _draw_bubble(canvas: Canvas, above: Rect, words: str, colour: theme.Colour) -> None:
    bubble = Rect(0, 0, canvas.text_width(words, theme.LABEL) + canvas.px(28), canvas.px(38))
    bubble.bottomleft = above.x, above.y - canvas.px(12)
    canvas.disc((above.x + above.h / 2, above.y - canvas.px(6)), canvas.px(4), theme.TEXT)
    canvas.box(bubble, theme.TEXT, canvas.px(14), border=colour, width=canvas.px(2))
    canvas.text(words, bubble, theme.LABEL, theme.INK, "centre")


def say_action(sitting: Sitting) -> Action:
    is_heard = sitting.guest.is_connected and bool(sitting.guest.seats)
    return Action("Say", lambda: sitting.app.push(Phrases(sitting)), "speech", enabled=is_heard)


class Phrases(Overlay):
    size = (480, 360)
    dimming = 0.35

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting

    def _say(self, phrase: str) -> None:
        self.close()
        self._sitting.guest.say_phrase(phrase)

    def draw(self, canvas: Canvas) -> None:
        room, gap, height = self.content.copy(), canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT)
        canvas.text("Say to everyone", cut_top(room, canvas.px(40), gap), theme.HEADING)
        for phrase, place in zip(PHRASES, tiles(room, len(PHRASES), 2, height, gap), strict=True):
            button(canvas, place, Action(phrase, partial(self._say, phrase)))
        button(canvas, cut_bottom(room, height), Action("Back", self.close, "back"))
