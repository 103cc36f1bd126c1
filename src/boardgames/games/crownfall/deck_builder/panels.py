"""The deck builder's list, slots, reading strip and rule check, drawn from plain values."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from boardgames.games.crownfall.card_text import full_text
from boardgames.games.crownfall.deck_builder.deck_files import NamedDeck
from boardgames.games.crownfall.decks import Deck, DeckRules
from boardgames.games.crownfall.tiles import KINDS, PLAYER, Kind
from boardgames.games.crownfall.view.board_art import PARCHMENT, sprite_of
from boardgames.games.crownfall.view.card_art import card_face, corner_radius
from boardgames.games.crownfall.view.diagram import diagram
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.shapes import Size
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.widgets.buttons import focus_ring
from boardgames.ui.widgets.scroller import Scroller


def draw_list(
    canvas: Canvas,
    rect: Rect,
    scroller: Scroller,
    decks: Sequence[NamedDeck],
    chosen: NamedDeck,
    rules: DeckRules,
    choose: Callable[[NamedDeck], None],
) -> None:
    height, gap = canvas.px(54), canvas.px(6)
    rect.w += canvas.px(8)
    with scroller.showing(canvas, rect, len(decks) * (height + gap) - gap) as content:
        for deck in decks:
            row = cut_top(content, height, gap)
            touch = canvas.declare(Control(deck.name, row, partial(choose, deck), key=deck))
            fill = theme.mix(theme.WELL, theme.RAISED, 1 if deck is chosen else round(touch.hover * 4) * 0.15)
            canvas.box(row, fill, border=canvas.accent if deck is chosen else None, width=canvas.px(2))
            focus_ring(canvas, row, touch)
            status, icon, colour = _status(deck, rules)
            room = inset(row, canvas.px(10), canvas.px(5))
            canvas.icon(icon, cut_right(room, canvas.px(18), canvas.px(4)).center, canvas.px(18), colour)
            top, bottom = rows(room, 2)
            canvas.text(deck.name, top, theme.LABEL)
            canvas.text(status, bottom, theme.Style("regular", 15), colour)


def _status(deck: NamedDeck, rules: DeckRules) -> tuple[str, str, Colour]:
    if deck.problem:
        return "Cannot be read", "warning", theme.BAD
    if deck.path is None:
        return "Starter", "lock", theme.MUTED
    return ("Ready to play", "check", theme.GOOD) if rules.allows(deck.cards) else ("Unfinished", "edit", theme.GOLD)


def priced_card(canvas: Canvas, kind: Kind, size: Size, *, with_rule: bool = False) -> Surface:
    return card_face(canvas, kind, sprite_of(kind.sprite), PLAYER, size, kind.cost, with_rule)


def draw_reading(canvas: Canvas, rect: Rect, kind: Kind | None, notice: str) -> None:
    """All about the card under the pointer. The builder's notices go here too, where they cover nothing."""
    canvas.box(rect, theme.WELL, border=theme.GOLD if notice else None)
    room = inset(rect, canvas.px(8), canvas.px(6))
    if kind:
        place = cut_left(room, room.h, canvas.px(10))
        canvas.blit(diagram(kind, place.h), place.center)
    if kind is None:
        if notice:
            canvas.text(notice, cut_bottom(room, canvas.px(28)), theme.LABEL, theme.GOLD, "centre")
        advice = "Point at a card to read it. Drag it into the deck or out, or double-click it. Every change is saved."
        canvas.paragraph(advice, inset(room, canvas.px(24), 0), theme.SMALL, theme.MUTED, "centre", middle=True)
        return
    title = cut_top(room, canvas.px(24))
    cut_left(title, canvas.text(kind.title, title, theme.Style("display", 19)).w, canvas.px(10))
    figures = f"{kind.role.title()}, cost {kind.cost}"
    canvas.text(notice or figures, title, theme.CAPTION, theme.GOLD if notice else theme.MUTED, "right")
    canvas.paragraph(full_text(kind), room, theme.Style("regular", 15))


def draw_slot(canvas: Canvas, rect: Rect, kind: Kind | None, *, lit: bool) -> None:
    if kind:
        canvas.blit(priced_card(canvas, kind, rect.size), rect.center)
    else:
        canvas.box(rect, theme.WELL, corner_radius(rect.size), border=theme.GOOD if lit else theme.BORDER)
        canvas.icon("plus", rect.center, min(rect.size) * 0.24, theme.GOOD if lit else theme.RAISED)


def draw_copies(canvas: Canvas, card: Rect, copies: int, most: int) -> None:
    """A tab on a card on offer: how many of it the deck has."""
    if copies:
        tab = centred((canvas.px(32), canvas.px(20)), (card.right - canvas.px(12), card.y + canvas.px(6)))
        canvas.box(tab, theme.BAD if copies > most else theme.INK, tab.h, border=PARCHMENT)
        canvas.text(f"×{copies}", tab, theme.CAPTION, theme.INK if copies > most else theme.TEXT, "centre")


def draw_requirements(canvas: Canvas, rect: Rect, deck: Deck, rules: DeckRules) -> None:
    requirements = rules.requirements(deck)
    canvas.box(rect, theme.WELL)
    *places, last = rows(inset(rect, canvas.px(10), canvas.px(6)), len(requirements) + 1)
    for rule, row in zip(requirements, places, strict=True):
        colour = theme.BAD if rule.cure else theme.GOOD
        icon = cut_left(row, canvas.px(16), canvas.px(8))
        canvas.icon("close" if rule.cure else "check", icon.center, icon.w, colour)
        canvas.text(rule.label, cut_left(row, round(row.w * 0.25)), theme.SMALL)
        canvas.text(str(rule.value), cut_left(row, canvas.px(26), canvas.px(10)), theme.LABEL, colour, "right")
        limit = f"{rule.bound} {rule.limit}"
        words = f"{limit}: {rule.cure}" if rule.cure else limit
        canvas.text(words, row, theme.Style("regular", 15), theme.BAD if rule.cure else theme.MUTED)
    if any(rule.cure for rule in requirements):
        canvas.text("Kept, but not yet fit to play.", last, theme.CAPTION, theme.GOLD, "centre")
    else:
        where = "any level" if deck.keys() <= KINDS.keys() else "levels that have every tile"
        canvas.text(f"Ready for {where}.", last, theme.CAPTION, theme.GOOD, "centre")


def draw_problem(canvas: Canvas, rect: Rect, problem: str) -> None:
    canvas.icon("warning", cut_top(rect, canvas.px(70)).center, canvas.px(44), theme.BAD)
    written = canvas.paragraph(problem, cut_top(rect.copy(), rect.h * 3 // 4), theme.BODY, theme.BAD)
    cut_top(rect, written.h, canvas.px(12))
    canvas.paragraph("The file is left as it is. Mend it, then open the deck builder again.", rect, colour=theme.MUTED)
