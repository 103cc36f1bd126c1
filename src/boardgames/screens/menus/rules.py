"""A game's rules and keys, for the level in play."""

from functools import cache
from pathlib import Path
from typing import Final

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import Level
from boardgames.engine.manual import Entry, Section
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
    "F1": "These pages.",
    "F11, Alt+Enter": "Full screen.",
}


class RulesPage(Reader):
    def __init__(self, game: GameInfo, level: Level, level_folder: Path | None) -> None:
        hint = _EVERY_GAME["H"].format(adviser=game.usual_bot(1, "hard"))
        keys = [_key_section("In every game", _EVERY_GAME | {"H": hint})]
        rules = {"Rules": game.manual.load()(level)} if game.manual else {}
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


def _key_section(title: str, meanings: dict[str, str]) -> Section:
    return Section(title, tuple(Entry("", as_on_keyboard(key), meaning) for key, meaning in meanings.items()))
