"""A move's round trip through `serve` to 3 guests and 25 watchers, against a bare WebSocket echo to as many.

Both hosts are processes of their own, and the same clients time both: from sending until all 28 have read the answer.
The echo is `websockets`' own asyncio server, and is sent the text of the move.
"""

import asyncio
import json
import subprocess
import sys
import time
from statistics import median

from websockets.asyncio.client import connect

from boardgames.engine.rng import Rng
from tools.benchmarks.figure import Figure

GUESTS, WATCHERS, MOVES = 3, 25, 300
SERVE = "-m boardgames serve bean-bandits --players remote,remote,remote --port 0 --json"
ECHO = """
import asyncio, json
from websockets.asyncio.server import broadcast, serve

async def main():
    async def echo(client):
        async for text in client:
            broadcast(server.connections, text)
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(json.dumps({"port": server.sockets[0].getsockname()[1]}), flush=True)
        await server.serve_forever()

asyncio.run(main())
"""


async def clients(port):
    return [await connect(f"ws://127.0.0.1:{port}", proxy=None) for _ in range(GUESTS + WATCHERS)]


async def round_trip(sender, everyone, text):
    await asyncio.sleep(0.01)  # As between people's moves, both hosts come to rest.
    start = time.perf_counter()
    await sender.send(text)
    answers = [await client.recv() for client in everyone]
    return time.perf_counter() - start, answers[0]


async def measure(game, echo, rng):
    playing, echoing, pairs = await clients(game["port"]), await clients(echo["port"]), []
    for number, client in enumerate(playing):
        await client.send(json.dumps({"type": "join", "protocol": 1, "code": game["code"], "watch": number >= GUESTS}))
        await client.recv()
    positions = [await client.recv() for client in playing]
    position = json.loads(positions[0])
    while position["winners"] is None and len(pairs) < MOVES:
        seat = position["to_move"] - 1
        text = json.dumps({"type": "move", "index": position["index"], "move": rng.choice(position["legal"])})
        seconds, answer = await round_trip(playing[seat], playing, text)
        pairs.append((seconds, (await round_trip(echoing[seat], echoing, text))[0]))
        position = json.loads(answer)
    await asyncio.gather(*(client.close() for client in (*playing, *echoing)))
    return pairs


def figures():
    pairs, rng = [], Rng("network")
    while len(pairs) < MOVES:
        hosts = [
            subprocess.Popen([sys.executable, *how], stdout=subprocess.PIPE) for how in (SERVE.split(), ["-c", ECHO])
        ]
        try:
            pairs += asyncio.run(measure(*(json.loads(host.stdout.readline()) for host in hosts), rng))
        finally:
            for host in hosts:
                host.terminate()
                host.communicate()
    move, echo = (1000 * median(times) for times in zip(*pairs, strict=True))
    yield Figure("a move's round trip, 3 guests and 25 watchers", move, "ms", echo, at_most=3)
