"""A hosted game: who sits where, what they ask for, and what they vote on. Nothing here blocks or has a thread."""

import secrets
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.errors import IllegalMove, UserError, WrongCall
from boardgames.engine.hosting.host import require
from boardgames.engine.hosting.options import (
    HERE_OPTION,
    HINTS_OPTION,
    NETWORK_OPTION,
    allows_hints,
    for_another_game,
    resignations,
)
from boardgames.engine.hosting.shared_host import Run, SharedHost
from boardgames.engine.hosting.simultaneous import due
from boardgames.engine.level import HUMAN, REMOTE, as_people
from boardgames.engine.match import Match
from boardgames.engine.rng import secret_seed
from boardgames.engine.rules import Move, Seat
from boardgames.engine.seat_names import name_options, names_in
from boardgames.net import protocol as say
from boardgames.net.door import Door, Peer
from boardgames.net.failures import NetFailure
from boardgames.net.guest import Guest
from boardgames.net.hosted import Hosted, Keeper, new_game_id
from boardgames.net.invitation import EVERYWHERE, LOOPBACK, Invitation, own_addresses
from boardgames.net.live.cup_host import CupHost, is_anteroom
from boardgames.net.live.referee import Due, Referee
from boardgames.net.protocol import PROTOCOL, Chair, Message, Poll, Topic, write
from boardgames.net.seating import distinct_name, new_seats, own_seats
from boardgames.net.telling import LevelOffer, Telling
from boardgames.net.votes import Votes
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store

_SCRIPT_PATIENCE: Final = 60.0
"""A simple client answers no ping while it thinks."""
_SPEAK_EVERY: Final = 1.0
_LIVE_STEP: Final = 0.008


class Server:
    """Made by `host_game` or `resume_game`. Call `poll` often."""

    def __init__(
        self,
        store: Store,
        door: Door,
        hosted: Hosted,
        match: Match[Any],
        run: Run,
        *,
        slot: Slot | None = None,
        folder: Path | None = None,
        early: Sequence[Move] = (),
    ) -> None:
        self.hosted = hosted
        self.referee, self._cup_host = Referee(), CupHost(store)
        self.clock: Callable[[], float] = time.monotonic
        """For contests, and the waits before them."""
        self._polled = self.clock()
        self.departed: set[Seat] = set()
        """Seats whose guests hung up on purpose."""
        self._store, self._door, self._run = store, door, run
        self._present: list[Peer] = []
        self._votes = Votes(self._name_of, self._carry_out)
        self._told_poll: Poll | None = None
        self._told_standings = b""
        self._offer = LevelOffer()
        self._is_stale = True
        self.is_new = slot is None
        self._begin(match, slot, folder, early)

    def _begin(self, match: Match[Any], slot: Slot | None, folder: Path | None, early: Sequence[Move] = ()) -> None:
        self.host: SharedHost[Any] = SharedHost(match, self._run)
        self.host.early, self.folder = list(early), folder
        slot = slot or self._store.saves.new_slot(match.game.id)
        self._keeper = Keeper(self._store, match, slot, folder, self.hosted.serial)
        self._pack_level()
        for peer in self._present:
            peer.forget_game()
        self._save_now()

    def _pack_level(self) -> None:
        self._offer.change(self.match, self.folder)
        for peer in self._present:
            peer.has_level = False

    # What the host can see.

    @property
    def match(self) -> Match[Any]:
        return self.host.match

    @property
    def slot(self) -> Slot:
        return self._keeper.slot

    @property
    def is_started(self) -> bool:
        return self.hosted.is_started

    @property
    def is_over(self) -> bool:
        return self.hosted.cup.is_over if self.hosted.cup else bool(self.match.outcome)

    @property
    def _has_game(self) -> bool:
        return self.is_started and not is_anteroom(self.match)

    @property
    def can_start(self) -> bool:
        return not self.is_started and all(chair.state != "open" and chair.is_ready for chair in self.chairs())

    def invitations(self) -> list[Invitation]:
        """One for each address at which this host listens, the likeliest first."""
        bind = self.hosted.bind
        addresses = own_addresses() if bind in (EVERYWHERE, "") else ["::1" if bind == "::" else bind]
        return [Invitation(address, self.hosted.port, self.hosted.code) for address in addresses]

    def chairs(self) -> tuple[Chair, ...]:
        chairs, names = [], names_in(self.match.options, len(self.match.players))
        for seat, player in enumerate(self.hosted.roster, start=1):
            if player not in (HUMAN, REMOTE):
                chairs.append(Chair(player, names[seat - 1]))
                continue
            peer, playing = self._peer_at(seat), self.match.players[seat - 1]
            is_here, is_ready = bool(peer) or player == HUMAN, not peer or peer.is_ready or player == HUMAN
            state: Any = "here" if is_here else "away" if self.hosted.tokens[seat - 1] else "open"
            chairs.append(Chair(player, names[seat - 1], state, is_ready, "" if playing == HUMAN else playing))
        return tuple(chairs)

    def _peer_at(self, seat: Seat) -> Peer | None:
        return next((peer for peer in self._present if seat in peer.seats), None)

    def _name_of(self, seat: Seat) -> str:
        return names_in(self.match.options, len(self.match.players))[seat - 1] or self.match.game.seat_names[seat - 1]

    # What the host can do.

    def join_here(self, *, live: bool = False) -> Guest:
        """The host's own screen: for the seats of the people there, or as a watcher."""
        token = next(
            (token for one, token in zip(self.hosted.roster, self.hosted.tokens, strict=True) if one == HUMAN), ""
        )
        invitation = Invitation(LOOPBACK, self.hosted.port, self.hosted.code)
        own = Guest.Own(self._door.dial, token, lambda: (self.match.level, self.folder))
        return Guest(self._store, invitation, watch=not token, live=live, own=own)

    def start(self) -> None:
        if not self.can_start:
            raise WrongCall("wait until every seat is filled and ready")
        self.hosted = replace(self.hosted, is_started=True)
        self._save_now()

    def allow_hints(self, allowed: bool) -> None:
        self.match.options[HINTS_OPTION] = "on" if allowed else "off"
        self._changed()

    def hand_to_bot(self, seat: Seat, bot: str = "") -> None:
        """Until its guest comes back. Also the cure for a bot that has failed. Raises `WrongCall`."""
        if self._peer_at(seat) and self.match.is_human(seat):
            raise WrongCall(f"{self._name_of(seat)} is here, and plays that seat")
        self.host.replace_player(seat, bot or self.match.game.usual_bot(seat))
        self._changed()

    def open_seat(self, seat: Seat) -> None:
        """Sends its guest away, and gives it to whoever joins next."""
        if self.hosted.roster[seat - 1] != REMOTE:
            raise WrongCall(f"seat {seat} is not a friend's")
        if peer := self._peer_at(seat):
            peer.link.refuse(NetFailure("removed"))
        self._give(seat, "", "")
        self._changed()

    def play_next(self, match: Match[Any], folder: Path | None = None) -> None:
        """Another game for the same seats and invitation, such as a cup's next. It starts at once."""
        roster = self.hosted.roster
        if [player == HUMAN for player in match.players] != [player in (HUMAN, REMOTE) for player in roster]:
            raise WrongCall("the next game must have its people in the same seats")
        self._votes.end("another game has begun")
        self.host.stop_thinking()
        self._keeper.save(at_once=True)
        old = self.match.options
        kept = {HERE_OPTION: old.get(HERE_OPTION, ""), HINTS_OPTION: old.get(HINTS_OPTION, "on")}
        match.options = for_another_game(match.options) | name_options(names_in(old, len(roster))) | kept
        match.seed, match.options[NETWORK_OPTION] = secret_seed(), new_game_id()
        seats = tuple(old if new == HUMAN else new for old, new in zip(roster, match.players, strict=True))
        self.hosted = replace(self.hosted, roster=seats, is_started=True)
        self._begin(match, None, folder)

    def close(self, keep_lobby: bool = False) -> None:
        """An unfinished game stays saved, and its guests go on trying to return. A new lobby leaves nothing."""
        self.host.stop_thinking()
        self._keeper.save(at_once=True)
        is_abandoned = self.is_new and not (self.is_started or keep_lobby)
        if is_abandoned or self.is_over:
            for peer in self._present:
                if peer.is_window or is_abandoned:
                    peer.link.refuse(NetFailure("closed"))
        self._door.close()
        if is_abandoned:
            self._keeper.discard()

    # Time.

    def poll(self, wait: float = 0) -> None:
        """Deals with all that has come. A loop with no frames to draw may `wait` that many seconds for something."""
        is_busy = self.host.is_thinking or self._is_owed_a_level()
        wait = min(wait, _LIVE_STEP) if self.referee.is_busy else wait
        self._door.read(0 if self._is_stale else min(wait, 0.002) if is_busy else wait)
        for peer in list(self._door.peers):
            while peer.link.inbox:
                self._receive(peer, peer.link.inbox.popleft())
        self._note_who_left()
        self._votes.expire()
        if self._play_on() | self._play_live():
            self._changed()
        elif (
            self._is_stale
            or self._votes.poll != self._told_poll
            or (self._is_owed_a_level() and self._offer.is_ready())
        ):
            self._tell()
        self._door.flush()
        self._keeper.save()

    def _play_live(self) -> bool:
        """Contests, and a cup's course. Says whether either has come to a result."""
        now, host, cup = self.clock(), self.host, self.hosted.cup
        seconds, self._polled = max(0, now - self._polled), now
        if not (self.is_started and (cup or self.match.game.live)):
            return False
        # Nobody waits for one who has left on purpose, or has been given a stand-in.
        awaited = {seat for seat in host.contestants - self.departed if self.match.is_human(seat)}
        here = {seat for peer in self._present if peer.plays_live for seat in peer.seats}
        due = self._contest_due()
        places = self.referee.run(due, seconds, self._present, awaited if host.awaits_contest else awaited | here)
        if due and places and host.awaits_contest:
            host.report(due.contests.move(places))
            return True
        if not cup:
            return False
        news = places or self._cup_host.update(cup, self.match, seconds, awaited | here, bool(host.contestants))
        if isinstance(news, Match):
            self.play_next(news, folder_for(news, self._store.library))
        elif news is not None:
            self._keeper.save(at_once=True)
            self.hosted = replace(self.hosted, cup=(cup := self._cup_host.scored(cup, news, self._names())))
            self._store.cups.follow(cup)
        elif self._standings() != self._told_standings:
            self._is_stale = True
        return news is not None

    def _contest_due(self) -> Due | None:
        match = self.match
        if self.host.awaits_contest and match.game.live:
            contests, mark = match.game.live.load(), f"{match.options[NETWORK_OPTION]}/{len(match.steps)}"
            return Due(mark, contests, contests.due(match.state), match.players, resignations(match.options))
        return self._cup_host.due(self.hosted.cup) if self.hosted.cup else None

    def _names(self) -> list[str]:
        return [self._name_of(seat) for seat in range(1, len(self.hosted.roster) + 1)]

    def _standings(self) -> bytes:
        cup = self.hosted.cup
        return write(self._cup_host.standings(cup, self.match, self._names())) if cup else b""

    def _is_owed_a_level(self) -> bool:
        return any(peer.is_window and not peer.has_level for peer in self._present)

    def _play_on(self) -> bool:
        host = self.host
        for peer in self._present:
            if join := peer.join:
                wishes = (
                    (host.throwers, join.dice or join.window),
                    (host.together, join.together or join.window),
                    (host.contestants, join.live),
                )
                for seats, is_wanted in wishes:
                    seats.update(peer.seats) if is_wanted else seats.difference_update(peer.seats)
        has_contests = bool(self.match.game.live) and any(map(self.match.is_human, host.contestants))
        self._is_stale |= has_contests != host.has_contests
        host.has_contests = has_contests
        poll = self._votes.poll
        return self._has_game and not (poll and poll.topic == "undo") and host.update()

    def _note_who_left(self) -> None:
        for peer in [peer for peer in self._present if not peer.link.is_open]:
            self._present.remove(peer)
            self._is_stale = True
            if peer.link.protocol.close_rcvd and not self._peer_at(peer.seats[0] if peer.seats else 0):
                self.departed.update(peer.seats)
            if peer.seats:
                self._votes.end(f"{self._name_of(peer.seats[0])} is away")

    def _save_now(self) -> None:
        """Resuming starts from the save, so that must be there before anyone relies on it."""
        self._keeper.write(self.hosted, self.host.early)
        self._keeper.save(at_once=True)
        self._store.writer.flush()
        self._is_stale = True

    def _changed(self, answered: Peer | None = None) -> None:
        self._keeper.write(self.hosted, self.host.early)
        self._tell(answered)

    def _tell(self, answered: Peer | None = None) -> None:
        self._is_stale, telling = False, Telling(self.host, lambda peer: not self._cannot_vote(peer))
        watchers = sum(not peer.seats and bool(peer.address) for peer in self._present)
        self._told_poll = poll = self._votes.poll
        lobby = write(say.Lobby(self.chairs(), watchers, self.is_started, allows_hints(self.match.options), poll))
        self._told_standings = standings = self._standings()
        for peer in self._present:
            if peer.standings != standings:
                peer.standings = standings
                peer.link.send(standings)
            if peer.is_window:
                if peer.lobby != lobby:
                    peer.lobby = lobby
                    peer.link.send(lobby)
                if not (peer.has_level or self._offer.send_to(peer)):
                    continue
            if self._has_game:
                telling.tell(peer, peer is answered)

    # Joining.

    def _receive(self, peer: Peer, text: bytes) -> None:
        message = None
        try:
            message = say.read(text, say.FOR_HOST)
            if peer.join:
                self._grant(peer, message)
            elif isinstance(message, say.Join):
                self._admit(peer, message)
            else:
                raise NetFailure("rubbish", "the first must be a join")
        except NetFailure as failure:
            peer.link.refuse(failure)
        except UserError as error:
            peer.link.send(write(say.Refused(str(error), str(message.__struct_config__.tag) if message else "")))
            if not peer.join:
                peer.link.hang_up()

    def _admit(self, peer: Peer, join: say.Join) -> None:
        if type(join.protocol) is not int or join.protocol != PROTOCOL:
            raise NetFailure("other-version")
        self._note_who_left()
        if not (seats := own_seats(self.hosted, join, self._peer_at)):
            if peer.address:
                self._door.check_code(peer, join.code, self.hosted.code)
            seats = new_seats(self.hosted, join)
        for other in [other for other in self._present if set(other.seats) & set(seats)]:
            # A guest's own earlier try may be the one that arrives last.
            is_same_guest = join.key and other.join and other.join.key == join.key
            other.link.hang_up() if is_same_guest else other.link.refuse(NetFailure("replaced"))
        self._door.make_room(peer, bool(seats))
        self._note_who_left()
        if seats and not self.hosted.tokens[seats[0] - 1]:
            if join.deck is not None:
                self._take_deck(seats[0], join.deck)
            self._give(seats[0], join.key or secrets.token_urlsafe(16), join.name)
        peer.join, peer.seats, peer.is_ready = join, seats, not join.window
        if not join.window:
            peer.link.patience = _SCRIPT_PATIENCE
        self._present.append(peer)
        self.departed -= set(seats)
        for seat in seats:
            if not self.match.is_human(seat) and seat not in resignations(self.match.options):
                self.host.replace_player(seat, HUMAN)
        token = self.hosted.tokens[seats[0] - 1] if seats else None
        peer.link.send(write(say.Welcome(seats[0] if seats else None, token, seats)))
        self._play_on()
        self._changed()

    def _give(self, seat: Seat, token: str, name: str) -> None:
        tokens, options = self.hosted.tokens, self.match.options
        self.hosted = replace(self.hosted, tokens=(*tokens[: seat - 1], token, *tokens[seat:]))
        options.pop(f"name{seat}", None)
        options |= name_options([""] * (seat - 1) + [distinct_name(name, seat, names_in(options, len(tokens)))])

    def _take_deck(self, seat: Seat, cards: Any) -> None:
        match = self.match
        require(not self.hosted.cup, "a cup is played with each level's own decks")
        require(not (self.is_started or match.steps), "the game has begun, so its decks are settled")
        match.change_level(match.level.with_guest_s_deck(seat, cards))
        match.options.pop(f"deck{seat}", None)
        self._pack_level()

    # Requests.

    def _grant(self, peer: Peer, message: Message | None) -> None:
        match message:
            case None | say.Join():
                raise IllegalMove("the host does not expect that type of message")
            case say.Leave():
                if peer.seats and peer.address and not self.is_started:
                    self._give(peer.seats[0], "", "")
                    self._keeper.write(self.hosted, self.host.early)
                self.departed.update(peer.seats)
                peer.link.hang_up()
            case say.Ready(ready):
                peer.is_ready, self._is_stale = ready, True
            case _ if not peer.seats:
                raise IllegalMove("you are watching, and have no seat")
            case say.Deck(cards):
                self._take_deck(peer.seats[0], cards)
                self._changed()
            case say.Say(phrase):
                self._speak(peer, phrase)
            case say.Live():
                self.referee.hear(peer, message)
            case say.Go(game):
                if self.hosted.cup and self.is_started:
                    self._cup_host.hear(self.hosted.cup, game, peer.seats)
            case _:
                require(self._has_game, "the game has not begun")
                self._grant_in_play(peer, message)

    def _grant_in_play(self, peer: Peer, message: Message) -> None:
        host, match = self.host, self.match
        seat = next((seat for seat in peer.seats if seat == due(match)), peer.seats[0])
        match message:
            case say.Play(index, move, then):
                host.play(seat, index, (move, *then))
            case say.Throw(index):
                host.throw(seat, index)
            case say.Resign(named):
                require(named in (0, *peer.seats), "that is not your seat")
                host.resign(named or seat)
            case say.Undo(index):
                require(
                    index == len(match.steps) and host.undo_point(peer.seats) is not None, "there is nothing to undo"
                )
                return self._ask(peer, "undo")
            case say.Rematch():
                require(bool(match.outcome), "the game is not over")
                require(not self.hosted.cup, "a cup has no rematches")
                return self._ask(peer, "rematch")
            case say.Vote(number, yes):
                return self._votes.vote(peer, number, yes)
            case say.Hinted():
                match.hints += 1
                return None
        self._votes.end("the game has moved on")
        self._play_on()
        return self._changed(None if isinstance(message, say.Resign) else peer)

    def _speak(self, peer: Peer, phrase: int) -> None:
        require(time.monotonic() - peer.spoke >= _SPEAK_EVERY, "wait a moment before you say more")
        peer.spoke = time.monotonic()
        for other in self._present:
            other.link.send(write(say.Said(peer.seats[0], phrase)))

    # Asking the others.

    def _voters(self, asker: Peer) -> tuple[Seat, ...]:
        """While a bot plays a seat, its person has no say in the game, but still has one in a rematch."""
        people = [seat for seat, player in enumerate(self.hosted.roster, start=1) if player in (HUMAN, REMOTE)]
        return tuple(
            seat for seat in people if seat not in asker.seats and (self.match.is_human(seat) or self.match.outcome)
        )

    def _cannot_vote(self, asker: Peer) -> list[Seat]:
        return [seat for seat in self._voters(asker) if not ((peer := self._peer_at(seat)) and peer.is_window)]

    def _ask(self, peer: Peer, topic: Topic) -> None:
        if absent := self._cannot_vote(peer):
            raise IllegalMove(f"{self._name_of(absent[0])} cannot be asked")
        self._votes.ask(peer, topic, self._voters(peer))

    def _carry_out(self, topic: Topic, asker: Peer) -> None:
        if topic == "undo":
            self.host.undo(asker.seats)
            self._changed(asker)
        else:
            self.play_next(self._rematch(), self.folder)

    def _rematch(self) -> Match[Any]:
        old, players = self.match, as_people(self.hosted.roster)
        match: Match[Any] = Match(old.game, old.level, players, 0, source=old.source, options=old.options)
        match.keep_bots_of(old)
        return match
