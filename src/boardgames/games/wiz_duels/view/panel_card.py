"""The game's part of the panel: where the other wizard has played so far, and the words for the log."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect

from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Duel, Exchange, Placement, Revealed, Rolled, SuddenDeath
from boardgames.games.wiz_duels.view.board_art import NIGHT, ROW_COLOURS
from boardgames.games.wiz_duels.view.controller import DuelController
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset, rows
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Banner, Stage

_ONLY_TIES: Final = "One die in each column only ties with the same. To pull ahead, stack red and blue in one column."


class DuelCard(PanelCard[Duel, WizDuels]):
    height = 184

    def __init__(self, stage: Stage[Duel, WizDuels], controller: DuelController) -> None:
        super().__init__(stage)
        self._controller = controller

    def banner(self) -> Banner:
        if self.stage.shown.outcome:
            return super().banner()
        if self._controller.dice.are_revealed:
            return Banner("The reveal", "wand", self.stage.accent)
        return self.stage.banner_of(self.stage.shown.seat)

    def round_label(self) -> str:
        extra = self.stage.shown.extra_round
        return f"Sudden death {extra} of {self.rules.level.sudden_death}" if extra else super().round_label()

    def narrate(self, event: Event, seat: Seat) -> str | None:
        match event:
            case Rolled(roller, faces) if faces:
                red, blue = self.rules.colours(faces)
                return f"{self.stage.seat_name(roller)} rolls {red} red, {blue} blue ({', '.join(map(str, faces))})."
            case Revealed(exchange):
                return " ".join(_hits(exchange, attacker, self.stage.seat_name(attacker)) for attacker in SEATS)
            case SuddenDeath(left):
                return f"Sudden death: {counted(left, 'round')} left."
        return None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        layout, space = self._controller.layout, self._controller.space_in_focus
        rival = opponent(layout.near)
        theirs = tuple(past.placements[rival - 1] for past in self.stage.shown.history)
        so_far = f", in {counted(len(theirs), 'round')}" if theirs else ""
        title, lit = f"Where {self.stage.seat_name(rival)} has played{so_far}", space.number if space else None
        canvas.stamp(rect, _paint_tally, title, theirs, layout.columns_across(), lit, self.note())

    def note(self) -> str:
        """What the space in focus is worth, or else advice on stacking."""
        level, arrangement = self.rules.level, self._controller.dice.unplaced
        if space := self._controller.space_in_focus:
            cost, letter = level.column_damage[space.number], LETTERS[space.number]
            rival = self.stage.seat_name(opponent(self.client.seat))
            if space.kind == "attack":
                return f"Column {letter}: an attack here costs {rival} {cost} health, unless it is blocked."
            return f"Column {letter}: a defence here saves you {cost} health if {rival} attacks it."
        if arrangement and not arrangement.loose():
            attack, defence = arrangement.placement()
            if stacked := [LETTERS[column] for column in attack if column in defence]:
                return f"Stacked on {', '.join(stacked)}: there you can hit, and cannot be hit."
            if attack and defence and level.dice_count == level.columns:
                return _ONLY_TIES
        return "" if self.stage.shown.outcome else "To pull ahead, stack: attack and defend in the same column."


def _hits(exchange: Exchange, seat: Seat, name: str) -> str:
    attack, defence = exchange.placements[seat - 1].attack, exchange.placements[opponent(seat) - 1].defence
    if hits := [LETTERS[column] for column in attack if column not in defence]:
        return f"{name} hits on {', '.join(hits)} (−{exchange.losses[opponent(seat) - 1]})."
    return f"{name} is blocked." if attack else f"{name} has no attack."


def _paint_tally(
    canvas: Canvas, rect: Rect, title: str, theirs: Sequence[Placement], across: range, lit: int | None, note: str
) -> None:
    """How often the other wizard has used each space, above a note."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10), canvas.px(6))
    canvas.paragraph(note, cut_bottom(room, canvas.px(62), canvas.px(4)), theme.SMALL, middle=True)
    canvas.text(title, cut_top(room, canvas.px(22), canvas.px(2)), theme.CAPTION, theme.MUTED)
    letters = cut_bottom(room, canvas.px(20))
    cut_left(letters, canvas.px(32))
    for column, place in zip(across, columns(letters, len(across), canvas.px(3)), strict=True):
        canvas.text(LETTERS[column], place, theme.CAPTION, canvas.accent if column == lit else theme.MUTED, "centre")
    for index, (row, line) in enumerate(zip(ROWS, rows(room, 2, canvas.px(3)), strict=True)):
        canvas.sprite(f"wiz-duels/{row}", cut_left(line, canvas.px(28), canvas.px(4)).center, canvas.px(26))
        for column, cell in zip(across, columns(line, len(across), canvas.px(3)), strict=True):
            count = sum(column in placement[index] for placement in theirs)
            heat = round(count / max(1, len(theirs)) * 8) / 8
            fill = theme.mix(theme.mix(NIGHT, theme.RAISED, 0.5), ROW_COLOURS[row], 0.72 * heat)
            canvas.box(cell, fill, canvas.px(5), border=canvas.accent if column == lit else None)
            canvas.text(str(count), cell, theme.CAPTION, theme.TEXT if count else theme.MUTED, "centre")
