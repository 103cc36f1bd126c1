"""Games with a planted blunder. Each rule goes by the rules of its game alone, and never asks the coach or its model.

A game between `normal` bots is played out, and one of the winner's decisions is swapped for a plainly worse one.
"""

from boardgames.engine.bitboards import cells_of
from boardgames.engine.coach.judge import Judge
from boardgames.engine.coach.review import decisions
from boardgames.engine.rng import Rng
from boardgames.engine.search.budget import Budget
from boardgames.engine.teacher import teacher_of
from boardgames.games.bean_bandits.events import GemReached, Stashed
from boardgames.games.crownfall.bots.lines import Replies
from boardgames.games.high_ground.state import Blow
from boardgames.games.laser_chess.bots.forecast import forecast
from boardgames.games.wiz_duels.notation import spread_of
from boardgames.games.wiz_duels.state import PLACES
from tests.support.matches import match_of


def after(rules, state, moves):
    for move in moves:
        state = rules.apply(state, move)[0]
    return state


def events_of(steps, *kinds):
    return [event for step in steps for event in step.events if isinstance(event, kinds)]


def leaves_the_crown(rules, steps, rng):
    """Ends the turn at once, when the other hand then takes the crown."""
    state = steps[0].before
    replies = Replies(rules, state, Budget())
    return ["end"] if steps[0].move != "end" and replies.takes_crown(after(rules, state, ["end"]).board) else None


def walks_into_death(rules, steps, rng):
    """In a level fight, a unit that was to fell an enemy goes where it can be felled, and waits."""
    state, kills = steps[0].before, [blow for blow in events_of(steps, Blow) if blow.kills and not blow.is_counter]
    if not kills or state.blue.bit_count() != state.red.bit_count():
        return None
    unit = kills[0].striker
    for move in rng.shuffled(rules.legal_moves(state)):
        verb, start, end, _ = rules.notation.read(move)
        if verb == "move" and state.units[start].id == unit.id:
            plan = [move, rules.notation.waits[end]]
            left = after(rules, state, plan)
            enemies = cells_of(left.enemies_of(state.seat) & left.ready) if left.seat != state.seat else ()
            for cell in enemies:
                for stop in cells_of(rules.stops(left, cell)):
                    enemy = left.units[cell]
                    in_range = end in left.units and rules.terrain.strikes(stop, enemy.kind) >> end & 1
                    if in_range and rules.fight(enemy, stop, left.units[end], end, left)[0].kills:
                        return plan
    return None


def gives_a_piece_away(rules, steps, rng):
    """A turn of random moves that fires no shot and loses a piece or the game, where the turn played lost none."""

    def loses(state):
        future = forecast(rules, state)
        return future.machine_wins or any(state.squad >> cell & 1 for cell in future.fallen)

    start = steps[0].before
    if steps[-1].move != "end" or start.machine.bit_count() < start.squad.bit_count() or loses(steps[-1].before):
        return None
    for _ in range(10):
        state, plan = start, []
        while not state.outcome and (walks := [move for move in rules.legal_moves(state) if "-" in move]):
            plan.append(rng.choice(walks))
            state = after(rules, state, plan[-1:])
        if not state.outcome and loses(state):
            return [*plan, "end"]
    return None


def ignores_the_lead(rules, steps, rng):
    """In a close duel, a placement that does at least 3 worse against the dice on show."""
    state = steps[0].before
    if state.phase not in PLACES or abs(state.health[0] - state.health[1]) > 2:
        return None
    shown = rules.lead_of(state, 3 - state.seat)

    def worth(move):
        own = spread_of(move, rules.level.columns)
        return sum(map(min, own.defence, shown.attack)) - sum(map(min, own.attack, shown.defence))

    legal = rules.legal_moves(state)
    worst = min((move for move in (rng.choice(legal) for _ in range(200)) if "cast" not in move), key=worth)
    return [worst] if worth(worst) <= worth(steps[0].move) - 3 else None


def turns_its_back(rules, steps, rng):
    """Ends the turn at once, when a known way led to a gem, or home with one."""
    takes = any(event.taken for event in events_of(steps, GemReached))
    return ["end"] if (takes or events_of(steps, Stashed)) and "end" in rules.legal_moves(steps[0].before) else None


def allows_a_win(rules, steps, rng):
    """For any game of two: a move after which the other seat can win at once."""
    state, seat = steps[0].before, steps[0].seat
    for move in rng.shuffled(rules.legal_moves(state)):
        left = after(rules, state, [move])
        ends = (rules.outcome(after(rules, left, [reply])) for reply in rules.legal_moves(left))
        if any(end and end.winners == (3 - seat,) for end in ends):
            return [move] if move != steps[0].move else None
    return None


TABLES = {
    "laser-chess": (gives_a_piece_away, ["laser-chess/medium", "laser-chess/hard"], [["normal", "classic"]]),
    "wiz-duels": (ignores_the_lead, ["wiz-duels/high-magic"], [["normal"] * 2]),
    "bean-bandits": (turns_its_back, ["bean-bandits"], [["normal"] * 3, ["normal"] * 4]),
    "crownfall": (leaves_the_crown, ["crownfall"], [["normal"] * 2]),
    "high-ground": (walks_into_death, ["high-ground", "high-ground/mountain"], [["normal"] * 2]),
    "breakthrough": (allows_a_win, ["breakthrough"], [["easy"] * 2]),
}
"""Each game's rule, and the levels and players that take turns by the seed."""


def usual_game(game_id, seed):
    _, levels, players = TABLES[game_id]
    match = match_of(levels[seed % len(levels)], players=players[seed % len(players)], seed=seed)
    match.advance()
    return match


def real_decisions(match, seat):
    """Those with a choice."""
    found = decisions(teacher_of(match.game, match.rules), match.steps)
    return [
        each for each in found if each.steps[0].seat == seat and len(match.rules.legal_moves(each.steps[0].before)) > 1
    ]


def planted(match):
    """The game up to the end of a blunder, and the index at which that starts. None if its rule finds no place."""
    rule, rng, winners = TABLES[match.game.id][0], Rng("plant", match.seed), match.outcome.winners
    if len(winners) != 1 or (match.game.id == "laser-chess" and winners != (1,)):
        return None
    for start, steps in rng.shuffled(real_decisions(match, winners[0])):
        if plan := rule(match.rules, steps, rng):
            spoiled = match.fork(start)
            spoiled.play_plan(plan)
            return spoiled, start
    return None


def verdict(match, start):
    """The coach's, on the moves from there to the end of the match."""
    judge, step = Judge(match.game.model.load(), teacher_of(match.game, match.rules)), match.steps[start]
    return judge.mistake(start, match.rules.view(step.before, step.seat), match.moves[start:])


def by_the_expert(match):
    """The game up to the end of a decision that `expert` makes in place of a random one, and where that starts."""
    rng = Rng("expert", match.seed)
    seat = 1 if match.game.id == "laser-chess" else 1 + rng.below(len(match.players))
    start, steps = rng.choice(real_decisions(match, seat))
    fork, teacher = match.fork(start), teacher_of(match.game, match.rules)
    while len(fork.steps) == start or teacher.goes_on(steps[0].before, fork.state):
        fork.play_plan(fork.question("expert").answer())
    return fork, start
