"""The picture of a match, which catches up with the rules one step at a time."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import Final, Generic

from msgspec.structs import replace

from boardgames.engine.match import Step
from boardgames.engine.rules import CHANCE, Seat
from boardgames.engine.turns import Event, S
from boardgames.ui.audio import sounds
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.sprites import level_sprite
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.panel import LogLine
from boardgames.ui.match.session import Session
from boardgames.ui.scene import Scene

_LOG_LINES: Final = 40
_HANDOVER: Final = 0.3
"""A beat as the turn passes to a person."""


class Stage(Scene, ABC, Generic[S]):
    """A game's scene sees only what `viewer` may know: `shown`, `view`, and the steps given to `animate`."""

    def __init__(self, session: Session[S]) -> None:
        super().__init__()
        self.session = session
        self.match = session.match
        self.accent = self.match.game.accent
        people = self.match.human_seats
        # Watching two people's game from either's seat would show secrets before their reveal.
        self.viewer: Seat = CHANCE if not people or (session.watching and len(people) > 1) else people[0]
        self.shown: S = self.match.view(self.viewer)
        """The position in the picture. While a step is animated, the one before it."""
        self.shown_steps = len(self.match.steps)
        self._repeating = False
        self._log: list[LogLine] | None = None
        self._sprites: dict[str, str | Path] = {}

    # What each game supplies.

    @abstractmethod
    def show(self, state: S) -> None:
        """Makes the picture exactly this position, at rest, whatever an abandoned script left behind."""

    @abstractmethod
    def animate(self, step: Step[S]) -> Script:
        """From `step.before` towards `step.after`, which `show` is then given."""

    @abstractmethod
    def narrate(self, event: Event, seat: Seat) -> str | None:
        """A line for the log about something that `seat`'s move caused, or None."""

    def seat_colour(self, seat: Seat) -> Colour:
        return self.accent if seat == 1 else theme.BAD

    def actor(self, step: Step[S]) -> Seat:
        """Whose colour a step has in the log."""
        return step.seat

    def choose_viewer(self) -> Seat:
        """Asked whenever the picture has caught up."""
        seat = self.match.to_move
        return seat if seat and self.match.is_human(seat) else self.viewer

    # What each game may use.

    @property
    def view(self) -> S:
        """The position that the rules have reached."""
        return self.match.view(self.viewer)

    @property
    def caught_up(self) -> bool:
        return not self.timeline.busy

    @property
    def shows_latest(self) -> bool:
        """No step is still to be shown. Unlike `caught_up`, this already holds in the last step's `show`."""
        return self.shown_steps == len(self.match.steps)

    @property
    def is_rerun(self) -> bool:
        """Whether the steps being animated have been seen before: in a replay, or as the last turn again."""
        return self.session.watching or self._repeating

    def seat_name(self, seat: Seat) -> str:
        names = self.app.store.settings.player_names
        chosen = names[seat - 1].strip() if self.match.is_human(seat) and seat <= len(names) else ""
        return chosen or self.match.game.seat_names[seat - 1]

    def ending(self) -> str:
        """Why the game in the picture is over, by the names that people have chosen. Empty while it goes on."""
        outcome = self.match.rules.outcome(self.shown)
        return self.with_names(outcome.reason) if outcome else ""

    def with_names(self, words: str) -> str:
        """The rules know the seats only by the game's own names for them."""
        own_names = self.match.game.seat_names
        pattern = rf"\b({'|'.join(map(re.escape, own_names))})\b"
        return re.sub(pattern, lambda found: self.seat_name(own_names.index(found[0]) + 1), words)

    def is_on(self, toggle: str, default: bool = True) -> bool:
        """One of the game's own switches, which the settings remember."""
        return self.app.store.settings.toggles.get(f"{self.match.game.id}/{toggle}", default)

    def turn_on(self, toggle: str, on: bool) -> None:
        key = f"{self.match.game.id}/{toggle}"
        self.app.store.edit_settings(lambda old: replace(old, toggles={**old.toggles, key: on}))
        self.app.redraw()

    def sprite(self, name: str) -> str | Path:
        """A sprite as a level names it."""
        if name not in self._sprites:
            self._sprites[name] = level_sprite(self.match.game.id, name, self.session.level_folder)
        return self._sprites[name]

    def present(self, steps: Iterable[Step[S]]) -> None:
        """Queues steps that the match has already played."""
        for step in steps:
            self.timeline.add(self._script(step))
        self.app.redraw()

    def catch_up(self) -> None:
        """Drops any animation, and shows the position that the rules have reached."""
        self.timeline.clear()
        self._repeating = False
        self.viewer = self.viewer if self.session.watching else self.choose_viewer()
        self._show_after(len(self.match.steps), self.view)

    def last_turn(self) -> range:
        """The steps of the opponents' latest turns, from the viewer's move before them. Empty if there are none."""
        steps, end = self.match.steps, len(self.match.steps)
        while end and steps[end - 1].seat in (CHANCE, self.viewer):
            end -= 1
        start = end
        while start and steps[start - 1].seat != self.viewer:
            start -= 1
        return range(start, end)

    def repeat(self, steps: range) -> None:
        """Animates some of the log again, and then returns to the present."""
        self.timeline.clear()
        self._repeating = True
        self._show_after(steps.start, self.match.rules.view(self.match.steps[steps.start].before, self.viewer))
        self.timeline.add(self._repetition(steps))

    def _repetition(self, steps: range) -> Script:
        yield wait(_HANDOVER)
        for index in steps:
            yield from self._script(self.match.steps[index])
        yield wait(_HANDOVER)
        self.catch_up()

    def resume(self) -> None:
        self._log = None  # A name may have been changed in the settings.

    def log(self) -> list[LogLine]:
        """Newest first, up to what the picture has shown."""
        if self._log is None:
            self._log = []
            for index in reversed(range(self.shown_steps)):
                step = self.match.steps[index]
                actor = self.actor(step)
                colour = self.seat_colour(actor) if actor else theme.MUTED
                events = self.match.rules.view_events(step.events, self.viewer)
                self._log += [LogLine(line, colour) for e in reversed(events) if (line := self.narrate(e, step.seat))]
                if len(self._log) >= _LOG_LINES:
                    break
        return self._log

    def _script(self, step: Step[S]) -> Script:
        seen = self.match.seen_step(step, self.viewer)
        yield from self.animate(seen)
        self._show_after(self.shown_steps + 1, seen.after)
        following = self.match.rules.to_move(step.after)
        if step.seat not in (CHANCE, following) and self.match.is_human(following) and not self.is_rerun:
            self.sound(sounds.YOUR_TURN)
            yield wait(_HANDOVER)

    def _show_after(self, steps: int, view: S) -> None:
        self.shown, self.shown_steps, self._log = view, steps, None
        self.show(view)
        self.app.redraw()
