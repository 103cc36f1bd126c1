"""A minigame from its opening card to its podium."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Final

from pygame import Vector2

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant, Ranking
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.rules.contest import Contest
from boardgames.games.bean_bandits.minigames.rules.minigame import TICK, TICKS_PER_SECOND, Keys, Minigame
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.boards.minigame_view import MinigameView
from boardgames.games.bean_bandits.minigames.view.card import Card
from boardgames.games.bean_bandits.minigames.view.pads import pads_for
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scenery import TORCHLIGHT
from boardgames.games.bean_bandits.minigames.view.scoreboard import HURRY_SECONDS, Scoreboard
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import overshoot
from boardgames.ui.input import Blur, Input, Key, Plugged, Press
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action

_COUNTDOWN: Final = 3
_GO_SECONDS: Final = 0.3
_NAMED_SECONDS: Final = 1
_FINISH_SECONDS: Final = 1.4
_BOTS_READ_SECONDS: Final = 2


class Phase(Enum):
    CARD = auto()
    PAUSED = auto()
    COUNTDOWN = auto()
    PLAY = auto()
    FINISH = auto()


class BaseScene(Scene):
    """The card, the picture, the keys and the podium, whoever plays the game itself."""

    accent = TORCHLIGHT
    music_of = GAME.id
    arrows_move_focus = False

    def __init__(
        self, name: str, entrants: Sequence[Entrant], game: Minigame, on_leave: Callable[[], object], stake: str
    ) -> None:
        super().__init__()
        self.name = name
        self.entrants = sorted(entrants)
        self.phase = Phase.CARD
        self._on_leave = on_leave
        self._stake = stake
        self._pads = pads_for(self.entrants)
        self._card = Card(KINDS[name], self.entrants, self._pads, self._role)
        self._in_phase = 0.0
        self._caption = "Minigame"
        self._set_up(game)

    def _set_up(self, game: Minigame) -> None:
        self.game = game
        self.view: MinigameView[Any] = KINDS[self.name].view_type.load()(game, self.entrants, self)
        self.ready: set[Seat] = set()
        """The people who have said so since the card came up."""
        self._scoreboard = Scoreboard(KINDS[self.name], self.entrants, self._pads, self.view)

    def _role(self, seat: Seat) -> str:
        return self.game.role(seat)

    def resume(self) -> None:
        """The keys may have been changed meanwhile."""
        self._pads.update(pads_for(self.entrants, self.app))

    @property
    def busy(self) -> bool:
        return not self._shows_card

    @property
    def _shows_card(self) -> bool:
        return self.phase in (Phase.CARD, Phase.PAUSED)

    def podium(self) -> PodiumScene:
        ranking, results = self.game.ranking(), self.game.results()
        return PodiumScene(self.name, self.entrants, ranking, results, on_continue=self.close, stake=self._stake)

    # Input.

    def receive(self, event: Input) -> None:
        clicks_a_button = isinstance(event, Press) and self.controls.at(event.pos)
        if not clicks_a_button:
            for pad in self._pads.values():
                pad.handle(event)
        if not self._is_a_persons_button(event):
            super().receive(event)

    def _is_a_persons_button(self, event: Input) -> bool:
        """A gamepad's A is Enter elsewhere. Here it must neither skip the game nor say that someone else is ready."""
        is_a = isinstance(event, Key) and event.by_gamepad and event.name == "return"
        return is_a and self.controls.focus is None and len(self._pads) > (1 if self._shows_card else 0)

    def _read_keys(self) -> dict[Seat, Keys]:
        return {seat: pad.read(self.view.steers_from(seat)) for seat, pad in self._pads.items()}

    def _actions(self) -> list[Action]:
        raise NotImplementedError

    def _ready_action(self, start: str) -> Action:
        has_gamepad = any(pad.gamepads for pad in list(self._pads.values())[:1])
        label, is_due = f"{start} ({'A' if has_gamepad else 'Enter'})", self.ready.isdisjoint(list(self._pads)[:1])
        if not is_due:
            label = f"Waiting for {len(self._pads.keys() - self.ready)}"
        return Action(label, self._ready_first, "play", enabled=is_due, primary=True, default=True, key=start.lower())

    # Phases.

    def _enter(self, phase: Phase) -> None:
        showed_card = self._shows_card
        self.phase, self._in_phase, self.controls.focus = phase, 0.0, None
        if self._shows_card != showed_card:
            self.effects.clear()
            self.app.repaint()

    def _ready_first(self) -> None:
        """Enter and the button speak only for the first person."""
        self._make_ready(list(self._pads)[:1])

    def _make_ready(self, seats: Sequence[Seat]) -> None:
        raise NotImplementedError

    def _hear_who_is_ready(self) -> None:
        """Someone alone has Enter, and so can try every key without starting."""
        pressing = [seat for seat, pad in self._pads.items() if pad.read(Vector2()).pressed]
        if len(self._pads) > 1 and not self.ready.issuperset(pressing):
            self._make_ready(pressing)

    def _count_down(self) -> None:
        """Also after a pause, so that hands can get back to their keys."""
        self._enter(Phase.COUNTDOWN)
        self.sound(sounds.COUNT)

    def _go(self) -> None:
        self._enter(Phase.PLAY)
        self.sound(sounds.GO)
        for pad in self._pads.values():
            pad.forget_taps()

    def _leave(self) -> None:
        self.close()
        self._on_leave()

    def _finish(self) -> None:
        self._enter(Phase.FINISH)
        self.view.lead = 0
        self.sound(sounds.GONG)

    # Time.

    def _pass_time(self, seconds: float) -> None:
        self._in_phase += seconds
        if not self._shows_card:
            self.view.advance(seconds)
        if self.phase is Phase.FINISH and self._in_phase >= _FINISH_SECONDS:
            self.app.push(self.podium())

    def _tick_off(self, since: int) -> None:
        """The last seconds are heard."""
        is_new_second = self.game.tick // TICKS_PER_SECOND > since // TICKS_PER_SECOND
        if is_new_second and 0 < self.game.seconds_left <= HURRY_SECONDS:
            self.sound(sounds.LAST_SECONDS)

    # Drawing.

    def layout(self, canvas: Canvas) -> None:
        self.view.stage = self._scoreboard.layout(canvas)
        self.view.layout(canvas)
        self._card.layout(canvas)

    def paint(self, canvas: Canvas) -> None:
        self.view.paint(canvas)
        self._scoreboard.paint(canvas)
        if self._shows_card:
            self._draw_play(canvas, [])
            self._card.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._shows_card:
            self._card.draw(canvas, self._caption, self._actions(), self.ready)
            return
        self._draw_play(canvas, self._actions())
        self.view.draw_tags(canvas, named=self.phase is Phase.COUNTDOWN or self.game.tick * TICK < _NAMED_SECONDS)
        if self.phase is Phase.COUNTDOWN:
            self._draw_banner(canvas, str(_COUNTDOWN - math.floor(self._in_phase)), self._in_phase % 1, theme.TEXT)
        elif self.phase is Phase.FINISH:
            self._draw_banner(canvas, self.view.finish, self._in_phase, self.accent)
        elif self.game.tick * TICK < _GO_SECONDS:  # After a pause it would hide the play.
            self._draw_banner(canvas, "Go!", 1, theme.GOOD)

    def _draw_play(self, canvas: Canvas, actions: Sequence[Action]) -> None:
        for torch in self.view.torches:
            torch.draw(canvas, 0 if self.effects.reduced_motion else self.view.clock)
        self.view.draw(canvas)
        self._scoreboard.draw(canvas, actions)

    def _draw_banner(self, canvas: Canvas, words: str, age: float, colour: Colour) -> None:
        grown = 1 if self.effects.reduced_motion else round(0.5 + 0.5 * overshoot(min(1, age * 5)), 1)
        style, height = theme.Style("display", 76 * grown), canvas.px(124 * grown)
        width = height if len(words) == 1 else canvas.text_width(words, style) + height * 0.7
        banner = centred((width, height), self.view.stage.center)
        canvas.box(banner, theme.INK, height, border=colour, width=canvas.px(5), alpha=0.85)
        canvas.text(words, banner, style, colour, "centre")


class MinigameScene(BaseScene):
    """Calls `on_ranked` the moment that play ends, so that quitting on the podium cannot undo a result."""

    def __init__(
        self,
        name: str,
        entrants: Sequence[Entrant],
        rng: Rng,
        on_ranked: Callable[[Ranking], object] = lambda _ranking: None,
        on_leave: Callable[[], object] = lambda: None,
        stake: str = "",
    ) -> None:
        self.contest = Contest(name, sorted(entrants), rng)
        self._on_ranked = on_ranked
        super().__init__(name, entrants, self.contest.game, on_leave, stake)

    def handle(self, event: Input) -> None:
        match event:
            case Key(place=place) if any(pad.has_key(place) for pad in self._pads.values()):
                pass  # Someone may have chosen P.
            case Plugged(number, is_in) if any(pad.is_driven_by(number) for pad in self._pads.values()):
                self._pause(f"Paused: gamepad {number} was {'plugged in' if is_in else 'unplugged'}")
            case Key("escape", by_gamepad=True) if self._shows_card and len(self._pads) > 1:
                pass  # One person's slip must not ready another, or take everyone out.
            case Key("escape" | "p", ctrl=False) if self.phase is Phase.PAUSED:
                self._ready_first()
            case Key("escape") if self.phase is Phase.CARD:
                self._leave()
            case Key("escape" | "p" | "f1", ctrl=False) | Blur():
                self._pause()

    def _actions(self) -> list[Action]:
        watching = not any(map(self.game.in_play, self._pads))
        skip = [Action("Skip", self._skip, "skip-forward", default=self.busy, key="skip")] if watching else []
        if not self._shows_card:
            pause = Action("Pause", self._pause, "pause", shortcut="esc", key="pause")
            return [] if self.phase is Phase.FINISH else [pause, *skip]
        return [
            Action("Leave", self._leave, "quit", key="leave"),
            Action("Settings", self.app.navigator.settings, "settings", key="settings"),
            *skip,
            self._ready_action("Ready" if self.phase is Phase.CARD else "Resume"),
        ]

    def _make_ready(self, seats: Sequence[Seat]) -> None:
        self.ready.update(seats)
        if self.ready == self._pads.keys():
            self._count_down()
        else:
            self.sound(sounds.READY)
            self.app.redraw()

    def _pause(self, caption: str = "Paused") -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.PLAY):
            self._caption = caption
            self._enter(Phase.PAUSED)
            self.ready.clear()
            for pad in self._pads.values():
                pad.forget_taps()

    def _skip(self) -> None:
        self._on_ranked(self.contest.play_out())
        self._enter(Phase.FINISH)
        self.app.push(self.podium())

    def update(self, seconds: float) -> None:
        before = self._in_phase
        self._pass_time(seconds)
        match self.phase:
            case Phase.CARD if not self._pads and self._in_phase >= _BOTS_READ_SECONDS:
                self._count_down()
            case Phase.CARD | Phase.PAUSED:
                self._hear_who_is_ready()
            case Phase.COUNTDOWN if self._in_phase >= _COUNTDOWN:
                self._go()
            case Phase.COUNTDOWN if int(self._in_phase) > int(before):
                self.sound(sounds.COUNT)
            case Phase.PLAY:
                self._play(seconds)

    def _play(self, seconds: float) -> None:
        """Whole ticks only, whatever the frame rate."""
        self.view.lead += seconds
        while self.view.lead >= TICK and not self.game.over:
            self.view.lead -= TICK
            tick = self.game.tick
            for event in self.contest.step(self._read_keys()):
                self.view.show(event)
            self._tick_off(tick)
        if self.game.over:
            self._finish()
            self._on_ranked(self.game.ranking())
