"""What the parts of a game's scene are given: the seat's client, how far the picture has got, and the window's help."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from pathlib import Path
from typing import Any, Final, Generic, NamedTuple, TypeVar, cast

from msgspec.structs import replace
from pygame import Rect

from boardgames.engine.hosting.client import SeatClient
from boardgames.engine.hosting.messages import Report, ToHost
from boardgames.engine.hosting.options import NETWORK_OPTION
from boardgames.engine.level import HUMAN
from boardgames.engine.rules import Move, Rules, Seat
from boardgames.engine.seat_names import names_in, names_of_people
from boardgames.engine.turns import S
from boardgames.engine.wording import capitalised
from boardgames.engine.worker import Job, Work
from boardgames.storage.settings import Settings
from boardgames.ui.app import App
from boardgames.ui.audio import sounds
from boardgames.ui.audio.sounds import Sound
from boardgames.ui.drawing.cache import latest
from boardgames.ui.drawing.effects import Effects
from boardgames.ui.drawing.sprites import level_sprite
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Timeline
from boardgames.ui.input import Pixel
from boardgames.ui.scene import Scene
from boardgames.ui.zooming.viewport import Viewport

R = TypeVar("R", bound=Rules[Any])
T = TypeVar("T")
_REFUSAL_SECONDS: Final = 3.5
_REPORT_EVERY: Final = 0.5


class Drop(NamedTuple):
    """The gesture that made a move, for its animation to go on from."""

    source: Hashable
    target: Hashable
    released_at: Pixel | None
    """None unless it was dragged."""


class Sent(NamedTuple):
    """A request that awaits its answer."""

    drop: Drop | None = None
    then: Callable[[], object] | None = None


class Banner(NamedTuple):
    words: str
    icon: str
    colour: Colour


class Stage(Generic[S, R]):
    def __init__(self, app: App, client: SeatClient[S], level_folder: Path | None) -> None:
        self._app = app
        self.client = client
        self.rules = cast(R, client.rules)
        self.accent = client.game.accent
        self.timeline, self.effects = Timeline(), Effects()
        self.sprite = cache(partial(level_sprite, client.game.id, level_folder=level_folder))
        """A sprite as the level names it."""
        self.viewport = Viewport(app.repaint)
        """Zooms and pans a board that is laid out through it."""
        self.flipped = client.people == [2]
        """Whether a board with two sides is seen from seat 2's."""
        self.shown: S = client.view
        """The position in the picture. While a step is animated, the one before it."""
        self.shown_steps = 0
        self.is_rerun = client.is_replay
        """Whether the steps being animated have been seen before: in a replay, or as the last turn again."""
        self.is_hurried = False
        """While this is set, new steps are shown at once, without their animation."""
        self.is_speaking = False
        """A line of dialogue is still to be read. A replay and the result wait for it."""
        self.is_left = False
        self.sent = Sent()
        self.unreported: Move | None = None
        """A contest's result, kept until the host has taken it."""
        self._contest_at, self._next_report = 0, 0.0
        self.refusal = ""
        self._refusal_left = 0.0
        self._names = latest(self._name_seats)

    # How far the picture has got.

    @property
    def caught_up(self) -> bool:
        return not self.timeline.busy

    @property
    def shows_latest(self) -> bool:
        """No step is still to be shown. Unlike `caught_up`, this already holds in the last step's `show`."""
        return self.shown_steps == len(self.client.steps)

    @property
    def my_turn(self) -> bool:
        """A person may move now. Their own last moves may still be in motion; any input finishes those first."""
        client = self.client
        return client.may_move and all(step.seat == client.seat for step in client.steps[self.shown_steps :])

    # Asking the host.

    def ask(
        self,
        request: Callable[..., ToHost],
        *details: object,
        drop: Drop | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """`then` runs once the host has agreed. If it does not, the panel says why."""
        if self.client.submit(request, *details):
            self.sent, self.refusal = Sent(drop, then), ""

    def report(self, result: Move) -> None:
        """Unlike a move, a contest cannot be made again, so its result is sent as often as it takes."""
        self.unreported, self._contest_at, self._next_report = result, len(self.client.steps), 0

    def send_report(self, seconds: float) -> None:
        self._next_report -= seconds
        if len(self.client.steps) != self._contest_at:
            self.unreported = None
        elif self.client.may_report and self._next_report <= 0:
            self._next_report = _REPORT_EVERY
            self.ask(Report, self.unreported)

    def say_why(self, reason: str) -> None:
        self.refusal, self._refusal_left = capitalised(reason).rstrip(".") + ".", _REFUSAL_SECONDS
        self.sound(sounds.REFUSE)

    def update(self, seconds: float) -> None:
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal = ""
            self.redraw()

    # The seats.

    @property
    def own_seat(self) -> Seat | None:
        """Whom "you" means: the one person who plays. None in a replay, and at a shared screen."""
        people = self.client.people
        return people[0] if len(people) == 1 and not self.client.is_replay else None

    @property
    def seat_names(self) -> tuple[str, ...]:
        client = self.client
        return self._names(tuple(client.options.items()), tuple(client.players), self.settings.player_names)

    def _name_seats(
        self, chosen: tuple[tuple[str, str], ...], players: tuple[str, ...], people: tuple[str, ...]
    ) -> tuple[str, ...]:
        """A game that began with no names uses those of the people who sit there now."""
        game, options = self.client.game, dict(chosen)
        names = names_in(options, len(players))
        given = names if any(names) or NETWORK_OPTION in options else names_of_people(players, people)
        titles = (game.bot_titles.get(player) if players.count(player) == 1 else "" for player in players)
        return tuple(name or title or usual for name, title, usual in zip(given, titles, game.seat_names, strict=False))

    def seat_name(self, seat: Seat) -> str:
        return self.seat_names[seat - 1]

    def banner_of(self, seat: Seat) -> Banner:
        """Says that it is this seat's turn."""
        client = self.client
        words = "Your turn" if seat == self.own_seat else f"{self.seat_name(seat)}'s turn"
        return Banner(words, "person" if client.players[seat - 1] == HUMAN else "robot", client.game.colour_of(seat))

    def ending(self) -> str:
        """Why the game in the picture is over, by the names that people have chosen. Empty while it goes on."""
        if self.shows_latest and (outcome := self.client.conceded):
            return outcome.reason
        if self.client.level.is_puzzle and (outcome := self.rules.outcome(self.shown)) and not outcome.winners:
            return "The puzzle is not solved."
        return self.rules.ending(self.shown, self.seat_names)

    # The window.

    @property
    def settings(self) -> Settings:
        return self._app.store.settings

    @property
    def window_rect(self) -> Rect:
        return self._app.canvas.rect

    def is_on(self, toggle: str, default: bool = True) -> bool:
        """One of the game's own switches, which the settings remember."""
        return self.settings.toggles.get(f"{self.client.game.id}/{toggle}", default)

    def turn_on(self, toggle: str, on: bool) -> None:
        key = f"{self.client.game.id}/{toggle}"
        self._app.store.edit_settings(lambda old: replace(old, toggles={**old.toggles, key: on}))
        self._app.repaint()

    def sound(self, sound: Sound, loudness: float = 1) -> None:
        self._app.audio.play(sound, loudness)

    def redraw(self) -> None:
        self._app.redraw()

    def repaint(self) -> None:
        """For a change to what the board `paint`s."""
        self._app.repaint()

    def think(self, work: Work[T]) -> Job[T]:
        """In another process."""
        return self._app.worker.submit(work)

    def open(self, scene: Scene) -> None:
        """Over the game, which waits."""
        self._app.push(scene)

    def leave(self) -> None:
        """Closes the game, as its pause menu would."""
        self.is_left = True
