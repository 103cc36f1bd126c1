"""The rules page, and each kind of piece in a few words. All of it is written from the level's own numbers."""

from typing import Final

from boardgames.engine.grid import Grid
from boardgames.engine.manual import Entry, Section
from boardgames.engine.scenario.keys import STANDARD
from boardgames.engine.wording import capitalised, counted
from boardgames.games.laser_chess.kinds import Reach
from boardgames.games.laser_chess.level import GRID, LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, NEUTRAL, SQUAD, Kind, kind_of, title_of
from boardgames.games.laser_chess.terrain import LaserTerrain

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


def describe_move(kind: Kind, grid: Grid = GRID) -> str:
    if not (move := kind.spec.move):
        return "Never moves."
    if move.directions == "knight" and move.range == 1:
        return "Leaps like a knight, over pieces."
    return f"Jumps {_reach(move, grid)}, over anything." if move.jumps else f"Moves {_reach(move, grid)}."


def describe_attack(kind: Kind, grid: Grid = GRID) -> str:
    if not (attack := kind.spec.attack):
        return "Has no attack."
    effects = (
        kind.pierce
        and f" Pierces {'every piece' if kind.pierce >= (attack.range or 1) else counted(kind.pierce, 'piece')}.",
        kind.push and f" Pushes a survivor {counted(kind.push, 'square')} on.",
        kind.pull and f" Pulls a survivor {counted(kind.pull, 'square')} closer.",
    )
    effect = "".join(words for words in effects if words)
    if attack.range == 1:
        return f"Hits {'every' if kind.hits_all else 'one'} enemy {_NEXT_TO[attack.directions]}.{effect}"
    return f"Shoots {'down every line at once, ' if kind.hits_all else ''}{_reach(attack, grid)}.{effect}"


def describe_behaviour(kind: Kind) -> str:
    """What it does without the squad's say. Empty for most squad pieces."""
    sentences = (
        kind.armour and f"Its armour takes {kind.armour} off every shot.",
        kind.seat == MACHINE and _describe_orders(kind),
        kind.spec.hunt and f"Goes for any {title_of(kind.spec.hunt)} first.",
        kind.seat == NEUTRAL and "Either side may shoot it.",
        kind.explodes and f"When it falls, it does {kind.explodes} damage to all 8 squares around it.",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def describe_terrain(terrain: LaserTerrain) -> str:
    health, cost = terrain.health or 0, terrain.cost or 1
    turn = "east" if terrain.shots == "mirror-right" else "west"
    sentences = (
        terrain.blocks and "No piece can enter it.",
        terrain.deadly and "No piece will enter it, and one that is pushed in is destroyed.",
        terrain.is_open and cost > 1 and f"Entering it takes {cost} squares of a move.",
        health and f"A piece on it {'regains' if health > 0 else 'loses'} {abs(health)} at each round's end.",
        terrain.shots == "stop" and "It stops shots.",
        terrain.is_mirror and f"It turns a straight shot, north to {turn}, and stops any other.",
    )
    return " ".join(sentence for sentence in sentences if sentence) or "It has no effect."


def _describe_orders(kind: Kind) -> str:
    attack = "" if not kind.spec.attack else "attacks" if kind.hits_all else "fires at the weakest in reach"
    if not kind.spec.move:
        return f"Stands its ground{attack and ' and '}{attack}."
    moving = {"advance": "Marches on rank 1", "hunt": "Closes in on the squad", "evade": "Steps away from danger"}
    return f"{moving[str(kind.behaviour)]}{attack and ', then '}{attack}."


def _reach(movement: Reach, grid: Grid) -> str:
    way, squares = _WAYS[movement.directions], movement.range or 1
    if squares >= max(grid.width, grid.height) - 1:
        return f"{way}, any distance"
    if movement.directions == "knight":
        return f"up to {squares} knight's leaps in a line"
    return f"1 square {way}" if squares == 1 else f"up to {squares} squares {way}"


def manual(level: LaserLevel) -> list[Section]:
    kinds = [kind_of(name, spec) for name, spec in level.pieces.items()]
    entries = {seat: tuple(_entry(kind, level.grid) for kind in kinds if kind.seat == seat) for seat in range(3)}
    sections = [
        Section("Winning and losing", _ending(level, kinds)),
        Section("Deployment", (_DEPLOYMENT,) if level.deploy else ()),
        Section("Your turn", _TURN),
        Section("Piercing and armour", _gunnery(kinds)),
        Section("The ground", _ground(level)),
        Section("Pushes and blasts", _mishaps(kinds)),
        Section("The squad", entries[SQUAD]),
        Section("The machine", entries[MACHINE]),
        Section("On neither side", entries[NEUTRAL]),
        Section("The machine's orders", _orders(level, kinds)),
    ]
    return [section for section in sections if section.parts]


def _ground(level: LaserLevel) -> tuple[str | Entry, ...]:
    in_play = level.symbols_in_play()
    terrains = [terrain for symbol, terrain in level.terrain.items() if symbol in in_play]
    notes = (
        terrains and "A knight's leap jumps over any terrain, but has to land where a piece can stand.",
        any(terrain.is_mirror for terrain in terrains) and _MIRRORS,
    )
    entries = (Entry(str(t.sprite), capitalised(str(t.name)), describe_terrain(t)) for t in terrains)
    return *entries, *(note for note in notes if note)


def _mishaps(kinds: list[Kind]) -> tuple[str, ...]:
    notes = (
        any(kind.push for kind in kinds) and _PUSHES,
        any(kind.pull for kind in kinds) and _PULLS,
        any(kind.explodes for kind in kinds) and _BLASTS,
    )
    return tuple(note for note in notes if note)


def _gunnery(kinds: list[Kind]) -> tuple[str, ...]:
    notes = (any(kind.pierce for kind in kinds) and _PIERCING, any(kind.armour for kind in kinds) and _ARMOUR)
    return tuple(note for note in notes if note)


def _entry(kind: Kind, grid: Grid) -> Entry:
    numbers = f"Health {kind.hp}, power {kind.power}." if kind.spec.attack else f"Health {kind.hp}."
    sentences = (numbers, describe_move(kind, grid), describe_attack(kind, grid), describe_behaviour(kind))
    return Entry(kind.sprite, kind.title.capitalize(), " ".join(filter(None, sentences)))


def _names(kinds: list[Kind], behaviour: str, joiner: str) -> str:
    names = [kind.title for kind in kinds if kind.behaviour == behaviour]
    return f" {joiner} ".join(names)


def _ending(level: LaserLevel, kinds: list[Kind]) -> tuple[str, ...]:
    marchers = _names(kinds, "advance", "or")
    breakthrough = f", or if any {marchers} reaches rank 1, your home row" if marchers else ""
    usual_win = f"Destroy every {_names(kinds, 'evade', 'and')} and you win, whatever else is still standing."
    also = "You lose" if level.lose == (STANDARD,) else "Whatever this level's goals, you lose"
    return (
        usual_win if STANDARD in level.win else "You win by this level's own goals.",
        f"{also} if your whole squad falls{breakthrough if STANDARD in level.lose else ''}.",
        f"If nobody has won after {counted(level.max_rounds, 'round')}, the game is drawn.",
    )


_TURN: Final = (
    "Every one of your pieces acts each turn, in any order you like: a move, then an attack, or just one of the two. "
    "Once a piece has attacked, it cannot move. You may move one piece, use another, and come back to fire the first.",
    "A shot stops at the first piece in its way. It never hurts a friend, but a friend does block it.",
    "A hit costs the target as much health as the attacker has power. A piece with no health left is gone at once, "
    "which may open a line for your next shot.",
)

_MIRRORS: Final = (
    "A shot along a rank or file turns at a mirror, and its range starts afresh there. Mirrors work both ways, and "
    "for both sides. A beam that comes back to its shooter does no harm."
)
_PUSHES: Final = (
    "A push moves a target that survives on along the shot. If the edge, a wall, a mirror or a piece is in the way, "
    "it stays and loses 1 more health."
)
_PULLS: Final = (
    "A pull draws a target that survives back along the shot, and into any pit on the way. If something is in the way, "
    "it stops there unhurt."
)
_PIERCING: Final = (
    "A piercing shot goes on through pieces, friend or foe, and hits every enemy that it meets. It is all one which "
    "of them you aim at. Walls still stop it."
)
_ARMOUR: Final = "Armour lessens each shot, down to nothing. It is no help against a crash, a blast, a pit or a grate."
_DEPLOYMENT: Final = (
    "Before the first move, put your pieces where you like in the landing zone. Drop one on another, and they change "
    "places. It costs no turn, and the machine waits until you start the battle."
)
_BLASTS: Final = "A blast hurts both sides alike. If it destroys another explosive piece, that one goes off next."

_ORDERS: Final = {
    "advance": "Each {} steps forward unless something stands in its way, then fires at the weakest piece in its "
    "sights; of two as weak, the nearer. Stand in front of one to stop it.",
    "hunt": "Each {} has to move if it can, even when it is already in contact. It picks the square from which it "
    "hits most of you, or else takes the shortest way to you, and then attacks.",
    "evade": "Each {} adds up the power of the pieces that could hit it next turn, and takes the square where that "
    "is least, staying put if nothing is better. Cover every square it can reach, and it has nowhere to go.",
}


def _orders(level: LaserLevel, kinds: list[Kind]) -> tuple[str, ...]:
    mobile = [kind for kind in kinds if kind.spec.move]
    orders = [text.format(names) for behaviour, text in _ORDERS.items() if (names := _names(mobile, behaviour, "or"))]
    notes = (
        level.hunt and f"Here it hunts the {title_of(level.hunt)}: it heads for that, and fires at it before all else.",
        level.symbols_in_play() and "It finds its way round terrain as its moves allow, and knows what mirrors do.",
        any(kind.seat == NEUTRAL for kind in kinds)
        and "It shoots a neutral piece that bars its way, or whose blast would do you more harm than a shot.",
    )
    return (
        "The classic machine never improvises. Its pieces act in the order below; among their own sort, the one "
        "nearest rank 1 goes first, then the one furthest left.",
        *orders,
        *(note for note in notes if note),
        "The cunning machine obeys the same orders, but thinks ahead wherever they leave a choice: it gangs up on "
        "one target, drives slow pieces toward the edge, and keeps out of traps.",
    )
