"""Where people gather before a game. It stays beneath the game, and the connection lasts as long as it does."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo, SetupOption
from boardgames.engine.level import REMOTE, Level
from boardgames.engine.wording import counted, listed
from boardgames.net.failures import NetFailure
from boardgames.net.guest import Guest
from boardgames.net.protocol import Standings
from boardgames.net.remote_game import RemoteGame
from boardgames.net.server import Server
from boardgames.net.visits import Visits
from boardgames.screens.cup.with_friends import FriendsStandings
from boardgames.screens.library.setup import deck_key, options_of
from boardgames.screens.library.thumbnails import card_of
from boardgames.screens.lobby.menus import FriendsMenus
from boardgames.screens.lobby.scene import FriendsScene
from boardgames.screens.lobby.seating import INVITATION_HEIGHT, SEAT_HEIGHT, draw_invitation, draw_seats
from boardgames.screens.lobby.sitting import Sitting, sentence
from boardgames.screens.match.briefing import Briefing
from boardgames.screens.menus.game_menu import GameMenu
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.scene import Overlay, Scene
from boardgames.ui.widgets.buttons import Action, button, button_row, chooser, switch
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_WIDTH, _HEADER, _FOOTER, _CHOICE = 820, 76, 50, 48
_ENDS_THE_VISIT: Final = ("closed", "removed", "wrong-code", "full")


class Lobby(Scene):
    """`dial` makes a guest, given whether it only watches. The host's own screen has none, and never fails to join."""

    def __init__(self, sitting: Sitting, dial: Callable[[bool], Guest] | None = None, watch: bool = False) -> None:
        super().__init__()
        self.sitting, self._dial, self._watch = sitting, dial, watch
        self.has_set_up = False
        """It was opened from a set-up, which the host may go back to."""
        self._scroller = Scroller()
        self._forget()

    def _forget(self) -> None:
        self._game: GameInfo | None = None
        self._deck: tuple[Level, SetupOption] | None = None
        """The level as it first came, and this seat's choice of decks for it."""
        self._chosen_deck = ""
        self._scene: FriendsScene | None = None
        self._cup: FriendsStandings | None = None
        self._announced: RemoteGame | NetFailure | None = None
        self._present = 0
        self._can_forget = False
        """The home screen offers to rejoin this game, which does not answer."""

    def enter(self) -> None:
        self.app.every_frame.append(self._poll)
        self.app.wakers.add(self)

    def leave(self) -> None:
        self.app.every_frame.remove(self._poll)
        self.app.wakers.discard(self)
        self.sitting.close()

    # Whichever screen is on top.

    def _poll(self, seconds: float) -> None:
        guest = self.sitting.guest
        if self.sitting.poll():
            self.app.redraw()
        if guest.level and guest.level.game != (self._game and self._game.id):
            self._meet(guest.level)
        while guest.refusals:
            self.app.notify(sentence(guest.refusals.popleft().reason), warning=True)
        if guest.standings and guest.level and guest.lobby and guest.lobby.is_started:
            self._follow_cup(guest.standings)
        is_past = self._cup and guest.game and guest.game.finished
        if guest.game and guest.game is not (self._scene and self._scene.game) and not is_past:
            self._open(guest.game)
        if self._scene:
            self._scene.hear(seconds)
        elif self._present != (present := sum(chair.state == "here" for chair in self.sitting.chairs.values())):
            if present > self._present > 0:
                self.sound(sounds.YOUR_TURN)
            self._present = present
        if guest.failure and guest.failure is not self._announced:
            self._fail(guest.failure)

    def _follow_cup(self, standings: Standings) -> None:
        """Its page lies between this and each of its games."""
        if not self._cup:
            if self.app.scene is not self:
                self.app.remove(self.app.stack[self.app.stack.index(self) + 1])
            server, cups = self.sitting.server, self.app.store.cups
            if server and (cup := server.hosted.cup):
                cups.begin(cup) if server.is_new or not cups.unfinished else cups.follow(cup)
            self._cup = FriendsStandings(self.sitting, standings)
            self.app.push(self._cup)
        self._cup.follow(standings)

    def _meet(self, level: Level) -> None:
        guest, store = self.sitting.guest, self.app.store
        self._game = store.catalog[level.game]
        self.accent, self.music_of = self._game.accent, self._game.id
        self.app.repaint()
        if guest.seats and not self.sitting.server:
            options = () if guest.standings else options_of(store, self._game, level)
            decks = (one for one in options if one.key == deck_key(guest.seats[0]))
            self._deck = next(((level, option) for option in decks), None)
            guest.set_ready(not self._deck or bool(guest.lobby and guest.lobby.is_started))

    def _open(self, game: RemoteGame) -> None:
        """Menus give way to a new game. Anything else, such as a replay, is left for the player to close."""
        above = self.app.stack[self.app.stack.index(self._cup or self) + 1 :]
        if not self._cup and not all(isinstance(scene, Overlay | FriendsScene) for scene in above):
            if self._announced is not game:
                self._announced = game
                self.app.notify("The game has begun.")
            return
        if above:
            self.app.remove(above[0])
        self._scene = scene = FriendsScene(self.sitting, game, FriendsMenus())
        self.app.push(scene)
        is_rematch = above and isinstance(above[0], FriendsScene) and above[0].game.level == game.level
        has_moved = any(step.seat in game.seats for step in game.confirmed)
        if game.level.briefing.strip() and not (is_rematch or has_moved or game.finished):
            self.app.push(Briefing(scene.stage, "Begin"))

    def _fail(self, failure: NetFailure) -> None:
        self._announced, game = failure, self.sitting.guest.game
        visits, invitation = Visits(self.app.store), self.sitting.invitations[0]
        if failure.kind in _ENDS_THE_VISIT:
            visits.leave_game(invitation)
        self._can_forget = any(visit.invitation == invitation for visit in visits.under_way)
        if game and not game.finished:
            home = Action("Home", self.app.navigator.home, "home", primary=True, default=True)
            self.app.push(Dialog("You are out of the game", sentence(failure), home, dismiss="Look at the board"))

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if self._game and self.sitting.guest.level and not self.sitting.guest.failure:
            self._draw_lobby(canvas, self._game, self.sitting.guest.level)
        elif self._dial or self.sitting.guest.failure:  # The host's own screen is there in a frame or two.
            self._draw_on_the_way(canvas)

    def _panel(self, canvas: Canvas, width: int, height: int) -> Rect:
        room = inset(canvas.rect, canvas.px(theme.MARGIN))
        panel = centred((min(room.w, canvas.px(width)), min(room.h, canvas.px(height + 44))), room.center)
        canvas.panel(panel)
        return inset(panel, canvas.px(26), canvas.px(22))

    def _draw_on_the_way(self, canvas: Canvas) -> None:
        guest = self.sitting.guest
        room = self._panel(canvas, 640, 230)
        title = "Joining..." if not guest.failure else "You are out of the game" if guest.level else "Cannot join"
        canvas.text(title, cut_top(room, canvas.px(48), canvas.px(theme.GAP)), theme.TITLE)
        actions = [Action("Back", self.close, "back")]
        if guest.failure and self._dial:
            if self._can_forget:
                actions.append(Action("Forget this game", self._give_up, "trash"))
            is_full = guest.failure.kind == "full"
            label, icon = ("Watch", "eye") if is_full else ("Try again", "restart")
            again = partial(self._join_again, is_full or self._watch)
            actions.append(Action(label, again, icon, primary=True, default=True))
        button_row(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(theme.GAP)), actions)
        doing = "Fetching the level from" if guest.is_connected else "Calling"
        words = sentence(guest.failure) if guest.failure else f"{doing} {guest.invitation.address}."
        canvas.paragraph(words, room, colour=theme.TEXT if guest.failure else theme.MUTED)

    def _join_again(self, watch: bool) -> None:
        assert self._dial
        self.sitting.close()
        self.sitting.guest, self._watch = self._dial(watch), watch
        self._forget()

    def _give_up(self) -> None:
        Visits(self.app.store).leave_game(self.sitting.invitations[0])
        self.close()

    def _draw_lobby(self, canvas: Canvas, game: GameInfo, level: Level) -> None:
        sitting, server, gap = self.sitting, self.sitting.server, canvas.px(12)
        middle = (INVITATION_HEIGHT + 12) * bool(server) + SEAT_HEIGHT * len(sitting.chairs)
        middle += _CHOICE * bool(server or self._deck)
        room = self._panel(canvas, _WIDTH, _HEADER + middle + _FOOTER + 58)
        self._draw_header(canvas, cut_top(room, canvas.px(_HEADER), gap), game, level)
        footer = cut_bottom(room, canvas.px(_FOOTER), canvas.px(4))
        canvas.text(self._news(), cut_bottom(room, canvas.px(30), canvas.px(4)), theme.SMALL, theme.MUTED, "centre")
        room.w += canvas.px(BAR_ROOM)
        with self._scroller.showing(canvas, room, canvas.px(middle - 6)) as content:
            if server:
                draw_invitation(canvas, cut_top(content, canvas.px(INVITATION_HEIGHT), gap), sitting)
            draw_seats(canvas, content, sitting, game)
            choice = cut_top(content, canvas.px(_CHOICE - 6))
            if server and sitting.guest.lobby:
                switch(canvas, choice, "Allow hints", sitting.guest.lobby.hints, server.allow_hints)
            elif self._deck:
                chooser(canvas, choice, "Your deck", self._deck[1].choices, self._chosen_deck, self._choose_deck)
        if main := self._main_action():
            button(canvas, cut_right(footer, footer.w * 2 // 5, canvas.px(theme.GAP)), main)
        read = partial(self.app.navigator.rules, level, sitting.guest.folder)
        rules = [] if sitting.guest.standings else [Action("Rules", read, "book")]
        is_alone = all(chair.state == "open" for chair in sitting.chairs.values() if chair.player == REMOTE)
        tip = "Choose the level and the seats. That makes a new invitation"
        set_up = Action("Set-up", partial(self._set_up, game), "levels", enabled=is_alone, tip=tip)
        button_row(canvas, footer, [Action("Back", self.close, "back"), *[set_up] * self.has_set_up, *rules])

    def _set_up(self, game: GameInfo) -> None:
        self.close()
        self.app.push(GameMenu(game, with_a_friend=True))

    def _draw_header(self, canvas: Canvas, room: Rect, game: GameInfo, level: Level) -> None:
        picture = cut_left(room, room.h, canvas.px(18))
        if standings := self.sitting.guest.standings:
            canvas.sprite("ui/cup", picture.center, picture.h)
            what = f"A cup: {listed([fixture.title for fixture in standings.cup.fixtures])}"
        else:
            canvas.place(sprites.cover(card_of(game), picture.size, canvas.px(9)), picture)
            what = f"{game.title}: {level.name}"
        title = (
            "Invite your friends" if self.sitting.server else "You are in" if self.sitting.guest.seats else "Watching"
        )
        canvas.text(title, cut_top(room, canvas.px(46)), theme.TITLE)
        canvas.text(what, cut_top(room, canvas.px(26)), theme.LABEL, self.accent)

    def _news(self) -> str:
        sitting, lobby = self.sitting, self.sitting.guest.lobby
        if sitting.guest.is_returning or not lobby:
            return "The connection is lost. Trying to get back..."
        late = [sitting.name_of(seat) for seat, chair in sitting.chairs.items() if not chair.is_ready]
        if empty := sum(chair.state == "open" for chair in lobby.chairs):
            news = f"Waiting for {counted(empty, 'friend')}."
        elif not self._is_ready:
            news = "Choose your deck, and press Ready."
        elif late:
            news = f"Waiting for {listed(late)}."
        else:
            news = "Everyone is ready." if sitting.server else "Waiting for the host to start."
        hints = "" if sitting.server or lobby.hints else " Hints are off."
        return news + hints + f" {counted(lobby.watchers, 'person is', 'people are')} watching." * bool(lobby.watchers)

    @property
    def _is_ready(self) -> bool:
        own = (chair for seat, chair in self.sitting.chairs.items() if seat in self.sitting.guest.seats)
        return not self._deck or all(chair.is_ready for chair in own)

    def _main_action(self) -> Action | None:
        if server := self.sitting.server:
            return Action(
                "Start", partial(_start, server), "play", enabled=server.can_start, primary=True, default=True
            )
        if not self._deck:
            return None
        change = partial(self.sitting.guest.set_ready, not self._is_ready)
        if self._is_ready:
            return Action("Not ready", change, "close", key="ready")
        return Action("Ready", change, "check", primary=True, default=True, key="ready")

    def _choose_deck(self, choice: str) -> None:
        assert self._deck
        (level, option), guest = self._deck, self.sitting.guest
        if option.apply and guest.bring_deck(option.apply(level, choice).guest_s_deck(guest.seats[0])):
            self._chosen_deck = choice


def _start(server: Server) -> None:
    if server.can_start:  # Somebody may have left since the button was drawn.
        server.start()
