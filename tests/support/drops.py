"""A game played through a proxy that delays and cuts its connections, while the host is killed and resumed."""

import json
import os
import socket
import subprocess
import sys
import time
from collections import Counter, deque
from contextlib import suppress

from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from boardgames.net.invitation import Invitation
from boardgames.net.opening import resume_game
from boardgames.storage.matches.records import read_match
from boardgames.storage.store import Store
from tests.support.network import Party, at_once, open_server

GAMES = (
    ("wiz-duels/high-magic", "remote,remote"),
    ("crownfall/open-field", "remote,remote"),
    ("laser-chess/easy", "remote,remote"),
    ("bean-bandits/smash-and-grab", "remote,remote,remote"),
    ("high-ground/hollow", "remote,remote"),
    ("wiz-duels/classic", "remote,remote"),
    ("wiz-duels/spellbound", "remote,remote"),
)
LONGEST_GAME = 150
"""Moves. Random players can go on for thousands, so past this they resign."""


class Proxy:
    """Passes bytes on late and in odd pieces. A cut loses whatever is on the way."""

    def __init__(self, port, rng):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self.port, self._target, self._rng = self._listener.getsockname()[1], port, rng
        self._lines, self.delays = [], 0

    def poll(self):
        with suppress(OSError):
            near = self._listener.accept()[0]
            try:
                far = socket.create_connection(("127.0.0.1", self._target))
            except OSError:
                near.close()
                raise
            for end in near, far:
                end.setblocking(False)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._lines.append(((near, far, deque()), (far, near, deque())))
        for line in list(self._lines):
            try:
                for way in line:
                    self._carry(*way)
            except OSError:
                self._cut(line)

    def _carry(self, source, sink, queue):
        with suppress(BlockingIOError):
            data, is_late = source.recv(1 + self._rng.below(4000)), self._rng.random() < 0.05
            self.delays += is_late and bool(data)
            queue.append([time.monotonic() + is_late * self._rng.uniform(0, 0.03), data])
        while queue and queue[0][0] <= time.monotonic():
            if not queue[0][1]:
                raise ConnectionResetError
            with suppress(BlockingIOError):
                queue[0][1] = queue[0][1][sink.send(queue[0][1]) :]
            if queue[0][1]:
                return
            queue.popleft()

    def cut_one(self):
        if has_line := bool(self._lines):
            self._cut(self._rng.choice(self._lines))
        return has_line

    def _cut(self, line):
        self._lines.remove(line)
        for source, _, _ in line:
            source.close()

    def close(self):
        while self._lines:
            self.cut_one()
        self._listener.close()


class HostHere:
    """Its "kill" closes its sockets and saves nothing more."""

    def __init__(self, folder, level, roster):
        self._folder, self._store = folder, Store(CATALOG, folder)
        self._server = open_server(self._store, level, roster, seed=None)
        self.port, self.code, self.save = self._server.hosted.port, self._server.hosted.code, self._server.slot.path

    def poll(self):
        self._server.poll()
        if self._server.can_start:
            self._server.start()

    def restart(self):
        self._server._door.close()
        self._store.writer.close()
        self._store = Store(CATALOG, self._folder)
        self._server = resume_game(self._store, *self._store.saves.resume(self.save), at_once)

    def close(self):
        self._server.close()
        self._store.writer.close()


class HostProcess:
    """`boardgames serve`, which is really killed."""

    def __init__(self, folder, level, roster):
        self._folder = folder
        self._start(level, "--players", roster, "--port", "0")

    def _start(self, *arguments):
        command = [sys.executable, "-m", "boardgames", "serve", "--json", *arguments]
        environment = os.environ | {"BOARDGAMES_HOME": str(self._folder)}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
        first = json.loads(self.process.stdout.readline())
        self.port, self.code = first["port"], first["code"]
        self.save = self._folder / json.loads(self.process.stdout.readline())["save"]

    def poll(self): ...

    def restart(self):
        before = self.port, self.code, self.save
        self.process.kill()
        self.process.communicate()
        self._start(str(self.save))
        assert (self.port, self.code, self.save) == before

    def close(self):
        self.process.terminate()
        self.process.communicate()


def play_through_faults(folder, seed, kind=HostHere):
    """Gives how many faults there were of each sort. Raises `AssertionError` if a move is lost or two logs differ."""
    (level, roster), rng, faults = GAMES[seed % len(GAMES)], Rng("faults", seed), Counter()
    party = Party(folder)
    try:
        host = party.add(kind(folder / "host", level, roster))
        proxy = party.add(Proxy(host.port, rng))
        invitation = Invitation("127.0.0.1", proxy.port, host.code)
        seats = [party.guest(f"guest {seat}", seed * 4 + seat, invitation) for seat in range(roster.count("remote"))]
        players = [*seats, party.guest("watcher", None, invitation, watch=True)]
        plan = sorted((rng.below(30), fault) for fault in ("drops", "drops", "drops", "restarts"))
        seen = [[] for _ in players]

        def is_over():
            for player, before in zip(players, seen, strict=True):
                assert not player.guest.failure, player.guest.failure
                if (game := player.guest.game) and not game.finished:
                    now = [step.move for step in game.confirmed]
                    assert now[: len(before)] == before or "resigned" in game.options, "a confirmed move was lost"
                    before[:] = now
            if plan and max(map(len, seen)) >= plan[0][0] and rng.random() < 0.5:
                fault = plan.pop(0)[1]
                faults[fault] += proxy.cut_one() if fault == "drops" else host.restart() is None
            for player in seats[1:]:
                if len(seen[0]) > LONGEST_GAME and not player.finished and rng.random() < 0.1:
                    player.guest.resign()
            return all(player.finished for player in players)

        party.until(is_over)
        party.remove(host)
        saved = read_match(host.save, party.store("host").library)
        for player in players:
            assert (player.finished.moves, player.finished.outcome) == (saved.moves, saved.outcome)
            steps = [saved.seen_step(step, player.client.seat) for step in saved.steps]
            party.until(lambda player=player: not player.client.connection.to_client)
            assert player.moves == [step.move for step in steps]
            assert player.client.rules.describe(player.client.view) == saved.rules.describe(steps[-1].after)
        return faults + Counter(delays=proxy.delays, moves=len(saved.moves))
    finally:
        party.close()
