"""The rules page, and each kind of piece in a few words. All of it is written from the level's own numbers."""

from typing import Final

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.kinds import Movement
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Kind, kind_of

_WAYS: Final[dict[object, str]] = {
    "orthogonal": "along a rank or file",
    "diagonal": "diagonally",
    "any": "in any direction",
    "knight": "in a line of knight's leaps",
    "forward": "straight ahead",
    "sideways": "left or right",
}
_NEXT_TO: Final[dict[object, str]] = {
    "orthogonal": "next to it, but not diagonally",
    "diagonal": "diagonally next to it",
    "any": "on the 8 squares around it",
    "knight": "a knight's leap away",
    "forward": "on the square ahead",
    "sideways": "to its left or right",
}


def describe_move(kind: Kind) -> str:
    if not (move := kind.spec.move):
        return "Never moves."
    if move.directions == "knight" and move.range == 1:
        return "Leaps like a knight, over pieces."
    return f"Moves {_reach(move)}."


def describe_attack(kind: Kind) -> str:
    if not (attack := kind.spec.attack):
        return "Has no attack."
    if attack.range == 1:
        return f"Hits {'every' if kind.hits_all else 'one'} enemy {_NEXT_TO[attack.directions]}."
    return f"Shoots {'down every line at once, ' if kind.hits_all else ''}{_reach(attack)}."


def describe_behaviour(kind: Kind) -> str:
    """What the machine does with it. Empty for a squad piece."""
    if kind.seat == SQUAD:
        return ""
    attack = "" if not kind.spec.attack else "attacks" if kind.hits_all else "fires at the weakest in reach"
    if not kind.spec.move:
        return f"Stands its ground{attack and ' and '}{attack}."
    moving = {"advance": "Marches on rank 1", "hunt": "Closes in on the squad", "evade": "Steps away from danger"}
    return f"{moving[str(kind.behaviour)]}{attack and ', then '}{attack}."


def _reach(movement: Movement) -> str:
    way, squares = _WAYS[movement.directions], movement.range or 1
    if squares == GRID.width - 1:
        return f"{way}, any distance"
    if movement.directions == "knight":
        return f"up to {squares} knight's leaps in a line"
    return f"1 square {way}" if squares == 1 else f"up to {squares} squares {way}"


def manual(level: LaserLevel) -> list[Section]:
    kinds = [kind_of(name, spec) for name, spec in level.pieces.items()]
    return [
        Section("Winning and losing", _ending(level, kinds)),
        Section("Your turn", _TURN),
        Section("The squad", tuple(_entry(kind) for kind in kinds if kind.seat == SQUAD)),
        Section("The machine", tuple(_entry(kind) for kind in kinds if kind.seat == MACHINE)),
        Section("The machine's orders", _orders(kinds)),
    ]


def _entry(kind: Kind) -> Entry:
    numbers = f"Health {kind.hp}, power {kind.power}." if kind.spec.attack else f"Health {kind.hp}."
    sentences = (numbers, describe_move(kind), describe_attack(kind), describe_behaviour(kind))
    return Entry(kind.sprite, kind.title.capitalize(), " ".join(filter(None, sentences)))


def _names(kinds: list[Kind], behaviour: str, joiner: str) -> str:
    names = [kind.title for kind in kinds if kind.behaviour == behaviour]
    return f" {joiner} ".join(names)


def _ending(level: LaserLevel, kinds: list[Kind]) -> tuple[str, ...]:
    marchers = _names(kinds, "advance", "or")
    breakthrough = f", or if any {marchers} reaches rank 1, your home row" if marchers else ""
    return (
        f"Destroy every {_names(kinds, 'evade', 'and')} and you win, whatever else is still standing.",
        f"You lose if your whole squad falls{breakthrough}.",
        f"If nobody has won after {counted(level.max_rounds, 'round')}, the game is drawn.",
    )


_TURN: Final = (
    "Every one of your pieces acts each turn, in any order you like: a move, then an attack, or just one of the two. "
    "Once a piece has attacked, it cannot move. You may move one piece, use another, and come back to fire the first.",
    "A shot stops at the first piece in its way. It never hurts a friend, but a friend does block it.",
    "A hit costs the target as much health as the attacker has power. A piece with no health left is gone at once, "
    "which may open a line for your next shot.",
)

_ORDERS: Final = {
    "advance": "Each {} steps forward unless something stands in its way, then fires at the weakest piece in its "
    "sights; of two as weak, the nearer. Stand in front of one to stop it.",
    "hunt": "Each {} has to move if it can, even when it is already in contact. It picks the square from which it "
    "hits most of you, or else takes the shortest way to you, and then attacks.",
    "evade": "Each {} adds up the power of the pieces that could hit it next turn, and takes the square where that "
    "is least, staying put if nothing is better. Cover every square it can reach, and it has nowhere to go.",
}


def _orders(kinds: list[Kind]) -> tuple[str, ...]:
    mobile = [kind for kind in kinds if kind.spec.move]
    orders = [text.format(names) for behaviour, text in _ORDERS.items() if (names := _names(mobile, behaviour, "or"))]
    return (
        "The classic machine never improvises. Its pieces act in the order below; among their own sort, the one "
        "nearest rank 1 goes first, then the one furthest left.",
        *orders,
        "The cunning machine obeys the same orders, but thinks ahead wherever they leave a choice: it gangs up on "
        "one target, drives slow pieces toward the edge, and keeps out of traps.",
    )
