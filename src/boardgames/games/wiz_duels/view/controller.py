"""From drags, clicks and keys to a throw, a reroll, an arrangement of the dice, and at last a placement."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.rules import Move
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels import notation
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import title
from boardgames.games.wiz_duels.state import CHOOSES, DRAWS, LEADS, PLACES, REROLLS, Duel, Phase
from boardgames.games.wiz_duels.view.curtain import Curtain
from boardgames.games.wiz_duels.view.dice_arrangement import FAR_SIDE, ROWS, TRAY, Arrangement, Spot
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.games.wiz_duels.view.tokens import DiceTokens, die_style
from boardgames.ui.audio import sounds
from boardgames.ui.dice.view import DiceView
from boardgames.ui.input import RIGHT, Input, Key, Pixel, Press
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import Action


class DuelController(Controller[Duel, WizDuels, Spot]):
    layout: TableLayout

    def __init__(self, stage: Stage[Duel, WizDuels]) -> None:
        super().__init__(stage)
        level = self.rules.level
        self.tray = DiceView(stage, die_style(level), level.dice_count, on_throw=self.throw)
        self.dice, self.curtain = DiceTokens(self.tray, self.rules), Curtain(stage, self.play)
        self._spaces = [Spot(row, column) for row in ROWS for column in range(level.columns)]
        self._content_with: Arrangement | None = None
        """Dice that were all kept, and so are not asked about again."""

    def _dice_in(self, phases: Collection[Phase]) -> Arrangement | None:
        is_due = self.stage.my_turn and self.stage.caught_up and self.view.phase in phases
        return self.dice.unplaced if is_due and not self.curtain.is_sealed else None

    @property
    def arrangement(self) -> Arrangement | None:
        """The dice that may be moved now."""
        return self._dice_in((*LEADS, *PLACES))

    @property
    def choosing(self) -> Arrangement | None:
        """The dice that may be picked now, to be thrown again."""
        return self._dice_in(CHOOSES)

    @property
    def may_cast(self) -> bool:
        return self._dice_in(PLACES) is not None

    @property
    def hand(self) -> Sequence[str]:
        """The near wizard's spells, unless the other person is looking too."""
        is_shared = self.curtain.is_needed and (self.curtain.is_sealed or self.client.seat != self.stage.shown.seat)
        return () if is_shared or self.dice.are_revealed else self.stage.shown.spells[self.layout.near - 1] or ()

    @property
    def space_in_focus(self) -> Spot | None:
        spot = self.drag.cursor if self.drag.selected is None else self.drag.over
        return spot if self.arrangement and spot and spot.kind in ROWS else None

    @property
    def spell_in_focus(self) -> str:
        spot = self.drag.cursor
        return self.hand[spot.number] if spot and spot.kind == "spell" and spot.number < len(self.hand) else ""

    def _still_to_place(self, arrangement: Arrangement) -> int:
        level = self.rules.level
        return (level.lead if self.view.phase in LEADS else level.dice_count) - arrangement.placed

    def handle(self, event: Input) -> bool:
        match event:
            case Key("return" | "space", ctrl=False) if self.curtain.is_closed:
                self.curtain.open()
            case Key("return" | "space", ctrl=False) if self.tray.is_offered:
                self.tray.toss()
            case Key(name, ctrl=False) if name in tuple("123456789") and (self.choosing or self.may_cast):
                if (spot := Spot("loose" if self.choosing else "spell", int(name) - 1)) in self.spots():
                    self.tap(spot)
            case Press(pos, button) if button == RIGHT and self.arrangement and self.drag.selected is None:
                if (under := self.spot_at(pos)) and under.kind in ROWS and self.can_lift(under):
                    self.drop(under, TRAY, None)
            case _:
                return (not self.client.pending and self.tray.handle(event)) or super().handle(event)
        return True

    @property
    def may_skip(self) -> bool:
        """One of two people must not cut short the reveal that the other is watching."""
        is_reveal = len(self.view.history) > len(self.stage.shown.history)
        return not (self.curtain.is_needed and is_reveal and not self.stage.is_rerun)

    def _rearrange(self, change: Callable[[Arrangement], None], dropped: tuple[int, Pixel] | None = None) -> None:
        if arrangement := self.arrangement:
            with self.dice.gliding(arrangement, dropped):
                change(arrangement)
            self.stage.refusal = ""
            self.drag.reset()

    # What needs no gesture.

    @property
    def busy(self) -> bool:
        """Spells are dealt, and the dice that were picked are thrown, without a second click."""
        status = self.client.status
        is_due = self.client.may_throw and self.stage.caught_up and self.view.phase in (*DRAWS, *REROLLS)
        return is_due and (status.lesson is None or bool(status.awaited))

    def update(self, seconds: float) -> None:
        if self.busy:
            self.throw()

    def automatic_move(self) -> Move | None:
        return notation.KEEP if self.choosing and self.choosing is self._content_with else None

    # The table.

    def spots(self) -> Iterable[Spot]:
        loose = [Spot("loose", die) for die in self.dice.unplaced.loose()] if self.dice.unplaced else []
        if self.choosing:
            return loose + self._spell_spots()
        is_taking_back = self.drag.selected is not None and self.drag.selected.kind in ROWS
        return ([TRAY] if is_taking_back else loose) + self._spaces + self._spell_spots()

    def _spell_spots(self) -> list[Spot]:
        return [Spot("spell", index) for index in range(len(self.hand))]

    def rect_of(self, spot: Spot) -> Rect:
        match spot.kind:
            case "attack" | "defence":
                return self.layout.space(self.layout.near, spot.kind, spot.number)
            case "loose" if not self.rules.level.is_classic:
                return self.layout.rack(spot.number)
            case "loose" if self.tray.dice:
                return self.tray.rect_of(spot.number)
            case "spell":
                return self.layout.spell_card(spot.number)
        return self.layout.far_side if spot == FAR_SIDE else self.layout.tray

    def spot_at(self, pos: Pixel) -> Spot | None:
        loose = self.dice.unplaced.loose() if self.dice.unplaced and not self.drag.dragging else []
        nearest = sorted(loose, key=lambda die: self.dice.lie_of(self.layout.near, die).centre.distance_to(pos))
        spots = [*(Spot("loose", die) for die in nearest), *self._spaces, *self._spell_spots(), TRAY, FAR_SIDE]
        return next((spot for spot in spots if self.rect_of(spot).inflate(4, 4).collidepoint(pos)), None)

    def can_lift(self, spot: Spot) -> bool:
        return self.arrangement is not None and spot in self.arrangement.spots and not self._is_fixed(spot)

    def _is_fixed(self, spot: Spot) -> bool:
        return self.arrangement is not None and self.arrangement.die_at(spot) in self.arrangement.fixed

    def targets(self, source: Spot) -> Collection[Spot]:
        if not (arrangement := self.arrangement) or (die := arrangement.die_at(source)) is None:
            return ()
        row, closed = arrangement.rows[die], {source, *(arrangement.spots[fixed] for fixed in arrangement.fixed)}
        spaces = [space for space in self._spaces if space.kind == row and space not in closed]
        if source.kind != "loose":
            return [*spaces, TRAY]
        return (
            spaces if self._still_to_place(arrangement) else [space for space in spaces if space in arrangement.spots]
        )

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        if self.arrangement and (die := self.arrangement.die_at(source)) is not None:
            self._rearrange(lambda dice: dice.move(die, target), (die, released_at) if released_at else None)
            self.stage.sound(sounds.PLACE)

    def refuse(self, source: Spot, target: Spot) -> None:
        arrangement = self.arrangement
        row = arrangement.rows[die] if arrangement and (die := arrangement.die_at(source)) is not None else None
        if target == FAR_SIDE:
            self.stage.say_why("those spaces are the other wizard's; yours are below the divider")
        elif target.kind == row:
            self._say_why_not(target)
        elif target.kind == "attack":
            self.stage.say_why("a blue die defends; put it on a round blue space")
        elif target.kind == "defence":
            self.stage.say_why("a red die attacks; put it on a square red space")

    def _say_why_not(self, space: Spot) -> None:
        if self._is_fixed(space):
            self.stage.say_why("that die has been shown, and must stay where it is")
        else:
            self.stage.say_why(f"the lead is only {counted(self.rules.level.lead, 'die', 'dice')}; take one back first")

    def click_elsewhere(self, source: Spot, spot: Spot) -> None:
        self.tap(spot) if spot.kind == "spell" else self.refuse(source, spot)  # And no other die is fetched.

    def tap(self, spot: Spot) -> None:
        """Picks a die to throw again, or a spell. A click on an empty space fetches a die for it."""
        row = next((row for row in ROWS if row == spot.kind), None)
        if spot.kind == "spell":
            self._pick_spell(self.hand[spot.number])
        elif spot.kind == "loose" and self.choosing:
            self.choosing.marked ^= {spot.number}
            self.stage.refusal = ""
            self.stage.sound(sounds.LIFT)
        elif row and self.tray.is_offered:
            self.stage.say_why("roll the dice first")
        elif row and self.choosing:
            self.stage.say_why("first keep your dice, or throw some again")
        elif row and (arrangement := self.arrangement):
            loose = arrangement.loose(row)
            if self._is_fixed(spot) or (loose and not self._still_to_place(arrangement)):
                self._say_why_not(spot)
            elif loose:
                pick = min if self.view.phase in LEADS else max
                self.drop(Spot("loose", pick(loose, key=arrangement.strengths.__getitem__)), spot, None)
            else:
                self.stage.say_why(f"there is no {'red' if row == 'attack' else 'blue'} die in the tray")

    def _pick_spell(self, name: str) -> None:
        if self.may_cast and (arrangement := self.arrangement):
            arrangement.spell, self.stage.refusal = "" if arrangement.spell == name else name, ""
            self.stage.sound(sounds.LIFT)
        elif self.stage.my_turn or self.tray.is_offered:
            self.stage.say_why("a spell is cast as you place your last dice")

    def arrows_of(self, view: Duel, move: Move) -> Sequence[Sequence[Spot]]:
        verb = self.rules.verb(move)
        if not (arrangement := self.dice.unplaced) or self.curtain.is_sealed or verb in ("roll", "deal"):
            return []
        if verb in ("reroll", notation.KEEP):
            return [(Spot("loose", die),) for die in _marks_to_change(arrangement, notation.faces_of(move))]
        spread = notation.spread_of(move, self.rules.level.columns).plus(self.rules.lead_of(view, view.seat))
        routes: list[Sequence[Spot]] = [
            (arrangement.spots[die], to) for die, to in arrangement.moves_to(spread).items()
        ]
        if (spell := notation.spell_in(move)) != arrangement.spell and (spell or arrangement.spell) in self.hand:
            routes.append((Spot("spell", self.hand.index(spell or arrangement.spell)),))
        return routes

    # Undo works on the arrangement alone: a roll and a placement are both final.

    @property
    def can_undo(self) -> bool:
        return bool(self.arrangement and self.arrangement.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.arrangement and self.arrangement.later)

    def undo(self) -> None:
        if self.can_undo:
            self._rearrange(Arrangement.undo)
            self.stage.sound(sounds.UNDO)

    def redo(self) -> None:
        if self.can_redo:
            self._rearrange(Arrangement.redo)
            self.stage.sound(sounds.REDO)

    # The panel.

    def reroll(self) -> None:
        if dice := self.choosing:

            def done() -> None:
                self._content_with, dice.marked = None if dice.marked else dice, frozenset()

            self.play(notation.reroll_move(dice.faces[die] for die in dice.marked), then=done)

    def ready(self) -> None:
        if not (arrangement := self.arrangement) or self._still_to_place(arrangement):
            return
        view = self.view
        move = self.rules.move_for(
            view, arrangement.spread().less(self.rules.lead_of(view, view.seat)), arrangement.spell
        )
        # The cursor rests on the last die placed, and the other person is about to look.
        forget_cursor = partial(setattr, self.drag, "cursor", None)
        if self.curtain.is_needed and view.phase is Phase.SECOND_PLACES:
            self.drag.reset()
            forget_cursor()
            self.curtain.seal(move)
        else:
            self.play(move, then=forget_cursor)

    def actions(self) -> Sequence[Action]:
        if self.curtain.is_sealed:
            return [
                Action("Reveal", self.curtain.reveal, "wand", enabled=self.stage.my_turn, primary=True, key="reveal")
            ]
        if self.tray.is_offered:
            is_due = self.client.may_throw
            return [Action("Roll", self.tray.toss, "dice", enabled=is_due, primary=True, shortcut="space", key="roll")]
        if dice := self.choosing:
            label, icon = (f"Throw {len(dice.marked)} again", "dice") if dice.marked else ("Keep them all", "check")
            return [Action(label, self.reroll, icon, primary=True, shortcut="e", key="reroll")]
        arrangement, tip = self.arrangement, "Put every die back"
        has_placed = arrangement is not None and arrangement.placed > len(arrangement.fixed)
        is_done = arrangement is not None and not self._still_to_place(arrangement)
        take_back = partial(self._rearrange, Arrangement.take_back)
        return [
            Action("Take back", take_back, "undo", enabled=has_placed, shortcut="t", tip=tip, key="take-back"),
            Action("Ready", self.ready, "check", enabled=is_done, primary=True, shortcut="e", key="ready"),
        ]

    def shortcuts(self) -> dict[str, str]:
        level = self.rules.level
        picks = ["a die to throw again"] * bool(level.rerolls) + ["a spell"] * bool(level.spells)
        return {
            "Space": "Roll the dice.",
            **({"1–9": f"Pick {', or '.join(picks)}."} if picks else {}),
            "E": "Keep the dice, or throw some again; and Ready." if level.rerolls else "Ready.",
            "T": "Take back every die.",
            "Right click": "Take back one die.",
        }

    def prompt(self) -> str:
        if waiting := self.curtain.prompt():
            return waiting
        if self.tray.is_offered:
            return "Click the dice to roll, or grab them and flick."
        if self.choosing:
            left = f" You have {counted(self.view.rerolls_left, 'reroll')}." * (self.rules.level.rerolls > 1)
            return f"Click any dice that you want to throw again.{left}"
        if not (arrangement := self.arrangement):
            return "Click to skip ahead." if self.dice.are_revealed and self.may_skip else ""
        if (held := arrangement.die_at(self.drag.selected)) is not None:
            space = "a square red attack space" if arrangement.rows[held] == "attack" else "a round blue defence space"
            return f"Put it on {space}" + ("." if held in arrangement.loose() else ", or back in the tray.")
        return self._what_to_place(arrangement)

    def _what_to_place(self, arrangement: Arrangement) -> str:
        if count := self._still_to_place(arrangement):
            dice = counted(count, "more die", "more dice") if arrangement.placed else counted(count, "die", "dice")
            if self.view.phase in LEADS:
                return f"Place {dice} for your rival to see."
            if self.rules.level.lead:
                return f"Place {dice}, in secret."
            return "Drag red dice to attack spaces and blue dice to defence, or click a space."
        if arrangement.spell:
            return f"Press Ready to cast {title(arrangement.spell)}, or click it again to keep it."
        if self.may_cast and self.hand:
            return "Click a spell if you want to cast one, then press Ready."
        return "Rearrange them if you like, then press Ready."


def _marks_to_change(dice: Arrangement, faces: Sequence[int]) -> list[int]:
    """The fewest dice to click, so that those marked show these faces."""
    wanted, changes = list(faces), []
    for die in sorted(range(len(dice.faces)), key=lambda die: die not in dice.marked):
        if is_wanted := dice.faces[die] in wanted:
            wanted.remove(dice.faces[die])
        if is_wanted != (die in dice.marked):
            changes.append(die)
    return changes
