"""The Wiz-Duels level file."""

from collections.abc import Mapping
from functools import cache
from math import comb
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.kinds import complete_each
from boardgames.engine.level import Level
from boardgames.engine.reading.values import Word
from boardgames.engine.rules import Seat
from boardgames.engine.wording import counted, quoted, suggestion
from boardgames.games.wiz_duels.medals import MOST_GOALS, TESTS, Bonus
from boardgames.games.wiz_duels.spells import NO_SPELL, Spell, completed_spell

Amount = Annotated[int, Meta(ge=1, le=99)]
# Not tuple[Amount, Amount]: msgspec 0.23 crashes on a union of a bounded number and a tuple of fixed length.
Pair = Annotated[tuple[Amount, ...], Meta(min_length=2, max_length=2)]
HandSize = Annotated[int, Meta(ge=0, le=6)]
Floor = Literal[
    "felt",
    "cellar",
    "glasshouse",
    "rookery",
    "cistern",
    "clockroom",
    "gallery",
    "mirrors",
    "armoury",
    "parapet",
    "beacon",
]

MOST_HELD: Final = 6
MOST_WAYS: Final = 1_000_000
"""To make one move. Bot files and `replay --json` are given a list of them all."""
_USUAL_HAND: Final = 3


class Face(Struct, frozen=True):
    colour: Annotated[Literal["red", "blue"], Meta(description="Red attacks, and blue defends.")]
    strength: Annotated[int, Meta(ge=1, le=9, description="What it deals, or stops.")] = 1

    @property
    def row(self) -> int:
        """0 for attack and 1 for defence, as in a placement."""
        return int(self.colour == "blue")


Faces = tuple[Face, ...]


class DuelLevel(Level, frozen=True, kw_only=True):
    columns: Annotated[int, Meta(ge=3, le=9, description="How many columns the board has.")] = 5
    dice: Annotated[
        Annotated[int, Meta(ge=1, le=9)] | None,
        Meta(description="How many dice each wizard rolls. Default, and at most: one for each column."),
    ] = None
    sides: Annotated[
        int,
        Meta(ge=4, le=20, multiple_of=2, description="Faces on a die. The lower half defend; the upper half attack."),
    ] = 4
    health: Annotated[Amount | Pair, Meta(description="Starting health: one number, or one for each seat.")] = (10, 10)
    sudden_death: Annotated[
        int, Meta(ge=0, le=999, description="How many extra rounds may be played to break a draw.")
    ] = 0
    max_rounds: Annotated[
        int, Meta(ge=1, le=999, description="After this many rounds, the wizard with more health wins.")
    ] = 200
    column_damage: Annotated[
        tuple[Amount, ...],
        Meta(max_length=9, description="What an unblocked attack costs in each column, from a. Default: 1 in each."),
    ] = ()
    faces: Annotated[
        tuple[Face | Faces, ...],
        Meta(max_length=20, description="Each face's colour and strength: one list, or a list for each seat."),
    ] = ()
    rerolls: Annotated[
        int, Meta(ge=0, le=3, description="How often in a round a wizard may throw any of its dice again.")
    ] = 0
    lead: Annotated[
        int, Meta(ge=0, le=8, description="How many dice each wizard places first. They are shown before the rest.")
    ] = 0
    spells: Annotated[
        dict[Word, Spell] | tuple[Word, ...],
        Meta(description="One-use cards: a list of standard ones, or each by name with the traits that it changes."),
    ] = ()
    hand: Annotated[
        HandSize | Annotated[tuple[HandSize | tuple[Word, ...], ...], Meta(min_length=2, max_length=2)] | None,
        Meta(description="How many of the spells each wizard is dealt; or for each seat, a number or their names."),
    ] = None
    bonus: Annotated[
        tuple[Bonus, ...], Meta(max_length=MOST_GOALS, description="Each that holds when seat 1 wins earns a medal.")
    ] = ()
    floor: Annotated[Floor, Meta(description="What the table looks like.")] = "felt"

    def completed(self) -> Self:
        checks = self._check_dice, self._check_damage, self._check_faces, self._check_lead, self._check_spells
        check_all(*checks, self._check_bonus)
        level = replace(
            self,
            dice=self.dice_count,
            health=self.full_health,
            column_damage=self.column_damage or (1,) * self.columns,
            sides=len(self.die(1)),
            spells=self.completed_spells() or (),
        )
        level._check_ways()
        return level

    def completed_spells(self) -> dict[str, Spell]:
        return complete_each({}, self.spellbook, completed_spell)

    def sprites(self) -> Mapping[str, str]:
        return {Key("spells", name, "sprite"): spell.sprite for name, spell in self.spellbook.items() if spell.sprite}

    def _check_faces(self) -> None:
        lists = sum(isinstance(entry, tuple) for entry in self.faces)
        if lists and (lists, len(self.faces)) != (2, 2):
            raise BadContent("needs one list of faces, or two such lists: one for each seat", key="faces")
        first, second = len(self.die(1)), len(self.die(2))
        if first != second:
            raise BadContent(f"the two dice have {first} and {second} faces, and need the same number", key="faces")
        if self.faces and first not in range(4, 21, 2):
            raise BadContent(f"has {counted(first, 'face')}, needs an even number from 4 up to 20", key="faces")
        if self.faces and self.sides not in (4, first):
            raise BadContent(f'has {first} faces, but "sides" is {self.sides}; remove "sides"', key="faces")

    def _check_lead(self) -> None:
        if self.lead >= self.dice_count:
            problem = (
                f"a lead of {self.lead} leaves none of {counted(self.dice_count, 'die', 'dice')} to place in secret"
            )
            raise BadContent(f"{problem}; use at most {self.dice_count - 1}", key="lead")

    def _check_spells(self) -> None:
        count = len(self.completed_spells())
        for names in filter(None, map(self.named_hand, (1, 2))):
            for name in names:
                if name not in self.spellbook:
                    problem = f'{quoted(name)} is not among the "spells"; {suggestion(name, self.spellbook)}'
                    raise BadContent(problem if count else f'add {quoted(name)} to "spells"', key="hand")
            if len(set(names)) < len(names) or len(names) > MOST_HELD:
                raise BadContent(f"a wizard holds up to {MOST_HELD} spells, and none twice; remove some", key="hand")
        if (most := max(self.hand_sizes)) > count:
            raise BadContent(f'{most} cannot be dealt from {counted(count, "spell")}; add some to "spells"', key="hand")

    def _check_bonus(self) -> None:
        for index, goal in enumerate(self.bonus):
            if not goal.aims:
                raise BadContent(f"asks for nothing; give it one of {', '.join(TESTS)}", key=Key("bonus", index))

    def _check_ways(self) -> None:
        for seat in (1, 2) if self.faces else ():
            kinds = [len({face.strength for face in self.die(seat) if face.row == row}) for row in (0, 1)]
            rest = _most_ways(self.columns, self.dice_count - self.lead, *kinds) * (1 + self.hand_sizes[seat - 1])
            lead = _most_ways(self.columns, self.lead, *kinds) * comb(self.dice_count, self.lead)
            if max(rest, lead) > MOST_WAYS:
                problem = f"these dice could be placed in more than {MOST_WAYS:,} ways at once"
                raise BadContent(f'{problem}; use fewer dice or columns, or a "lead" of two or three', key="faces")

    def _check_dice(self) -> None:
        if self.dice_count > self.columns:
            problem = f'{self.dice} dice do not fit on {self.columns} columns; use fewer, or raise "columns"'
            raise BadContent(problem, key="dice")

    def _check_damage(self) -> None:
        if (count := len(self.column_damage)) not in (0, self.columns):
            problem = f"has {counted(count, 'entry', 'entries')}, needs {self.columns}: one for each column"
            raise BadContent(problem, key="column_damage")

    @property
    def dice_count(self) -> int:
        return self.dice or self.columns

    @property
    def full_health(self) -> tuple[int, int]:
        return (self.health, self.health) if isinstance(self.health, int) else (self.health[0], self.health[1])

    def die(self, seat: Seat) -> Faces:
        """That wizard's faces, from face 1."""
        if not self.faces:
            return _plain_die(self.sides)
        if isinstance(own := self.faces[min(seat, len(self.faces)) - 1], tuple):
            return own
        return tuple(face for face in self.faces if isinstance(face, Face))

    def is_red(self, face: int, seat: Seat = 1) -> bool:
        return self.die(seat)[face - 1].colour == "red"

    @property
    def spellbook(self) -> Mapping[str, Spell]:
        return self.spells if isinstance(self.spells, dict) else dict.fromkeys(self.spells, NO_SPELL)

    @property
    def hands(self) -> tuple[int | tuple[str, ...], ...]:
        """For each seat, how many spells it is dealt, or which it holds."""
        hand = min(_USUAL_HAND, len(self.spellbook)) if self.hand is None else self.hand
        return (hand, hand) if isinstance(hand, int) else hand

    @property
    def hand_sizes(self) -> tuple[int, int]:
        first, second = (hand if isinstance(hand, int) else len(hand) for hand in self.hands)
        return first, second

    def named_hand(self, seat: Seat) -> tuple[str, ...]:
        """Empty unless the level names that wizard's spells."""
        return () if isinstance(hand := self.hands[seat - 1], int) else hand

    def possible_spells(self, seat: Seat) -> tuple[str, ...]:
        """Those that this wizard may start with."""
        return self.named_hand(seat) or tuple(self.spellbook) * bool(self.hand_sizes[seat - 1])

    def is_dealt_to(self, seat: Seat) -> bool:
        """Whether chance picks that wizard's spells, who otherwise holds all, none, or those that are named."""
        return 0 < self.hand_sizes[seat - 1] < len(self.possible_spells(seat))

    @property
    def is_classic(self) -> bool:
        """Whether a round is just a roll and a placement, so that only a rival's habits can help."""
        return not (self.faces or self.rerolls or self.lead or self.spells)

    @property
    def is_weighted(self) -> bool:
        return len(set(self.column_damage)) > 1


@cache
def _plain_die(sides: int) -> Faces:
    return (Face("blue"),) * (sides // 2) + (Face("red"),) * (sides // 2)


def _most_ways(columns: int, dice: int, red_kinds: int, blue_kinds: int) -> int:
    """To place so many dice, after the most varied roll."""
    return max(
        _row_ways(columns, red, red_kinds) * _row_ways(columns, dice - red, blue_kinds) for red in range(dice + 1)
    )


def _row_ways(columns: int, dice: int, kinds: int) -> int:
    ways = int(bool(kinds) or not dice)
    for kind in range(kinds):
        alike = len(range(kind, dice, kinds))
        ways, columns = ways * comb(columns, alike), columns - alike
    return ways
