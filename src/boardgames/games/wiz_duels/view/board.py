"""Wiz-Duels in the window."""

from collections.abc import Sequence

from pygame import Rect

from boardgames.engine.rules import CHANCE, Seat, Step, opponent
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.notation import placement_of
from boardgames.games.wiz_duels.state import SEATS, Duel, Exchange, Placed, Revealed, Rolled, SuddenDeath
from boardgames.games.wiz_duels.view import board_art, narration, sounds
from boardgames.games.wiz_duels.view.animation import Animation
from boardgames.games.wiz_duels.view.controller import DuelHandling
from boardgames.games.wiz_duels.view.curtain import draw_curtain
from boardgames.games.wiz_duels.view.dice_arrangement import Spread
from boardgames.games.wiz_duels.view.history_strip import Strip, strip_width
from boardgames.games.wiz_duels.view.layout import Geometry
from boardgames.games.wiz_duels.view.panel_card import draw_tally
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, inset
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.input import Input, Key
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action


class DuelScene(DuelHandling):
    card_height = 184

    def __init__(self, session: Session[Duel]) -> None:
        super().__init__(session)
        self.animation = Animation(self)
        self.on_table: dict[Seat, Spread] = {}
        self._strip = Strip()
        self._spreads: dict[tuple[int, Seat, Sequence[int]], Spread] = {}
        """By round, seat and roll, so that each die stays on the very space where it was put."""
        self._admitted: tuple[int, Seat] | None = None
        """The round and seat for which the curtain was last opened."""

    # Two people at one screen.

    @property
    def is_shared(self) -> bool:
        return len(self.match.human_seats) == 2 and not self.session.watching

    @property
    def is_curtained(self) -> bool:
        return self.is_shared and self.viewer == CHANCE and self.caught_up

    def choose_viewer(self) -> Seat:
        """Behind the curtain the viewer is an onlooker, so that no part of the screen holds a secret."""
        state = self.view
        if not self.is_shared:
            return self.match.human_seats[0] if len(self.match.human_seats) == 1 else CHANCE
        if state.outcome:
            return self.viewer or 1
        return state.seat if self._admitted == (len(state.history), state.seat) else CHANCE

    def open_curtain(self) -> None:
        self._admitted = (len(self.view.history), self.view.seat)
        self.sound(sounds.CURTAIN)
        self.catch_up()

    # The panel.

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: self.seat_name(seat) for seat in SEATS}

    def waits_for_chance(self) -> bool:
        return self.match.is_human(self.view.seat)

    def actions(self) -> Sequence[Action]:
        if self.dice.is_offered:
            return [Action("Roll", self.dice.toss, "dice", primary=True, shortcut="space")]
        spread = self.spread
        has_placed = spread is not None and len(spread.loose()) < len(spread.faces)
        is_done = spread is not None and not spread.loose()
        return [
            Action("Take back", self.take_back, "undo", enabled=has_placed, shortcut="t", tip="Put every die back"),
            Action("Ready", self.ready, "check", enabled=is_done, primary=True, shortcut="e"),
        ]

    def shortcuts(self) -> dict[str, str]:
        return {
            "Space": "Roll the dice.",
            "E": "Ready.",
            "T": "Take back every die.",
            "Right click": "Take back one die.",
        }

    def handle(self, event: Input) -> None:
        confirms = isinstance(event, Key) and event.name in ("return", "space") and not event.ctrl
        if confirms and self.is_curtained:
            self.open_curtain()
        elif confirms and self.dice.is_offered:
            self.dice.toss()
        else:
            super().handle(event)

    def prompt(self) -> str:
        if self.is_curtained:
            return f"Hand over to {self.seat_name(self.shown.seat)}."
        if self.dice.is_offered:
            return "Click the dice to roll, or grab them and flick."
        if self.spread:
            return narration.placing_prompt(self.spread, self.spread.die_at(self.drag.selected))
        return "Click to skip ahead." if len(self.on_table) == 2 else ""

    def turn_banner(self) -> tuple[str, str, Colour]:
        seat = self.shown.seat
        if self.shown.outcome:
            return super().turn_banner()
        if len(self.on_table) == 2:
            return "The reveal", "wand", self.accent
        return self.banner_of(seat)

    def round_label(self) -> str:
        if self.shown.extra_round:
            return f"Sudden death {self.shown.extra_round} of {self.level.sudden_death}"
        return super().round_label()

    def seat_colour(self, seat: Seat) -> Colour:
        return board_art.SEAT_COLOURS[seat]

    def narrate(self, event: Event, seat: Seat) -> str | None:
        return narration.narrate(self.rules, event, self.names)

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        rival, space = opponent(self.geometry.near), self.space_in_focus()
        name, theirs = self.seat_name(rival), tuple(past.placements[rival - 1] for past in self.shown.history)
        advice = "" if self.shown.outcome else narration.stacking_note(self.rules, self.unplaced)
        note = narration.space_note(self.rules, space, name) if space else advice
        title = f"Where {name} has played" + (f", in {counted(len(theirs), 'round')}" if theirs else "")
        lit = space.number if space else None
        canvas.stamp(rect, draw_tally, title, theirs, self.geometry.columns_across(), lit, note)

    def last_turn(self) -> range:
        """The latest reveal, whichever seat is looking."""
        end = 4 * len(self.view.history)
        return range(max(0, end - 1), end)

    # The picture.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        near = self.geometry.near if hasattr(self, "geometry") else 1
        self._strip.rect = cut_left(area, canvas.px(strip_width(self.level.columns)), canvas.px(10))
        self.geometry = self.pieces.geometry = self.animation.geometry = Geometry(self.level, area)
        self.geometry.near = near
        self.dice.arrange(inset(self.geometry.tray, canvas.px(4)), self.geometry.side * 0.53)
        self.pieces.stop()

    def show(self, state: Duel) -> None:
        near = self.geometry.near = self.viewer or (state.seat if self.is_shared else 1)
        roll, placement = state.hands[near - 1]
        self.animation.reset(state.health, is_revealed=state.outcome is not None)
        self.pieces.stop()
        self.on_table, self.unplaced = {}, None
        if state.outcome:
            self._lay_out(len(state.history) - 1, state.history[-1])
            self.animation.show_results(state.history[-1])
        elif roll:
            spread = self.on_table[near] = self._spread_of(len(state.history), near, roll)
            if placement:
                spread.make(placement)
            else:
                self.unplaced = spread
        if self.unplaced:
            self.dice.rest(self.unplaced.faces)
        elif self._is_to_roll(state):
            self.dice.offer()
        else:
            self.dice.clear()

    def _is_to_roll(self, state: Duel) -> bool:
        is_live = self.shows_latest and not self.session.watching
        return is_live and self.rules.to_move(state) == CHANCE and state.seat == self.viewer

    def _spread_of(self, played: int, seat: Seat, roll: Sequence[int]) -> Spread:
        return self._spreads.setdefault((played, seat, roll), Spread(self.level, roll))

    def _lay_out(self, played: int, exchange: Exchange) -> None:
        for seat in SEATS:
            self.on_table[seat] = self._spread_of(played, seat, exchange.rolls[seat - 1])
            self.on_table[seat].make(exchange.placements[seat - 1])

    def animate(self, step: Step[Duel]) -> Script:
        for event in step.events:
            match event:
                case Rolled(seat, None):
                    self.sound(sounds.MUFFLED_ROLL)
                    yield self.animation.gesture(seat, 0.45)
                case Rolled(_, faces) if faces:
                    yield from self.dice.roll(faces)
                case Placed(_):
                    yield from self._seal(step)
                case Revealed(exchange):
                    yield from self._reveal(step, exchange)
                case SuddenDeath(left):
                    self.sound(sounds.SUDDEN_DEATH)
                    yield from self.animation.announce("Sudden death", f"{counted(left, 'round')} left", 1)

    def _seal(self, step: Step[Duel]) -> Script:
        spread, self.unplaced = self.unplaced, None
        if spread and spread.loose():  # In a replay, nobody has dragged them there.
            with self.rearranging(spread):
                spread.make(placement_of(step.move))
            yield wait(theme.SLIDE)
        self.sound(sounds.SEAL)
        yield self.animation.gesture(step.seat, 0.2)

    def _reveal(self, step: Step[Duel], exchange: Exchange) -> Script:
        if self.is_shared:
            yield from self.animation.announce("Both may look", "The divider is about to lift", 1.3)
        self._lay_out(len(step.before.history), exchange)
        yield from self.animation.reveal(exchange)
        if not step.after.outcome:
            yield from self.animation.clear_table()

    def paint_board(self, canvas: Canvas) -> None:
        canvas.panel(self._strip.rect)
        board_art.paint_table(canvas, self.geometry)

    def draw_board(self, canvas: Canvas) -> None:
        geometry, animation = self.geometry, self.animation
        self._strip.draw(canvas, self.shown.history, geometry.near, geometry.columns_across())
        animation.draw_wizards(canvas, self.names)
        self.draw_marks(canvas, animation.column)
        if far_side := self.on_table.get(far := opponent(geometry.near)):
            self.draw_dice(canvas, far, far_side, min(animation.dice_alpha, animation.raised * 2))
        board_art.draw_divider(canvas, geometry, animation.raised, self._far_notice())
        board_art.draw_plates(canvas, geometry)
        if near_side := self.on_table.get(geometry.near):
            self.draw_dice(canvas, geometry.near, near_side, animation.dice_alpha)
        else:
            self.dice.draw(canvas)
        animation.draw_magic(canvas)
        draw_curtain(
            canvas, geometry.rows, self.shown.seat if self.is_curtained else None, self.names, self.open_curtain
        )

    def _far_notice(self) -> str:
        rival = opponent(self.geometry.near)
        if self.animation.banner_alpha or len(self.on_table) == 2:
            return ""
        if self.shown.seat == rival:
            return f"{self.seat_name(rival)} is choosing"
        return f"{self.seat_name(rival)} " + ("has placed in secret" if rival == 1 else "places next, in secret")
