"""A person's side of Bean Bandits: throwing the die, walking the bandit, and turning a drawn room."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import cast

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.doors import Doors, turned
from boardgames.games.bean_bandits.events import TheftTried
from boardgames.games.bean_bandits.manual import room_name
from boardgames.games.bean_bandits.notation import END, argument, doors_move
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Phase, Position
from boardgames.games.bean_bandits.view import sounds
from boardgames.games.bean_bandits.view.dice_tray import Tray
from boardgames.games.bean_bandits.view.dungeon.pan_and_zoom import Steering
from boardgames.games.bean_bandits.view.dungeon.picture import DrawnRoom, Picture
from boardgames.games.bean_bandits.view.walks import Walk, describe_walk, walks_from, why_no_walk
from boardgames.ui.input import LEFT, RIGHT, Input, Key, Pixel, Press, Wheel
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action


class BanditHandling(MatchScene[Position, Cell]):
    """`BanditScene` adds the picture."""

    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.rules = cast(BeanBandits, self.match.rules)
        rooms = self.rules.level.rooms
        self.picture = Picture(self.rules, self.match.seed, lambda kind: self.sprite(str(rooms[kind].sprite)))
        self.camera = self.picture.camera
        self.steering = Steering(self.camera, self.reframe)
        self.tray = Tray(self, on_throw=self.play_chance)
        self.dice = self.tray.dice
        self.dropped: tuple[Cell, Vector2] | None = None
        """The cell and the place where the bandit was let go, while the moves of that drop are being played."""
        self._walks: tuple[Position, dict[Cell, Walk]] | None = None
        self._interrupted: tuple[int, Sequence[Cell]] | None = None
        """The rest of a walk that met a rival, and how long the log will be once the theft is rolled."""
        self._keeps_hold_in: tuple[int, int] | None = None
        """The round and turn in which the bandit was last moved by a click or a key."""

    def reframe(self) -> None:
        self.camera.steered = False
        self.camera.frame(self.shown.tiles, afresh=True)
        if self.shown.order:
            self.camera.keep_in_sight(self.shown.bandit.at)

    def is_persons_roll(self, state: Position) -> bool:
        return state.phase is Phase.ROLL and self.match.is_human(state.seat) and not self.session.watching

    # Walking.

    @property
    def walks(self) -> dict[Cell, Walk]:
        if not self._walks or self._walks[0] is not self.view:
            self._walks = (self.view, walks_from(self.rules, self.view))
        return self._walks[1]

    @property
    def previewed_walk(self) -> Walk | None:
        return self.walks[self.drag.over] if self.drag.over is not None and self.caught_up else None

    def spots(self) -> Iterable[Cell]:
        return self.rules.grid.cells

    def rect_of(self, spot: Cell) -> Rect:
        return self.camera.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Cell | None:
        return self.camera.cell_at(pos)

    def can_lift(self, spot: Cell) -> bool:
        return self.my_turn and self.view.phase is Phase.STEP and spot == self.view.bandit.at

    def targets(self, source: Cell) -> Collection[Cell]:
        return self.walks

    def drop(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        self._keeps_hold_in = None if released_at else (self.view.round, self.view.turn)
        walk = self.walks[target]
        # A bandit that meets something on the way has to be seen walking there.
        if released_at and not walk.is_eventful:
            self.dropped = (target, self.camera.to_place(released_at))
        self._walk(walk.path)
        self.dropped = None

    def _walk(self, path: Sequence[Cell]) -> None:
        """Stops wherever the turn ends or chance takes over."""
        first = len(self.match.steps)
        for index, cell in enumerate(path, start=1):
            if not self.play(self.rules.step_moves[cell]) or self.view.phase is not Phase.STEP:
                self._interrupted = (first + index + 1, path[index:]) if self.view.phase is Phase.THEFT else None
                break

    def refuse(self, source: Cell, target: Cell) -> None:
        self.say_why(why_no_walk(self.rules, self.view, target))

    def tap(self, spot: Cell) -> None:
        if self.room_in_hand and spot == self.room_in_hand.cell:
            self.lay_room()
        elif self.dice.is_offered:
            self.dice.toss()
        elif self.my_turn and spot in self.walks:  # It shows the way there, and a second click takes it.
            self.drag.select(self.view.bandit.at)

    def carry_on(self) -> None:
        """After a failed theft the walk goes on; after a click or a key the bandit stays in hand for the next step."""
        if self._interrupted:
            (length, rest), self._interrupted = self._interrupted, None
            events = self.match.steps[-1].events if len(self.match.steps) == length else ()
            if rest and any(isinstance(event, TheftTried) and not event.succeeded for event in events):
                self._walk(rest)
        elif self._keeps_hold_in == (self.view.round, self.view.turn) and self.can_lift(self.view.bandit.at):
            self._keeps_hold_in = None
            self.drag.select(self.view.bandit.at)

    # Turning a drawn room.

    @property
    def room_in_hand(self) -> DrawnRoom | None:
        return self.picture.drawn if self.my_turn and self.caught_up and self.view.phase is Phase.ROTATE else None

    def turn_room(self, way: int) -> None:
        """To the next valid rotation; positive is clockwise."""
        if room := self.room_in_hand:
            valid, way = self.rules.rotations(self.view), 1 if way > 0 else -1
            room.quarters += next(way * turn for turn in range(1, 5) if turned(room.doors, way * turn) in valid)
            self.sound(sounds.TURN)

    def choose_doors(self, doors: Doors) -> None:
        if doors not in self.rules.rotations(self.view):
            self.say_why(f"one door must face your bandit on {self.rules.grid.names[self.view.bandit.at]}")
        elif (room := self.room_in_hand) and doors != room.doors:
            room.turn_to(doors)
            self.sound(sounds.TURN)

    def lay_room(self) -> None:
        if room := self.room_in_hand:
            self.play(doors_move(room.doors))

    def turner_buttons(self) -> tuple[Action, Action, Action]:
        return (
            Action("Turn left", partial(self.turn_room, -1), "rotate-left", icon_only=True),
            Action("Turn right", partial(self.turn_room, 1), "rotate-right", icon_only=True, shortcut="r"),
            Action("Confirm", self.lay_room, "check", icon_only=True, primary=True),
        )

    def _handle_room(self, event: Input) -> bool:
        match event:
            case Wheel(_, steps):
                if steps:  # The rest of a swipe must not zoom instead.
                    self.turn_room(-steps)
            case Press(_, button) if button == RIGHT:
                self.turn_room(1)
            case Key("r", ctrl=False, shift=shift):
                self.turn_room(-1 if shift else 1)
            case Key("left" | "up" | "right" | "down" as name, ctrl=False):
                self.turn_room(-1 if name in ("left", "up") else 1)
            case Key("return" | "space"):
                self.lay_room()
            case _:
                return False
        return True

    # Input and the panel.

    def handle(self, event: Input) -> None:
        if self.dice.handle(event) or (self.room_in_hand and self._handle_room(event)):
            return
        is_key = isinstance(event, Key) and event.name in ("return", "space")
        if self.dice.is_offered and (is_key or self._reaches_for_bandit(event)):
            self.dice.toss()
            return
        is_moving = self.drag.dragging or (self.my_turn and self._reaches_for_bandit(event))
        if isinstance(event, Press) and self.camera.area.collidepoint(event.pos) and not is_moving:
            self.steering.grab(event.pos)
        if not self.steering.handle(event):
            super().handle(event)
            if self.drag.by_keyboard and self.drag.cursor is not None and isinstance(event, Key):
                self.camera.keep_in_sight(self.drag.cursor, 0.5)
        elif self.steering.panning:
            self.drag.cancel()

    def _reaches_for_bandit(self, event: Input) -> bool:
        return isinstance(event, Press) and event.button == LEFT and self.spot_at(event.pos) == self.view.bandit.at

    def actions(self) -> Sequence[Action]:
        """End turn has a place of its own, so that a double click on the other button cannot reach it."""
        stepping = self.my_turn and self.view.phase is Phase.STEP
        finish, can_walk = partial(self.play, END), stepping and bool(self.walks)
        end = Action("End turn", finish, "flag", enabled=stepping, primary=stepping, quiet=can_walk, shortcut="e")
        if self.room_in_hand:
            return [Action("Lay room", self.lay_room, "check", primary=True, shortcut="space"), end]
        offered = self.dice.is_offered
        return [Action("Roll", self.dice.toss, "dice", enabled=offered, primary=offered, shortcut="space"), end]

    def shortcuts(self) -> dict[str, str]:
        return {
            "Space": "Roll the die, or lay a drawn room.",
            "R": "Turn a drawn room. So do the wheel, a right click and the arrows.",
            "E": "End the turn.",
            "+ − 0": "Zoom in, zoom out, fit the dungeon.",
        }

    def prompt(self) -> str:
        state = self.view
        if self.dice.is_offered:
            return "Click the die, or grab and throw it."
        if not self.my_turn:
            return ""
        if state.phase is Phase.ROTATE:
            return f"Turn the {room_name(state.drawn)} with the wheel, R or a right click, then click it to lay it."
        if walk := self.previewed_walk:
            return describe_walk(self.rules, state, walk)
        leaders = [seat for seat in state.order if state.bandits[seat - 1].gems >= self.rules.level.gems_to_win]
        if state.seat in leaders:
            return "You have enough gems. Get home to escape!"
        if leaders and self.rules.may_steal(state):
            return f"{self.seat_name(leaders[0])} has enough gems to win. Steal one before they get home!"
        if state.bandit.bag == self.rules.level.bag:
            return "Your bag is full. Take it home to stash it."
        verb = "Drag your bandit to" if self.drag.selected is None else "Choose"
        dark = ", or a ? to explore" if state.has_tiles_left else ""
        return f"{counted(state.steps, 'step')} left. {verb} a marked room{dark}."

    def spots_of(self, state: Position, move: Move) -> Sequence[Cell]:
        match self.rules.verb(move):
            case "step":
                return state.bandit.at, self.rules.grid.by_name[argument(move)]
            case "doors":
                return (state.target,)
        return ()

    def arrows_of(self, state: Position, move: Move) -> Sequence[Sequence[Cell]]:
        room = self.room_in_hand
        spots = () if room and doors_move(room.doors) == move else self.spots_of(state, move)
        return [spots] if spots else []
