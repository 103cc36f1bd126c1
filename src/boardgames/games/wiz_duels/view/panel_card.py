"""The game's part of the panel: where the other wizard has played so far, its tell, and the words for the log."""

from collections.abc import Sequence

from pygame import Rect

from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted, listed
from boardgames.games.wiz_duels import clash
from boardgames.games.wiz_duels.advice import advice_for
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import effect, title
from boardgames.games.wiz_duels.state import (
    SEATS,
    Duel,
    Exchange,
    LeadsShown,
    Placement,
    Rerolled,
    Revealed,
    Rolled,
    Spread,
    SuddenDeath,
)
from boardgames.games.wiz_duels.view.board_art import BRASS, NIGHT, ROW_COLOURS
from boardgames.games.wiz_duels.view.controller import DuelController
from boardgames.games.wiz_duels.view.dice_arrangement import ROWS, Spot
from boardgames.games.wiz_duels.wizards import WIZARDS, tell_of, wizards_among
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset, rows
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.stage import Banner, Stage


class DuelCard(PanelCard[Duel, WizDuels]):
    height = 196

    def __init__(self, stage: Stage[Duel, WizDuels], controller: DuelController) -> None:
        super().__init__(stage)
        self._controller = controller

    def banner(self) -> Banner:
        if self.stage.shown.outcome:
            return super().banner()
        if self._controller.dice.are_revealed or self._controller.curtain.is_sealed:
            return Banner("The reveal", "wand", self.stage.accent)
        return self.stage.banner_of(self.stage.shown.seat)

    def round_label(self) -> str:
        if self._controller.curtain.is_lingering:
            return f"Round {len(self.stage.shown.history)}"
        extra = self.stage.shown.extra_round
        return f"Sudden death {extra} of {self.rules.level.sudden_death}" if extra else super().round_label()

    # The log.

    def narrate(self, event: Event, seat: Seat) -> str | None:
        name = self.stage.seat_name
        match event:
            case Rolled(roller, faces) if faces:
                return f"{name(roller)} rolls {self._dice(faces, roller)}."
            case Rerolled(roller, faces) if faces:
                return f"{name(roller)} throws {len(faces)} again: {self._dice(faces, roller)}."
            case LeadsShown(leads):
                return " ".join(f"{name(leader)} shows {self._lead(leads[leader - 1])}." for leader in SEATS)
            case Revealed(exchange):
                return " ".join(self._deeds(exchange, attacker) for attacker in SEATS)
            case SuddenDeath(left):
                return f"Sudden death: {counted(left, 'round')} left."
        return None

    def _dice(self, faces: Sequence[int], seat: Seat) -> str:
        if not self.rules.level.faces:
            red, blue = self.rules.colours(faces)
            return f"{red} red, {blue} blue ({', '.join(map(str, faces))})"
        colours = zip(("red", "blue"), self.rules.strengths(faces, seat), strict=True)
        return " and ".join(f"{colour} {', '.join(map(str, dice))}" for colour, dice in colours if dice)

    def _lead(self, lead: Spread) -> str:
        dice = ((row, *die) for row, line in zip(ROWS, lead, strict=True) for die in enumerate(line) if die[1])
        numbered = bool(self.rules.level.faces)
        return listed([f"{row}{f' {power}' * numbered} on {LETTERS[column]}" for row, column, power in dice], most=8)

    def _deeds(self, exchange: Exchange, seat: Seat) -> str:
        strikes, spell = self.rules.strikes(exchange, seat), exchange.plans[seat - 1].spell
        who = self.stage.seat_name(seat) + f" casts {title(spell)}, and" * bool(spell)
        if hits := [LETTERS[strike.target] for strike in strikes if strike.damage]:
            return f"{who} hits on {', '.join(hits)} (−{sum(strike.damage for strike in strikes)})."
        return f"{who} is blocked." if strikes else f"{who} has no attack."

    # The card.

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self.stage.shown.outcome and (told := wizards_among(self.client.players)):
            for wizard, place in zip(told, rows(rect, len(told), canvas.px(4)), strict=True):
                canvas.stamp(place, _paint_tell, wizard)
            return
        rival, space = opponent(self._controller.layout.near), self._controller.space_in_focus
        theirs = tuple(past.placements[rival - 1] for past in self.stage.shown.history)
        so_far = f", in {counted(len(theirs), 'round')}" if theirs else ""
        heading, lit = f"Where {self.stage.seat_name(rival)} has played{so_far}", space.number if space else None
        canvas.stamp(rect, _paint_tally, heading, theirs, self.rules.level.columns, lit, self.note())

    def note(self) -> str:
        """What the spell or the space in focus is worth, or else advice."""
        controller, view = self._controller, self.stage.shown
        if space := controller.space_in_focus:
            return self._worth_of(space)
        if spell := controller.spell_in_focus or (controller.arrangement and controller.arrangement.spell):
            return f"{title(spell)}: {effect(self.rules.spell(spell))}"
        if view.seat != self.client.seat or controller.dice.are_revealed or controller.curtain.is_sealed:
            return ""
        if self.client.status.is_sealed:
            return ""
        rival = opponent(view.seat)
        has_placed = controller.arrangement is not None and not controller.arrangement.loose()
        advice = advice_for(self.rules, view, self.client.players[rival - 1], has_placed)
        return advice.format(rival=self.stage.seat_name(rival))

    def _worth_of(self, space: Spot) -> str:
        dice, drag, column = self._controller.arrangement, self._controller.drag, space.number
        assert dice
        level, rival = self.rules.level, opponent(self.client.seat)
        name, cost, start = self.stage.seat_name(rival), level.column_damage[column], f"Column {LETTERS[column]}:"
        shown = self.rules.lead_of(self.view, rival)[space.kind == "attack"][column]
        die = dice.die_at(drag.selected or space)
        strength = dice.strengths[die] if die is not None else 0 if level.faces else 1
        if shown and strength:
            attack, defence = (strength, shown) if space.kind == "attack" else (shown, strength)
            damage = clash.strikes([cost], [attack], [defence])[0].damage
            if space.kind == "attack":
                return f"{start} your attack of {attack} meets a defence of {defence}, and deals {damage}."
            return f"{start} your defence of {defence} meets an attack of {attack}, and you lose {damage}."
        if shown:
            return f"{start} {name} shows {'a defence' if space.kind == 'attack' else 'an attack'} of {shown} here."
        worth = f"{cost * strength} health" if strength else "its strength" + f" ×{cost}" * (cost > 1)
        if space.kind == "attack":
            return f"{start} an attack here costs {name} {worth}, unless it is blocked."
        return f"{start} a defence here saves you {'up to ' * bool(level.faces)}{worth} if {name} attacks it."


def _paint_tell(canvas: Canvas, rect: Rect, bot: str) -> None:
    wizard = WIZARDS[bot]
    canvas.box(rect, theme.WELL, border=BRASS)
    room = inset(rect, canvas.px(10), canvas.px(6))
    top = cut_top(room, room.h * 2 // 5, canvas.px(2))
    canvas.sprite(f"wiz-duels/{bot}", cut_left(top, top.h, canvas.px(8)).center, top.h)
    canvas.paragraph(f"The tell of {wizard.name} {wizard.epithet}", top, theme.HEADING, BRASS, middle=True)
    canvas.paragraph(tell_of(wizard), room, middle=True)


def _paint_tally(
    canvas: Canvas, rect: Rect, heading: str, theirs: Sequence[Placement], count: int, lit: int | None, note: str
) -> None:
    """How often the other wizard has used each space, above a note."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10), canvas.px(6))
    canvas.paragraph(note, cut_bottom(room, canvas.px(64), canvas.px(4)), theme.SMALL, middle=True)
    canvas.text(heading, cut_top(room, canvas.px(22), canvas.px(2)), theme.CAPTION, theme.MUTED)
    letters = cut_bottom(room, canvas.px(22))
    cut_left(letters, canvas.px(32))
    for column, place in enumerate(columns(letters, count, canvas.px(3))):
        canvas.text(LETTERS[column], place, theme.LABEL, canvas.accent if column == lit else theme.MUTED, "centre")
    for index, (row, line) in enumerate(zip(ROWS, rows(room, 2, canvas.px(3)), strict=True)):
        canvas.sprite(f"wiz-duels/{row}", cut_left(line, canvas.px(28), canvas.px(4)).center, canvas.px(26))
        for column, cell in enumerate(columns(line, count, canvas.px(3))):
            uses = sum(column in placement[index] for placement in theirs)
            heat = round(uses / max(1, len(theirs)) * 8) / 8
            fill = theme.mix(theme.mix(NIGHT, theme.RAISED, 0.5), ROW_COLOURS[row], 0.72 * heat)
            canvas.box(cell, fill, canvas.px(5), border=canvas.accent if column == lit else None)
            canvas.text(str(uses), cell, theme.HEADING, theme.TEXT if uses else theme.MUTED, "centre")
