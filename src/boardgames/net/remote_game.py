"""A match as a guest knows it. To a `SeatClient` and the match scene, it stands where a `MatchHost` would."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import or_
from pathlib import Path
from typing import Any, Final, cast

from msgspec import json

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.hosting import messages as local
from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.hosting.live import Line
from boardgames.engine.hosting.messages import Connection, SeenStep, Update
from boardgames.engine.hosting.options import HERE_OPTION, NETWORK_OPTION, conceded, resignations
from boardgames.engine.hosting.simultaneous import owner
from boardgames.engine.level import Level
from boardgames.engine.match import Match
from boardgames.engine.players import player_name
from boardgames.engine.rules import CHANCE, Move, Seat
from boardgames.engine.seat_names import LONGEST_NAME
from boardgames.engine.turns import Event
from boardgames.net import protocol as say
from boardgames.net.telling import shared

Log = list[SeenStep[Any, Any]]
LOST: Final = "the connection is lost; wait for it to come back"
_MOST_TO_ANIMATE: Final = 12
"""Of the steps that were missed while away."""


class RemoteGame:
    """The player's own move shows at once, where no secret decides what follows. The host's word replaces it."""

    bot_failure = None

    def __init__(
        self,
        game: GameInfo,
        level: Level,
        folder: Path | None,
        game_id: str,
        seats: Sequence[Seat],
        first: say.Cast,
        send: Callable[[say.Message], bool],
        line: Callable[[str, Sequence[Seat], Callable[[], bool]], Line],
    ) -> None:
        self.game, self.level, self.folder, self.id, self.seats = game, level, folder, game_id, tuple(seats)
        self._seat_count = len(first.players)
        self.players, self.options = self._checked(first)
        self.rules = game.rules.load()(level.seated(self.players), len(self.players))
        self.confirmed: Log = []
        """The steps that the host has played and saved, as this seat saw them."""
        self.finished: Match[Any] | None = None
        """The whole game, once it is over: for the result, and to watch again. It has no seed."""
        self._send, self._start = send, self.rules.view(self.rules.start(), seats[0] if seats else CHANCE)
        self._line = line
        self._client: SeatClient[Any] | None = None
        self._shown: Log = []
        self._seat = seats[0] if seats else CHANCE
        self._latest = say.Steps(0)
        self._is_back = False
        self._asked: deque[tuple[int, Log]] = deque()
        """Each request that awaits its answer: its index, and the steps that were shown for it at once."""
        events = reduce(or_, self.rules.event_types) if self.rules.event_types else Event
        seen = cast(Any, list)[cast(Any, SeenStep)[type(self._start), events]]
        self._reader = json.Decoder(seen, dec_hook=self.rules.part_named) if self.rules.has_secrets else None

    # As a host.

    def connect(self) -> SeatClient[Any]:
        """Its `people` are the seats at this screen. It takes the place of any earlier client."""
        client = self._client = SeatClient(self.game, self.level, self.rules, self.players, self.options, Connection())
        client.open_line, self._shown = partial(self._open_line, client), []
        self._show(is_cut=True)
        return client

    def _open_line(self, client: SeatClient[Any]) -> Line:
        index = len(client.steps)

        def is_current() -> bool:
            is_over = conceded(self.options, len(self.players), index, self.game.seat_names)
            return len(self.confirmed) == index and self._latest.has_contests and not is_over

        return self._line(f"{self.id}/{index}", client.people, is_current)

    def answer(self) -> None:
        """Sends on what the client has asked."""
        while self._client and self._client.connection.to_host:
            match request := self._client.connection.to_host.popleft():
                case local.Shown():
                    pass
                case local.Hinted():
                    self._send(say.Hinted())
                case local.Request(index) if index != len(self._shown):
                    self._refuse("the game has moved on")
                case local.Play(index, _, moves) if moves:
                    self._ask(say.Play(index, moves[0], moves[1:]), self._foreseen(moves))
                case local.Throw(index):
                    self._ask(say.Throw(index), [])
                case local.Undo(index):
                    self._ask(say.Undo(index), [])
                case _:
                    self._refuse(f"{type(request).__name__.lower()} is not for a game with friends")

    def update(self) -> None: ...

    def stop_thinking(self) -> None: ...

    def _ask(self, request: say.Play | say.Throw | say.Undo, foreseen: Log) -> None:
        if not self._send(request):
            return self._refuse(LOST)
        self._asked.append((request.index, foreseen))
        return self._show(is_answer=True) if foreseen else None

    def _foreseen(self, moves: Sequence[Move]) -> Log:
        """Nothing for a move that ends the game, since the result must wait for the host."""
        log = list(self._shown)
        if self._reader or self.rules.to_move(self._state(log)) != self._seat:
            return []
        try:
            for move in moves:
                if self.rules.to_move(self._state(log)) == self._seat:
                    self._play(log, move)
        except MoveError:
            return []
        return [] if self.rules.to_move(self._state(log)) is None else log[len(self._shown) :]

    def _refuse(self, reason: str) -> None:
        if self._client:
            self._client.connection.to_client.append(local.Refused(reason))

    # From the real host. Whatever these raise, it is broken.

    def take(self, steps: say.Steps) -> None:
        if steps.kept > len(self.confirmed):
            raise BadContent("its moves do not follow on")
        if steps.cast:
            self.players, self.options = self._checked(steps.cast)
        log = self.confirmed[: steps.kept]
        if self._reader:
            log += map(self._sound, self._reader.decode(steps.seen))
        for move in steps.moves if not self._reader else ():
            at, shown = len(log), self._shown
            if at < len(shown) and shown[at].move == move and (not at or shown[at - 1] is log[-1]):
                log.append(shown[at])  # It has been worked out already.
            else:
                self._play(log, move)
        self.confirmed, self._latest = log, steps
        was_shown = not (steps.is_answer and self._asked) or bool(self._asked.popleft()[1])
        self._show(is_answer=not was_shown, is_cut=self._is_back and len(log) - len(self._shown) > _MOST_TO_ANIMATE)
        self._is_back = False
        if self._client:
            self._client.is_cut_off = False

    def refused(self, reason: str) -> None:
        if self._asked:
            if self._asked.popleft()[1]:
                self._show()
            self._refuse(reason)

    def dropped(self) -> None:
        """What was shown at once stays until the host says whether it arrived."""
        if any(not foreseen for _, foreseen in self._asked):
            self._refuse(LOST)
        self._asked.clear()
        self._is_back = True
        if self._client:
            self._client.is_cut_off = True

    def finish(self, over: say.Over) -> Match[Any]:
        players, options = self._checked(over.cast)
        match: Match[Any] = Match(self.game, self.level, players, 0, options=options)
        match.replay(over.moves)
        if not match.outcome:
            raise BadContent("its finished game is not over")
        self.finished = match
        if len(self._shown) > len(self.confirmed):
            self._show()
        return match

    def _checked(self, told: say.Cast) -> tuple[tuple[str, ...], dict[str, str]]:
        players = tuple(player_name(player)[-255:] for player in told.players)
        self.game.check_players(self.level, players)
        if max(self.seats, default=0) > len(players) or len(players) != self._seat_count:
            raise BadContent("its number of seats is wrong")
        options = {
            key: value[: LONGEST_NAME if key[:-1] == "name" else 64] for key, value in shared(told.options).items()
        }
        return players, options | {NETWORK_OPTION: self.id, HERE_OPTION: " ".join(map(str, self.seats))}

    def _state(self, log: Log) -> Any:
        return log[-1].after if log else self._start

    def _play(self, log: Log, text: Move) -> None:
        state = self._state(log)
        move = self.rules.check(state, text)
        after, events = self.rules.apply(state, move)
        log.append(SeenStep(self.rules.to_move(state) or CHANCE, move, after, tuple(events)))

    def _sound(self, step: SeenStep[Any, Any]) -> SeenStep[Any, Any]:
        """A view cannot be worked out from the moves, but the rules must at least be able to read it."""
        if not 0 <= step.seat <= len(self.players):
            raise BadContent("a move is by a seat that does not exist")
        self.rules.describe(step.after)
        if self.rules.to_move(step.after) in self.seats:
            len(self.rules.legal_moves(step.after))
        return step

    # To the client.

    def _show(self, *, is_answer: bool = False, is_cut: bool = False) -> None:
        if not (client := self._client):
            return
        log = list(self.confirmed)
        for index, foreseen in self._asked:
            log += foreseen if index == len(log) and not self.finished else []
        pairs = enumerate(zip(log, self._shown, strict=False))
        kept = next((at for at, (new, old) in pairs if new is not old and new != old), min(len(log), len(self._shown)))
        due = owner(self.rules, self._state(log))
        self._seat = due if due and due in self.seats else self._seat
        client.players, client.options = self.players, self.options
        client.people = [seat for seat in self.seats if seat not in resignations(self.options)]
        update: Update[Any, Any] = Update(
            seat=self._seat,
            kept=kept,
            steps=tuple(log[kept:]),
            is_cut=is_cut or kept < len(self._shown),
            is_answer=is_answer,
            can_undo=self._latest.can_undo,
            is_sealed=self._latest.is_sealed,
            has_contests=self._latest.has_contests,
        )
        self._shown = log
        client.connection.to_client.append(update)
