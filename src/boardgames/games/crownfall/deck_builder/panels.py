"""The deck builder's list, slots and rule check, drawn from plain values."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from boardgames.games.crownfall.deck_builder.deck_files import NamedDeck
from boardgames.games.crownfall.decks import DeckRules, Requirement
from boardgames.games.crownfall.tiles import PLAYER, Kind
from boardgames.games.crownfall.view.board_art import PARCHMENT
from boardgames.games.crownfall.view.card_art import card_face, corner_radius
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_right, cut_top, inset, rows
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


def draw_slot(canvas: Canvas, rect: Rect, kind: Kind | None, *, lit: bool) -> None:
    if kind:
        canvas.blit(card_face(canvas, kind, PLAYER, kind.cost, rect.size), rect.center)
    else:
        canvas.box(rect, theme.WELL, corner_radius(rect.size), border=theme.GOOD if lit else theme.BORDER)
        canvas.icon("plus", rect.center, min(rect.size) * 0.24, theme.GOOD if lit else theme.RAISED)


def draw_copies(canvas: Canvas, card: Rect, copies: int, most: int) -> None:
    """A tab on a card on offer: how many of it the deck has."""
    if copies:
        tab = centred((canvas.px(34), canvas.px(22)), (card.right - canvas.px(22), card.y + card.h * 0.39))
        canvas.box(tab, theme.BAD if copies > most else theme.INK, tab.h, border=PARCHMENT)
        canvas.text(f"×{copies}", tab, theme.CAPTION, theme.INK if copies > most else theme.TEXT, "centre")


def draw_requirements(canvas: Canvas, rect: Rect, requirements: Sequence[Requirement]) -> None:
    canvas.box(rect, theme.WELL)
    *places, last = rows(inset(rect, canvas.px(10), canvas.px(6)), len(requirements) + 1)
    for rule, row in zip(requirements, places, strict=True):
        colour = theme.BAD if rule.cure else theme.GOOD
        icon = cut_left(row, canvas.px(16), canvas.px(8))
        canvas.icon("close" if rule.cure else "check", icon.center, icon.w, colour)
        canvas.text(rule.label, cut_left(row, round(row.w * 0.27)), theme.SMALL)
        canvas.text(str(rule.value), cut_left(row, canvas.px(30), canvas.px(12)), theme.LABEL, colour, "right")
        limit = f"{rule.bound} {rule.limit}"
        words = f"{limit}: {rule.cure}" if rule.cure else limit
        canvas.text(words, row, theme.Style("regular", 15), theme.BAD if rule.cure else theme.MUTED)
    if any(rule.cure for rule in requirements):
        canvas.text("Kept, but not yet fit to play.", last, theme.CAPTION, theme.GOLD, "centre")
    else:
        canvas.text("Ready: choose it when you set up a game.", last, theme.CAPTION, theme.GOOD, "centre")


def draw_problem(canvas: Canvas, rect: Rect, problem: str) -> None:
    canvas.icon("warning", cut_top(rect, canvas.px(70)).center, canvas.px(44), theme.BAD)
    written = canvas.paragraph(problem, cut_top(rect.copy(), rect.h * 3 // 4), theme.BODY, theme.BAD)
    cut_top(rect, written.h, canvas.px(12))
    canvas.paragraph("The file is left as it is. Mend it, then open the deck builder again.", rect, colour=theme.MUTED)
