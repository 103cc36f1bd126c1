"""Between processes, with clients that know only the documented messages."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from boardgames.engine.hosting.position import position
from boardgames.engine.rng import Rng
from boardgames.storage.matches.records import read_match
from tests.support.drops import HostHere, HostProcess, play_through_faults
from tests.support.matches import BUNDLED


def receive(client):
    return json.loads(client.recv(120))


@pytest.mark.parametrize(
    "level",
    ["wiz-duels/quick-draw", "crownfall", "laser-chess/easy", "high-ground/hollow", "bean-bandits/smash-and-grab"],
)
def test_plain_scripts_play_a_game_to_its_end(level, home):
    host, rng = HostProcess(home, level, "remote,remote"), Rng(level)
    try:
        with ExitStack() as stack:
            clients = [stack.enter_context(connect(f"ws://127.0.0.1:{host.port}", proxy=None)) for _ in range(2)]
            for seat, client in enumerate(clients, start=1):
                client.send(json.dumps({"type": "join", "protocol": 1, "code": host.code, "name": "Ann"}))
                assert receive(client)["seat"] == seat
            while (seen := [receive(client) for client in clients])[0]["winners"] is None:
                mover = seen[seen[0]["to_move"] - 1]
                move = "end" if "end" in mover["legal"] and rng.random() < 0.7 else rng.choice(mover["legal"])
                clients[mover["to_move"] - 1].send(json.dumps({"type": "move", "index": mover["index"], "move": move}))
        assert host.process.wait(120) == 0
    finally:
        host.close()
    saved = read_match(host.save, BUNDLED)
    assert saved.seed > 2**128 and saved.options["name2"] == "Ann 2"
    for seat, last in enumerate(seen, start=1):
        assert last == {"type": "position", "index": len(saved.moves), **position(saved, seat)}


@pytest.mark.parametrize(("seed", "host"), [(0, HostProcess), (6, HostHere)])
def test_drops_delays_and_restarts_lose_nothing(seed, host, tmp_path):
    assert play_through_faults(tmp_path, seed, host)["drops"]


def test_wrong_calls_say_what_to_do(call):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, problem = call("serve", "crownfall", "--port", port)
    assert status == 1 and f"port {port} is in use" in problem
    for arguments, words in [
        (["crownfall", "--players", "human,remote"], "name that seat remote"),
        (["crownfall", "--players", "easy,easy"], "at least one player remote"),
        (["crownfall/tutorial"], "a tutorial is for one person"),
        (["crownfall", "--port", "65536"], "from 0 to 65535"),
    ]:
        status, _, problem = call("serve", *arguments)
        assert status == 2 and words in problem


def test_nothing_of_the_network_is_loaded_until_it_is_asked_for():
    code = "import sys, boardgames.cli.window; print({'websockets', 'ifaddr', 'boardgames.net'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
