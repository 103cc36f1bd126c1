"""From drags, clicks and keys to a throw, an arrangement of the dice, and at last a placement."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.rules import Move
from boardgames.games.wiz_duels.notation import place_move, placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel
from boardgames.games.wiz_duels.view.curtain import Curtain
from boardgames.games.wiz_duels.view.dice_arrangement import FAR_SIDE, ROWS, TRAY, Arrangement, Spot
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.games.wiz_duels.view.tokens import DiceTokens, die_style
from boardgames.ui.audio import sounds
from boardgames.ui.dice.view import DiceView
from boardgames.ui.input import RIGHT, Input, Key, Pixel, Press
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action


class DuelController(Controller[Duel, WizDuels, Spot]):
    layout: TableLayout

    def __init__(self, stage: Stage[Duel, WizDuels]) -> None:
        super().__init__(stage)
        level = self.rules.level
        self.tray = DiceView(stage, die_style(level), level.dice_count, on_throw=self.throw)
        self.dice, self.curtain = DiceTokens(self.tray), Curtain(stage)
        self._spaces = [Spot(row, column) for row in ROWS for column in range(level.columns)]

    @property
    def arrangement(self) -> Arrangement | None:
        """The dice that may be moved now."""
        return self.dice.unplaced if self.stage.my_turn and self.stage.caught_up else None

    @property
    def space_in_focus(self) -> Spot | None:
        spot = self.drag.cursor if self.drag.selected is None else self.drag.over
        return spot if self.arrangement and spot and spot.kind in ROWS else None

    def handle(self, event: Input) -> bool:
        match event:
            case Key("return" | "space", ctrl=False) if self.curtain.is_closed:
                self.curtain.open()
            case Key("return" | "space", ctrl=False) if self.tray.is_offered:
                self.tray.toss()
            case Press(pos, button) if button == RIGHT and self.arrangement and self.drag.selected is None:
                if (spot := self.spot_at(pos)) and spot.kind in ROWS:
                    self.drop(spot, TRAY, None)
            case _:
                return (not self.client.pending and self.tray.handle(event)) or super().handle(event)
        return True

    def _rearrange(self, change: Callable[[Arrangement], None], dropped: tuple[int, Pixel] | None = None) -> None:
        if arrangement := self.arrangement:
            with self.dice.gliding(arrangement, dropped):
                change(arrangement)
            self.stage.refusal = ""
            self.drag.reset()

    # The table.

    def spots(self) -> Iterable[Spot]:
        loose = [Spot("loose", die) for die in self.dice.unplaced.loose()] if self.dice.unplaced else []
        is_taking_back = self.drag.selected is not None and self.drag.selected.kind in ROWS
        return ([TRAY] if is_taking_back else loose) + self._spaces

    def rect_of(self, spot: Spot) -> Rect:
        match spot.kind:
            case "attack" | "defence":
                return self.layout.space(self.layout.near, spot.kind, spot.number)
            case "loose" if self.tray.dice:
                return self.tray.rect_of(spot.number)
        return self.layout.far_side if spot == FAR_SIDE else self.layout.tray

    def spot_at(self, pos: Pixel) -> Spot | None:
        loose = self.dice.unplaced.loose() if self.dice.unplaced and not self.drag.dragging else []
        nearest = sorted(loose, key=lambda die: self.tray.centre(die).distance_to(pos))
        spots = [*(Spot("loose", die) for die in nearest), *self._spaces, TRAY, FAR_SIDE]
        return next((spot for spot in spots if self.rect_of(spot).inflate(4, 4).collidepoint(pos)), None)

    def can_lift(self, spot: Spot) -> bool:
        return self.arrangement is not None and spot in self.arrangement.spots

    def targets(self, source: Spot) -> Collection[Spot]:
        if not (arrangement := self.arrangement) or (die := arrangement.die_at(source)) is None:
            return ()
        spaces = [space for space in self._spaces if space.kind == arrangement.rows[die] and space != source]
        return spaces if source.kind == "loose" else [*spaces, TRAY]

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        if self.arrangement and (die := self.arrangement.die_at(source)) is not None:
            self._rearrange(lambda dice: dice.move(die, target), (die, released_at) if released_at else None)
            self.stage.sound(sounds.PLACE)

    def refuse(self, source: Spot, target: Spot) -> None:
        if target == FAR_SIDE:
            self.stage.say_why("those spaces are the other wizard's; yours are below the divider")
        elif target.kind == "attack":
            self.stage.say_why("a blue die defends; put it on a round blue space")
        elif target.kind == "defence":
            self.stage.say_why("a red die attacks; put it on a square red space")

    def click_elsewhere(self, source: Spot, spot: Spot) -> None:
        self.refuse(source, spot)  # And no other die is fetched.

    def tap(self, spot: Spot) -> None:
        """A click on an empty space fetches a die for it."""
        row = next((row for row in ROWS if row == spot.kind), None)
        if row and self.tray.is_offered:
            self.stage.say_why("roll the dice first")
        elif row and self.arrangement:
            if loose := self.arrangement.loose(row):
                self.drop(Spot("loose", loose[0]), spot, None)
            else:
                self.stage.say_why(f"there is no {'red' if row == 'attack' else 'blue'} die in the tray")

    def arrows_of(self, view: Duel, move: Move) -> Sequence[Sequence[Spot]]:
        if not (arrangement := self.dice.unplaced) or self.rules.verb(move) != "place":
            return []
        return [(arrangement.spots[die], space) for die, space in arrangement.moves_to(placement_of(move)).items()]

    # Undo works on the arrangement alone: a roll and a placement are both final.

    @property
    def can_undo(self) -> bool:
        return bool(self.arrangement and self.arrangement.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.arrangement and self.arrangement.later)

    def undo(self) -> None:
        if self.can_undo:
            self._rearrange(Arrangement.undo)
            self.stage.sound(sounds.UNDO)

    def redo(self) -> None:
        if self.can_redo:
            self._rearrange(Arrangement.redo)
            self.stage.sound(sounds.REDO)

    # The panel.

    def ready(self) -> None:
        if self.arrangement and not self.arrangement.loose():
            # The cursor rests on the last die placed, and the other person is about to look.
            self.play(place_move(*self.arrangement.placement()), then=lambda: setattr(self.drag, "cursor", None))

    def actions(self) -> Sequence[Action]:
        if self.tray.is_offered:
            is_due = self.client.may_throw
            return [Action("Roll", self.tray.toss, "dice", enabled=is_due, primary=True, shortcut="space", key="roll")]
        arrangement, tip = self.arrangement, "Put every die back"
        has_placed = arrangement is not None and len(arrangement.loose()) < len(arrangement.faces)
        is_done = arrangement is not None and not arrangement.loose()
        take_back = partial(self._rearrange, Arrangement.take_back)
        return [
            Action("Take back", take_back, "undo", enabled=has_placed, shortcut="t", tip=tip, key="take-back"),
            Action("Ready", self.ready, "check", enabled=is_done, primary=True, shortcut="e", key="ready"),
        ]

    def shortcuts(self) -> dict[str, str]:
        return {
            "Space": "Roll the dice.",
            "E": "Ready.",
            "T": "Take back every die.",
            "Right click": "Take back one die.",
        }

    def prompt(self) -> str:
        if self.curtain.is_closed:
            return f"Hand over to {self.stage.seat_name(self.stage.shown.seat)}."
        if self.tray.is_offered:
            return "Click the dice to roll, or grab them and flick."
        if not (arrangement := self.arrangement):
            return "Click to skip ahead." if self.dice.are_revealed else ""
        if (held := arrangement.die_at(self.drag.selected)) is not None:
            space = "a square red attack space" if arrangement.rows[held] == "attack" else "a round blue defence space"
            return f"Put it on {space}" + ("." if held in arrangement.loose() else ", or back in the tray.")
        if arrangement.loose():
            return "Drag red dice to attack spaces and blue dice to defence, or click a space."
        return "Rearrange them if you like, then press Ready."
