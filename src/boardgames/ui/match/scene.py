"""The scene that every game's own is built on: input and the panel. Its `Director` runs the turns."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Final

from pygame import Rect

from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.rules import CHANCE, Move, Seat
from boardgames.engine.teacher import teacher_of
from boardgames.engine.turns import S
from boardgames.engine.tutorial import Tutorial
from boardgames.engine.wording import capitalised
from boardgames.ui.audio import sounds
from boardgames.ui.drag import Drag, DragTarget, Spot
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.input import LEFT, Input, Key, Pixel, Press
from boardgames.ui.match.director import Director
from boardgames.ui.match.game_director import GameDirector
from boardgames.ui.match.hint import Hint
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.pointers import POINTING
from boardgames.ui.match.replay_director import ReplayDirector
from boardgames.ui.match.session import Session
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.toolbar import tools_of
from boardgames.ui.match.tutorial_director import TutorialDirector
from boardgames.ui.widgets.buttons import Action, button_row

_REFUSAL_SECONDS: Final = 3.5


class MatchScene(Stage[S], DragTarget[Spot]):
    """Subclasses supply the abstract methods here, in `Stage` and in `Table`."""

    arrows_move_focus = False
    card_height = 220
    """Units of the panel for `draw_card`. The log has what is left of about 420."""
    action_rows = 1

    def __init__(self, session: Session[S]) -> None:
        super().__init__(session)
        self.drag: Drag[Spot] = Drag(self)
        self.refusal = ""
        self._refusal_left = 0.0
        self.teacher = teacher_of(self.match.game, self.match.rules)
        self.director = self._first_director()
        self.hint = Hint(self)

    def _first_director(self) -> Director[S]:
        if self.session.watching:
            return ReplayDirector(self)
        if self.match.level.tutorial and self.match.is_human(1):
            with suppress(BadContent):  # It was written for another number of players.
                if not (tutorial := Tutorial(self.match)).is_over:
                    return TutorialDirector(self, tutorial)
        return GameDirector(self)

    def hand_over(self, director: Director[S]) -> None:
        self.director = director
        self.layout(self.app.canvas)
        self.app.repaint()

    # What each game supplies.

    @abstractmethod
    def arrange(self, canvas: Canvas, area: Rect) -> None:
        """Lays the board out in `area`. Called before the first `show`, and after every resize."""

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None:
        """What never moves."""

    @abstractmethod
    def draw_board(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        """The game's own part of the panel."""

    def draw_hand(self, canvas: Canvas) -> None:
        """What floats above the panel too, such as `drag.airborne`."""

    @abstractmethod
    def prompt(self) -> str:
        """One sentence on what the person at the screen should do next."""

    @abstractmethod
    def spots_of(self, state: S, move: Move) -> Sequence[Spot]:
        """Where a move starts, passes and ends, for the arrows of hints and tutorials. Empty if it is a button."""

    def arrows_of(self, state: S, move: Move) -> Sequence[Sequence[Spot]]:
        """The spots of each drag that a move still needs. Asked every frame. With none, `main_action` makes it."""
        return [spots] if (spots := self.spots_of(state, move)) else []

    def actions(self) -> Sequence[Action]:
        return ()

    def automatic_move(self) -> Move | None:
        """A move to play for the person whose turn it is, because there is nothing to decide."""
        return None

    def waits_for_chance(self) -> bool:
        """Whether chance's move is left to the scene, as when a person is to throw the dice."""
        return False

    def turn_banner(self) -> tuple[str, str, Colour]:
        """Words, an icon and a colour."""
        seat = self.match.rules.to_move(self.shown)
        if seat is None:
            return "Game over", "flag", self.accent
        if seat == CHANCE:
            return self.match.game.title, "dice", self.accent
        return self.banner_of(seat)

    def round_label(self) -> str:
        return f"Round {self.match.rules.round(self.shown)}"

    def shortcuts(self) -> dict[str, str]:
        """The game's own keys and what they do, for the rules page."""
        return {a.shortcut.title(): f"{a.tip or a.label}." for a in self.actions() if a.shortcut}

    def game_over(self) -> None:
        self.app.navigator.game_over(self)

    # What each game may use.

    @property
    def my_turn(self) -> bool:
        """A person may move now. Their own last moves may still be in motion; any input finishes those first."""
        seat = self.match.to_move
        if self.session.watching or seat != self.viewer or not self.match.is_human(seat):
            return False
        return all(step.seat == seat for step in self.match.steps[self.shown_steps :])

    def play(self, *moves: Move) -> bool:
        """Commits and saves moves, and queues their animation. Says whether all were legal."""
        self.refusal = ""
        self.drag.reset()
        try:
            self.director.play(moves)
        except MoveError as error:
            self.say_why(str(error))
            return False
        return True

    def play_chance(self) -> None:
        try:
            self.present([self.director.play_chance()])
        except MoveError as error:
            self.say_why(str(error))

    def banner_of(self, seat: Seat) -> tuple[str, str, Colour]:
        """The `turn_banner` that says it is this seat's turn."""
        is_you = self.match.human_seats == [seat] and not self.session.watching
        words = "Your turn" if is_you else f"{self.seat_name(seat)}'s turn"
        return words, "person" if self.match.is_human(seat) else "robot", self.seat_colour(seat)

    def main_action(self) -> Action | None:
        return next((action for action in self.actions() if action.primary), None)

    def say_why(self, reason: str) -> None:
        self.refusal = capitalised(reason).rstrip(".") + "."
        self._refusal_left = _REFUSAL_SECONDS
        self.sound(sounds.REFUSE)

    def explain(self, move: Move) -> None:
        """Says why the rules refuse a move."""
        try:
            self.match.check(move)
        except MoveError as error:
            self.say_why(str(error))

    def lifted(self, source: Spot) -> None:
        self.refusal = ""
        self.sound(sounds.LIFT)

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo and self.director.is_free_play

    @property
    def can_redo(self) -> bool:
        return self.match.can_redo

    @property
    def can_hint(self) -> bool:
        return self.my_turn and self.director.is_free_play

    def undo(self) -> None:
        if self.can_undo:
            self.session.undo()
            self.start_afresh()
            # A move that the scene played by itself would only be played again.
            while self.match.can_undo and self.automatic_move():
                self.session.undo()
                self.start_afresh()
            self.sound(sounds.UNDO)

    def redo(self) -> None:
        if self.can_redo:
            self.session.redo()
            self.start_afresh()
            while self.match.can_redo and self.my_turn and self.automatic_move():
                self.session.redo()
                self.start_afresh()
            self.sound(sounds.REDO)

    def start_afresh(self) -> None:
        self.refusal = ""
        self.drag.reset()
        self.effects.clear()
        self.catch_up()

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        is_first = not hasattr(self, "panel")
        self.panel: Panel = Panel(canvas, self.card_height, self.action_rows)
        self.director.arrange(canvas, self.panel.board_area)
        self.arrange(canvas, self.panel.board_area.copy())
        if is_first:
            self.catch_up()

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        self.paint_board(canvas)
        self.panel.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        if self.drag.by_keyboard and self.drag.cursor is not None and self.drag.cursor in self.spots():
            draw_mark(canvas, self.rect_of(self.drag.cursor), "corners", theme.WHITE)
        panel = self.panel
        panel.draw_heading(canvas, self.match.level.name, self.round_label())
        panel.draw_turn(canvas, *self.turn_banner())
        if self.refusal:
            panel.draw_prompt(canvas, self.refusal, "warning", theme.BAD)
        elif words := self.hint.words():
            panel.draw_prompt(canvas, words, "hint", POINTING)
        else:
            panel.draw_prompt(canvas, self.director.advice())
        panel.draw_actions(canvas, self.director.actions())
        self.draw_card(canvas, panel.card.copy())
        panel.draw_log(canvas, self.hint.lines() or self.log())
        button_row(canvas, panel.toolbar, tools_of(self))
        self.hint.draw(canvas)
        self.director.draw(canvas)
        self.draw_hand(canvas)

    # Input.

    def receive(self, event: Input) -> None:
        if self.director.handle(event):
            return
        if not self.caught_up and self._is_eager(event):
            goes_through = self.my_turn and not self.shows_latest
            self.catch_up()
            if not goes_through:
                return  # It was a request to skip, aimed at a picture that has now gone.
        super().receive(event)

    def meaning_at(self, pos: Pixel) -> Hashable:
        """The same button or square is another thing in another turn or phase. Undo and its like are not."""
        control, match = super().meaning_at(pos), self.match
        if self._is_on_a_bar(pos):
            return control
        turn = (match.to_move, self.my_turn, match.rules.round(match.state), match.state.phase)
        return turn, self.spot_at(pos) if control is None else control

    def _is_on_a_bar(self, pos: Pixel) -> bool:
        return any(bar.collidepoint(pos) for bar in (self.panel.toolbar, self.director.strip))

    def _is_eager(self, event: Input) -> bool:
        """Whether an input should first finish any animation."""
        match event:
            case Press(pos, button):
                return button == LEFT and not self._is_on_a_bar(pos)
            case Key(name, ctrl=False):
                return name in ("return", "space") or any(name == action.shortcut for action in self.actions())
        return False

    def handle(self, event: Input) -> None:
        if self.drag.handle(event):
            return
        match event:
            case Key("z", ctrl=True, shift=False):
                self.undo()
            case Key("y" | "z", ctrl=True):
                self.redo()
            case Key(name, ctrl=False):
                for action in (*self.director.actions(), *tools_of(self)):
                    if action.shortcut == name and action.enabled:
                        self.sound(sounds.CLICK)
                        action.run()
                        return

    # Time.

    @property
    def busy(self) -> bool:
        return super().busy or self.drag.busy

    def update(self, seconds: float) -> None:
        self.drag.update(seconds)
        if self.refusal:
            self._refusal_left -= seconds
            if self._refusal_left <= 0:
                self.refusal = ""
                self.app.redraw()
        if self.caught_up and not self.session.watching and self.choose_viewer() != self.viewer:
            self.catch_up()
        self.director.update(seconds)
        self.hint.update()

    def leave(self) -> None:
        self.session.stop_thinking()
        self.hint.stop_thinking()
