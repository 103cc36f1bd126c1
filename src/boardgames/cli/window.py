"""`boardgames` with no command, and the window that other commands open too."""

import os
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from boardgames import __version__
from boardgames.cli.endings import ending_by
from boardgames.cli.startup import importing
from boardgames.engine.errors import UserError
from boardgames.games import CATALOG, PLUG_IN_PROBLEMS
from boardgames.storage.folders import data_folder
from boardgames.storage.store import Store

if TYPE_CHECKING:
    from argparse import Namespace

    from boardgames.screens.router import Router
    from boardgames.ui.placement import Placement

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches a small picture, and blurs it.
    "SDL_IME_SHOW_UI": "1",  # An input method's list of candidates.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


def run(arguments: "Namespace") -> int:
    return open_window(Store(CATALOG, data_folder()), arguments.size, lambda _router: None)


def open_window(
    store: Store, size: tuple[int, int] | None, go_on: Callable[["Router"], None], bind: str = "0.0.0.0"
) -> int:
    """Opens the home screen, lets `go_on` put something over it, and runs until the player leaves.

    `bind` is where it listens, should the player invite friends.
    """
    with importing():
        _start_display()
        placement = _open_with_pictures_under_way(store, size)
        from boardgames.screens.home import Home
        from boardgames.screens.match.file_watch import LevelWatcher
        from boardgames.screens.router import Router
        from boardgames.ui.app import App
        from boardgames.ui.picture_watch import PictureWatcher

    router = partial(Router, bind=bind, port=None)
    app = App(store, placement, router)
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


def _open_with_pictures_under_way(store: Store, size: tuple[int, int] | None) -> "Placement":
    """Other cores draw the home screen's pictures while this one imports the rest of the program."""
    from boardgames.screens.home_layout import home_layout
    from boardgames.ui.drawing import shapes, theme
    from boardgames.ui.placement import Placement

    placement = Placement(store, size)
    placement.set_full_screen(store.settings.full_screen)
    pixels = placement.window.get_surface().size
    Thread(target=shapes.table, args=(pixels, theme.GOLD, False), name="table").start()
    home_layout(pixels, tuple(store.catalog.values()), 0)
    return placement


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
