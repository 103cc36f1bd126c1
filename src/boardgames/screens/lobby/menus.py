"""The menu and the result of a game between machines."""

from functools import partial

from boardgames.engine.hosting.options import resignations
from boardgames.engine.rules import Seat
from boardgames.engine.wording import listed
from boardgames.screens.cup.playing import WAY_BACK
from boardgames.screens.lobby.company import say_action
from boardgames.screens.lobby.scene import FriendsScene
from boardgames.screens.lobby.seating import INVITATION_HEIGHT, SEAT_HEIGHT, draw_invitation, draw_seats
from boardgames.screens.match.briefing import Briefing
from boardgames.screens.match.menus import Menus
from boardgames.screens.match.result import ResultScreen
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_top
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button_row
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller


class FriendsMenus(Menus):
    def pause(self, scene: MatchScene) -> None:
        assert isinstance(scene, FriendsScene)
        scene.app.push(FriendsMenu(scene))

    def game_over(self, scene: MatchScene) -> None:
        assert isinstance(scene, FriendsScene)
        scene.app.push(FriendsResult(scene))


class FriendsMenu(Overlay):
    """Nothing is paused: the others play on."""

    def __init__(self, scene: FriendsScene) -> None:
        super().__init__()
        self._scene, self._sitting = scene, scene.sitting
        self._middle = INVITATION_HEIGHT + 12 + SEAT_HEIGHT * len(scene.client.players)
        self.size = (820, 250 + self._middle)
        self._scroller = Scroller()

    def _seat_to_resign(self) -> Seat | None:
        """At a shared screen, whoever has it."""
        game, guest, seat = self._scene.game, self._sitting.guest, self._scene.client.seat
        left = [one for one in guest.seats if one not in resignations(game.options)]
        if game.finished or not (left and guest.is_connected):
            return None
        return seat if seat in left else left[0]

    def _ask_to_resign(self, seat: Seat) -> None:
        def resign() -> None:
            self.close()
            self._sitting.guest.resign(seat)

        game = self._scene.game
        goes_on = " A bot plays on in the seat." * (len(game.players) - len(resignations(game.options)) > 2)
        message = f"It counts as a loss for {self._sitting.name_of(seat)}.{goes_on}"
        self.app.push(Dialog("Resign?", message, Action("Resign", resign, "flag", primary=True)))

    def _brief(self) -> None:
        self.close()
        self.app.push(Briefing(self._scene.stage, "Back"))

    def _on_leaving(self) -> str:
        if self._scene.game.finished:
            return "The game is among your replays."
        if self._sitting.server:
            return "If you leave, the others must wait. Continue, on the home screen, hosts the game again."
        if any(seat in resignations(self._scene.game.options) for seat in self._sitting.guest.seats):
            return "Your loss is counted, and you may leave. Stay to the end for the replay."
        return "If you leave, your seat is kept. Rejoin from the home screen." if self._sitting.guest.seats else ""

    def draw(self, canvas: Canvas) -> None:
        room, gap, height = self.content.copy(), canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT)
        scene, navigator, seat = self._scene, self.app.navigator, self._seat_to_resign()
        header, lobby = cut_top(room, canvas.px(44), canvas.px(12)), self._sitting.guest.lobby
        if lobby and lobby.watchers:
            canvas.text(f"{lobby.watchers} watching", header, theme.LABEL, theme.MUTED, "right")
        canvas.text("Game over" if scene.game.finished else "The game goes on", header, theme.TITLE)
        note = cut_bottom(room, canvas.px(40))
        canvas.paragraph(self._on_leaving(), note, theme.SMALL, theme.MUTED, "centre", middle=True)
        second, first = cut_bottom(room, height, gap), cut_bottom(room, height, gap)
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, canvas.px(self._middle - 6)) as content:
            draw_invitation(canvas, cut_top(content, canvas.px(INVITATION_HEIGHT), canvas.px(12)), self._sitting)
            draw_seats(canvas, content, self._sitting, scene.client.game)
        briefing = [Action("Briefing", self._brief, "info")] if scene.client.level.briefing.strip() else []
        rules = Action("Rules", partial(navigator.rules, scene.client.level, scene.session.level_folder), "book")
        button_row(canvas, first, [*briefing, rules, Action("Settings", navigator.settings, "settings")])
        resign = Action("Resign", partial(self._ask_to_resign, seat or 0), "flag", enabled=bool(seat))
        resume = Action("Resume", self.close, "play", primary=True, default=True)
        button_row(canvas, second, [Action("Leave", navigator.home, "home"), resign, resume])


class FriendsResult(ResultScreen):
    def __init__(self, scene: FriendsScene) -> None:
        super().__init__(scene, scene.game.seats)
        self._sitting, self._way_back = scene.sitting, "Back to your friends"
        self._missing = scene.missed_the_end

    def update(self, seconds: float) -> None:
        names = [self._sitting.name_of(seat) for seat in sorted(self._missing)]
        notes = [f"{listed(names)} missed the end, and can rejoin for the replay until you leave."] * bool(names)
        if self._sitting.server and notes != self.notes:
            self.notes = notes
            self.layout(self.app.canvas)
            self.app.repaint()

    def _ways_on(self) -> list[Action]:
        sitting, guest = self._sitting, self._sitting.guest
        if guest.standings or not guest.seats:
            return [self._way_out()]
        if guest.question:
            yes = Action("Accept the rematch", partial(guest.vote, True), "check", key="rematch")
            return [yes, Action("No thanks", partial(guest.vote, False), "close")]
        away = [sitting.name_of(seat) for seat, chair in sitting.chairs.items() if chair.state != "here"]
        if not guest.is_connected or away:
            label = f"{away[0] if guest.is_connected else 'The host'} has left"
            return [self._way_out(), Action(label, guest.ask_rematch, enabled=False, key="rematch")]
        if guest.lobby and guest.lobby.poll:
            rematch = Action("Waiting for an answer", guest.ask_rematch, enabled=False, key="rematch")
        else:
            rematch = Action("Rematch", guest.ask_rematch, "next", key="rematch")
        return [rematch, say_action(sitting)]

    def _way_out(self) -> Action:
        if self._sitting.guest.standings:
            return Action(WAY_BACK, self._scene.close, "trophy")
        return Action("Home", self.app.navigator.home, "home")
