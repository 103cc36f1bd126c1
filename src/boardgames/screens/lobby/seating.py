"""The invitation and the list of seats, which the lobby and a game's menu both show."""

from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.hosting.options import resignations
from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.rules import Seat
from boardgames.net.protocol import Chair
from boardgames.screens.lobby.sitting import Sitting
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog

INVITATION_HEIGHT: Final = 116
SEAT_HEIGHT: Final = 58
"""In units, with the gap beneath."""


def draw_invitation(canvas: Canvas, rect: Rect, sitting: Sitting) -> None:
    gap, invitations, server = canvas.px(theme.GAP), sitting.invitations, sitting.server
    canvas.box(rect, theme.mix(theme.WELL, canvas.accent, 0.12), border=canvas.accent)
    room = inset(rect, canvas.px(14), gap)
    canvas.text("Invitation", cut_top(room, canvas.px(22)), theme.CAPTION, theme.MUTED)
    if invitations[0].startswith(("127.", "[::1]")):
        advice = "Only windows on this machine can reach that address."
    else:
        advice = "Friends on your network or VPN choose Friends on their home screen, and paste it."
    canvas.paragraph(advice, cut_bottom(room, canvas.px(34)), theme.SMALL, theme.MUTED, middle=True)
    button(canvas, cut_right(room, canvas.px(110), gap), Action("Copy", sitting.copy_invitation, "copy"))
    if server and len(invitations) > 1:
        tip = "This machine has several addresses. If friends get no answer, try the next"
        another = Action("Another address", lambda: invitations.append(invitations.pop(0)), "next", tip=tip)
        button(canvas, cut_right(room, canvas.px(170), gap), another)
    style = theme.Style("bold", 26)
    canvas.text(invitations[0], room, style if canvas.text_width(invitations[0], style) < room.w else theme.LABEL)


def draw_seats(canvas: Canvas, room: Rect, sitting: Sitting, game: GameInfo) -> None:
    """Takes their place from the top of `room`."""
    for seat, chair in sitting.chairs.items():
        row, gap = cut_top(room, canvas.px(SEAT_HEIGHT - 6), canvas.px(6)), canvas.px(theme.GAP)
        canvas.box(row, theme.WELL, border=game.colour_of(seat) if seat in sitting.guest.seats else None)
        draw_badge(canvas, cut_left(row, row.h), canvas.px(18), chair, game.colour_of(seat))
        row = inset(row, canvas.px(6))
        for action in _host_s_actions(sitting, seat, chair):
            button(canvas, cut_right(row, canvas.text_width(action.label, theme.LABEL) + canvas.px(52), gap), action)
        title, line = rows(row, (5, 4))
        canvas.text(title_of(sitting, game, seat), title, theme.LABEL)
        words, colour = _standing(sitting, game, seat, chair)
        canvas.text(words, line, theme.SMALL, colour)


def draw_badge(canvas: Canvas, rect: Rect, radius: int, chair: Chair, colour: theme.Colour) -> None:
    """Hollow while nobody plays the seat."""
    is_bot = bool(chair.stand_in) or chair.player not in (HUMAN, REMOTE)
    if is_bot or chair.state == "here":
        canvas.disc(rect.center, radius, colour)
        canvas.icon("robot" if is_bot else "person", rect.center, radius * 1.15, theme.INK)
    else:
        canvas.disc(rect.center, radius, theme.WELL, border=colour, width=canvas.px(2))
        canvas.icon("clock", rect.center, radius * 1.15, colour)


def title_of(sitting: Sitting, game: GameInfo, seat: Seat) -> str:
    player = sitting.chairs[seat].player
    name = game.bot_titles.get(player) or sitting.name_of(seat)
    return f"{name} (you)" if sitting.guest.seats == (seat,) else name


def has_resigned(sitting: Sitting, seat: Seat) -> bool:
    return bool(sitting.guest.game and seat in resignations(sitting.guest.game.options))


def _standing(sitting: Sitting, game: GameInfo, seat: Seat, chair: Chair) -> tuple[str, theme.Colour]:
    if chair.player not in (HUMAN, REMOTE):
        return game.bot_label(chair.player), theme.MUTED
    if has_resigned(sitting, seat):
        return "Resigned", theme.MUTED
    if chair.state == "open":
        return "Waiting for a friend to join", theme.GOLD
    if chair.state == "away":
        return "Away: a bot plays until they are back" if chair.stand_in else "Away", theme.BAD
    if not (chair.is_ready or sitting.guest.game):
        return "Getting ready", theme.GOLD
    return "Hosting" if chair.player == HUMAN else "Here" if sitting.guest.game else "Ready", theme.GOOD


def bot_action(sitting: Sitting, seat: Seat) -> Action:
    def hand_over() -> None:
        if sitting.server and sitting.server.chairs()[seat - 1].state != "here":
            sitting.server.hand_to_bot(seat)

    return Action("Let a bot play", hand_over, "robot", tip="Until they are back", key=("Let a bot play", seat))


def _host_s_actions(sitting: Sitting, seat: Seat, chair: Chair) -> list[Action]:
    server, game = sitting.server, sitting.guest.game
    if not server or chair.player != REMOTE or (game and game.finished) or has_resigned(sitting, seat):
        return []
    actions = []
    if chair.state != "open":
        message = f"{sitting.name_of(seat)} loses the seat. It goes to whoever joins next with the invitation."
        answer = Action("Free the seat", partial(server.open_seat, seat), "close", primary=True)
        ask = partial(sitting.app.push, Dialog("Free this seat?", message, answer))
        actions.append(Action("Free the seat", ask, "close", key=("Free the seat", seat)))
    if game and chair.state != "here" and not chair.stand_in:
        actions.append(bot_action(sitting, seat))
    return actions
