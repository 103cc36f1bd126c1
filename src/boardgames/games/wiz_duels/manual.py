"""The Wiz-Duels rules page."""

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels import GAME
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.notation import LETTERS


def manual(level: DuelLevel) -> list[Section]:
    half, dice = level.sides // 2, counted(level.dice_count, "die", "dice")
    goal = "Wear down the other wizard's health by guessing where they will strike and where they will guard."
    return [
        Section("The duel", (goal, Entry("tracker", "Health", _health(level)))),
        Section(
            "A round",
            (
                f"Behind the divider, each wizard rolls {dice} and puts every one on a space of its colour, one die to "
                "a space. Then the divider lifts, and both sides' attacks land at once.",
                Entry("attack", f"Attack: red, {half + 1} to {level.sides}", _attack(level)),
                Entry("defence", f"Defence: blue, 1 to {half}", "Blocks an attack that comes down its column."),
            ),
        ),
        Section("The end", (_ending(level),)),
        Section(
            "Pulling ahead",
            (
                "If both wizards put exactly one die in every column, each takes as many hits as the other. "
                "To get ahead, stack: attack and defend in the same column, and leave another one empty.",
                "Earlier rounds stay on view beside the board. Look there for favourite columns, cycles, and answers "
                "to your last round. The hard bot is looking for yours.",
            ),
        ),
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


def _health(level: DuelLevel) -> str:
    (first, second), names = level.full_health, GAME.seat_names
    if first == second:
        return f"Each wizard starts with {first}."
    return f"{names[0]} starts with {first}, and {names[1]} with {second}."


def _attack(level: DuelLevel) -> str:
    if not level.is_weighted:
        return f"Costs the other wizard {level.column_damage[0]} health, unless they defend that column."
    costs = ", ".join(f"{LETTERS[column]} {cost}" for column, cost in enumerate(level.column_damage))
    return f"Unless the other wizard defends that column, costs them its number in health: {costs}."


def _ending(level: DuelLevel) -> str:
    tie = "Equal health is a draw."
    if level.sudden_death:
        rounds = counted(level.sudden_death, "round")
        tie = f"If they are equal, up to {rounds} of sudden death follow, and the first wizard to get ahead wins."
    return (
        f"Once a wizard has no health left, whoever has more wins; health goes on counting below zero. {tie} "
        f"No duel lasts more than {counted(level.max_rounds, 'round')}."
    )
