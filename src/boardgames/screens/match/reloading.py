"""What happens to a game when its level's file is saved."""

from functools import partial
from pathlib import Path
from typing import Any

from boardgames.engine.errors import BadContent
from boardgames.engine.match import Match
from boardgames.engine.replay_cursor import has_begun
from boardgames.engine.seat_names import name_options, names_in
from boardgames.screens.library.excerpt import Excerpt
from boardgames.screens.library.setup import options_of, players_for, with_options
from boardgames.screens.match.briefing import Briefing
from boardgames.storage.matches.cup import CUP_OPTION
from boardgames.storage.settings import Setup
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog


class BrokenLevel(Overlay):
    """Goes away by itself when the file is mended."""

    dimming = 0.35

    def __init__(self, excerpt: Excerpt) -> None:
        super().__init__()
        self.excerpt = excerpt

    def layout(self, canvas: Canvas) -> None:
        self.size = (680, 168 + round(self.excerpt.height(canvas, canvas.px(628)) / canvas.unit))
        super().layout(canvas)

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(12)
        canvas.text("The level's file has a mistake", cut_top(room, canvas.px(36), gap), theme.HEADING)
        footer = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), gap)
        button(canvas, cut_right(footer, canvas.px(150), gap), Action("Play on", self.close, "play", default=True))
        words = "This is the last good version. Mend the file and save it again."
        canvas.paragraph(words, footer, theme.SMALL, theme.MUTED, middle=True)
        self.excerpt.draw(canvas, room)


class ChangedLevel(Dialog):
    def __init__(self, scene: MatchScene, match: Match[Any], path: Path) -> None:
        kept = "This game stays among your saved games." if scene.session.match.outcome is None else ""
        restart = Action("Restart", partial(_restart, scene, match), "restart", primary=True, default=True)
        message = f"{path.name} has been saved. Restart to play the new version. {kept}"
        super().__init__("The level has changed", message, restart, dismiss="Play on")


def reload(scene: MatchScene, path: Path) -> None:
    app, old = scene.app, scene.session.match
    if shown := next((above for above in app.stack if isinstance(above, BrokenLevel | ChangedLevel)), None):
        app.remove(shown)
    try:
        match = _match_on(scene, path)
    except BadContent as error:
        app.push(BrokenLevel(Excerpt(path, error)))
        return
    if match.level == old.level:
        return
    if has_begun(old):
        app.push(ChangedLevel(scene, match, path))
    else:
        _restart(scene, match)
        app.notify(f"Reloaded {path.name}.")


def _match_on(scene: MatchScene, path: Path) -> Match[Any]:
    """With the same players, options and seed, as far as the new version allows."""
    store, old = scene.app.store, scene.session.match
    level = store.library.read(path)
    game, setup = store.catalog[level.game], Setup(players=old.players, options=old.options)
    chosen = [option for option in options_of(store, game, level) if option.key in old.options]
    level, values = with_options(level, chosen, setup)
    values |= name_options(names_in(old.options, len(old.players)))
    values |= {key: value for key, value in old.options.items() if key == CUP_OPTION}
    new: Match[Any] = Match(game, level, players_for(game, level, setup), old.seed, source=old.source, options=values)
    new.keep_bots_of(old)
    return new


def _restart(scene: MatchScene, match: Match[Any]) -> None:
    app, session = scene.app, scene.session
    is_retry = not any(isinstance(above, Briefing) for above in app.stack)  # An open one shows its new words.
    app.remove(scene)
    slot = app.store.saves.new_slot(match.game.id) if session.slot else None
    folder = app.store.library.folder_of(match.source)
    app.navigator.play(Session(match, slot, folder, returns_to=session.returns_to, is_retry=is_retry))
