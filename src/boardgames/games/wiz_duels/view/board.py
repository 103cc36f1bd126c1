"""The table, its dice and its wizards, beside the strip of earlier rounds."""

from pygame import Rect

from boardgames.engine.rules import CHANCE, Seat, Step, opponent
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.notation import placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import Duel, Exchange, Placed, Revealed, Rolled, SuddenDeath
from boardgames.games.wiz_duels.view import board_art, sounds
from boardgames.games.wiz_duels.view.animation import Animation
from boardgames.games.wiz_duels.view.controller import DuelController
from boardgames.games.wiz_duels.view.dice_arrangement import TRAY
from boardgames.games.wiz_duels.view.history_strip import HistoryStrip, strip_width
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, inset
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.stage import Drop, Stage


class DuelBoard(BoardView[Duel, WizDuels]):
    def __init__(self, stage: Stage[Duel, WizDuels], controller: DuelController) -> None:
        super().__init__(stage)
        self.animation, self._strip = Animation(stage), HistoryStrip()
        self._controller, self._dice, self._curtain = controller, controller.dice, controller.curtain

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._strip.rect = cut_left(area, canvas.px(strip_width(self.rules.level.columns)), canvas.px(10))
        layout = TableLayout(self.rules.level, area, self._near_seat(self.stage.shown))
        self.layout = self.animation.layout = self._controller.layout = self._dice.layout = layout
        self._dice.tray.arrange(inset(layout.tray, canvas.px(4)), layout.side * 0.53)
        self._dice.stop()

    def _near_seat(self, view: Duel) -> Seat:
        return self.client.seat or (view.seat if self._curtain.is_needed else 1)

    def show(self, view: Duel) -> None:
        dice, near = self._dice, self._near_seat(view)
        roll, placement = view.hands[near - 1]
        self.animation.reset(view.health, is_revealed=view.outcome is not None)
        self.layout.near, dice.on_table, dice.unplaced = near, {}, None
        dice.stop()
        if view.outcome:
            dice.lay_both(len(view.history) - 1, view.history[-1])
            self.animation.show_results(view.history[-1])
        elif roll and placement:
            dice.lay(len(view.history), near, roll).make(placement)
        elif roll:
            dice.unplaced = dice.lay(len(view.history), near, roll)
        is_live = self.stage.shows_latest and not self.client.is_replay
        if dice.unplaced:
            dice.tray.rest(dice.unplaced.faces)
        elif is_live and self.rules.to_move(view) == CHANCE and view.seat == self.client.seat:
            dice.tray.offer()
        else:
            dice.tray.clear()

    # Motion.

    def animate(self, step: Step[Duel], drop: Drop | None) -> Script:
        for event in step.events:
            match event:
                case Rolled(seat, None):
                    self.stage.sound(sounds.MUFFLED_ROLL)
                    yield self.animation.gesture(seat, 0.45)
                case Rolled(_, faces) if faces:
                    yield from self._dice.tray.roll(faces)
                case Placed(_):
                    yield from self._seal(step)
                case Revealed(exchange):
                    yield from self._reveal(step, exchange)
                case SuddenDeath(left):
                    self.stage.sound(sounds.SUDDEN_DEATH)
                    yield from self.animation.announce("Sudden death", f"{counted(left, 'round')} left", 1)

    def _seal(self, step: Step[Duel]) -> Script:
        arrangement, self._dice.unplaced = self._dice.unplaced, None
        if arrangement and arrangement.loose():  # In a replay, nobody has dragged them there.
            with self._dice.gliding(arrangement):
                arrangement.make(placement_of(step.move))
            yield wait(theme.SLIDE)
        self.stage.sound(sounds.SEAL)
        yield self.animation.gesture(step.seat, 0.2)

    def _reveal(self, step: Step[Duel], exchange: Exchange) -> Script:
        if self._curtain.is_needed:
            yield from self.animation.announce("Both may look", "The divider is about to lift", 1.3)
        self._dice.lay_both(len(step.before.history), exchange)
        yield from self.animation.reveal(exchange)
        if not step.after.outcome:
            yield from self.animation.clear_table()

    def last_turn(self) -> range:
        """The latest reveal, whichever seat is looking."""
        steps = self.client.steps
        for index in reversed(range(len(steps))):
            if any(isinstance(event, Revealed) for event in steps[index].events):
                return range(index, index + 1)
        return range(0)

    @property
    def busy(self) -> bool:
        return self._dice.busy

    def update(self, seconds: float) -> None:
        settings = self.stage.settings
        self._dice.tray.update(seconds)
        self._dice.update(1 if settings.reduced_motion else seconds * settings.animation_speed / 100)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._strip.rect)
        board_art.paint_table(canvas, self.layout)

    def draw(self, canvas: Canvas) -> None:
        layout, animation = self.layout, self.animation
        self._strip.draw(canvas, self.stage.shown.history, layout.near, layout.columns_across())
        animation.draw_wizards(canvas, self.stage.seat_name)
        self._draw_markings(canvas)
        if self._dice.are_revealed:
            self._draw_dice(canvas, opponent(layout.near), min(animation.dice_alpha, animation.raised * 2))
        board_art.draw_divider(canvas, layout, animation.raised, self._far_notice())
        board_art.draw_plates(canvas, layout)
        if self._dice.on_table:
            self._draw_dice(canvas, layout.near, animation.dice_alpha)
        else:
            self._dice.tray.draw(canvas)
        animation.draw_magic(canvas)
        self._curtain.draw(canvas, layout.rows)

    def _draw_markings(self, canvas: Canvas) -> None:
        """Lights one column, and everywhere that the die in hand may go."""
        controller, drag, radius = self._controller, self._controller.drag, round(12 * self.layout.unit)
        if (column := focus.number if (focus := controller.space_in_focus) else self.animation.column) is not None:
            canvas.box(self.layout.lane(column), theme.WHITE, radius, border=board_art.BRASS, alpha=0.1)
        for target in controller.targets(drag.selected) if drag.selected else ():
            rect, fill = controller.rect_of(target), None if target == TRAY else theme.WHITE
            border, alpha = (theme.WHITE, 0.28) if target == drag.over else (board_art.BRASS, 0.12)
            rounding = rect.w if target.kind == "defence" else radius
            canvas.box(rect, fill, rounding, border=border, width=canvas.px(3), alpha=alpha)

    def _draw_dice(self, canvas: Canvas, seat: Seat, alpha: float) -> None:
        arrangement, drag = self._dice.on_table[seat], self._controller.drag
        for die, spot in enumerate(arrangement.spots):
            if arrangement is not self._dice.unplaced or spot not in (drag.selected, drag.airborne):
                self._dice.draw(canvas, seat, die, alpha=alpha)
            elif drag.dragging:
                self._dice.draw(canvas, seat, die, alpha=0.25)

    def draw_hand(self, canvas: Canvas) -> None:
        dice, near, drag = self._dice, self.layout.near, self._controller.drag
        if dice.unplaced and (spot := drag.airborne or drag.selected) and spot in dice.unplaced.spots:
            die = dice.unplaced.spots.index(spot)
            dice.draw(canvas, near, die, drag.pose(spot, dice.lie_of(near, die).centre))

    def _far_notice(self) -> str:
        rival = opponent(self.layout.near)
        if self.animation.banner_alpha or self._dice.are_revealed:
            return ""
        if self.stage.shown.seat == rival:
            return f"{self.stage.seat_name(rival)} is choosing"
        return f"{self.stage.seat_name(rival)} " + ("has placed in secret" if rival == 1 else "places next, in secret")
