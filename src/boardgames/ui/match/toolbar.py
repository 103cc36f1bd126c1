"""The row of buttons at the foot of the panel, which every game shares."""

from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.engine.rules import CHANCE
from boardgames.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from boardgames.ui.match.scene import MatchScene


def tools_of(scene: "MatchScene[Any, Any]") -> list[Action]:
    navigator = scene.app.navigator
    open_rules = partial(navigator.rules, scene.match.level, scene.session.level_folder)
    if scene.session.watching:
        return [
            Action("Rules", open_rules, "help", shortcut="f1"),
            Action("Close", scene.close, "close", shortcut="escape"),
        ]
    tool = partial(Action, icon_only=True)
    can_repeat = scene.caught_up and scene.viewer != CHANCE and bool(scene.last_turn())
    return [
        tool("Undo", scene.undo, "undo", enabled=scene.can_undo, tip="Undo (Ctrl+Z)"),
        tool("Redo", scene.redo, "redo", enabled=scene.can_redo, tip="Redo (Ctrl+Y)"),
        tool("Hint", scene.hint.toggle, "hint", enabled=scene.can_hint, selected=scene.hint.is_wanted, shortcut="h"),
        tool("Last turn again", partial(_repeat_last_turn, scene), "replay", enabled=can_repeat, shortcut="l"),
        tool("Rules", open_rules, "help", shortcut="f1"),
        tool("Menu", partial(navigator.pause, scene), "menu", shortcut="escape"),
    ]


def _repeat_last_turn(scene: "MatchScene[Any, Any]") -> None:
    scene.start_afresh()
    scene.repeat(scene.last_turn())
