"""A run's screens: the spoils as cards, and the deck with the tiles that renown unlocks."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple, cast

from pygame import Rect

from boardgames.engine.campaign.journey import Option
from boardgames.engine.wording import counted
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.campaign.journey import REMOVE, TAKE, UPGRADE, CrownJourney
from boardgames.games.crownfall.card_text import full_text
from boardgames.games.crownfall.tiles import PLAYER, Kind
from boardgames.games.crownfall.view.card_art import card_face, corner_radius, draw_card
from boardgames.ui.campaign.camp import Camp
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_top, inset, tiles
from boardgames.ui.widgets.buttons import Action, focus_ring
from boardgames.ui.widgets.page import Page
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_CARD: Final = (132, 184)
_CAPTION: Final = 26
_HEADING: Final = 44


class CrownCamp(Camp):
    @property
    def journey(self) -> CrownJourney:
        return cast(CrownJourney, self.logbook.journey)

    def action(self) -> Action:
        show = partial(self.app.push, DeckPage(self.journey))
        return Action("Deck", show, "copy", tip="Your cards, and the tiles that renown unlocks")

    def draw_option(self, canvas: Canvas, rect: Rect, option: Option) -> None:
        journey, (verb, _, name) = self.journey, option.key.partition(" ")
        if not name:
            super().draw_option(canvas, rect, option)
            return
        room, held = inset(rect, canvas.px(8)), journey.deck.get(name, 0)
        caption = {
            TAKE: f"You have {held}" if held else "New to your deck",
            UPGRADE: f"From {journey.kinds[name].title} (you have {held})",
            REMOVE: f"You have {held}",
        }
        canvas.text(caption[verb], cut_bottom(room, canvas.px(22), canvas.px(4)), theme.SMALL, theme.MUTED, "centre")
        size = (min(room.w, round(room.h * 0.78)), min(room.h, round(room.w * 1.4)))
        _draw_face(canvas, centred(size, room.center), journey, journey.tile_of(option.key))


class _Card(NamedTuple):
    kind: Kind
    caption: str
    is_locked: bool = False


class DeckPage(Page):
    title = "Your deck"
    accent = GAME.accent

    def __init__(self, journey: CrownJourney) -> None:
        super().__init__()
        self._journey, self._scroller = journey, Scroller()
        kinds, deck, locked = journey.kinds, journey.deck, journey.locked()
        prizes = [_Card(kinds[name], "Unlocked") for name in journey.campaign.prizes if name not in locked]
        waiting = [_Card(kinds[name], f"At {needed} renown", True) for name, needed in locked.items()]
        renown = f"Prizes · You have {journey.carried.renown} renown. Each win and each medal earns 1, for good."
        held = [_Card(kinds[name], counted(copies, "copy", "copies")) for name, copies in deck.items()]
        shelves = {counted(sum(deck.values()), "card"): held, renown: prizes + waiting}
        self.shelves = {heading: cards for heading, cards in shelves.items() if cards}

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        gap, (width, height) = canvas.px(12), map(canvas.px, _CARD)
        per_row = max(1, (self.body.w - canvas.px(BAR_ROOM) + gap) // (width + gap))
        height += canvas.px(_CAPTION)
        heights = [math.ceil(len(cards) / per_row) * (height + gap) for cards in self.shelves.values()]
        with self._scroller.showing(canvas, self.body, sum(heights) + len(heights) * canvas.px(_HEADING)) as sheet:
            for (heading, cards), tall in zip(self.shelves.items(), heights, strict=True):
                canvas.text(heading, cut_top(sheet, canvas.px(_HEADING)), theme.BODY, self.accent)
                self._draw_shelf(canvas, cards, tiles(cut_top(sheet, tall), len(cards), per_row, height, gap))

    def _draw_shelf(self, canvas: Canvas, cards: Sequence[_Card], places: Sequence[Rect]) -> None:
        for card, place in zip(cards, places, strict=True):
            kind, whole = card.kind, place.copy()
            touch = canvas.declare(Control(kind.title, whole, key=(kind.name, card.caption), tip=self._about(kind)))
            if not place.colliderect(self.body):
                continue
            canvas.text(card.caption, cut_bottom(place, canvas.px(_CAPTION)), theme.SMALL, theme.MUTED, "centre")
            face = centred((canvas.px(_CARD[0]), place.h), place.center)
            _draw_face(canvas, face, self._journey, kind)
            if card.is_locked:
                canvas.box(face, theme.TABLE, corner_radius(face.size), alpha=0.45)
                canvas.disc(inset(face, canvas.px(12)).topleft, canvas.px(15), theme.INK, border=theme.MUTED)
                canvas.icon("lock", inset(face, canvas.px(12)).topleft, canvas.px(17), theme.TEXT)
            focus_ring(canvas, face, touch)

    def _about(self, kind: Kind) -> str:
        upgrade = self._journey.campaign.upgrades.get(kind.name)
        better = upgrade and self._journey.kinds[upgrade.name]
        return full_text(kind) + (f" Upgrades to {better.title}: {full_text(better)}" if better else "")


def _draw_face(canvas: Canvas, rect: Rect, journey: CrownJourney, kind: Kind) -> None:
    emblem = sprites.level_sprite(GAME.id, kind.sprite, journey.loaded.path.parent)
    draw_card(canvas, card_face(canvas, kind, emblem, PLAYER, rect.size), rect)
