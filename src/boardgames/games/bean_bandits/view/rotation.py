"""Turning a room that has just been drawn, until it is laid."""

from collections.abc import Callable
from functools import partial

from boardgames.engine.rules import Move
from boardgames.games.bean_bandits.dungeon import Doors, turned
from boardgames.games.bean_bandits.notation import doors_move
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view import sounds
from boardgames.games.bean_bandits.view.dungeon.picture import DrawnRoom
from boardgames.ui.input import RIGHT, Input, Key, Press, Wheel
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action


class Rotation:
    def __init__(self, stage: Stage[Position, BeanBandits], room: DrawnRoom, play: Callable[[Move], None]) -> None:
        self.room = room
        self._stage, self._play = stage, play
        self._valid = stage.rules.rotations(stage.shown)

    def turn(self, way: int) -> None:
        """To the next valid rotation; positive is clockwise."""
        room, way = self.room, 1 if way > 0 else -1
        room.quarters += next(way * turn for turn in range(1, 5) if turned(room.doors, way * turn) in self._valid)
        self._stage.sound(sounds.TURN)

    def choose(self, doors: Doors) -> None:
        stage = self._stage
        if doors not in self._valid:
            stage.say_why(f"one door must face your bandit on {stage.rules.grid.names[stage.shown.bandit.at]}")
        elif doors != self.room.doors:
            self.room.turn_to(doors)
            stage.sound(sounds.TURN)

    def lay(self) -> None:
        self._play(doors_move(self.room.doors))

    def buttons(self) -> tuple[Action, Action, Action]:
        return (
            Action("Turn left", partial(self.turn, -1), "rotate-left", icon_only=True, key="turn-left"),
            Action("Turn right", partial(self.turn, 1), "rotate-right", icon_only=True, shortcut="r", key="turn-right"),
            Action("Confirm", self.lay, "check", icon_only=True, primary=True, key="confirm"),
        )

    def handle(self, event: Input) -> bool:
        """Says whether it used the event."""
        match event:
            case Wheel(_, steps):
                if steps:  # The rest of a swipe must not zoom instead.
                    self.turn(-steps)
            case Press(_, button) if button == RIGHT:
                self.turn(1)
            case Key("r", ctrl=False, shift=shift):
                self.turn(-1 if shift else 1)
            case Key("left" | "up" | "right" | "down" as name, ctrl=False):
                self.turn(-1 if name in ("left", "up") else 1)
            case Key("return" | "space"):
                self.lay()
            case _:
                return False
        return True
