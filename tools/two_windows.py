"""Plays a game to its end by mouse, between two real windows in two processes. Needs Xvfb and xdotool.

    python tools/two_windows.py [laser-chess/easy] [--players normal,classic] [--pictures FOLDER]

One window runs `boardgames host` on loopback, and copies its invitation; the other pastes it under Friends. The bots
only choose the moves. Where to click is learned from a rehearsal in this process, so the level must have no chance.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GRAB = "import sys, PIL.ImageGrab; PIL.ImageGrab.grab().save(sys.argv[1])"
NAMES = ("Ann", "Bob")


def rehearse(folder, level, moves):
    """Where the lobby's buttons are, and for each move its seat and its presses, motions and releases."""
    import pygame

    from tests.support.pupil import gesture_towards
    from tests.support.windows import Windows

    verbs = {pygame.MOUSEBUTTONDOWN: "mousedown", pygame.MOUSEBUTTONUP: "mouseup", pygame.MOUSEMOTION: ""}
    with closing(Windows(folder)) as windows:
        host, guest = drivers = [windows.open(name) for name in NAMES]
        places = {"Friends": guest.control("Friends").rect.center}
        guest.click("Friends")
        places |= {label: guest.control(label).rect.center for label in ("Paste", "Join")}
        guest.click("Back")
        windows.gather(level, host=host, guest=guest)
        places |= {label: host.control(label).rect.center for label in ("Copy", "Start")}
        windows.start(host)
        gestures = []
        for driver in drivers:

            def post(kind, real=driver.post, **event):
                gestures[-1][1].append((verbs[kind], event["pos"]))
                real(kind, **event)

            driver.post = post
        for index, move in enumerate(moves):
            if len(host.scene.client.steps) > index:
                continue  # It needed no gesture.
            gestures.append((seat := host.scene.client.to_move, [], index))
            while len(drivers[seat - 1].scene.client.steps) == index and not drivers[seat - 1].scene.client.pending:
                gesture_towards(drivers[seat - 1], move)
            if index + 1 < len(moves):
                windows.settle()
        return places, gestures


def play(folder, level, places, gestures, pictures):
    """Gives each window's saved record."""
    from tests.support.xvfb import eventually, virtual_display

    def records(name):
        return [json.loads(path.read_text()) for path in (folder / name).glob("saves/*.json")]

    def hosted():
        return [json.loads(path.read_text()) for path in (folder / NAMES[0]).glob("hosted/" + "?" * 16 + ".json")]

    with ExitStack() as stack:
        environment = stack.enter_context(virtual_display((1920, 540)))

        def xdotool(*words):
            return subprocess.run(["xdotool", *map(str, words)], env=environment, capture_output=True, text=True).stdout

        def mouse(seat, verb, place):
            xdotool("mousemove", place[0] + 960 * (seat - 1), place[1], *([verb, 1] if verb else []))

        def click(seat, label):
            mouse(seat, "click", places[label])
            time.sleep(1.5)

        for seat, words in enumerate((["host", level, "--bind", "127.0.0.1", "--port", "0"], []), start=1):
            (home := folder / NAMES[seat - 1]).mkdir(parents=True)
            settings = {"format": 1, "player_names": [home.name], "reduced_motion": True}
            (home / "settings.json").write_text(json.dumps(settings))
            command = [sys.executable, "-m", "boardgames", "--size", "960x540", *words]
            program = stack.enter_context(subprocess.Popen(command, env=environment | {"BOARDGAMES_HOME": str(home)}))
            stack.callback(program.terminate)
            [window] = eventually(lambda pid=program.pid: xdotool("search", "--onlyvisible", "--pid", pid).split())
            xdotool("windowmove", window, 960 * (seat - 1), 0)
        try:
            time.sleep(5)
            for seat, label in ((1, "Copy"), (2, "Friends"), (2, "Paste"), (2, "Join")):
                click(seat, label)
            eventually(lambda: click(1, "Start") or hosted()[0]["is_started"])
            time.sleep(5)
            for seat in 1, 2:  # Any briefing.
                xdotool("mousemove", 960 * seat - 5, 3, "key", "space")
                time.sleep(1)
            for seat, events, index in gestures:
                time.sleep(1)
                for verb, place in events:
                    mouse(seat, verb, place)
                eventually(lambda index=index: len(records(NAMES[0])[0]["moves"]) > index, 20)
            eventually(lambda: records(NAMES[1]))
            time.sleep(3)
        finally:
            if pictures:
                subprocess.run([sys.executable, "-c", GRAB, pictures / "two-windows.png"], env=environment)
        return [records(name)[0] for name in NAMES]


def main():
    parser = argparse.ArgumentParser(description="Play a game by mouse between two real windows.")
    parser.add_argument("level", nargs="?", default="laser-chess/easy")
    parser.add_argument("--players", default="normal,classic", help="the bots that choose the moves")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of both windows at the end")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    sys.path.insert(0, str(ROOT))
    from tests.support.matches import match_of

    match = match_of(arguments.level, players=arguments.players.split(","))
    match.advance()
    with tempfile.TemporaryDirectory() as scratch:
        places, gestures = rehearse(Path(scratch, "rehearsal"), arguments.level, match.moves)
        records = play(Path(scratch, "real"), arguments.level, places, gestures, arguments.pictures)
    is_same = all(record["moves"] == match.moves for record in records)
    print(
        f"{len(match.moves)} moves. {match.outcome.reason}", "Both saves hold them." if is_same else "A save differs."
    )
    return int(not is_same)


if __name__ == "__main__":
    sys.exit(main())
