"""Uses the download as a player would: unpacked somewhere else, with no Python to be found. Windows open unseen."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from boardgames import __version__, new_match
from boardgames.games import CATALOG
from tools.download.contents import NAME, ROOT, modules

PATIENCE = 180
FOR_BOTS = ["numpy", "pymunk", "sqlite3", "statistics", "decimal", "asyncio", "ctypes", "lzma", "bz2", "tomllib"]
FOR_BOTS += ["unittest.mock", "logging.handlers", "xml.dom.minidom", "urllib.request", "uuid", "shelve", "cProfile"]
_KEPT_VARIABLES = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR", "HOME", "USERPROFILE", "LOCALAPPDATA", "LANG")


class Download:
    def __init__(self, archive, scratch):
        self.scratch, self.home, self.folder = scratch, scratch / "home", scratch / NAME
        shutil.unpack_archive(archive, scratch)
        inside = {"win32": "boardgames.exe", "darwin": "Boardgames.app/Contents/MacOS/boardgames"}
        self.clicked = self.folder / inside.get(sys.platform, "boardgames")
        self.typed = self.clicked.with_suffix(".com") if sys.platform == "win32" else self.clicked
        self.environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        self.environment |= {"PATH": str(self.home), "BOARDGAMES_HOME": str(self.home)}
        self.environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        self.probe = Path(shutil.copy(Path(__file__).with_name("probe.py"), scratch))

    def run(self, *arguments, status=0):
        options = {"env": self.environment, "cwd": self.scratch, "timeout": PATIENCE, "stdin": subprocess.DEVNULL}
        done = subprocess.run([self.typed, *arguments], capture_output=True, errors="replace", **options)
        assert done.returncode == status, f"{arguments} ended with {done.returncode}:\n{done.stderr}"
        assert bool(done.stderr) == bool(status), f"{arguments} said: {done.stderr}"
        return done.stdout

    @contextmanager
    def running(self, program, *arguments, variables=None, **options):
        """Ends it with a kill."""
        environment = self.environment | (variables or {})
        with subprocess.Popen([program, *arguments], env=environment, cwd=self.scratch, **options) as process:

            def until(look):
                deadline = time.monotonic() + PATIENCE
                while not look():
                    reports = [path.read_text("utf-8") for path in self.home.glob("reports/*")]
                    assert process.poll() is None and not reports, f"{arguments} failed. {''.join(reports)}"
                    assert time.monotonic() < deadline, f"{arguments} got no further"
                    time.sleep(0.2)

            try:
                yield process, until
            finally:
                process.kill()

    def window(self, *arguments, **options):
        return self.running(self.clicked, *arguments, "--size", "960x540", **options)

    def moves_saved(self, game):
        for path in self.home.glob("saves/*.json"):
            with suppress(OSError):  # It is being replaced.
                if (save := json.loads(path.read_bytes()))["level"]["game"] == game:
                    return save["moves"]
        return []

    def files(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}


def commands_print_and_give_statuses(app):
    assert app.run("--version").split() == ["boardgames", __version__]
    app.run("check", "missing.json", status=1)
    app.run("no-such-command", status=2)
    if sys.platform == "win32":
        assert [_subsystem(app.clicked), _subsystem(app.typed)] == ["window", "console"]


def _subsystem(program):
    content = program.read_bytes()
    [header] = struct.unpack_from("<I", content, 0x3C)
    return {2: "window", 3: "console"}[content[header + 0x5C]]


def levels_sprites_and_licences_are_there(app):
    data = next(app.folder.rglob("_data"))
    for name in ("levels", "sprites"):
        for path in [*(ROOT / name).rglob("*.json"), *(ROOT / name).rglob("*.svg")]:
            assert (data / path.relative_to(ROOT)).is_file(), f"{path} is missing"
    app.run("check", *(data / "levels" / game for game in CATALOG))
    for name in ("boardgames", "Python", "pygame-ce", "SDL", "numpy", "Fredoka-One", "font-source-sans-pro"):
        assert (app.folder / "licences" / f"{name}.txt").stat().st_size


def every_module_loads_and_the_menus_draw(app):
    ours = [name for name in modules() if name.startswith("boardgames.")]
    (app.scratch / "probe.json").write_text(json.dumps({"modules": ours + FOR_BOTS, "clone": str(ROOT)}), "utf-8")
    app.run("simulate", "wiz-duels", "--players", "probe.py,random", "--games", "1", "--think-limit", str(PATIENCE))
    assert (app.scratch / "looked").exists()


def jobs_give_what_one_process_gives(app):
    players = f"{ROOT / 'examples' / 'bots' / 'any_move.py'},easy"
    command = ("simulate", "wiz-duels", "--players", players, "--games", "4", "--seed", "1", "--json")
    assert json.loads(app.run(*command, "--jobs", "2")) == json.loads(app.run(*command))


def bots_play_each_game_in_a_window(app):
    for game in CATALOG:
        seats = len(new_match(game).players)
        with app.window("play", game, "--players", ",".join(["random"] * seats), "--seed", "1") as (_, until):
            until(lambda game=game: len(app.moves_saved(game)) >= 3)


def music_is_made_and_played(app):
    speaker = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "heard.raw"}
    with app.window(variables=speaker, stderr=subprocess.DEVNULL) as (_, until):
        until(lambda: any(app.home.glob("cache/music/home.*.wav")))
        time.sleep(10)  # Windows lets nobody read the file meanwhile.
    assert any((app.scratch / "heard.raw").read_bytes()), "only silence was played"


def a_kill_leaves_no_bot_thinking(app):
    asker = app.scratch / "asker"
    arguments = ("play", "high-ground", "--players", "probe.py,probe.py", "--think-limit", str(PATIENCE * 2))
    with app.window(*arguments) as (window, until):
        until(lambda: asker.exists() and asker.read_text("utf-8"))
        assert int(asker.read_text("utf-8")) != window.pid, "the window had to do without the bots' process"
    try:
        with FileLock(app.scratch / "thinking.lock", timeout=30):
            pass
    except Timeout:
        raise AssertionError("a bot outlived the window") from None


def a_guest_joins_on_loopback(app):
    log = app.scratch / "serve.txt"
    serve = ("serve", "wiz-duels", "--players", "remote,easy", "--bind", "127.0.0.1", "--port", "0")
    with log.open("wb") as output, app.running(app.typed, *serve, stdout=output) as (_, until):
        until(lambda: b"saved in" in log.read_bytes())
        invitation = log.read_bytes().partition(b"boardgames join ")[2].split()[0].decode()
        with app.window("join", invitation, "--name", "Ada") as (_, until):
            until(lambda: b"Ada is here" in log.read_bytes())


def a_plug_in_plays(app):
    folder = app.home / "plug-ins"
    shutil.copytree(ROOT / "examples" / "breakthrough" / "breakthrough", folder / "breakthrough")
    (about := folder / "breakthrough-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: breakthrough\nVersion: 1\n", "utf-8")
    (about / "entry_points.txt").write_text("[boardgames.games]\nbreakthrough = breakthrough:GAME\n", "utf-8")
    app.run("simulate", "breakthrough", "--players", "random,random", "--games", "2", "--jobs", "2")
    with app.window("play", "breakthrough", "--players", "easy,easy") as (_, until):
        until(lambda: app.moves_saved("breakthrough"))


CHECKS = [
    commands_print_and_give_statuses,
    levels_sprites_and_licences_are_there,
    every_module_loads_and_the_menus_draw,
    jobs_give_what_one_process_gives,
    bots_play_each_game_in_a_window,
    music_is_made_and_played,
    a_kill_leaves_no_bot_thinking,
    a_guest_joins_on_loopback,
    a_plug_in_plays,
]


def check(archive):
    with tempfile.TemporaryDirectory(prefix="José's игры ", ignore_cleanup_errors=True) as scratch:
        app = Download(archive, Path(scratch))
        before = app.files()
        for one in CHECKS:
            print(f"Checking that {one.__name__.replace('_', ' ')} ...", flush=True)
            one(app)
        assert app.files() == before, "the download wrote into its own folder"
