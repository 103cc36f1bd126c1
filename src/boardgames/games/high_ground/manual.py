"""The rules page of The High Ground."""

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import counted
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import Kind, kind_of


def manual(level: HighGroundLevel) -> list[Section]:
    return [
        Section("Winning", _winning(level)),
        *_draft(level),
        Section(
            "Taking turns",
            (
                "Blue and Red take turns, one unit at a time. The unit may move and may then attack; after that it is "
                "spent. Once one side has used all its units, the other uses up the rest, and the round is over.",
                "The side that trails on points opens the next round. On level points, Blue opens the odd rounds and "
                "Red the even ones.",
            ),
        ),
        Section(
            "Moving",
            (
                "A unit walks up to its Move in steps, never diagonally. One step can rise by no more than its Climb, "
                "but can drop any distance. Friends let it pass; enemies do not.",
                Entry("rock", "Rock", "Nobody can enter it, and shots have to go round it."),
            ),
        ),
        Section(
            "Fighting",
            (
                "Damage is attack + the height that the attacker stands on − the target's armour, and never below 1. "
                "Range is counted in steps round rock; cliffs and units make no difference to it.",
                "A target that survives hits back at once if the attacker is in its own range, for half its usual "
                "damage (rounded down, never below 1). Spent units hit back too. Wounds never heal.",
            ),
        ),
        Section("Units", tuple(_entry(kind_of(name, spec)) for name, spec in level.classes.items())),
        Section(
            "Reading the map",
            (
                "The number in a cell's corner is its height. A darkened unit is spent. Dots show where a unit can "
                "move, and red stripes the further cells that it can attack.",
                "With Threats on, a pink cross marks each cell that a ready enemy can strike, and a dash those that "
                "only spent enemies reach.",
            ),
        ),
    ]


def _winning(level: HighGroundLevel) -> tuple[str | Entry, ...]:
    rounds = counted(level.max_rounds, "round")
    if not level.shrine:
        return (f"Defeat every enemy. After {rounds}, the army with more health left wins; Red wins a tie.",)
    return (
        f"Be first to {counted(level.points_to_win, 'point')}, or defeat every enemy.",
        Entry("shrine", "Shrine", "When a round ends, the side with more units on these cells takes a point."),
        f"After {rounds}, the side with more points wins, then the one with more health left, then Red.",
    )


def _draft(level: HighGroundLevel) -> list[Section]:
    if not level.draft:
        return []
    text = (
        f"Blue and Red take turns to place a unit on their own two home rows, until each has {level.draft.units}. "
        f"A side may take up to {level.draft.per_class} of a class."
    )
    return [Section("The draft", (text,))]


def _entry(kind: Kind) -> Entry:
    numbers = f"{kind.hp} HP, attack {kind.attack}, armour {kind.armour}, move {kind.move}, climb {kind.climb}"
    blind_spot = " It cannot strike an enemy next to it, even to hit back." if kind.range[0] > 1 else ""
    return Entry(kind.sprite, kind.title, f"{numbers}, range {kind.range_text}.{blind_spot}")
