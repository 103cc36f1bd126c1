"""The screen on which spells are packed for the next duel."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, cast

from pygame import Rect

from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.campaign.climb import Climb
from boardgames.games.wiz_duels.spells import effect, title
from boardgames.games.wiz_duels.view import sounds
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.ui.campaign.art import art, draw_emblem
from boardgames.ui.campaign.camp import Camp, CampPage
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.widgets.buttons import Action, tile

_CARD_HEIGHT: Final = 244


class DuelCamp(Camp):
    def action(self) -> Action | None:
        climb = cast(Climb, self.logbook.journey)
        label = f"Satchel: {len(climb.packed)} of {climb.campaign.satchel}"
        show = partial(self.app.push, SatchelPage(self.logbook))
        return Action(label, show, "wand", key="Satchel") if climb.won else None

    def before(self, mission: Any, begin: Callable[[], None]) -> None:
        """Only where there is a choice to make: a spell is being left behind."""
        climb = cast(Climb, self.logbook.journey)
        if len(climb.won) > len(climb.packed):
            self.app.push(SatchelPage(self.logbook, begin))
        else:
            begin()


class SatchelPage(CampPage[Climb]):
    title = "Pack your satchel"

    def __init__(self, logbook: Logbook, begin: Callable[[], None] | None = None) -> None:
        super().__init__(logbook)
        self._begin = begin

    def header_actions(self) -> Sequence[Action]:
        if not self._begin:
            return super().header_actions()
        return [Action("To the duel", partial(self._go_on, self._begin), "play", primary=True, default=True)]

    def _go_on(self, begin: Callable[[], None]) -> None:
        self.close()
        begin()

    def _toggle(self, name: str) -> None:
        if name in self.journey.packed or self.journey.has_room:
            self.logbook.change(lambda climb: climb.toggling(name))
            self.sound(sounds.CAST if name in self.journey.packed else sounds.SEAL)
        else:
            self.app.notify(f"Your satchel is full. Take a spell out to make room for {title(name)}.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        climb, room, gap = self.journey, self.body.copy(), canvas.px(12)
        words = f"{len(climb.packed)} of {counted(climb.campaign.satchel, 'spell')} packed. Each works once in a duel."
        canvas.text(words, cut_top(room, canvas.px(28), gap), theme.LABEL, theme.MUTED, "centre")
        per_row = 5 if canvas.wide else 3
        self.draw_cards(canvas, room, list(climb.prizes), per_row, canvas.px(_CARD_HEIGHT), self._draw_card)

    def _draw_card(self, canvas: Canvas, rect: Rect, name: str) -> None:
        climb, room = self.journey, inset(rect, canvas.px(12))
        spell, source = climb.prizes[name], next(mission for mission in climb.missions if mission.prize == name)
        sprite = art(climb.game.id, spell.sprite or "spell", climb.loaded.site(source).path.parent)
        picture, heading = cut_top(room, canvas.px(96), canvas.px(6)), cut_top(room, canvas.px(32), canvas.px(4))
        if name not in climb.won:
            canvas.box(rect, theme.WELL, canvas.px(theme.RADIUS), border=theme.BORDER)
            canvas.sprite(sprite, picture.center, picture.h * 0.9, grey=True, alpha=0.25)
            canvas.icon("lock", heading.center, canvas.px(24), theme.MUTED)
            canvas.paragraph(f"The prize of {climb.name(source)}.", room, theme.SMALL, theme.MUTED, "centre")
            return
        is_packed = name in climb.packed
        touch = canvas.declare(Control(title(name), rect, partial(self._toggle, name), key=("spell", name)))
        tile(canvas, rect, touch, is_packed, theme.PANEL)
        draw_emblem(canvas, sprite, picture, theme.GOLD if is_packed else self.accent)
        canvas.text(title(name), heading, theme.HEADING, align="centre")
        canvas.paragraph(effect(spell), room, theme.SMALL, theme.TEXT if is_packed else theme.MUTED, "centre")
        if is_packed:
            corner = (rect.right - canvas.px(22), rect.y + canvas.px(22))
            canvas.disc(corner, canvas.px(14), theme.GOLD, border=theme.INK)
            canvas.icon("check", corner, canvas.px(18), theme.INK)
