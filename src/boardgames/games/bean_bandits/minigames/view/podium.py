"""Who came where in a minigame, and who carries a lantern."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant, Ranking, lantern_holders, places
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.view import sounds
from boardgames.games.bean_bandits.minigames.view.scenery import (
    OUTLINE,
    TORCHLIGHT,
    Torch,
    draw_shadow,
    paint_light,
    paint_room,
    paint_stones,
)
from boardgames.games.bean_bandits.view.dungeon.board_art import art, bandit_art
from boardgames.ui.audio.sounds import PLACE
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_top, inset
from boardgames.ui.drawing.tween import Script, ease_in, ease_out, there_and_back, together, tween, wait
from boardgames.ui.input import Input, Key, Press
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button_row

MEDALS: Final = {1: (255, 208, 84), 2: (206, 212, 226), 3: (222, 150, 96), 4: (160, 152, 164)}
LEFT_TO_RIGHT: Final = (1, 0, 2, 3)
"""Indices into the ranking: the runner-up stands left of the winner."""


@dataclass
class _Step:
    entrant: Entrant
    place: int
    block: Rect
    shown: float = 0
    lift: float = 2
    """In the bandit's own heights."""


class PodiumScene(Scene):
    """Waits for the people who have just played. After bots alone, it passes by itself."""

    accent = TORCHLIGHT
    music_of = GAME.id

    def __init__(
        self,
        name: str,
        entrants: Sequence[Entrant],
        ranking: Ranking,
        results: Mapping[Seat, str],
        *,
        on_continue: Callable[[], object],
        on_again: Callable[[], object] | None = None,
        stake: str = "",
    ) -> None:
        """`on_again` makes it a practice podium, and `stake` says what else it is for. Neither has a lantern."""
        super().__init__()
        self.ranking = ranking
        self._title = KINDS[name].title
        self._results = results
        self._continue = on_continue
        self._again = on_again
        self._stake = "Practice: nothing at stake." if on_again else stake
        self._waits = any(entrant.is_human for entrant in entrants)
        by_seat = {entrant.seat: entrant for entrant in entrants}
        self._steps = [_Step(by_seat[seat], place, Rect()) for seat, place in places(ranking).items()]
        self._winners = [step for step in self._steps if step.entrant.seat in lantern_holders(ranking)]
        self._clock = 0.0
        self.lanterns_lit = 0.0

    def enter(self) -> None:
        self.timeline.add(self._ceremony())

    def update(self, seconds: float) -> None:
        if self.busy and not self.effects.reduced_motion:
            self._clock += seconds

    def receive(self, event: Input) -> None:
        """A gamepad's one key is also its Enter, so it waits for the end of the ceremony."""
        if not (isinstance(event, Key) and event.by_gamepad and event.name == "return" and self.timeline.busy):
            super().receive(event)

    def handle(self, event: Input) -> None:
        # Someone who has just played may still be hammering a key or the mouse.
        escapes = isinstance(event, Key) and event.name == "escape"
        if escapes or (isinstance(event, Key | Press) and not self._waits):
            self._continue()

    def _ceremony(self) -> Script:
        yield wait(0.1)
        for step in reversed(self._steps):
            yield together(tween(step, 0.22, ease_in, lift=0), tween(step, 0.1, shown=1))
            self.sound(PLACE)
        self.sound(sounds.FANFARE)
        for step in self._winners:
            above = step.block.midtop - Vector2(0, self._size)
            self.effects.burst(above, self._size * 1.3, *GAME.seat_colours, theme.TEXT, count=70, gravity=4)
        yield tween(self, 0.25, ease_out, lanterns_lit=1)
        for _ in range(4):
            yield together(wait(0.42), *(tween(step, 0.36, there_and_back, lift=0.2) for step in self._winners))
        if not self._waits:
            self._continue()

    def headline(self) -> str:
        names = [step.entrant.name for step in self._winners]
        if len(names) > 1:
            return f"{', '.join(names[:-1])} and {names[-1]} win!"
        return f"{names[0]} wins!" if names else "Everyone ties!"

    def prize(self) -> str:
        if self._stake:
            return self._stake
        if not self._winners:
            return "The turn order stays, and nobody gets a lantern."
        return "Places set the next turn order. First place carries a lantern to find special rooms."

    def layout(self, canvas: Canvas) -> None:
        width = min(canvas.rect.w - canvas.px(32), canvas.px(900))
        self._room = centred((width, canvas.px(688 if canvas.wide else 820)), canvas.rect.center)
        self._horizon = self._room.bottom - canvas.px(96)
        count = len(self._steps)
        row = centred((min(width, canvas.px(190) * count), 1), self._room.center)
        order = [index for index in LEFT_TO_RIGHT if index < count]
        for index, slot in zip(order, columns(row, count, canvas.px(6)), strict=True):
            step = self._steps[index]
            height = canvas.px(282 - 42 * step.place)
            step.block = Rect(slot.x, self._horizon + canvas.px(14) - height, slot.w, height)
        self._size = min(canvas.px(150), row.w / count * 0.8)
        across = canvas.px(490) if canvas.wide else width * 0.42
        self._torches = [
            Torch((self._room.centerx + side * across, self._room.y + canvas.px(250)), canvas.px(92))
            for side in (-1, 1)
        ]

    def paint(self, canvas: Canvas) -> None:
        paint_room(canvas, self._horizon)
        paint_light(canvas, inset(self._room, 0, canvas.px(110)).move(0, canvas.px(90)), self._torches)
        for step in self._steps:
            canvas.shadow(step.block, 0, 14, 0.8)
        for step in self._steps:
            self._paint_block(canvas, step)
        heading = centred((min(self._room.w, canvas.px(720)), canvas.px(140)), self._room.center)
        heading.top = self._room.top
        canvas.panel(heading)
        room = inset(heading, canvas.px(18), canvas.px(12))
        canvas.text(self._title.upper(), cut_top(room, canvas.px(24)), theme.CAPTION, self.accent, "centre")
        canvas.text(self.headline(), cut_top(room, canvas.px(62)), theme.BANNER, align="centre")
        canvas.text(self.prize(), room, colour=theme.MUTED, align="centre")

    def draw(self, canvas: Canvas) -> None:
        for torch in self._torches:
            torch.draw(canvas, self._clock)
        for step in self._steps:
            self._draw_bandit(canvas, step)
        actions = [Action("Again", self._again, "restart", key="again")] if self._again else []
        actions.append(Action("Continue", self._continue, "next", primary=True, default=True, key="continue"))
        buttons = centred((canvas.px(220) * len(actions), canvas.px(50)), self._room.center)
        button_row(canvas, buttons.move_to(bottom=self._room.bottom), actions)

    def _paint_block(self, canvas: Canvas, step: _Step) -> None:
        block, medal = step.block, MEDALS[step.place]
        paint_stones(canvas, block, (block.w / 2, canvas.px(42)), (150, 132, 122))
        canvas.box(block, None, 0, border=OUTLINE, width=canvas.px(3))
        cap = Rect(block.x - canvas.px(2), block.y, block.w + canvas.px(4), canvas.px(18))
        canvas.box(cap, medal, canvas.px(4), border=OUTLINE, width=canvas.px(3))
        plaque = Rect(0, 0, block.w - canvas.px(22), canvas.px(58))
        plaque.midtop = (block.centerx, block.y + canvas.px(48))
        canvas.box(plaque, theme.WELL, border=OUTLINE, width=canvas.px(2))
        words = inset(plaque, canvas.px(6), canvas.px(5))
        name = cut_top(words, canvas.px(28))
        canvas.text(step.entrant.name, name, theme.HEADING, GAME.colour_of(step.entrant.seat), "centre")
        canvas.text(self._results[step.entrant.seat], words, theme.SMALL, align="centre")
        badge = centred((canvas.px(40),) * 2, (block.centerx, block.y + canvas.px(28)))
        canvas.disc(badge.center, badge.w / 2, medal, border=OUTLINE, width=canvas.px(3))
        canvas.text(str(step.place), badge, theme.HEADING, theme.INK, "centre")

    def _draw_bandit(self, canvas: Canvas, step: _Step) -> None:
        lift = 0 if self.effects.reduced_motion else step.lift
        centre = step.block.midtop - Vector2(0, self._size * (0.42 + lift))
        lit = self.lanterns_lit if step in self._winners else 0
        canvas.glow(centre, self._size * 2.4, TORCHLIGHT, 0.45 * lit)
        if lift < 0.3:
            draw_shadow(canvas, step.block.midtop, self._size * 0.5)
        canvas.sprite(bandit_art(step.entrant.seat), centre, self._size, alpha=step.shown)
        if not self._stake:
            canvas.sprite(art("lantern"), centre + Vector2(0.43, 0.1) * self._size, self._size * 0.55, alpha=lit)
