"""`boardgames` and `boardgames play`: the commands that open a window."""

import os
import sys
import time
import traceback
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames import __version__
from boardgames.cli.endings import ending_by
from boardgames.cli.startup import importing
from boardgames.engine.errors import UserError, WrongCall
from boardgames.engine.match import Match
from boardgames.engine.players import is_bot_file
from boardgames.engine.rng import fresh_seed
from boardgames.games import CATALOG, PLUG_IN_PROBLEMS
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.library import is_campaign
from boardgames.storage.matches.records import is_record
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store

if TYPE_CHECKING:
    from boardgames.screens.router import Router

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches a small picture, and blurs it.
    "SDL_IME_SHOW_UI": "1",  # An input method's list of candidates.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


def run(arguments: Namespace) -> int:
    store = Store(CATALOG, data_folder())
    if arguments.command != "play":
        return open_window(store, arguments.size, lambda _router: None)
    path = store.library.find(arguments.level)
    if path.suffix.lower() == ".zip":
        if not (inside := _game_in_pack(store, path, arguments)):
            return open_window(store, arguments.size, lambda router: router.open_file(path))
        path = inside
    if is_campaign(path):
        from boardgames.storage.campaigns.reading import read_campaign

        if arguments.players or arguments.seed is not None:
            raise WrongCall("a campaign has its own players and seeds; leave out --players and --seed")
        read_campaign(path, store.library)
        return open_window(store, arguments.size, lambda router: router.open_file(path))
    match, slot = _match_to_play(store, path, arguments)  # First, so that a mistake never flashes a window.
    match.think_limit = arguments.think_limit
    return open_window(
        store, arguments.size, lambda router: router.resume(match, slot) if slot else router.open_match(match)
    )


def _game_in_pack(store: Store, path: Path, arguments: Namespace) -> Path | None:
    """A pack's only level or record is played without installing it. Given players or a seed, so is its first."""
    from boardgames.storage.packs.importing import open_pack

    opened = open_pack(path, store.library)
    items, is_set_up = opened.about.items, arguments.players or arguments.seed is not None
    games = [item for item in items if item.kind in ("level", "record")]
    if games and (len(items) == 1 or is_set_up):
        return opened.folder / games[0].file
    opened.discard()
    if is_set_up:
        raise WrongCall(f"{path} has no level; leave out --players and --seed")
    return None


def _match_to_play(store: Store, path: Path, arguments: Namespace) -> tuple[Match[Any], Slot | None]:
    if store.saves.holds(path) or is_record(path):
        match, slot = store.saves.resume(path)
        # Only a game with a bot file needs its players named again.
        if arguments.seed is not None or (arguments.players and not any(map(is_bot_file, match.players))):
            raise WrongCall("a record keeps its own players and seed; leave out --players and --seed")
        if arguments.players:
            match.choose_players(arguments.players)
        return match, slot
    level = store.library.read(path)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    players = arguments.players or CATALOG[level.game].default_players(level)
    match = Match(CATALOG[level.game], level, players, seed, source=store.library.name_of(path, level.game))
    if arguments.players:
        match.choose_players(arguments.players)
    return match, None


def open_window(
    store: Store, size: tuple[int, int] | None, go_on: Callable[["Router"], None], bind: str = "0.0.0.0"
) -> int:
    """Opens the home screen, lets `go_on` put something over it, and runs until the player leaves.

    `bind` is where it listens, should the player invite friends.
    """
    with importing():
        _start_display()
        from boardgames.screens.home import Home
        from boardgames.screens.match.file_watch import LevelWatcher
        from boardgames.screens.router import Router
        from boardgames.ui.app import App
        from boardgames.ui.picture_watch import PictureWatcher

    router = partial(Router, bind=bind, port=None)
    app = App(store, size, router)
    app.every_frame.append(LevelWatcher(app))
    app.every_frame.append(PictureWatcher(app))
    for problem in PLUG_IN_PROBLEMS:
        app.notify(problem, warning=True)
    with ending_by(app.quit):
        try:
            app.push(Home())
            go_on(router(app))
            app.run()
        except Exception:
            store.writer.flush()
            saved = "Your game could not be saved." if store.writer.failing else "Your game is saved."
            raise UserError(f"boardgames met an unexpected error. {saved} {_report(store.folder)}") from None
        finally:
            app.close()
            with suppress(OSError):  # The terminal may have gone.
                for notice in store.writer.notices:
                    print(notice, file=sys.stderr)
    return 0


def _start_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        import pygame

        is_community_edition = getattr(pygame, "IS_CE", False)
    except ImportError:
        is_community_edition = False
    if not is_community_edition:
        raise UserError(
            "boardgames needs pygame-ce, which is missing or has had pygame installed over it. "
            "Run `pip uninstall pygame`, then `pip install --force-reinstall pygame-ce`."
        )
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("there is no display to open a window on; list, check, replay, simulate and generate need none")


def _report(folder: Path) -> str:
    """Writes down the error being handled, and says where."""
    text = f"boardgames {__version__} error report, format 1\nPython {sys.version}\n\n{traceback.format_exc()}"
    path = folder / "reports" / f"error-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", "replace")
        return f"A report is in {path}"
    print(text, file=sys.stderr)
    return "The report is above, since it could not be written to a file."
