"""The Wiz-Duels rules page."""

from collections.abc import Iterator

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import counted, listed
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.advice import Advice
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.spells import effect, title


def manual(level: DuelLevel) -> list[Section]:
    goal = "Wear down the other wizard's health by guessing where they will strike and where they will guard."
    return [
        Section("The duel", (goal, Entry("tracker", "Health", _health(level)))),
        Section("A round", (*_round(level), *_dice(level))),
        *([Section("Spells", tuple(_spells(level)))] if level.spells else []),
        Section("The end", (_ending(level), *_medals(level))),
        Section("Pulling ahead", tuple(_pulling_ahead(level))),
        Section(
            "Rolling and placing",
            (
                "Click the dice to roll, or grab them and flick. The game's seed picks the faces, so no way of "
                "throwing changes what you get.",
                "Drag each die to a space, or just click an empty space to send a die there. Move, swap or take back "
                "dice as you like until you press Ready; after that the placement cannot be undone.",
            ),
        ),
    ]


def _round(level: DuelLevel) -> Iterator[str]:
    dice, often = counted(level.dice_count, "die", "dice"), ("", "once", "twice", "three times")[level.rerolls]
    yield f"Behind the divider, each wizard rolls {dice}{often and f' and may throw any of them again, {often}'}."
    if level.lead:
        yield (
            f"Each first places a lead of {counted(level.lead, 'die', 'dice')}. Both leads are then shown, and stay "
            "where they are. The other dice are placed in secret."
        )
    yield (
        "Every die goes on a space of its colour, one die to a space. Then the divider lifts, and both sides' attacks "
        "land at once."
    )


def _dice(level: DuelLevel) -> Iterator[str | Entry]:
    if not level.faces:
        half = level.sides // 2
        yield Entry("attack", f"Attack: red, {half + 1} to {level.sides}", _attack(level))
        yield Entry("defence", f"Defence: blue, 1 to {half}", "Blocks an attack that comes down its column.")
        return
    times = f" What gets through is multiplied by the column's number: {_costs(level)}." * (
        max(level.column_damage) > 1
    )
    yield Entry("attack", "Attack: red", f"Deals its strength, less that of the defence in its column.{times}")
    yield Entry("defence", "Defence: blue", "Stops as much of an attack down its column as its own strength.")
    owners = ["Each die"] if level.die(1) == level.die(2) else [f"Each of {name}'s dice" for name in GAME.seat_names]
    for seat, owner in enumerate(owners, start=1):
        yield f"{owner} has these faces: {', '.join(f'{face.colour} {face.strength}' for face in level.die(seat))}."


def _spells(level: DuelLevel) -> Iterator[str | Entry]:
    (first, second), names = level.hand_sizes, GAME.seat_names
    held = f"Each wizard holds {first}" if first == second else f"{names[0]} holds {first} and {names[1]} {second}"
    dealt = ", dealt in secret" * (level.is_dealt_to(1) or level.is_dealt_to(2))
    for seat, owner in enumerate(names, start=1):
        if named := level.named_hand(seat):
            yield f"{owner} starts with {listed([title(name) for name in named], most=len(named))}."
    yield (
        f"{held} of these{dealt}. Each works once, and only one may be cast in a round: click it as you place your "
        "last dice. It is hidden until the divider lifts. Health never rises above what it started at."
    )
    for name, spell in level.spellbook.items():
        yield Entry(spell.sprite or "spell", title(name), effect(spell))


def _pulling_ahead(level: DuelLevel) -> Iterator[str]:
    if level.faces and level.rerolls:
        yield Advice.REROLL.value
    if level.lead:
        yield f"{Advice.LEAD_WEAK} {Advice.ANSWER}" if level.faces else Advice.ANSWER.value
    yield (
        "Earlier rounds stay on view beside the board. Each named wizard has a tell to find there: favourite columns, "
        "a cycle, or an answer to your last round. It is explained when the duel is over."
    )
    if level.is_classic:
        yield "Stacking or spreading your dice gains nothing by itself. The hard bot is looking for yours."


def _health(level: DuelLevel) -> str:
    (first, second), names = level.full_health, GAME.seat_names
    if first == second:
        return f"Each wizard starts with {first}."
    return f"{names[0]} starts with {first}, and {names[1]} with {second}."


def _attack(level: DuelLevel) -> str:
    if not level.is_weighted:
        return f"Costs the other wizard {level.column_damage[0]} health, unless they defend that column."
    return f"Unless the other wizard defends that column, costs them its number in health: {_costs(level)}."


def _costs(level: DuelLevel) -> str:
    return ", ".join(f"{LETTERS[column]} {cost}" for column, cost in enumerate(level.column_damage))


def _medals(level: DuelLevel) -> Iterator[Entry]:
    return (Entry("", f"A medal, if {GAME.seat_names[0]} wins", goal.words) for goal in level.bonus)


def _ending(level: DuelLevel) -> str:
    tie = "Equal health is a draw."
    if level.sudden_death:
        rounds = counted(level.sudden_death, "round")
        tie = f"If they are equal, up to {rounds} of sudden death follow, and the first wizard to get ahead wins."
    return (
        f"Once a wizard has no health left, whoever has more wins; health goes on counting below zero. {tie} "
        f"No duel lasts more than {counted(level.max_rounds, 'round')}."
    )
