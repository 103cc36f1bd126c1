"""Scripted players, and duels between them. A habit gives its order of the columns for attack and for defence."""

from collections import Counter
from itertools import product
from math import comb
from operator import mul

from boardgames.engine.bots import random_bot
from boardgames.engine.editing.fields import plain
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.games.wiz_duels.advice import Advice
from boardgames.games.wiz_duels.bots import BOTS, fill, normal
from boardgames.games.wiz_duels.bots.equilibrium import CERTAIN
from boardgames.games.wiz_duels.bots.prediction import forecast
from boardgames.games.wiz_duels.bots.tells import order_by
from boardgames.games.wiz_duels.bots.trust import account
from boardgames.games.wiz_duels.hints import DuelTeacher
from boardgames.games.wiz_duels.notation import KEEP, place_move, placement_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import CHOOSES, LEADS, PLACES, Duel, Hand, Phase
from boardgames.games.wiz_duels.wizards import WIZARDS
from tests.support.matches import level_of, match_of


def same_columns(seed, _rivals, _rng):
    """Its favourites differ from duel to duel."""
    own = Rng("favourites", seed)
    return own.shuffled(range(5)), own.shuffled(range(5))


def rotation(seed, rivals, rng):
    """Moves its favourites over by one column each round."""
    return [[(column + len(rivals)) % 5 for column in order] for order in same_columns(seed, rivals, rng)]


def cycle_of_two(seed, rivals, rng):
    return same_columns(f"{seed}/{len(rivals) % 2}", rivals, rng)


def cycle_of_three(seed, rivals, rng):
    return same_columns(f"{seed}/{len(rivals) % 3}", rivals, rng)


def answer_last_round(_seed, rivals, rng):
    """Attacks where its rival was open, and defends where its rival attacked."""
    attacked, defended = rivals[-1] if rivals else ((), ())
    attack, defence = rng.shuffled(range(5)), rng.shuffled(range(5))
    return sorted(attack, key=lambda column: column in defended), sorted(defence, key=lambda c: c not in attacked)


def copy_last_round(_seed, rivals, rng):
    rows = rivals[-1] if rivals else ((), ())
    return [[*row, *(column for column in rng.shuffled(range(5)) if column not in row)] for row in rows]


HABITS = (same_columns, rotation, cycle_of_two, cycle_of_three, answer_last_round, copy_last_round)


def no_habit(_seed, _rivals, rng):
    """As `normal` plays on the classic level."""
    return rng.shuffled(range(5)), rng.shuffled(range(5))


def duel_against(habit, bot, seed, level="wiz-duels/classic"):
    """The finished match, and the bot's seat, which alternates with the seed."""
    seat, rng = 1 + seed % 2, Rng("script", seed)
    match = match_of(level, seed=seed)
    while match.to_move is not None:
        if match.to_move == CHANCE:
            match.play_chance()
        elif match.to_move == seat:
            match.play_plan(match.question(bot).answer())
        else:
            attack, defence = habit(seed, [past.placements[seat - 1] for past in match.state.history], rng)
            red, blue = match.rules.colours(match.state.hands[match.to_move - 1].roll)
            match.play(place_move(attack[:red], defence[:blue]))
    return match, seat


def record_against(habit, bot, duels, level="wiz-duels/classic"):
    """The bot's wins and losses."""
    wins = losses = 0
    for seed in range(duels):
        match, seat = duel_against(habit, bot, seed, level)
        wins += match.outcome.winners == (seat,)
        losses += match.outcome.winners == (3 - seat,)
    return wins, losses


def habits_cited(habit, seed, level="wiz-duels/classic"):
    """For each round of a duel in which every hint is followed, whether the hint speaks of a habit."""
    match, seat = duel_against(habit, "hard", seed, level)
    teacher = DuelTeacher(match.rules)
    hints = (teacher.foresee(match.rules.view(s.before, seat), [s.move]) for s in match.steps if s.seat == seat)
    return [teacher.reason(hint).startswith(("attacks the usual", "blocks the likeliest")) for hint in hints]


def best_habit_gain(level, samples=20_000):
    """The health a round that the best fixed order of columns gains on `normal`, from a sample of its placements."""
    rules, rng, dice = WizDuels(level, 2), Rng("gain"), level.dice_count
    attacked, defended = [0] * level.columns, [0] * level.columns
    for _ in range(samples):
        state, _ = rules.apply(rules.start(), rules.roll(rules.start(), rng))
        for counts, columns in zip((attacked, defended), placement_of(normal(rules, state, rng)[0]), strict=True):
            for column in columns:
                counts[column] += 1 / samples
    reach = [sum(comb(dice, count) for count in range(place + 1, dice + 1)) / 2**dice for place in range(dice)]

    def filled_best_first(values):
        return sum(map(mul, sorted(values, reverse=True), reach))

    threats = list(map(mul, level.column_damage, attacked))
    dealt = filled_best_first(cost * (1 - chance) for cost, chance in zip(level.column_damage, defended, strict=True))
    return dealt - (sum(threats) - filled_best_first(threats))


def _first(columns):
    return [*columns, *_others(columns)]


def _others(columns):
    return [column for column in range(5) if column not in columns]


LEFT, RIGHT, MIDDLE, EDGES = (0, 1, 2, 3, 4), (4, 3, 2, 1, 0), (2, 1, 3, 0, 4), (0, 4, 1, 3, 2)
FOUND_TELLS = {
    "pip": lambda played, mine, theirs: (LEFT, LEFT),
    "bramble": lambda played, mine, theirs: (MIDDLE, MIDDLE),
    "corvin": lambda played, mine, theirs: (RIGHT, LEFT),
    "maris": lambda played, mine, theirs: (EDGES, MIDDLE),
    "tock": lambda played, mine, theirs: (RIGHT, RIGHT) if played % 2 else (LEFT, LEFT),
    "sable": lambda played, mine, theirs: [[(column + played) % 5 for column in range(5)]] * 2,
    "echo": lambda played, mine, theirs: (_first(mine.attack), _first(mine.defence)),
    "grimm": lambda played, mine, theirs: (_first(_others(mine.defence)), _first(mine.attack)),
    "zephyr": lambda played, mine, theirs: (_first(_others(theirs.attack)), _first(_others(theirs.defence))),
    "ignis": lambda played, mine, theirs: (EDGES, EDGES) if played % 2 else (MIDDLE, MIDDLE),
}
"""Each wizard's likeliest attacks and defences, from the last round. Written from the words that explain its tell."""


def reader_of(wizard, after=1):
    """A bot that plays blindly for so many rounds, and then defends the likely attacks and attacks the likely gaps."""

    def reader(rules, view, rng):
        if len(view.history) < after:
            return normal(rules, view, rng)
        last = view.history[-1].placements
        attacks, defences = FOUND_TELLS[wizard](len(view.history), last[view.seat - 1], last[2 - view.seat])
        return fill(rules, view, (defences[::-1], attacks), rng)

    return reader


def played_out(rules, bots, seed):
    """The last state of a duel between two bot functions. A seed gives each seat the same dice, whoever sits there."""
    state = rules.start()
    dice, rng = [Rng("dice", seed, seat) for seat in (1, 2)], Rng("bots", seed)
    while (seat := rules.to_move(state)) is not None:
        move = (
            bots[seat - 1](rules, rules.view(state, seat), rng)[0] if seat else rules.roll(state, dice[state.seat - 1])
        )
        state = rules.apply(state, move)[0]
    return state


def score(level, bot, rival, duels):
    """The first bot's wins, losses and draws, with seats alternating. A bot is a function or a name."""
    rules, bots = WizDuels(level_of(level), 2), [BOTS.get(player, player) for player in (bot, rival)]
    ends = Counter()
    for seed in range(duels):
        winners = played_out(rules, bots[:: -1 if seed % 2 else 1], seed).outcome.winners
        ends[winners and winners[0] == 1 + seed % 2] += 1
    return ends[True], ends[False], ends[()]


def paired_score(level, bot, rival, duels):
    """Like `score`, but on other seeds, and each is played from both seats, so that the luck of the dice cancels."""
    rules, bots = WizDuels(level_of(level), 2), [BOTS.get(player, player) for player in (bot, rival)]
    ends = Counter()
    for seed, seat in product(range(5000, 5000 + duels // 2), (1, 2)):
        winners = played_out(rules, bots[:: 1 if seat == 1 else -1], seed).outcome.winners
        ends[winners and winners[0] == seat] += 1
    return ends[True], ends[False], ends[()]


def rounds_to_name(wizard, seed):
    """How many reveals it takes, playing blindly, until this wizard is ten times likelier than each of the others."""
    rules = WizDuels(level_of({"game": "wiz-duels", "health": 99, "max_rounds": 20}), 2)
    history, odds = played_out(rules, (normal, BOTS[wizard]), seed).history, dict.fromkeys(WIZARDS, 1)
    for played, exchange in enumerate(history):
        view = Duel(Phase.SECOND_PLACES, (9, 9), (Hand(), Hand(exchange.rolls[1])), history[:played])
        made = [place_move(*exchange.placements[1])]
        rng = Rng(played)
        for name in WIZARDS:
            odds[name] *= 0.5 + sum(BOTS[name](rules, view, rng) == made for _ in range(50))
        if all(odds[wizard] >= 10 * odds[name] for name in WIZARDS if name != wizard):
            return played + 1
    return len(history)


def careless_at(phases):
    """`normal`, but at random in these phases."""
    return lambda rules, view, rng: (random_bot if view.phase in phases else normal)(rules, view, rng)


def never_rerolling(rules, view, rng):
    return [KEEP] if view.phase in CHOOSES else normal(rules, view, rng)


def casting_blindly(rules, view, rng):
    move, held = normal(rules, view, rng)[0].partition(" cast")[0], view.spells[view.seat - 1]
    return [f"{move} cast {rng.choice(held)}" if held and view.phase in PLACES else move]


def from_the_left(rules, view, rng):
    """Keeps every roll, and fills both rows from the left without looking."""
    return [KEEP] if view.phase in CHOOSES else fill(rules, view, [range(rules.level.columns)] * 2, rng)


def stacking(rules, view, rng):
    return fill(rules, view, [rng.shuffled(range(rules.level.columns))] * 2, rng)


TRIALS_OF_ADVICE = {
    Advice.REROLL: ("wiz-duels/high-magic", "normal", never_rerolling, "normal"),
    Advice.LEAD_WEAK: ("wiz-duels/high-magic", "normal", careless_at(LEADS), "normal"),
    Advice.ANSWER: ("wiz-duels/high-magic", "normal", careless_at(PLACES), "normal"),
    Advice.CAST: ("wiz-duels/spellbound", "normal", casting_blindly, "normal"),
    Advice.FIND_THE_TELL: ("wiz-duels/classic", reader_of("zephyr", after=3), "normal", "zephyr"),
    Advice.VARY: ("wiz-duels/classic", "normal", from_the_left, "hard"),
}
"""The level, a player who follows the advice, one who does not, and the rival of both."""


def worth_of_spell(name, duels):
    """With `hard` in both seats of `spellbound`, the share of decided duels won by one with just that spell against
    one with none, and the share in which it is cast. Each seed is played twice, with the spell in either seat."""
    keys, ends, cast = plain(level_of("wiz-duels/spellbound")), Counter(), 0
    for seat, hand in ((1, [1, 0]), (2, [0, 1])):
        rules = WizDuels(level_of({**keys, "spells": [name], "hand": hand}), 2)
        for seed in range(duels // 2):
            state = played_out(rules, [BOTS["hard"]] * 2, seed)
            ends.update(winner == seat for winner in state.outcome.winners)
            cast += not state.spells[seat - 1]
    return ends[True] / ends.total(), cast / duels


ORDERS = {"L": LEFT, "R": RIGHT, "M": MIDDLE, "E": EDGES}


def opening(*rounds):
    """Plays these rounds and then at random. A round is a letter of `ORDERS` for both rows, or one for each."""

    def bot(rules, view, rng):
        if len(view.history) >= len(rounds):
            return normal(rules, view, rng)
        letters = rounds[len(view.history)]
        return fill(rules, view, (ORDERS[letters[0]], ORDERS[letters[-1]]), rng)

    return bot


def mirror(before=normal, rounds=0):
    """Plays as `before` for so many rounds. Then it works out `hard`'s forecast, and answers the answer to that."""

    def bot(rules, view, rng):
        if len(view.history) < rounds:
            return before(rules, view, rng)
        other = Duel(PLACES[2 - view.seat], view.health, history=view.history)
        attacked, defended = (row or [0] * 5 for row in forecast(rules.level, other))
        columns = rng.shuffled(range(5))
        return fill(rules, view, [sorted(columns, key=row.__getitem__) for row in (attacked, defended)], rng)

    return bot


def bait_s_gain(bot, rounds, duels):
    """The health that a bot takes from `hard` in so many rounds, on average over `hard`'s own dice and choices."""
    rules = WizDuels(level_of({"game": "wiz-duels", "health": 99, "max_rounds": rounds}), 2)
    ends = (played_out(rules, (bot, BOTS["hard"]), seed) for seed in range(duels))
    return -sum(account(rules.level, end).winnings for end in ends) / duels / CERTAIN


def sloppy(habit):
    """Keeps to a habit only four rounds in five."""
    return lambda seed, rivals, rng: (habit if rng.below(5) else no_habit)(seed, rivals, rng)


def tell_finder(wizard, after=2):
    """On any level: `normal` for so many rounds, and then `normal` but for placing its dice by the tell."""

    def finder(rules, view, rng):
        if len(view.history) < after or view.phase in CHOOSES:
            return normal(rules, view, rng)
        theirs, habits = Duel(PLACES[2 - view.seat], view.health, history=view.history), WIZARDS[wizard][2:]
        attacks, defences = (order_by(habit, theirs, rules.level.columns, rng) for habit in habits)
        costs, shown = rules.level.column_damage, rules.lead_of(view, 3 - view.seat)
        gaps = sorted(defences, key=lambda column: costs[column] * (column not in defences[:2]))[::-1]
        if view.phase in LEADS:  # The weak dice go where the strong ones will not want to.
            return fill(rules, view, [[*order[2:], *order[:2]] for order in (gaps, attacks)], rng)
        hidden = [column for column in attacks if not shown.attack[column]]
        threats = sorted(attacks, key=lambda column: -(shown.attack[column] or 3 - hidden.index(column)))
        return fill(rules, view, (sorted(gaps, key=shown.defence.__getitem__), threats), rng)

    return finder
