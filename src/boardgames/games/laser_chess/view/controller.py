"""From drags, clicks and keys to moves."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move
from boardgames.games.laser_chess.notation import END
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position
from boardgames.games.laser_chess.view.danger import Danger
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.drawing.cache import latest
from boardgames.ui.input import Pixel
from boardgames.ui.match.parts import Alarm, Controller
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


class LaserController(Controller[Position, LaserChess, Cell]):
    layout: BoardLayout

    def __init__(self, stage: Stage[Position, LaserChess]) -> None:
        super().__init__(stage)
        self.danger = Danger(stage)
        self.prefers_attack = False
        self.inspected: Cell | None = None

    @property
    def deploying(self) -> bool:
        return self.view.phase is Phase.DEPLOY

    @property
    def attacking(self) -> bool:
        """Whether the selected piece shows its lines of fire rather than its moves."""
        cell = self.drag.selected
        if cell is None or self.deploying or not (targets := _targets(self.view, cell, True)):
            return False
        return _targets(self.view, cell, False) == targets or (self.prefers_attack and not self.drag.dragging)

    @property
    def in_focus(self) -> Cell | None:
        candidates = (self.drag.selected, self.drag.cursor, self.inspected)
        return next((cell for cell in candidates if cell in self.stage.shown.pieces), None)

    @property
    def previewed_move(self) -> Move | None:
        source, target = self.drag.selected, self.drag.over
        return None if source is None or target is None or not self.stage.caught_up else self._move(source, target)

    # The board.

    def spots(self) -> Iterable[Cell]:
        return self.rules.grid.cells

    def rect_of(self, spot: Cell) -> Rect:
        return self.layout.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Cell | None:
        return None if self.stage.viewport.hides(pos) else self.layout.cell_at(pos)

    def can_lift(self, spot: Cell) -> bool:
        state = self.view
        is_own = self.stage.my_turn and spot in state.pieces and state.pieces[spot].kind.seat == self.client.seat
        return is_own and bool(
            state.places(spot) if self.deploying else state.destinations(spot) or state.targets(spot)
        )

    def targets(self, source: Cell) -> Collection[Cell]:
        return _targets(self.view, source, self.attacking)

    def lifted(self, source: Cell) -> None:
        super().lifted(source)
        self.prefers_attack, self.inspected = False, None

    def click_again(self, source: Cell) -> bool:
        can_do_both = not self.deploying and bool(self.view.destinations(source) and self.view.targets(source))
        self.prefers_attack = can_do_both and not self.prefers_attack
        self.stage.sound(sounds.CLICK)
        return can_do_both

    def drop(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        def keep_for_a_shot() -> None:
            if self.can_lift(target) and not self.deploying:
                self.drag.select(target)

        self.play(self._move(source, target), drop=Drop(source, target, released_at), then=keep_for_a_shot)

    def refuse(self, source: Cell, target: Cell) -> None:
        if self.deploying:
            self.explain(self.rules.notation.steps[source][target])
        elif target in self.view.destinations(source):
            self.stage.say_why("it is set to attack; choose Move, or drag it")
        else:
            notation, there = self.rules.notation, self.view.pieces.get(target)
            self.explain(
                (notation.shots if there and there.seat != self.client.seat else notation.steps)[source][target]
            )

    def tap(self, spot: Cell) -> None:
        self.inspected = spot if spot in self.view.pieces and spot != self.inspected else None

    def choose_portrait(self, cell: Cell) -> None:
        self.drag.cancel()
        self.stage.viewport.keep_in_sight(self.rect_of(cell))
        if self.can_lift(cell):
            self.drag.select(cell)
        else:
            self.inspected = cell

    def _move(self, source: Cell, target: Cell) -> Move:
        kind, notation = self.view.pieces[source].kind, self.rules.notation
        is_attack = target in self.view.pieces and not self.deploying
        return notation.attack(kind, source, target) if is_attack else notation.steps[source][target]

    def arrows_of(self, view: Position, move: Move) -> Sequence[Sequence[Cell]]:
        if move == END:
            return ()
        start, end = self.rules.notation.squares_of(move)
        return [(start, end if end != start else view.targets(start)[0])]

    # The panel.

    def actions(self) -> Sequence[Action]:
        if self.deploying:
            start = partial(self.play, END)
            return [
                self.danger.switch(),
                Action(
                    "Start battle",
                    start,
                    "check",
                    enabled=self.stage.my_turn,
                    primary=True,
                    shortcut="e",
                    key="end-turn",
                ),
            ]
        cell, state, attacking = self.drag.selected, self.view, self.attacking
        can_move = cell is not None and bool(state.destinations(cell))
        can_attack = cell is not None and bool(state.targets(cell))
        move, attack = (partial(setattr, self, "prefers_attack", wanted) for wanted in (False, True))
        end, my_turn = self._end_turn, self.stage.my_turn
        return [
            Action("Move", move, "move", enabled=can_move, selected=not attacking, shortcut="m", key="move"),
            Action("Attack", attack, "target", enabled=can_attack, selected=attacking, shortcut="a", key="attack"),
            self.danger.switch(),
            Action(
                "End turn",
                end,
                "check",
                enabled=my_turn,
                primary=True,
                quiet=bool(self.alarm()),
                shortcut="e",
                key="end-turn",
            ),
        ]

    def _end_turn(self) -> None:
        end = partial(self.play, END)
        if (loss := self.danger.loss()) is None or self.client.status.lesson is not None:
            end()
            return
        message = f"If you end the turn now, the machine wins, and the game ends like this: {loss.reason}"
        self.stage.open(
            Dialog("End the turn and lose?", message, Action("End turn anyway", end), dismiss="Keep playing")
        )

    def automatic_move(self) -> Move | None:
        is_done = self.stage.settings.end_turn_automatically and self.client.legal_moves() == [END]
        return END if is_done and not self.danger.loss() else None

    def alarm(self) -> Alarm | None:
        move = self.previewed_move
        if not (reply := self.danger.reply(move)) or not reply.is_fatal:
            return None
        if reply.before.outcome:
            return Alarm("This move loses", "Play it, and the machine wins at once.")
        if self.client.legal_moves() == [END]:
            advice = "Undo, and try another way." if self.can_undo else "No piece can stop it."
        else:
            advice = "Stop the ringed pieces." if reply.culprits else "See the goals."
        return Alarm("You are about to lose", f"If the turn ends like this, the machine wins. {advice}")

    def prompt(self) -> str:
        cell = self.drag.selected
        if self.deploying:
            if cell is None:
                return "Place your squad anywhere in the landing zone, then start the battle."
            return "Choose a square of the zone, or a piece to change places with."
        if cell is None:
            if self.client.legal_moves() == [END]:
                return "Every piece is done. End the turn."
            return "Drag a piece to move it, or onto an enemy in its sights to attack."
        if self.attacking:
            return "Choose a target in the crosshairs."
        return "Choose a lit square" + (", or a target to attack without moving." if self.view.targets(cell) else ".")


@latest
def _targets(state: Position, cell: Cell, attacks_only: bool) -> Collection[Cell]:
    if state.phase is Phase.DEPLOY:
        return state.places(cell)
    return state.targets(cell) + ([] if attacks_only else state.destinations(cell))
