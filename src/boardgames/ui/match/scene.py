"""The one scene of every game. It joins the game's three parts to the panel, the hint and a director."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import partial
from typing import Any, Protocol

from boardgames.engine.coach.findings import Review
from boardgames.engine.coach.review import review_of, seats_to_review
from boardgames.engine.hosting.replay_host import ReplayHost
from boardgames.engine.teacher import teacher_of
from boardgames.engine.worker import Job
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.board import draw_mark
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.input import LEFT, Input, Key, Motion, Pixel, Press
from boardgames.ui.match.director import Director
from boardgames.ui.match.game_director import GameDirector
from boardgames.ui.match.hint import Hint
from boardgames.ui.match.log import Log
from boardgames.ui.match.panel import Panel
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.playback import Playback
from boardgames.ui.match.pointers import POINTING
from boardgames.ui.match.replay_director import ReplayDirector
from boardgames.ui.match.review.director import ReviewDirector, can_review
from boardgames.ui.match.session import Ends, Session
from boardgames.ui.match.sidebar import sidebar_for
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.toolbar import game_tools, replay_tools, side_switch
from boardgames.ui.match.tutorial_director import TutorialDirector
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button_row


class MatchMenus(Protocol):
    """The screens that a game leads to."""

    def pause(self, scene: "MatchScene") -> None: ...

    def briefing(self, scene: "MatchScene") -> None: ...

    def game_over(self, scene: "MatchScene") -> None: ...

    def bot_failed(self, scene: "MatchScene") -> None: ...

    def skip_tutorial(self, scene: "MatchScene") -> None: ...

    def take_over(self, scene: "MatchScene") -> None: ...

    def same_seed(self, scene: "MatchScene") -> None: ...

    def leave(self, scene: "MatchScene") -> None: ...


class MatchScene(Scene):
    """Only this and the menus see `session` and `host`. Every part is given the `stage`, which leads to neither."""

    arrows_move_focus = False

    def __init__(self, app: App, session: Session[Any], menus: MatchMenus, ends: Ends | None = None) -> None:
        super().__init__()
        self.session, self._menus = session, menus
        self.host, self.client = ends or session.connect(app.store, app.submit)
        self.stage: Stage[Any, Any] = Stage(app, self.client, session.level_folder)
        self.accent, self.timeline, self.effects = self.stage.accent, self.stage.timeline, self.stage.effects
        self.music_of = self.client.game.id
        self.parts: Parts = self.client.game.scene.load()(self.stage)
        self.board, self.controller, self.card = self.parts
        self.teacher = teacher_of(self.client.game, self.client.rules)
        self.playback, self.hint, self.log = (
            Playback(self.stage, self.parts),
            Hint(self.parts, self.teacher),
            Log(self.card),
        )
        self.sidebar = sidebar_for(self.parts, session.more_goals)
        self.director = self._new_director()

    def _new_director(self) -> Director:
        menus, controller = self._menus, self.controller
        if isinstance(self.host, ReplayHost):
            cursor = self.host.cursor
            ways_on = partial(menus.take_over, self), partial(menus.same_seed, self)
            if self.session.reviewing:
                return self._coach(self.host, *ways_on)
            return ReplayDirector(controller, cursor.length, cursor.round_starts, *ways_on)
        if self.client.status.lesson is not None:
            return TutorialDirector(controller, self.teacher, partial(menus.skip_tutorial, self))
        return GameDirector(controller, partial(menus.game_over, self))

    def _coach(self, host: ReplayHost[Any], take_over: Callable[[], None], same_seed: Callable[[], None]) -> Director:
        match, cursor = host.match, host.cursor
        seats = host.people or seats_to_review(match)
        job: Job[Review] = self.stage.think(review_of(match, seats, cursor.moves))
        return ReviewDirector(self.parts, self.teacher, job, seats, cursor, host.show, take_over, same_seed)

    def _start_review(self) -> None:
        self.session.reviewing = self.director.is_done = True

    def _tools(self) -> list[Action]:
        open_rules = partial(self.app.navigator.rules, self.client.level, self.session.level_folder)
        switch = [side_switch(self._turn_board)] if self.board.has_two_sides else []
        if self.client.is_replay:
            is_offered = can_review(self.client.level) and not self.session.reviewing
            return [*switch, *replay_tools(self._start_review if is_offered else None, open_rules, self.close)]
        can_hint, open_menu = self.stage.my_turn and self.director.is_free_play, partial(self._menus.pause, self)
        return [*switch, *game_tools(self.controller, self.playback, self.hint, can_hint, open_rules, open_menu)]

    def view_shortcuts(self) -> dict[str, str]:
        keys = {"F": "Turn the board round."} if self.board.has_two_sides else {}
        if self.stage.viewport.is_needed:
            keys["+ − 0"] = "Zoom in, zoom out, show the whole board. The wheel zooms too; drag the floor to pan."
        return keys

    def _turn_board(self) -> None:
        self.stage.flipped = not self.stage.flipped
        self.layout(self.app.canvas)
        self.playback.start_afresh()
        self.app.repaint()

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        is_first = not hasattr(self, "panel")
        self.panel: Panel = Panel(canvas, self.card.height, self.card.action_rows)
        self.director.arrange(canvas, self.panel.board_area)
        if self.sidebar:
            self.sidebar.arrange(canvas, self.panel.board_area)
        self.card.arrange(canvas, self.panel.card.copy())
        self.board.arrange(canvas, self.panel.board_area.copy())
        if is_first:
            self.playback.catch_up()

    def paint(self, canvas: Canvas) -> None:
        canvas.table(self.session.light)
        self.board.paint(canvas)
        self.panel.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        panel, drag = self.panel, self.controller.drag
        self.board.draw(canvas)
        if drag.by_keyboard and drag.cursor is not None and drag.cursor in self.controller.spots():
            cursor = self.controller.rect_of(drag.cursor)
            with self.stage.viewport.clipping(canvas) if self._is_on_board(drag.cursor) else nullcontext():
                draw_mark(canvas, cursor, "corners", theme.WHITE)
        self.stage.viewport.draw_buttons(canvas)
        panel.draw_heading(canvas, self.client.level.name, self.card.round_label())
        if alarm := self.controller.alarm():
            panel.draw_alarm(canvas, alarm.headline)
        else:
            panel.draw_turn(canvas, *(self.director.banner() or self.card.banner()))
        if self.stage.refusal:
            panel.draw_prompt(canvas, self.stage.refusal, "warning", theme.BAD)
        elif words := self.hint.words():
            panel.draw_prompt(canvas, words, "hint", POINTING)
        elif alarm and self.director.is_free_play:
            panel.draw_prompt(canvas, alarm.words, colour=theme.BAD)
        else:
            panel.draw_prompt(canvas, self.director.advice())
        panel.draw_actions(canvas, self.director.actions())
        self.card.draw(canvas, panel.card.copy())
        panel.draw_log(canvas, self.hint.lines() or self.log.lines())
        button_row(canvas, panel.toolbar, self._tools())
        if self.sidebar:
            self.sidebar.draw(canvas)
        self.hint.draw(canvas)
        self.director.draw(canvas, panel)
        self.board.draw_hand(canvas)

    # Input.

    def receive(self, event: Input) -> None:
        is_for_button = isinstance(event, Key) and event.name == "space" and self.controls.focus is not None
        if (is_for_button or not self.director.handle(event)) and self._gets_past_animation(event):
            super().receive(event)
        self.exchange()

    def _gets_past_animation(self, event: Input) -> bool:
        """A click or a key first finishes any animation. It goes on only if no other seat's move was still to show."""
        match event:
            case Press(pos, button):
                skips = button == LEFT and not self._is_on_a_bar(pos)
            case Key(name, ctrl=False):
                skips = name in ("return", "space", *(action.shortcut for action in self.controller.actions()))
            case _:
                skips = False
        if self.stage.caught_up or not skips:
            return True
        if not self.controller.may_skip:
            return False
        goes_on = self.stage.my_turn and not self.stage.is_rerun
        self.controller.skipped(event)
        self.playback.catch_up()
        return goes_on

    def handle(self, event: Input) -> None:
        controller, drag, viewport = self.controller, self.controller.drag, self.stage.viewport
        if viewport.handle(event, self._is_floor):
            if viewport.controls.panning:
                drag.forget_press()
            elif not drag.by_keyboard:
                controller.handle(Motion(drag.pointer))  # Something else is under it now.
            return
        if controller.handle(event):
            if isinstance(event, Key) and drag.by_keyboard and self._is_on_board(drag.cursor):
                viewport.keep_in_sight(controller.rect_of(drag.cursor))
            return
        match event:
            case Key("z", ctrl=True, shift=False):
                if controller.can_undo:
                    controller.undo()
            case Key("y" | "z", ctrl=True) if controller.can_redo:
                controller.redo()
            case Key("b", ctrl=False) if self.client.level.briefing.strip():
                self._menus.briefing(self)
            case Key(name, ctrl=False):
                for action in (*self.director.actions(), *self._tools()):
                    if action.shortcut == name and action.enabled:
                        self.sound(sounds.CLICK)
                        action.run()
                        return

    def meaning_at(self, pos: Pixel) -> Hashable:
        """The same button or square is another thing in another turn or phase. Undo and its like are not."""
        control, client = super().meaning_at(pos), self.client
        if self._is_on_a_bar(pos):
            return control
        turn = (client.to_move, self.stage.my_turn, client.rules.round(client.view), client.view.phase)
        return turn, self.controller.spot_at(pos) if control is None else control

    @staticmethod
    def _is_on_board(spot: Hashable) -> bool:
        """A cell is a number. Other spots, such as cards, are never zoomed."""
        return isinstance(spot, int)

    def _is_floor(self, pos: Pixel) -> bool:
        spot = self.controller.spot_at(pos)
        return spot is None or not self.controller.can_lift(spot)

    def _is_on_a_bar(self, pos: Pixel) -> bool:
        bars = [self.panel.toolbar, self.director.strip, *([self.sidebar.rect] if self.sidebar else [])]
        return any(bar.collidepoint(pos) for bar in bars)

    # Time.

    @property
    def busy(self) -> bool:
        is_moving = self.controller.drag.busy or self.stage.viewport.gliding
        return super().busy or is_moving or any(part.busy for part in self.parts)

    def exchange(self) -> None:
        """Carries messages both ways until there are none, so a host at this screen answers within the frame."""
        while True:
            if self.stage.caught_up:
                self.client.tell_shown()
            self.host.answer()
            if not self.playback.receive():
                return

    def enter(self) -> None:
        self.app.every_frame.append(self._carry_report)

    def _carry_report(self, seconds: float) -> None:
        """Even under the contest's own screens, so that quitting there cannot undo its result."""
        if self.stage.unreported:
            self.stage.send_report(seconds)
            self.exchange()

    def update(self, seconds: float) -> None:
        if self.stage.is_left:
            self._menus.leave(self)
            return
        self.controller.drag.update(seconds)
        self.stage.update(seconds)
        self._move_the_view(seconds)
        self.exchange()
        self.host.update()
        self.exchange()
        if self.sidebar:
            self.sidebar.dialogue.update(seconds)
            self.stage.is_speaking = self.sidebar.dialogue.is_speaking
        self.director.update(seconds)
        self.hint.update()
        for part in self.parts:
            part.update(seconds)
        self.exchange()
        if self.director.is_done:
            self.director = self._new_director()
            self.layout(self.app.canvas)
            self.app.repaint()
        if self.host.bot_failure and self.stage.caught_up:
            self._menus.bot_failed(self)

    def _move_the_view(self, seconds: float) -> None:
        viewport, drag = self.stage.viewport, self.controller.drag
        if viewport.gliding:
            viewport.glide(1 if self.stage.settings.reduced_motion else seconds)
        elif drag.dragging and viewport.push_edge(drag.pointer, seconds):
            self.controller.handle(Motion(drag.pointer))

    def leave(self) -> None:
        self.app.every_frame.remove(self._carry_report)
        self.host.stop_thinking()
        self.hint.stop_thinking()
        self.director.leave()
        self.controller.leave()
