"""The row of buttons at the foot of the panel, which every game shares."""

from collections.abc import Callable
from functools import partial
from typing import Any

from boardgames.ui.match.hint import Hint
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.playback import Playback
from boardgames.ui.widgets.buttons import Action


def game_tools(
    controller: Controller[Any, Any, Any],
    playback: Playback,
    hint: Hint,
    can_hint: bool,
    open_rules: Callable[[], None],
    open_menu: Callable[[], None],
) -> list[Action]:
    tool, repeat = partial(Action, icon_only=True), playback.repeat_last_turn
    return [
        tool("Undo", controller.undo, "undo", enabled=controller.can_undo, tip="Undo (Ctrl+Z)", key="undo"),
        tool("Redo", controller.redo, "redo", enabled=controller.can_redo, tip="Redo (Ctrl+Y)", key="redo"),
        tool(hint.offer, hint.ask, "hint", enabled=can_hint, selected=hint.is_wanted, shortcut="h", key="hint"),
        tool("Last turn again", repeat, "replay", enabled=playback.can_repeat, shortcut="l", key="last-turn-again"),
        tool("Rules", open_rules, "help", shortcut="f1", key="rules"),
        tool("Menu", open_menu, "menu", shortcut="escape", key="menu"),
    ]


def side_switch(turn: Callable[[], None]) -> Action:
    return Action("Turn the board round", turn, "turn-board", icon_only=True, shortcut="f", key="turn-board")


def replay_tools(
    review: Callable[[], None] | None, open_rules: Callable[[], None], close: Callable[[], None]
) -> list[Action]:
    coach = [Action("Review", review, "chart", shortcut="r", tip="Find the moments that mattered")] if review else []
    rules = Action("Rules", open_rules, "help", shortcut="f1", icon_only=bool(coach))
    return [*coach, rules, Action("Close", close, "close", shortcut="escape")]
