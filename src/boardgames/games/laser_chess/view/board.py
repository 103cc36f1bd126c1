"""Laser Chess in the window."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.match import Step
from boardgames.engine.rules import Move, Seat
from boardgames.engine.turns import Event
from boardgames.games.laser_chess.bots.forecast import Forecast, forecast
from boardgames.games.laser_chess.campaign.debrief import debrief
from boardgames.games.laser_chess.level import GRID
from boardgames.games.laser_chess.notation import END, squares_of
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD
from boardgames.games.laser_chess.state import Attacked, Hit, Moved, Position
from boardgames.games.laser_chess.view.animation import Animation
from boardgames.games.laser_chess.view.board_art import FRAME, SIDE_COLOURS, paint_deck
from boardgames.games.laser_chess.view.controller import LaserHandling
from boardgames.games.laser_chess.view.panel_card import PORTRAITS_PER_ROW, draw_portraits, paint_piece_card
from boardgames.games.laser_chess.view.picture import BoardPicture
from boardgames.games.laser_chess.view.portraits import Portrait, machine_portraits, squad_portraits
from boardgames.games.laser_chess.view.tokens import PieceToken
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.session import Session
from boardgames.ui.widgets.buttons import Action


class LaserScene(LaserHandling):
    card_height = 196
    action_rows = 2

    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.animation = Animation(self)
        self._forecasts: dict[Move | None, Forecast] = {}

    # The panel.

    def actions(self) -> Sequence[Action]:
        cell, state, attacking = self.drag.selected, self.view, self.attacking
        can_move = cell is not None and bool(state.destinations(cell))
        can_attack = cell is not None and bool(state.targets(cell))
        set_mode = partial(setattr, self, "prefers_attack")
        return [
            Action("Move", partial(set_mode, False), "move", enabled=can_move, selected=not attacking, shortcut="m"),
            Action("Attack", partial(set_mode, True), "target", enabled=can_attack, selected=attacking, shortcut="a"),
            Action(
                "Danger",
                partial(self.turn_on, "danger", not self.is_on("danger")),
                "eye",
                enabled=self._is_predictable,
                selected=self.is_on("danger"),
                shortcut="d",
                tip="Show what the machine would do if your turn ended now",
            ),
            Action("End turn", partial(self.play, END), "check", enabled=self.my_turn, primary=True, shortcut="e"),
        ]

    def automatic_move(self) -> Move | None:
        return END if self.app.store.settings.end_turn_automatically and self.match.legal_moves() == [END] else None

    def prompt(self) -> str:
        cell, danger = self.drag.selected, self.danger()
        if danger and danger.machine_wins:
            return "Careful: if the turn ends like this, the machine wins."
        if cell is None:
            if self.match.legal_moves() == [END]:
                return "Every piece is done. End the turn."
            return "Drag a piece to move it, or onto an enemy in its sights to attack."
        if self.attacking:
            return "Choose a target in the crosshairs."
        return "Choose a lit square" + (", or a target to attack without moving." if self.view.targets(cell) else ".")

    def game_over(self) -> None:
        if not debrief(self):
            super().game_over()

    def seat_colour(self, seat: Seat) -> Colour:
        return SIDE_COLOURS[seat]

    def narrate(self, event: Event, seat: Seat) -> str | None:
        match event:
            case Moved(piece, start, end):
                return f"{piece.kind.title.capitalize()} moves from {GRID.names[start]} to {GRID.names[end]}."
            case Hit(attacker, victim, cell):
                who, whom = attacker.kind.title.capitalize(), f"the {victim.kind.title} on {GRID.names[cell]}"
                return f"{who} destroys {whom}." if event.destroys else f"{who} hits {whom} for {attacker.kind.power}."
        return None

    def spots_of(self, state: Position, move: Move) -> Sequence[Cell]:
        if move == END:
            return ()
        start, end = squares_of(move)
        return (start, end if end != start else state.targets(start)[0])

    # The picture.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        start, gap = self.rules.start(), canvas.px(6)
        above, below = (
            canvas.px(42 if army.bit_count() <= PORTRAITS_PER_ROW else 68) for army in (start.machine, start.squad)
        )
        area = centred((area.w, min(area.h, area.w + above + below + 2 * gap)), area.center)
        self._portrait_rows = {MACHINE: cut_top(area, above, gap), SQUAD: cut_bottom(area, below, gap)}
        self.board = self.animation.board = BoardLayout(GRID, area, FRAME)

    def show(self, state: Position) -> None:
        flipped = {token.piece.id for token in self.animation.tokens.values() if token.flip}
        self.animation.reset(
            {
                cell: PieceToken(
                    self.sprite(piece.kind.sprite), self.board.place(cell), flip=piece.id in flipped, piece=piece
                )
                for cell, piece in state.pieces.items()
            }
        )
        self.inspected = self.inspected if self.inspected in state.pieces else None
        self._forecasts.clear()

    def animate(self, step: Step[Position]) -> Script:
        animation, released_at = self.animation, self.released_at
        is_bot = not self.match.is_human(step.seat)
        army = step.before.squad if step.seat == SQUAD else step.before.machine
        animation.pace = max(0.55, min(1, 8 / army.bit_count())) if is_bot else 1
        for event in step.events:
            if isinstance(event, Moved):
                yield from animation.settle(event, released_at) if released_at else animation.travel(event)
            elif isinstance(event, Attacked):
                yield from animation.attack(event, [hit for hit in step.events if isinstance(hit, Hit)])
        if is_bot or self.session.watching:
            yield wait(0.14 * animation.pace**2)

    def paint_board(self, canvas: Canvas) -> None:
        paint_deck(canvas, self.board)
        self.board.draw_coordinates(canvas, round(self.board.side * FRAME))

    def draw_board(self, canvas: Canvas) -> None:
        self._picture().draw(canvas)
        for seat, row in self._portrait_rows.items():
            draw_portraits(canvas, row, self.portraits(seat), self._in_focus(), self.choose_portrait)

    def draw_hand(self, canvas: Canvas) -> None:
        if self.drag.airborne in self.animation.tokens:
            self._picture().draw_held(canvas, self.drag.airborne)

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        cell = self.drag.cursor if self.drag.cursor in self.shown.pieces else self._in_focus()
        everyone = self.portraits(SQUAD) + self.portraits(MACHINE)
        canvas.stamp(rect, paint_piece_card, next((portrait for portrait in everyone if portrait.cell == cell), None))

    def _picture(self) -> BoardPicture:
        move = self._previewed_move()
        return BoardPicture(
            self.animation,
            self.drag,
            self.shown,
            focus=self._in_focus() if self.caught_up else None,
            attacking=self.attacking,
            preview=self.rules.apply(self.shown, move) if move else None,
            danger=self.danger(),
        )

    def _in_focus(self) -> Cell | None:
        candidates = (self.drag.selected, self.drag.cursor, self.inspected)
        return next((cell for cell in candidates if cell in self.shown.pieces), None)

    def portraits(self, seat: Seat) -> list[Portrait]:
        if seat == SQUAD:
            return squad_portraits(self.shown, self.sprite)
        return machine_portraits(self.shown, self.match.steps[: self.shown_steps], self.sprite)

    def _previewed_move(self) -> Move | None:
        source, target = self.drag.selected, self.drag.over
        if source is None or target is None or not self.caught_up:
            return None
        return self.move_between(source, target)

    @property
    def _is_predictable(self) -> bool:
        return self.match.players[MACHINE - 1] == self.rules.level.machine

    def danger(self) -> Forecast | None:
        """The machine's reply to the position as it stands, or as the move under the pointer would leave it."""
        if not (self.is_on("danger") and self._is_predictable and self.my_turn and self.caught_up):
            return None
        move = self._previewed_move()
        if move not in self._forecasts:
            state = self.rules.apply(self.shown, move)[0] if move else self.shown
            self._forecasts[move] = forecast(self.rules, state)
        return self._forecasts[move]
