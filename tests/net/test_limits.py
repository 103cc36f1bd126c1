"""Failures, limits, and peers that misbehave. Every socket here is one that the test opened on loopback."""

import json
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from shutil import which

import pytest

from boardgames.engine.rng import Rng
from boardgames.net import door, guest, link, protocol
from boardgames.net.guest import Guest
from boardgames.net.link import LinkToGuest
from tests.support.network import Player, Script

ODD_VALUES = (None, True, -1, 0, 3, 2**70, 1.5, "", "\0\n", "x" * 300, "../../x.py", [], [[]], [9], {}, {"a": None})


@pytest.fixture
def game(party):
    """Under way. Whatever a test does, it must be possible to play on."""
    server = party.host("laser-chess/easy")
    ann, bob = party.guest("Ann"), party.script()
    party.start()
    yield server
    ann.play("end")
    party.until(lambda: bob.last("position")["moves"] == ["end"])


def last_words(party, script):
    party.until(lambda: script.last("refused") and not script.link.is_open)
    party.remove(script)
    return script.last("refused")


def test_each_failure_to_join_has_its_kind(party, game, monkeypatch):
    invitation = game.invitations()[0]
    assert party.guest("Cat").guest.failure.kind == "full"
    assert party.guest("Cat", None, invitation._replace(code="0000-0000")).guest.failure.kind == "wrong-code"
    assert last_words(party, party.script(token="guess"))["kind"] == "wrong-token"
    monkeypatch.setattr(guest, "PROTOCOL", 2)
    assert party.guest("Cat").guest.failure.kind == "other-version"
    monkeypatch.setattr(guest, "ANSWER_WITHIN", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        failure = party.guest("Cat", None, invitation._replace(port=silent.getsockname()[1])).guest.failure
    assert failure.kind == "no-answer" and "firewall" in str(failure)


def test_ten_wrong_codes_a_minute_shut_out_guesses_but_no_token(party, game):
    for _ in range(10):
        assert last_words(party, party.script(code="0000-0000"))["kind"] == "wrong-code"
    assert "10 a minute" in last_words(party, party.script(watch=True))["reason"]
    game._peer_at(1).link.is_dead = True
    party.until(lambda: party.members[1].guest.is_returning)
    party.until(lambda: party.members[1].guest.is_connected)
    party.settle()


def test_32_connections_are_all_but_never_keep_a_player_out(party):
    party.host("crownfall")
    watchers = [party.script(watch=True) for _ in range(32)]
    assert all(watcher.last("welcome") for watcher in watchers)
    assert "limit is 32" in last_words(party, party.script(watch=True))["reason"]
    assert party.script().last("welcome")["seat"] == 1
    assert last_words(party, watchers[-1])["kind"] == "too-many-connections"


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ([b" " * 65537], "limit is 64 KB"),
        ([b'{"type": "shown", "index": 0}'] * 5000, "limit is 200 a second"),
        ([b"\x80\x04pickle"], "not a message"),
        ([b'{"type": "live", "data": ' + b"[" * 60000], "not a message"),
        ([b'{"type": "move", "index": "0", "move": "end"}'], "$.index"),
    ],
    ids=["large", "fast", "rubbish", "deep", "mistyped"],
)
def test_too_much_or_rubbish_is_dropped_by_name(party, game, texts, words):
    script = party.script(watch=True)
    for text in texts:
        script.send(text)
    assert words in last_words(party, script)["reason"]


def test_a_message_at_the_limit_and_an_unknown_one_are_borne(party, game):
    script = party.script(watch=True, colour="green")
    script.send(b'{"type": "dance"}'.ljust(65536))
    script.send(type="move", index=0, move="end")
    party.until(lambda: len(script.all("refused")) == 2)
    assert script.link.is_open and "watching" in script.last("refused")["reason"]


def test_a_peer_that_says_nothing_or_reads_nothing_is_dropped(party, game, monkeypatch):
    deaf = party.script(watch=True, live=True)
    party.members.remove(deaf)
    monkeypatch.setattr(link, "MOST_UNSENT", 1000)
    peer = game._door.peers[-1]
    party.until(lambda: peer.link.send(b" " * 1_000_000) or peer not in game._door.peers)
    deaf.close()

    gone = party.script(watch=True)
    party.members.remove(gone)
    game._door.peers[-1].link.patience = 0.01
    party.until(lambda: len(game._door.peers) == 2)
    gone.close()

    monkeypatch.setattr(door, "JOIN_WITHIN", 0.01)
    with socket.create_connection(("127.0.0.1", game.hosted.port)) as mute:
        party.until(lambda: len(game._door.peers) == 3)
        party.until(lambda: len(game._door.peers) == 2)
        assert mute.recv(1) == b""


def spoiled(text, rng):
    """One value anywhere in it is odd, or else a few of its bytes."""
    if rng.random() < 0.15:
        at = rng.below(len(text))
        return text[:at] + bytes(rng.below(256) for _ in range(rng.below(3))) + text[at + rng.below(3) :]
    holder = whole = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.85):
            holder[key] = rng.choice(ODD_VALUES)
            return json.dumps(whole).encode()
        holder = holder[key]


@pytest.mark.parametrize("level", ["wiz-duels/spellbound", "crownfall"])
def test_fuzzing_the_host(party, level):
    server, rng = party.host(level), Rng("fuzz", level)
    ann, script = party.guest("Ann", 1), party.script(key="k" * 16)
    join = {
        "type": "join",
        "protocol": 1,
        "code": server.hosted.code,
        "name": "Bob",
        "token": "k" * 16,
        "deck": {"a": 1},
    }
    details = {"move": "end", "then": ["end"], "number": 1, "yes": True, "seat": 1, "phrase": 0, "cards": {"sword": 1}}
    for turn in range(400):
        if turn == 100:
            party.start()
        if not script.link.is_open:
            party.remove(script)
            script = party.add(Script(server.hosted.port))
            script.send(spoiled(json.dumps(join).encode(), rng) if rng.random() < 0.3 else json.dumps(join).encode())
        kind = rng.choice([kind for kind in protocol.FOR_HOST if kind not in ("leave", "resign", "ready")])
        message = {"type": kind, "index": len(server.match.steps), "data": 1, **details}
        script.send(spoiled(json.dumps(message).encode(), rng))
        for _ in range(3):
            party.poll()
        if turn == 99:
            party.script(token="k" * 16)
    assert ann.guest.is_connected and ann.moves and not ann.refusals


class FalseHost:
    """Sends whoever comes a list of messages."""

    def __init__(self):
        self.listener, self.texts, self._link = socket.create_server(("127.0.0.1", 0)), [], None
        self.listener.setblocking(False)

    def poll(self):
        with suppress(BlockingIOError):
            sock = self.listener.accept()[0]
            self._link and self._link.close()
            self._link = LinkToGuest(sock)
        if self._link:
            self._link.read()
            while self._link.is_open and self._link.inbox and self.texts:
                self._link.protocol.send_binary(self.texts.pop(0))
            self._link.flush()

    def close(self):
        self.listener.close()
        self._link.close()


@pytest.mark.parametrize("level", ["wiz-duels/quick-draw", "laser-chess/easy"])
def test_fuzzing_a_guest(party, level):
    server, rng = party.host(level), Rng("fuzz", level)
    ann, script = party.guest("Ann", 1), party.script(window=True)
    party.until(lambda: script.last("setup"))
    script.send(type="ready")
    party.start()
    party.until(lambda: len(ann.moves) > 1)
    ann.guest.resign()
    party.until(lambda: script.last("over"))
    false, kinds = party.add(FalseHost()), set()
    invitation = server.invitations()[0]._replace(port=false.listener.getsockname()[1])
    for _ in range(40):
        false.texts, at = [*script.texts, b'{"type": "live", "data": 0}'], rng.below(len(script.texts))
        false.texts[at] = spoiled(false.texts[at], rng)
        victim = party.add(Player(Guest(party.store("Bob"), invitation)))
        party.until(lambda victim=victim: victim.guest.failure or victim.guest.live)
        kinds.add(victim.guest.failure and victim.guest.failure.kind)
        party.remove(victim)
    assert {None, "broken-host"} <= kinds <= {None, "broken-host", "other-version"}


@pytest.mark.skipif(not which("openssl"), reason="needs openssl to make a certificate")
def test_wss_through_a_tls_proxy(party, game, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=t"
    request += " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:true"
    (settings := tmp_path / "openssl.cnf").write_text("[req]\ndistinguished_name=name\n[name]\n")  # It may have none.
    files = ["-config", settings, "-keyout", key, "-out", certificate]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def carry(listener):
        for _ in range(2):
            with (
                suppress(OSError),
                context.wrap_socket(listener.accept()[0], server_side=True) as near,
                socket.create_connection(("127.0.0.1", game.hosted.port)) as far,
            ):
                pass_on(near, far)

    def pass_on(*ends):
        while True:
            for source, sink in ends, ends[::-1]:
                source.settimeout(0.002)
                with suppress(TimeoutError):
                    if not (data := source.recv(65536)):
                        return
                    sink.sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=carry, args=[listener], daemon=True).start()
        secure = game.invitations()[0]._replace(port=listener.getsockname()[1], is_secure=True)
        assert party.guest("Eve", None, secure, watch=True).guest.failure.kind == "bad-certificate"
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert party.guest("Eve", None, secure, watch=True).guest.level == game.match.level
