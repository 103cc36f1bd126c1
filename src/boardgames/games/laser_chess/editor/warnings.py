"""What would spoil a game of Laser Chess, and what a level says to no effect."""

from collections.abc import Iterator

from boardgames.engine.errors import BadContent, Key
from boardgames.engine.scenario.keys import STANDARD
from boardgames.engine.scenario.warnings import ScenarioReview, idle_terrain
from boardgames.engine.wording import counted
from boardgames.games.laser_chess.editor.roaming import Roaming
from boardgames.games.laser_chess.kinds import STANDARD_KINDS
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.pieces import MACHINE, NEUTRAL, SQUAD
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase
from boardgames.games.laser_chess.terrain import STANDARD_TERRAIN


def warnings(level: LaserLevel) -> Iterator[BadContent]:
    rules = LaserChess(level, 2)
    roaming = Roaming(rules)
    yield from _about_pieces(rules, roaming)
    yield from ScenarioReview(
        rules.scenario, roaming.start, level.max_rounds, roaming.roams, roaming.can_fall
    ).warnings()
    if level.deploy and roaming.start.phase is not Phase.DEPLOY:
        yield BadContent("leaves nothing to choose; it needs two squares, and a squad piece on one", key="deploy")
    yield from _about_arrivals(rules, roaming)
    yield from _about_hunting(rules, roaming)
    yield from _about_kinds(level)
    yield from _about_terrain(level)


def _about_pieces(rules: LaserChess, roaming: Roaming) -> Iterator[BadContent]:
    scenario = rules.scenario
    needs_commands = any(goal.test == "standard" and goal.seat == seat == SQUAD for goal, seat in scenario.aims)
    for cell, piece in roaming.everyone:
        kind, square = piece.kind, rules.grid.names[cell]
        enemies = [other for _, other in roaming.everyone if other.seat != piece.seat]
        has_a_goal = any(scenario.is_one(piece, aim.goal.who) for aim in scenario.aims)
        if kind.behaviour == "evade":
            if needs_commands and not roaming.can_fall(piece):
                cure = "add a piece that can, or the squad cannot win"
                yield BadContent(f"no squad piece can ever hurt the {kind.name} on {square}; {cure}", cell=square)
        elif kind.spec.attack and kind.behaviour != "advance" and not has_a_goal:
            is_opposed = any(other.seat != NEUTRAL for other in enemies)
            if is_opposed and not any(roaming.can_hit(piece, other) for other in enemies):
                cure = "move it, or change how it moves or attacks"
                yield BadContent(f"the {kind.name} on {square} can never reach an enemy; {cure}", cell=square)


def _about_arrivals(rules: LaserChess, roaming: Roaming) -> Iterator[BadContent]:
    for event, cell, piece, _ in rules.scenario.changes:
        square, forms = rules.grid.names[cell], roaming.forms[cell]
        key = Key("events", event, "arrive", square)
        if piece and not any(form.is_open for form in forms):
            yield BadContent(f"the {forms[0].name} there never opens, so nothing can arrive", key=key, cell=square)
        elif piece and piece.kind.behaviour == "advance" and cell < rules.grid.width and STANDARD in rules.level.lose:
            yield BadContent(f"a {piece.kind.name} that arrives on rank 1 wins at once", key=key, cell=square)


def _about_hunting(rules: LaserChess, roaming: Roaming) -> Iterator[BadContent]:
    prey = [piece for _, piece in roaming.everyone if piece.seat != MACHINE]
    for key, who in rules.level.hunting_orders().items():
        if not any(rules.scenario.is_one(piece, who) for piece in prey):
            yield BadContent(f'the machine never has a "{who}" to hunt; place one, or remove this', key=key)


def _about_kinds(level: LaserLevel) -> Iterator[BadContent]:
    in_play, most_leaps = level.kinds_in_play(), (max(level.grid.width, level.grid.height) - 1) // 2
    for name, kind in level.pieces.items():
        key, standard = Key("pieces", name), STANDARD_KINDS.get(name)
        if kind == standard:
            continue
        if name not in in_play:
            yield BadContent("no piece is of this kind; place one, or remove it", key=key)
        if not kind.attack and kind.power not in (0, standard and standard.power):
            yield BadContent('does nothing without an "attack"; give it one, or remove this', key=Key(key, "power"))
        for part in ("move", "attack"):
            lines, usual = getattr(kind, part), getattr(standard, part, None)
            if not lines or lines.directions != "knight" or lines.range == 1:
                continue
            if lines.range > most_leaps:
                problem = f"this board has room for {counted(most_leaps, 'leap')} in a line, so it counts as that"
                yield BadContent(f"{problem}; use 1 for a plain knight's leap", key=Key(key, part, "range"))
            elif usual and usual.range == lines.range:
                problem = f"has the {name}'s usual range, which now means up to {lines.range} leaps in a line"
                yield BadContent(f'{problem}; add "range": 1 for a plain knight\'s leap', key=Key(key, part))


def _about_terrain(level: LaserLevel) -> Iterator[BadContent]:
    yield from idle_terrain(level, level.terrain, STANDARD_TERRAIN, ("cost", "health"))
    in_play, moves = level.symbols_in_play(), [level.pieces[name].move for name in level.kinds_in_play()]
    steps = [move.range or 1 for move in moves if move and move.directions != "knight"]
    for symbol, terrain in level.terrain.items():
        is_own, cost = symbol in in_play and terrain != STANDARD_TERRAIN.get(symbol), terrain.cost or 1
        if is_own and terrain.is_open and steps and cost > max(steps):
            problem = f"no piece's move has a range of {cost}, so none can walk onto it"
            yield BadContent(f'{problem}; lower it, or use "blocks"', key=Key("terrain", symbol, "cost"))
