"""Hosts, guests and scripts on loopback, all polled from one thread."""

import json
import socket
import time

from boardgames.engine.hosting.messages import Play, Refused, Throw
from boardgames.engine.level import as_people
from boardgames.engine.match import Match
from boardgames.engine.rng import Rng
from boardgames.engine.worker import Job, perform_now
from boardgames.games import CATALOG
from boardgames.net.guest import Guest
from boardgames.net.link import LinkToHost
from boardgames.net.opening import host_game
from boardgames.storage.store import Store

PATIENCE = 120


def at_once(work):
    perform_now(job := Job(work))
    return job


def open_server(store, level, roster, seed=1, port=0):
    path = store.library.find(str(level))
    read, roster = store.library.read(path), roster.split(",")
    match = Match(CATALOG[read.game], read, as_people(roster), 0, source=store.library.name_of(path, read.game))
    server = host_game(store, match, roster, at_once, folder=path.parent, port=port)
    if seed is not None:
        match.seed = seed
    return server


class Script:
    """A plain client, which keeps all that it is sent."""

    def __init__(self, port, **join):
        self.link = LinkToHost(socket.create_connection(("127.0.0.1", port)), f"ws://127.0.0.1:{port}")
        self.texts, self._outbox = [], []
        if join:
            self.send(**{"type": "join", "protocol": 1} | join)

    def send(self, text=None, **message):
        self._outbox.append(json.dumps(message).encode() if text is None else text)

    def poll(self):
        self.link.read()
        while self.link.is_open and self._outbox:
            self.link.send(self._outbox.pop(0))
        self.link.flush()
        while self.link.inbox:
            self.texts.append(self.link.inbox.popleft())

    def all(self, kind):
        return [message for message in map(json.loads, self.texts) if message["type"] == kind]

    def last(self, kind):
        return next((message for message in map(json.loads, reversed(self.texts)) if message["type"] == kind), {})

    def close(self):
        self.link.close()


class Player:
    """Does with a guest what a match scene does. Given a seed, it plays at random."""

    def __init__(self, guest, seed=None):
        self.guest, self.client, self.refusals, self._game = guest, None, [], None
        self.rng = None if seed is None else Rng("player", seed)

    def poll(self):
        self.guest.poll()
        if self.guest.game is not self._game:
            self._game, self.client = self.guest.game, self.guest.game.connect()
        if client := self.client:
            while message := client.receive():
                self.refusals += [message.reason] if isinstance(message, Refused) else []
            if self.rng and self.guest.is_connected and client.may_throw:
                client.submit(Throw, client.seat)
            elif self.rng and self.guest.is_connected and client.may_move:
                self.play(self.rng.choice(client.legal_moves()))

    def play(self, *moves):
        assert self.client.submit(Play, self.client.seat, moves)

    @property
    def moves(self):
        return [step.move for step in self.client.steps]

    @property
    def finished(self):
        return self.guest.game and self.guest.game.finished

    def close(self):
        self.guest.close()


class Party:
    """Everything in one test, each guest with a data folder of its own."""

    def __init__(self, folder):
        self.folder, self.members, self.stores, self.server = folder, [], {}, None

    def store(self, name):
        return self.stores.get(name) or self.stores.setdefault(name, Store(CATALOG, self.folder / name))

    def add(self, member):
        self.members.append(member)
        return member

    def host(self, level, roster="remote,remote", seed=1):
        self.server = self.add(open_server(self.store("host"), level, roster, seed))
        return self.server

    def guest(self, name, seed=None, invitation=None, **options):
        guest = Guest(self.store(name), invitation or self.server.invitations()[0], name, **options)
        player = self.add(Player(guest, seed))
        self.until(lambda: guest.level or guest.failure)
        return player

    def script(self, **join):
        script = self.add(Script(self.server.hosted.port, **{"code": self.server.hosted.code} | join))
        self.until(lambda: script.texts)
        return script

    def start(self):
        self.until(lambda: self.server.can_start)
        self.server.start()
        self.until(lambda: all(one.client for one in self.members if isinstance(one, Player) and one.guest.level))
        self.settle()

    def poll(self):
        for member in self.members:
            member.poll()

    def settle(self):
        """Loopback delivers at once, so a few rounds carry any exchange through."""
        for _ in range(8):
            self.poll()

    def until(self, holds):
        deadline, rounds = time.monotonic() + PATIENCE, 0
        while not holds():
            assert time.monotonic() < deadline, "it never happened"
            self.poll()
            if (rounds := rounds + 1) % 8 == 0:
                time.sleep(0.001)

    def remove(self, member):
        self.members.remove(member)
        member.close()

    def close(self):
        while self.members:
            self.members.pop().close()
        for store in self.stores.values():
            store.writer.close()
