"""The half of the Wiz-Duels scene that lets a person arrange their dice."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import cast

from pygame import Rect, Vector2

from boardgames.engine.rules import Move, Seat
from boardgames.games.wiz_duels.notation import place_move, placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel
from boardgames.games.wiz_duels.view.board_art import BRASS
from boardgames.games.wiz_duels.view.dice_arrangement import FAR_SIDE, ROWS, TRAY, Spot, Spread
from boardgames.games.wiz_duels.view.layout import Geometry
from boardgames.games.wiz_duels.view.tokens import Pieces, die_style
from boardgames.ui.audio import sounds
from boardgames.ui.dice.view import DiceView
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import RIGHT, Input, Pixel, Press
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.match.session import Session


class DuelHandling(MatchScene[Duel, Spot]):
    geometry: Geometry

    def __init__(self, session: Session[Duel]) -> None:
        super().__init__(session)
        self.rules = cast(WizDuels, self.match.rules)
        self.level = self.rules.level
        self.dice = DiceView(self, die_style(self.level), self.level.dice_count, on_throw=self.play_chance)
        self.pieces = Pieces(self.dice)
        self.unplaced: Spread | None = None
        """The viewer's dice, from when they lock until Ready."""
        self._spaces = [Spot(row, column) for row in ROWS for column in range(self.level.columns)]
        self._had_selection = False

    @property
    def spread(self) -> Spread | None:
        """The dice that may be moved now."""
        return self.unplaced if self.my_turn and self.caught_up else None

    def ready(self) -> None:
        if (spread := self.spread) and not spread.loose():
            self.drag.cursor = None  # It rests on the last die placed, and the other person is about to look.
            self.play(place_move(*spread.placement()))

    @contextmanager
    def rearranging(self, spread: Spread, dropped: tuple[int, Pixel] | None = None) -> Iterator[None]:
        """Every die that is moved meanwhile glides to its new place."""
        spots = spread.spots
        lies = [self.pieces.lie_of(self.geometry.near, spread, die) for die in range(len(spots))]
        if dropped:
            lies[dropped[0]] = lies[dropped[0]]._replace(centre=Vector2(dropped[1]))
        yield
        self.refusal = ""
        self.drag.reset()
        for die, lie in enumerate(lies):
            if spread.spots[die] != spots[die]:
                self.pieces.glide(die, lie)

    # Spots.

    def spots(self) -> Iterable[Spot]:
        loose = [Spot("loose", die) for die in self.unplaced.loose()] if self.unplaced else []
        is_taking_back = self.drag.selected is not None and self.drag.selected.kind in ROWS
        return ([TRAY] if is_taking_back else loose) + self._spaces

    def rect_of(self, spot: Spot) -> Rect:
        match spot.kind:
            case "attack" | "defence":
                return self.geometry.space(self.geometry.near, spot.kind, spot.number)
            case "loose" if self.dice.dice:
                return self.dice.rect_of(spot.number)
        return self.geometry.far_side if spot == FAR_SIDE else self.geometry.tray

    def spot_at(self, pos: Pixel) -> Spot | None:
        loose = self.unplaced.loose() if self.unplaced and not self.drag.dragging else []
        nearest = sorted(loose, key=lambda die: self.dice.centre(die).distance_to(pos))
        spots = [*(Spot("loose", die) for die in nearest), *self._spaces, TRAY, FAR_SIDE]
        return next((spot for spot in spots if self.rect_of(spot).inflate(4, 4).collidepoint(pos)), None)

    def can_lift(self, spot: Spot) -> bool:
        return self.spread is not None and spot in self.spread.spots

    def targets(self, source: Spot) -> Collection[Spot]:
        if not (spread := self.spread) or (die := spread.die_at(source)) is None:
            return ()
        spaces = [space for space in self._spaces if space.kind == spread.rows[die] and space != source]
        return spaces if source.kind == "loose" else [*spaces, TRAY]

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        if (spread := self.spread) and (die := spread.die_at(source)) is not None:
            with self.rearranging(spread, (die, released_at) if released_at else None):
                spread.move(die, target)
            self.sound(sounds.PLACE)

    def refuse(self, source: Spot, target: Spot) -> None:
        if target == FAR_SIDE:
            self.say_why("those spaces are the other wizard's; yours are below the divider")
        elif target.kind == "attack":
            self.say_why("a blue die defends; put it on a round blue space")
        elif target.kind == "defence":
            self.say_why("a red die attacks; put it on a square red space")

    def tap(self, spot: Spot) -> None:
        """A click on an empty space fetches a die for it."""
        row = next((row for row in ROWS if row == spot.kind), None)
        if row and self.dice.is_offered:
            self.say_why("roll the dice first")
        elif row and self.spread and not self._had_selection:
            if loose := self.spread.loose(row):
                self.drop(Spot("loose", loose[0]), spot, None)
            else:
                self.say_why(f"there is no {'red' if row == 'attack' else 'blue'} die in the tray")

    def take_back(self) -> None:
        if spread := self.spread:
            with self.rearranging(spread):
                spread.take_back()

    def spots_of(self, state: Duel, move: Move) -> Sequence[Spot]:
        return next(iter(self.arrows_of(state, move)), ())

    def arrows_of(self, state: Duel, move: Move) -> Sequence[Sequence[Spot]]:
        if not (spread := self.unplaced) or self.rules.verb(move) != "place":
            return []
        return [(spread.spots[die], space) for die, space in spread.moves_to(placement_of(move)).items()]

    # Undo works on the arrangement alone: a roll and a placement are both final.

    @property
    def can_undo(self) -> bool:
        return bool(self.spread and self.spread.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.spread and self.spread.later)

    def undo(self) -> None:
        if (spread := self.spread) and spread.earlier:
            with self.rearranging(spread):
                spread.undo()
            self.sound(sounds.UNDO)

    def redo(self) -> None:
        if (spread := self.spread) and spread.later:
            with self.rearranging(spread):
                spread.redo()
            self.sound(sounds.REDO)

    # Drawing.

    def space_in_focus(self) -> Spot | None:
        spot = self.drag.cursor if self.drag.selected is None else self.drag.over
        return spot if self.spread and spot and spot.kind in ROWS else None

    def draw_marks(self, canvas: Canvas, column_in_play: int | None) -> None:
        """Lights one column, and everywhere that the die in hand may go."""
        focus, over, radius = self.space_in_focus(), self.drag.over, round(12 * self.geometry.unit)
        if (column := focus.number if focus else column_in_play) is not None:
            canvas.box(self.geometry.lane(column), theme.WHITE, radius, border=BRASS, alpha=0.1)
        if self.drag.selected:
            for target in self.targets(self.drag.selected):
                rect, is_over = self.rect_of(target), target == over
                rounding = rect.w if target.kind == "defence" else radius
                alpha = 0.28 if is_over else 0.12
                border = theme.WHITE if is_over else BRASS
                canvas.box(
                    rect,
                    None if target == TRAY else theme.WHITE,
                    rounding,
                    border=border,
                    width=canvas.px(3),
                    alpha=alpha,
                )

    def draw_dice(self, canvas: Canvas, seat: Seat, spread: Spread, alpha: float) -> None:
        for die, spot in enumerate(spread.spots):
            if spread is not self.unplaced or spot not in (self.drag.selected, self.drag.airborne):
                self.pieces.draw(canvas, seat, spread, die, alpha=alpha)
            elif self.drag.dragging:
                self.pieces.draw(canvas, seat, spread, die, alpha=0.25)

    def draw_hand(self, canvas: Canvas) -> None:
        spread, near, spot = self.unplaced, self.geometry.near, self.drag.airborne or self.drag.selected
        if spread and spot and (die := spread.die_at(spot)) is not None:
            pose = self.drag.pose(spot, self.pieces.lie_of(near, spread, die).centre)
            self.pieces.draw(canvas, near, spread, die, pose)

    # Input and time.

    def handle(self, event: Input) -> None:
        self._had_selection = self.drag.selected is not None
        if isinstance(event, Press) and event.button == RIGHT and not self._had_selection:
            spot = self.spot_at(event.pos)
            if spot and spot.kind in ROWS:
                self.drop(spot, TRAY, None)
        elif not self.dice.handle(event):
            super().handle(event)

    @property
    def busy(self) -> bool:
        return super().busy or self.pieces.busy

    def update(self, seconds: float) -> None:
        settings = self.app.store.settings
        self.dice.update(seconds)
        self.pieces.update(1 if settings.reduced_motion else seconds * settings.animation_speed / 100)
        super().update(seconds)
