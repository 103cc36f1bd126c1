"""Shows players' pictures as they arrive or change, and names those that cannot be shown."""

from boardgames.storage.watch import Watch
from boardgames.ui.app import App
from boardgames.ui.drawing.cache import forget_pictures
from boardgames.ui.drawing.own_pictures import OWN_PICTURES, Named
from boardgames.ui.scene import Overlay
from boardgames.ui.screen import Screen


class PictureWatcher:
    """One of the app's `every_frame` chores. It names a bad picture once on each screen that asks for it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._watch = Watch(OWN_PICTURES.changed_files)
        self._named: dict[Screen, set[Named]] = {}
        self._told: dict[Screen, set[str]] = {}
        OWN_PICTURES.take_named()

    def __call__(self, seconds: float) -> None:
        stack, is_stale = self._app.stack, OWN_PICTURES.arrived()
        if self._watch.changed(seconds):
            is_stale |= OWN_PICTURES.forget_changed()
        screen = next(scene for scene in reversed(stack) if not isinstance(scene, Overlay))
        if screen not in self._named:
            self._named = {scene: self._named.get(scene, set()) for scene in stack}
            self._told = {scene: self._told.get(scene, set()) for scene in stack}
            is_stale |= OWN_PICTURES.trim()
        if is_stale:
            draw_afresh(self._app)
        self._named[screen] |= OWN_PICTURES.take_named()
        problems = OWN_PICTURES.problems(self._named[screen])
        for problem in sorted(problems - self._told[screen]):
            self._app.notify(problem, warning=True)
        self._told[screen] = problems


def draw_afresh(app: App) -> None:
    """As after a resize, when nothing that was kept will do."""
    forget_pictures(app.canvas.rect.size)
    for scene in app.stack:
        scene.laid_out_on = None
    app.repaint()
