"""Valid levels that are made to cost the bots as much as they can."""

from boardgames.engine.grid import grid_of
from boardgames.engine.rng import Rng

FAR = {"directions": "any", "range": 15}
QUEEN = {"hp": 99, "power": 1, "move": FAR, "attack": FAR}
QUEENS = {"tank": QUEEN, "dreadnought": QUEEN, "command": QUEEN}
GHOST = {**QUEEN, "move": {**FAR, "jumps": True}, "attack": {**FAR, "pierce": 15, "push": 1}}
BARREL = {"letter": "O", "side": "neutral", "hp": 1, "explodes": 1}


def scattered(side, army, ground="", **keys):
    """`army` and `ground` have a letter or a symbol for each square that they take."""
    cells = Rng(1).shuffled(range(side * side))
    layers = dict(zip(cells, army, strict=False)), dict(zip(reversed(cells), ground, strict=False))
    board, ground = (
        ["".join(layer.get(rank * side + file, ".") for file in range(side)) for rank in range(side)]
        for layer in layers
    )
    return {"game": "laser-chess", "deployment": "free", "board": board, "ground": ground, **keys}


def alarms(side):
    """As many events as a level may have, each of which tests all its conditions after every move."""
    squares = grid_of(side, side).names
    true = [{"not": {"gone": "squad"}}, {"not": {"reach": list(squares), "who": "machine", "count": 200}}]
    return [{"when": {"all": [*true, {"after_round": 500 + n}]}, "say": "Late."} for n in range(200)]


def switches():
    """Nearly any step changes the ground, and so every line on the board."""
    squares = grid_of(16, 16).names
    return [{"when": {"reach": [squares[n]], "who": "tank"}, "ground": {squares[255 - n]: "/"}} for n in range(200)]


def maze():
    walls = ("." * 16, "#" * 15 + ".", "." * 16, "." + "#" * 15) * 4
    board = ["C." + "N." * 7, "." * 16, "N." * 8, "." * 16, "N." * 8, *["." * 16] * 9, "TTTT" + "." * 12, "." * 16]
    ground = [row.replace(".", "m") for row in walls]
    pieces = {"dreadnought": {"move": {"range": 2}}}
    keys = {"terrain": {"m": {"name": "mud", "cost": 2}}, "pieces": pieces}
    return {"game": "laser-chess", "deployment": "free", "board": board, "ground": ground, **keys}


def many_kinds():
    pieces = {
        letter.lower(): {
            "letter": letter,
            **({"side": "squad"} if n % 2 else {"side": "machine", "behaviour": "hunt"}),
            **QUEEN,
            "move": {**FAR, "range": 15 - n // 2, "jumps": bool(n % 2)},
            "attack": {**FAR, "range": 15 - n // 2, "pierce": n % 2},
        }
        for n, letter in enumerate("ABEFHIKLMOPQRSUVWXYZ")
    }
    return scattered(16, "CT" + "ABEFHIKLMOPQRSUVWXYZ" * 2, "/`" * 20, pieces=pieces, events=switches())


ARMIES = ["CN" * 8, "N" * 16, "D" * 16, "D" * 16, *["." * 16] * 10, "G" * 16, "TJ" * 8]
WORST = {
    "armies": {"game": "laser-chess", "board": ARMIES},
    "queens": scattered(16, "T" * 40 + "NC" * 20, pieces=QUEENS),
    "small queens": scattered(8, "T" * 16 + "NC" * 8, pieces=QUEENS),
    "ghosts": scattered(16, "T" * 50 + "NC" * 25, "/`" * 20, pieces=dict.fromkeys(QUEENS, GHOST)),
    "crowd": scattered(16, "TNTC" * 60, pieces=QUEENS),
    "duel": scattered(16, "TTC", pieces=QUEENS),
    "maze": maze(),
    "barrels": scattered(16, "T" * 10 + "C" + "N" * 30 + "O" * 170, pieces={**QUEENS, "barrel": BARREL}),
    "alarms": scattered(16, "T" * 20 + "NC" * 20, events=alarms(16)),
    "small alarms": scattered(8, "T" * 8 + "NC" * 6, events=alarms(8)),
    "switches": scattered(16, "TTTTNNNC", pieces=QUEENS, events=switches()),
    "many kinds": many_kinds(),
    "landing": {
        **scattered(16, ""),
        "board": ["CN" * 8, *["." * 16] * 9, *["T." * 8] * 6],
        "deploy": list(grid_of(16, 16).names[:240]),
    },
    "flood": {
        **scattered(16, ""),
        "board": ["C" + "." * 14 + "T", *["N" * 16, "." * 16] * 6, "." * 16, "D" * 16, "." * 16],
    },
}
