"""One screen's end of a game between machines. It connects, and comes back after a drop, by itself."""

import secrets
import shutil
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from websockets.exceptions import InvalidStatus

from boardgames.engine.errors import BadContent, NewerFormat, UserError
from boardgames.engine.hosting.options import resignations
from boardgames.engine.level import Level
from boardgames.engine.match import Match
from boardgames.engine.rules import Seat
from boardgames.engine.seat_names import LONGEST_NAME, tidy_name
from boardgames.engine.wording import printable
from boardgames.net import protocol as say
from boardgames.net.background import Background
from boardgames.net.failures import ADVICE, MOST_BYTES, NetFailure
from boardgames.net.invitation import Invitation
from boardgames.net.link import LinkToHost
from boardgames.net.live.cup_host import checked_standings
from boardgames.net.live.line import GuestLine
from boardgames.net.protocol import PHRASES, PROTOCOL, Chair, Lobby, Message, write
from boardgames.net.remote_game import RemoteGame
from boardgames.net.visits import Visits
from boardgames.storage.matches.kept_pictures import PictureKeeper
from boardgames.storage.matches.saves import Slot
from boardgames.storage.matches.scorekeeper import Scorekeeper
from boardgames.storage.packs.one_level import open_level
from boardgames.storage.store import Store

ANSWER_WITHIN = 8.0
WELCOME_WITHIN = 120.0
"""Once a host has been asked for a seat it may have given one, so it has time to be started again."""
RETRY_AFTER = (0.1, 2.0)
"""The first and the longest wait."""
_PASSING: Final = ("too-many-connections", "too-many-codes", "too-fast", "silent")
_POLL_SECONDS: Final = 0.008
"""The rest of a flood waits for the next frame."""
_MOST_SEATS: Final = 16


class Guest:
    """Begins to connect when it is made. Call `poll` each frame, and read the rest."""

    class Own(NamedTuple):
        """The short way round, for the host's own screen."""

        dial: Callable[[], socket.socket]
        token: str
        level: Callable[[], tuple[Level, Path | None]]

    def __init__(
        self,
        store: Store,
        invitation: Invitation,
        name: str = "",
        *,
        watch: bool = False,
        ready: bool = True,
        live: bool = False,
        own: Own | None = None,
    ) -> None:
        self.invitation = invitation
        self.failure: NetFailure | None = None
        """Once this is set, nothing more is tried."""
        self.is_connected = False
        self.seats: tuple[Seat, ...] = ()
        """None for a watcher."""
        self.lobby: Lobby | None = None
        self.level: Level | None = None
        self.folder: Path | None = None
        """Where the level's pictures are."""
        self.game: RemoteGame | None = None
        """From the start. A rematch puts another here."""
        self.replay: Slot | None = None
        """Where the finished game has been saved. The host's own screen has the server's save instead."""
        self.phrases: deque[tuple[Seat, str]] = deque(maxlen=20)
        self.refusals: deque[say.Refused] = deque(maxlen=20)
        """Of a deck, a rematch, a resignation or a phrase. Those of moves go to the game's client."""
        self.live: deque[say.Live] = deque(maxlen=60)
        """The latest frames of contests, unchecked."""
        self.standings: say.Standings | None = None
        """In a cup."""
        self._store, self._own, self._visits = store, own, None if own else Visits(store)
        self._name, self._watch, self._is_ready, self._is_live = name, watch, ready, live
        self._token = own.token if own else self._visits.token_for(str(invitation)) if self._visits else ""
        self._key = (self._visits and self._visits.unanswered_key(str(invitation))) or secrets.token_urlsafe(16)
        self._link: LinkToHost | None = None
        self._dialling: Background[socket.socket] | None = None
        self._setup: say.Setup | None = None
        self._opening: Background[tuple[Level, Path | None]] | None = None
        self._has_joined = self._has_knocked = self._was_welcomed = self._is_closed = False
        self._counted = ""
        """The game in which this screen's resignation has been counted."""
        self._began = self._dialled = self._dial_at = time.monotonic()
        self._retry_after = RETRY_AFTER[0]
        self._dial()

    @property
    def is_returning(self) -> bool:
        """It has been dropped, and is trying to get back."""
        return self._was_welcomed and not (self.is_connected or self.failure or self._is_closed)

    @property
    def _keeps_trying(self) -> bool:
        return self._was_welcomed or (self._has_knocked and time.monotonic() - self._began < WELCOME_WITHIN)

    @property
    def question(self) -> say.Poll | None:
        """An undo or a rematch that waits for this screen's `vote`."""
        poll = self.lobby.poll if self.lobby and self.is_connected else None
        return poll if poll and set(poll.waiting) & set(self.seats) else None

    # What the player can do. Each says whether it could be sent.

    def set_ready(self, ready: bool) -> bool:
        self._is_ready = ready
        return self.level is not None and self._send(say.Ready(ready))

    def bring_deck(self, cards: Mapping[str, int]) -> bool:
        return self._send(say.Deck(dict(cards)))

    def vote(self, yes: bool) -> bool:
        """A no from whoever asked withdraws the question."""
        return bool(self.lobby and self.lobby.poll and self._send(say.Vote(self.lobby.poll.number, yes)))

    def resign(self, seat: Seat = 0) -> bool:
        return self._send(say.Resign(seat))

    def ask_rematch(self) -> bool:
        return self._send(say.Rematch())

    def say_phrase(self, phrase: str) -> bool:
        return self._send(say.Say(PHRASES.index(phrase)))

    def say_go(self) -> bool:
        return bool(self.standings and self._send(say.Go(self.standings.cup.played)))

    def send_live(self, contest: str, data: object) -> bool:
        return self._send(say.Live(data, contest))

    def take_live(self, contest: str) -> list[object]:
        """Those of a later contest wait for its scene."""
        frames = [message.data for message in self.live if message.contest == contest]
        self.live = deque((message for message in self.live if message.contest != contest), self.live.maxlen)
        return frames

    def give_up(self, failure: NetFailure) -> None:
        self.failure = failure
        self._hang_up()

    def close(self) -> None:
        """In the lobby this gives up the seat. In a game, joining again returns to it."""
        self._send(say.Leave())
        self._is_closed = True
        self._hang_up()

    def _send(self, message: Message) -> bool:
        if not (self._link and self.is_connected):
            return False
        self._link.send(write(message))
        self._link.flush()
        return True

    # The connection.

    def poll(self) -> bool:
        """Never waits. Says whether anything may have changed."""
        if self.failure or self._is_closed:
            return False
        if self.game:
            self.game.answer()
        try:
            return self._talk(self._link) if self._link else self._connect()
        except NetFailure as failure:
            self.give_up(failure)
            return True

    def _dial(self) -> None:
        self._dialled = time.monotonic()
        if self._own:
            self._link = LinkToHost(self._own.dial(), self.invitation.url)
        else:
            self._dialling = Background(partial(_reach, self.invitation))

    def _connect(self) -> bool:
        if not self._dialling:
            if time.monotonic() >= self._dial_at:
                self._dial()
        elif self._dialling.done:
            dialling, self._dialling = self._dialling, None
            try:
                self._link = LinkToHost(dialling.result(), self.invitation.url)
            except NetFailure:
                if not self._keeps_trying:
                    raise
                self._try_later()
        return False

    def _talk(self, link: LinkToHost) -> bool:
        now = time.monotonic()
        link.tend(now)
        if not link.inbox:
            link.read()
        if link.is_open and not self._has_joined:
            if self._visits and not (self._watch or self._has_knocked):
                self._visits.knock(str(self.invitation), self._key)
            self._has_joined = self._has_knocked = True
            token, key = self._token or None, None if self._own else self._key
            code, flags = self.invitation.code, {"watch": self._watch, "window": True, "live": self._is_live}
            link.send(write(say.Join(PROTOCOL, code, self._name, token, key=key, **flags)))
        has_news = self._take_all(link, now + _POLL_SECONDS)
        link.flush()
        is_late = not (self.is_connected or self._own) and now - self._dialled > ANSWER_WITHIN
        if (is_late or link.is_ending) and not (link.inbox or self._opening):
            self._lose(link, now)
            return True
        return has_news

    def _lose(self, link: LinkToHost, now: float) -> None:
        problem = link.protocol.handshake_exc
        if link.protocol.parser_exc and self.is_connected:
            raise NetFailure("broken-host", link.protocol.parser_exc)
        if not self._keeps_trying:
            is_behind_proxy = isinstance(problem, InvalidStatus) and problem.response.status_code in (502, 503, 504)
            if problem and not is_behind_proxy:
                raise NetFailure("not-a-host", self.invitation.address)
            if problem or now - self._began > ANSWER_WITHIN:
                raise NetFailure("no-answer", self.invitation.address)
        self._hang_up()
        self._try_later()

    def _try_later(self) -> None:
        self._dial_at = time.monotonic() + self._retry_after
        self._retry_after = min(2 * self._retry_after, RETRY_AFTER[1])

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        if self._dialling:
            self._dialling.future.add_done_callback(_close_late)
        if self.game:
            self.game.dropped()
        self._link = self._dialling = None
        self.is_connected = self._has_joined = False

    # What the host says.

    def _take_all(self, link: LinkToHost, deadline: float) -> bool:
        has_news = False
        try:
            while self._opening.done if self._opening else link.inbox and time.monotonic() < deadline:
                has_news = True
                if opening := self._opening:
                    self._opening = None
                    self._take_level(*opening.result())
                else:
                    self._take(_read(link.inbox.popleft()))
        except NewerFormat:
            raise NetFailure("other-version") from None
        except Exception as error:  # Rules trust their states, so there is no telling what a false one raises.
            if isinstance(error, NetFailure) and error.kind != "rubbish":
                raise
            cause = str(error) if isinstance(error, UserError) else "a position makes no sense"
            raise NetFailure("broken-host", printable(cause[:300])) from None
        return has_news

    def _take(self, message: Message | None) -> None:
        match message:
            case say.Welcome():
                self._take_welcome(message)
            case say.Refused():
                self._take_refusal(message)
            case Lobby():
                self.lobby = _checked(message, self.seats)
            case say.Setup():
                self._take_setup(message)
            case say.Steps():
                (game := self._game_for(message)).take(message)
                self._count_resignation(game)
            case say.Over() if self.game:
                self._keep_replay(self.game, message)
            case say.Said(seat, phrase) if self.lobby and 1 <= seat <= len(self.lobby.chairs) and phrase < len(PHRASES):
                self.phrases.append((seat, PHRASES[phrase]))
            case say.Live():
                self.live.append(message)
            case say.Standings():
                self._take_standings(checked_standings(message, self.seats))

    def _take_standings(self, standings: say.Standings) -> None:
        old, cup, self.standings = self.standings, standings.cup, standings
        if self._visits and cup.is_over:
            self._visits.leave_game(str(self.invitation))
        elif self._visits and self.seats and standings.is_playing and not (old and old.is_playing):
            game = cup.fixtures[cup.played].game
            if game in self._store.catalog:
                self._visits.enter_game(str(self.invitation), game, "A cup")

    def _take_welcome(self, welcome: say.Welcome) -> None:
        if not all(1 <= seat <= _MOST_SEATS for seat in welcome.seats) or len(welcome.token or "") > 64:
            raise BadContent("there is no such seat")
        if self.game and welcome.seats != self.seats:
            raise NetFailure("removed")
        self.seats, self._token = welcome.seats, welcome.token or ""
        self._key = self._token if len(self._token) >= 16 else self._key
        self.is_connected = self._was_welcomed = True
        self._retry_after = RETRY_AFTER[0]
        if self._visits:
            self._visits.remember(str(self.invitation), self._token)

    def _take_refusal(self, refused: say.Refused) -> None:
        kind, reason = refused.kind, printable(refused.reason[:300])
        if kind in ("move", "throw", "undo") and self.game:
            self.game.refused(reason)
        elif kind in _PASSING and self._was_welcomed:
            return  # The host hangs up, and this end comes back.
        elif kind in ADVICE and "{" not in ADVICE[kind]:
            raise NetFailure("closed" if kind == "wrong-code" and self._was_welcomed else kind)
        elif kind in ADVICE or not self.is_connected:
            raise BadContent(reason)
        else:
            self.refusals.append(say.Refused(reason, kind))

    def _take_setup(self, setup: say.Setup) -> None:
        is_known = self._setup is not None and self._setup.pack == setup.pack and self.level is not None
        self._setup = setup
        if self._own:
            self._take_level(*self._own.level())
        elif is_known and self.level:
            self._take_level(self.level, self.folder)
        else:
            self._opening = Background(partial(open_level, setup.pack, self._store.catalog))

    def _take_level(self, level: Level, folder: Path | None) -> None:
        old, self.level, self.folder = self.folder, level, folder
        self._discard(old)
        self._send(say.Ready(self._is_ready))

    def _game_for(self, steps: say.Steps) -> RemoteGame:
        if not (self._setup and self.level):
            raise BadContent("its moves came before its level")
        if not self.game or self.game.id != self._setup.game:
            if not steps.cast:
                raise BadContent("its game has no players")
            info = self._store.catalog[self.level.game]
            where = self.level, self.folder, self._setup.game, self.seats
            game = RemoteGame(info, *where, steps.cast, self._send, partial(GuestLine, self))
            if game.rules.version != self._setup.rules:
                raise NetFailure("other-version")
            old, self.game, self.replay = self.game, game, None
            self._discard(old.folder if old else None)
            if self._visits and self.seats:
                self._visits.enter_game(str(self.invitation), info.id, self.level.name)
        return self.game

    def _discard(self, folder: Path | None) -> None:
        """Or a host could fill the disk with levels."""
        if folder and not self._own and folder not in (self.folder, self.game and self.game.folder):
            shutil.rmtree(folder, ignore_errors=True)

    def _count_resignation(self, game: RemoteGame) -> None:
        """At once, since whoever has resigned need not stay for the end."""
        has_resigned = game.seats and all(seat in resignations(game.options) for seat in game.seats)
        if has_resigned and self._visits and self._counted != game.id:
            self._counted = game.id
            match: Match[Any] = Match(game.game, game.level, game.players, 0, options=game.options)
            Scorekeeper(self._store.statistics, match, _key_of(game)).note(())

    def _keep_replay(self, game: RemoteGame, over: say.Over) -> None:
        match = game.finish(over)
        if self._visits and not self.standings:
            self._visits.leave_game(str(self.invitation))
        if self._visits and self._visits.is_first_ending(_key_of(game)):
            self.replay = self._store.saves.new_slot(match.game.id)
            PictureKeeper(match.level, game.folder, self.replay.keep_pictures).look()
            self.replay.save(match.record())
            if game.seats:
                Scorekeeper(self._store.statistics, match, _key_of(game)).note(match.steps)


def _key_of(game: RemoteGame) -> str:
    """Two windows with one data folder each count their own seat."""
    return f"{game.id}/{sum(game.seats)}"


def _read(text: bytes) -> Message | None:
    message = say.read(text, say.FOR_GUEST)
    if isinstance(message, say.Live | say.Standings) and len(text) > MOST_BYTES:  # These are kept as they come.
        raise BadContent("a minigame's frame or a cup is too large")
    return message


def _checked(lobby: Lobby, seats: tuple[Seat, ...]) -> Lobby:
    named = [*seats, *((lobby.poll.seat, *lobby.poll.waiting) if lobby.poll else ())]
    if len(lobby.chairs) > _MOST_SEATS or not all(1 <= seat <= len(lobby.chairs) for seat in named):
        raise BadContent("there is no such seat")

    def text(words: str, longest: int = 64) -> str:
        return tidy_name(words[:longest])

    chairs = (
        Chair(text(c.player), text(c.name, LONGEST_NAME), c.state, c.is_ready, text(c.stand_in)) for c in lobby.chairs
    )
    return Lobby(tuple(chairs), lobby.watchers, lobby.is_started, lobby.hints, lobby.poll)


def _close_late(dialling: Future[socket.socket]) -> None:
    if not dialling.exception():
        dialling.result().close()


def _reach(invitation: Invitation) -> socket.socket:
    try:
        sock = socket.create_connection((invitation.host, invitation.port), ANSWER_WITHIN)
        if invitation.is_secure:
            return ssl.create_default_context().wrap_socket(sock, server_hostname=invitation.host)
    except socket.gaierror:
        raise NetFailure("unknown-address", invitation.host) from None
    except ssl.SSLCertVerificationError as error:
        raise NetFailure("bad-certificate", invitation.address, error.verify_message) from None
    except ssl.SSLError:
        raise NetFailure("not-a-host", invitation.address) from None
    except OSError:
        raise NetFailure("no-answer", invitation.address) from None
    return sock
