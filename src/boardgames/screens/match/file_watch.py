"""Watches the file of the level that is being played. Kept light, since it runs from the first frame."""

from pathlib import Path
from typing import Any

from boardgames.engine.errors import WrongCall
from boardgames.storage.files import stamp
from boardgames.storage.watch import Watch
from boardgames.ui.app import App
from boardgames.ui.scene import Overlay


class LevelWatcher:
    """One of the app's `every_frame` chores."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._watched: dict[Any, tuple[Path, Watch] | None] = {}

    def __call__(self, seconds: float) -> None:
        """A game that is hidden by another screen hears of a change when it comes back."""
        stack = self._app.stack
        if any(scene not in stack for scene in self._watched):
            self._watched = {scene: watched for scene, watched in self._watched.items() if scene in stack}
        scene: Any = next(scene for scene in reversed(stack) if not isinstance(scene, Overlay))
        if scene not in self._watched:
            self._watched[scene] = self._watch(scene)
        if (watched := self._watched[scene]) and watched[1].changed(seconds):
            from boardgames.screens.match.reloading import reload

            reload(scene, watched[0])

    def _watch(self, scene: Any) -> tuple[Path, Watch] | None:
        session = getattr(scene, "session", None)  # Naming `MatchScene` would import it for the home screen.
        if session is None or session.watching or not session.match.source:
            return None
        try:
            path = self._app.store.library.find(session.match.source)
        except WrongCall:
            return None
        return path, Watch(lambda: stamp(path))
