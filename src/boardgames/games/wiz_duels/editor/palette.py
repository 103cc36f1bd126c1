"""Wiz-Duels in the level editor: numbers, faces and spells, beside a preview."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from string import ascii_uppercase
from typing import Final

from msgspec.structs import replace

from boardgames.engine.catalog import Lazy
from boardgames.engine.editing.fields import REMOVE, Field, Group, Keys, Patch, description_of, plain
from boardgames.engine.editing.kit import Kit
from boardgames.engine.errors import KeyPath
from boardgames.engine.kinds import overlay
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.level import MOST_HELD, DuelLevel, Face, Faces
from boardgames.games.wiz_duels.medals import MOST_GOALS, TESTS, Bonus
from boardgames.games.wiz_duels.spells import NO_SPELL, STANDARD, Spell, effect, title

_FACES: Final = {
    f"{colour} {strength}": f"{colour.title()} {strength}" for colour in ("blue", "red") for strength in range(1, 10)
}
_FACES_HELP: Final = description_of(DuelLevel, "faces")
_NO_TRAITS: Final = Spell(attack=0, defence=0, ward=0, pierce=0, reflect=0, heal=0, price=0, shift=0, counter=False)


class DuelKit(Kit[DuelLevel]):
    preview = Lazy(str(__package__), "preview:draw_duel")

    def options(self, level: DuelLevel) -> Sequence[Group]:
        damage = _damage(level, level.columns)
        book = {
            name: overlay(overlay(_NO_TRAITS, STANDARD.get(name, NO_SPELL)), spell)
            for name, spell in level.spellbook.items()
        }
        shown = replace(level, dice=level.dice_count, health=level.full_health, column_damage=tuple(damage))
        keys = Keys(replace(shown, sides=len(level.die(1)), spells=book, hand=level.hand_sizes))

        def costing(column: int, amount: int) -> Patch:
            return {("column_damage",): [*damage[:column], amount, *damage[column + 1 :]]}

        def healthy(index: int, amount: int) -> Patch:
            return {("health",): [amount if at == index else old for at, old in enumerate(level.full_health)]}

        rules = [
            keys.field("Columns", "columns", change=partial(_with_columns, level)),
            keys.field("Dice", "dice", values=range(1, level.columns + 1)),
            keys.field("Sides on a die", "sides", change=partial(_with_sides, level)),
            *(
                keys.field(f"{name}'s health", "health", index, change=partial(healthy, index))
                for index, name in enumerate(GAME.seat_names)
            ),
            keys.field("Rounds", "max_rounds"),
            keys.field("Sudden death", "sudden_death"),
            keys.field("Floor", "floor"),
        ]
        columns = [
            keys.field(f"Column {ascii_uppercase[column]}", "column_damage", column, change=partial(costing, column))
            for column in range(level.columns)
        ]
        magic = [
            Field("Strengths", bool(level.faces), None, partial(_with_strengths, level), _FACES_HELP, "faces"),
            keys.field("Rerolls", "rerolls"),
            keys.field("Lead", "lead", values=range(level.dice_count)),
        ]
        groups = [Group("Rules", rules), Group("Damage", columns), Group("High magic", magic)]
        return [*groups, *_face_groups(level), *_spell_groups(level, keys), *_medal_groups(level)]


def _dice(level: DuelLevel) -> list[Faces]:
    """One die, or one for each seat, as the file has them."""
    return [level.die(1), level.die(2)] if any(isinstance(entry, tuple) for entry in level.faces) else [level.die(1)]


def _with_dice(dice: Sequence[Faces]) -> Patch:
    return {("faces",): plain(dice if len(dice) == 2 else dice[0]), ("sides",): REMOVE}


def _graded(sides: int) -> Faces:
    strengths = [min(9, 1 + index) for index in range(sides // 2)]
    return (*(Face("blue", strength) for strength in strengths), *(Face("red", strength) for strength in strengths))


def _with_strengths(level: DuelLevel, on: bool) -> Patch:
    return _with_dice([_graded(level.sides)]) if on else {("faces",): REMOVE, ("sides",): len(level.die(1))}


def _with_sides(level: DuelLevel, sides: int) -> Patch:
    more = (Face("blue"), Face("red")) * sides
    return _with_dice([(*die, *more)[:sides] for die in _dice(level)]) if level.faces else {("sides",): sides}


def _face_groups(level: DuelLevel) -> Iterator[Group]:
    dice = _dice(level) if level.faces else []

    def showing(index: int, number: int, words: str) -> Patch:
        face = Face("red" if words.startswith("red") else "blue", int(words[-1]))
        return _with_dice(
            [(*die[:number], face, *die[number + 1 :]) if at == index else die for at, die in enumerate(dice)]
        )

    for index, die in enumerate(dice):
        fields: list[Field[Patch]] = [
            Field(
                f"Face {number + 1}",
                f"{face.colour} {face.strength}",
                _FACES,
                partial(showing, index, number),
                _FACES_HELP,
            )
            for number, face in enumerate(die)
        ]
        if not index:
            meaning = "Each wizard throws dice with faces of their own."
            fields.append(
                Field("Own dice for each", len(dice) == 2, None, lambda on: _with_dice(dice[:1] * (1 + on)), meaning)
            )
        yield Group(f"{GAME.seat_names[index]}'s faces" if len(dice) == 2 else "Faces", fields, folded=True)


def _spell_groups(level: DuelLevel, keys: Keys) -> Iterator[Group]:
    book, hands = level.spellbook, level.hands
    as_table: Patch = {} if isinstance(level.spells, dict) else {("spells",): {name: {} for name in book}}

    def holding(name: str, on: bool) -> Patch:
        if on:
            return {**as_table, ("spells", name): {} if name in STANDARD else {"heal": 1}}
        if len(book) == 1:
            return {("spells",): REMOVE, ("hand",): REMOVE}
        left = [min(hand, len(book) - 1) if isinstance(hand, int) else without(hand, name) for hand in hands]
        fewer: Patch = {("hand",): left} if level.hand is not None else {}
        return {**as_table, ("spells", name): REMOVE, **fewer}

    def without(names: Sequence[str], name: str) -> list[str]:
        return [other for other in names if other != name]

    def dealing(index: int, hand: int | list[str]) -> Patch:
        return {("hand",): plain([hand if at == index else old for at, old in enumerate(hands)])}

    def naming(index: int, name: str, on: bool) -> Patch:
        return dealing(index, [*without(level.named_hand(index + 1), name), *[name] * on][-MOST_HELD:])

    def changing(name: str, trait: str, value: object) -> Patch:
        return {**as_table, ("spells", name, trait): value}

    switches: list[Field[Patch]] = [
        Field(title(name), name in book, None, partial(holding, name), effect(STANDARD.get(name) or book[name]))
        for name in {**STANDARD, **book}
    ]
    fresh = next(name for number in count(1) if (name := f"charm-{number}") not in book)
    switches.append(Field("A new spell", False, None, partial(holding, fresh), "One with traits of your own."))
    for index, seat_name in enumerate(GAME.seat_names if book else ()):
        sizes = range(min(MOST_HELD, len(book)) + 1)
        switches.append(keys.field(f"{seat_name}'s hand", "hand", index, values=sizes, change=partial(dealing, index)))
    yield Group("Spells", switches, folded=True)
    for name in book:
        traits = (trait for trait in Spell.__struct_fields__ if trait != "sprite")
        fields = [keys.field(t.capitalize(), "spells", name, t, change=partial(changing, name, t)) for t in traits]
        for index, seat_name in enumerate(GAME.seat_names):
            is_held, meaning = name in level.named_hand(index + 1), "Known to both, in place of a dealt hand."
            fields.append(Field(f"{seat_name} holds it", is_held, None, partial(naming, index, name), meaning))
        yield Group(f"Spell: {title(name)}", fields, folded=True)


def _medal_groups(level: DuelLevel) -> Iterator[Group]:
    """A goal goes with its last key. One more can be added while there is room."""
    goals = plain(level.bonus)

    def asking(index: int, test: str, aim: int | None) -> Patch:
        goal = {key: value for key, value in {**[*goals, {}][index], test: aim}.items() if value is not None}
        return {("bonus",): [*goals[:index], *[goal] * bool(set(goal) - {"text"}), *goals[index + 1 :]] or REMOVE}

    def switching(index: int, test: str, on: bool) -> Patch:
        return asking(index, test, 1 if on else None)

    for index, goal in enumerate([*level.bonus, Bonus()][:MOST_GOALS]):
        fields: list[Field[Patch]] = []
        for test in TESTS:
            meaning, aim = description_of(Bonus, test), goal.aims.get(test)
            fields.append(Field(test.capitalize(), aim is not None, None, partial(switching, index, test), meaning))
            if aim is not None:
                values, label = (
                    range(test != "casts", 1000),
                    f"{test.capitalize()}: {'most' if test == 'casts' else 'least'}",
                )
                fields.append(Field(label, aim, values, partial(asking, index, test), meaning, "bonus"))
        yield Group(f"Medal {index + 1}", fields, folded=True)


def _damage(level: DuelLevel, columns: int) -> list[int]:
    return [*level.column_damage, *[1] * columns][:columns]


def _with_columns(level: DuelLevel, columns: int) -> Patch:
    """The dice and the damage follow, so that the level stays playable."""
    patch: dict[KeyPath, object] = {("columns",): columns}
    if level.dice_count == level.columns or level.dice_count > columns:
        patch["dice",] = REMOVE
    if level.lead >= columns:
        patch["lead",] = columns - 1
    if level.column_damage:
        patch["column_damage",] = _damage(level, columns)
    return patch


EDITING = DuelKit()
