"""The ten named wizards, and the tell of each. Their bots, and the words that explain them, follow from this data."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple

Start = Literal["left", "right", "middle", "edges"]
Source = Literal["your attacks", "your defences", "own attacks", "own defences"]


class Habit(NamedTuple):
    """The order in which a wizard fills one row. Between columns that it likes as well, it picks at random."""

    starts: tuple[Start, ...] = ()
    """Where it fills from. With several, it takes them in turn, a round each."""
    step: int = 0
    """That order moves so many columns to the right each round."""
    seeks: Source | None = None
    """The row of the last round whose columns it fills first."""
    shuns: Source | None = None
    """The one whose columns it fills last."""


class Wizard(NamedTuple):
    name: str
    epithet: str
    attack: Habit
    defence: Habit


_LEFT: Final = Habit(("left",))
_MIDDLE: Final = Habit(("middle",))
_SWING: Final = Habit(("left", "right"))
_FLICKER: Final = Habit(("middle", "edges"))
_MARCH: Final = Habit(("left",), step=1)

WIZARDS: Final[Mapping[str, Wizard]] = {
    "pip": Wizard("Pip", "the Apprentice", _LEFT, _LEFT),
    "bramble": Wizard("Bramble", "the Homebody", _MIDDLE, _MIDDLE),
    "corvin": Wizard("Corvin", "the Lopsided", Habit(("right",)), _LEFT),
    "maris": Wizard("Maris", "of the Two Shores", Habit(("edges",)), _MIDDLE),
    "tock": Wizard("Tock", "the Clockwork", _SWING, _SWING),
    "sable": Wizard("Sable", "the Wanderer", _MARCH, _MARCH),
    "echo": Wizard("Echo", "the Masked", Habit(seeks="your attacks"), Habit(seeks="your defences")),
    "grimm": Wizard("Grimm", "the Grudging", Habit(shuns="your defences"), Habit(seeks="your attacks")),
    "zephyr": Wizard("Zephyr", "the Restless", Habit(shuns="own attacks"), Habit(shuns="own defences")),
    "ignis": Wizard("Ignis", "the Flickering", _FLICKER, _FLICKER),
}
"""By the names of their bots and portraits, in the order in which Play offers them."""

_STARTS: Final[Mapping[Start, str]] = {
    "left": "from the left",
    "right": "from the right",
    "middle": "from the middle outwards",
    "edges": "from the edges inwards",
}


def portrait_of(player: str, seat: int) -> str:
    return f"wiz-duels/{player}" if player in WIZARDS else f"wiz-duels/wizard-{seat}"


def wizards_among(players: Iterable[str]) -> list[str]:
    return [player for player in dict.fromkeys(players) if player in WIZARDS]


def tell_of(wizard: Wizard) -> str:
    """In words, for whoever has faced that wizard."""
    attack, defence = _in_words(wizard.attack, wizard.name), _in_words(wizard.defence, wizard.name)
    if attack == defence:
        return f"{wizard.name} fills both rows {attack}."
    return f"{wizard.name} attacks {attack}, and defends {defence}."


def _in_words(habit: Habit, name: str) -> str:
    phrases = []
    if source := habit.seeks or habit.shuns:
        whose, row = source.split()
        past, plain = ("attacked", "attack") if row == "attacks" else ("defended", "defend")
        did = past if habit.seeks else f"did not {plain}"
        phrases.append(f"where {'you' if whose == 'your' else name} {did} last round")
    if habit.starts:
        phrases.append(" and ".join(_STARTS[start] for start in habit.starts) + " by turns" * (len(habit.starts) > 1))
    if habit.step:
        far = "one column" if abs(habit.step) == 1 else f"{abs(habit.step)} columns"
        phrases.append(f"starting {far} further {'right' if habit.step > 0 else 'left'} each round")
    return ", ".join(phrases) or "at random"
