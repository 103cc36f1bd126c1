"""A game's rules and keys, for the level in play."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import Level
from boardgames.engine.manual import Entry, Section
from boardgames.engine.scenario.scenario import scenario_of
from boardgames.engine.scenario.standing import goal_headings, goal_lines
from boardgames.screens.menus.text_panel import Reader
from boardgames.ui.drawing.sprites import Sprite, level_sprite
from boardgames.ui.input import Input, Key, as_on_keyboard
from boardgames.ui.match.scene import MatchScene

_EVERY_GAME: Final = {
    "Drag": "Pick a piece up and drop it on a lit place. Or click it, then click the place.",
    "Arrows": "Move the cursor.",
    "Enter or Space": "Click where the cursor is, or skip an animation.",
    "N": "Jump to the next piece that can act, or to its next target.",
    "Tab": "Go through the buttons.",
    "Esc": "Put the piece back (so does a right click), or open the menu.",
    "Ctrl+Z, Ctrl+Y": "Undo and redo, back as far as the last roll, draw or reveal.",
    "H": "A hint: the {adviser} bot's plan, as arrows.",
    "L": "Show the opponents' last turn again.",
    "B": "Read the level's briefing again, if it has one.",
    "F1": "These pages.",
    "F11, Alt+Enter": "Full screen.",
}


class RulesPage(Reader):
    def __init__(self, game: GameInfo, level: Level, level_folder: Path | None) -> None:
        hint = _EVERY_GAME["H"].format(adviser=game.usual_bot(1, game.adviser))
        keys = [_key_section("In every game", _EVERY_GAME | {"H": hint})]
        rules = {"Rules": [*_goal_section(game, level), *game.manual.load()(level)]} if game.manual else {}
        super().__init__(game.title, {**rules, "Keys": keys})
        self._keys = keys
        self._sprite = cache(lambda name: level_sprite(game.id, name, level_folder))

    def enter(self) -> None:
        super().enter()
        playing = next((scene for scene in reversed(self.app.stack) if isinstance(scene, MatchScene)), None)
        if playing and (own := {**playing.controller.shortcuts(), **playing.view_shortcuts()}):
            self._keys.insert(0, _key_section(f"In {self.title}", own))
        if playing and (own := playing.director.shortcuts()):
            self._keys.insert(0, _key_section("In a replay", own))

    def picture_of(self, entry: Entry) -> Sprite:
        return self._sprite(entry.sprite)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name == "f1":
            self.close()
        else:
            super().handle(event)


def _goal_section(game: GameInfo, level: Level) -> Iterator[Section]:
    """By the seats' names, since this page is also read before anyone has a seat."""
    rules = game.rules.load()(level, level.seat_counts()[0])
    if not ((scenario := scenario_of(rules)) and scenario.level.has_goals):
        return  # The game's own pages say it all.
    first, second = game.seat_names
    headings, lines = goal_headings(scenario, game.seat_names, None), goal_lines(scenario, rules.start())
    parts: list[str | Entry] = []
    for purpose, group in groupby(lines, lambda line: line.purpose):
        for index, line in enumerate(group):
            parts.append(Entry("", headings[purpose] if not index else "" if purpose == "bonus" else "or", line.words))
    if scenario.win or scenario.lose:
        parts.append(f"If both sides meet a goal with one move, {second} wins.")
    if scenario.bonus:
        parts.append(f"A medal is earned if its goal holds when {first} wins.")
    yield Section("Goals", tuple(parts))


def _key_section(title: str, meanings: dict[str, str]) -> Section:
    return Section(title, tuple(Entry("", as_on_keyboard(key), meaning) for key, meaning in meanings.items()))
