"""How `hard` plays with strengths, a lead or spells: it imagines the rival's hidden dice, and answers them all."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from boardgames.engine.bots import best
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move, opponent
from boardgames.games.wiz_duels import clash
from boardgames.games.wiz_duels.bots.arranging import Arranger
from boardgames.games.wiz_duels.bots.equilibrium import CERTAIN, balanced_mixes
from boardgames.games.wiz_duels.bots.prediction import Forecast
from boardgames.games.wiz_duels.bots.rerolling import Setting, sharp_odds, thrown_dice, usual_odds
from boardgames.games.wiz_duels.bots.trust import trusted_forecast
from boardgames.games.wiz_duels.choices import free_columns
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import NO_SPELL, Spell
from boardgames.games.wiz_duels.state import Duel, Line, Spread

_GUESSES: Final = 48
_MEMORY: Final = 40
_FIRST_BELIEF: Final = ((1, 9), (9, 1))
"""For each row, as if seen already: how often the rival's hidden dice went opposite a die of the lead, and not."""


def best_placement(rules: WizDuels, view: Duel, rng: Rng) -> Move:
    level, costs = rules.level, rules.level.column_damage
    guesses = imagined(rules, view, (None, None) if level.lead else trusted_forecast(level, view, rng), _GUESSES, rng)
    lead, held = rules.lead_of(view, view.seat), view.spells[view.seat - 1] or ()
    answers = {name: best_answer(rules, view, guesses, rules.spell(name), rng) for name in ("", *held)}
    if not held:
        return rules.move_for(view, answers[""])
    rounds, theirs = _rounds_left(rules, view), imagined_spells(rules, view, _GUESSES, rng)

    def gain(name: str) -> int:
        own, spell = answers[name].plus(lead), rules.spell(name)
        lost = (clash.losses(costs, (own, guess), (spell, other)) for guess, other in zip(guesses, theirs, strict=True))
        return sum(dealt - taken for taken, dealt in lost)

    plain = gain("")
    gains = {name: gain(name) - plain for name in held}
    name = best(held, gains.__getitem__, rng)
    # While there are rounds to spare, a spell waits for one in which it is worth 2 health.
    name = name if gains[name] >= (2 * _GUESSES if rounds > len(held) else 1) else ""
    return rules.move_for(view, answers[name], name)


def imagined_spells(rules: WizDuels, view: Duel, count: int, rng: Rng) -> list[Spell]:
    """What the rival may cast, if it spreads its spells over the rounds that are left."""
    rival, rounds = opponent(view.seat), _rounds_left(rules, view)
    unseen, held = rules.unseen_spells(view, rival), rules.spell_count(view, rival)
    return [rules.spell(rng.choice(unseen)) if rng.below(rounds) < held else NO_SPELL for _ in range(count)]


def _rounds_left(rules: WizDuels, view: Duel) -> int:
    """At the pace so far, counting this one."""
    lost = sum(max(past.losses) for past in view.history) + rules.level.dice_count
    return max(
        1, min(rules.level.max_rounds - len(view.history), min(view.health) * (len(view.history) + 1) // max(1, lost))
    )


def best_answer(rules: WizDuels, view: Duel, guesses: Sequence[Spread], spell: Spell, rng: Rng) -> Spread:
    """The dice in hand, placed to do best against the guesses together."""
    costs, width, lines = rules.level.column_damage, rules.level.columns, []
    for row, (dice, led) in enumerate(zip(rules.in_hand(view), rules.lead_of(view, view.seat), strict=True)):
        facing = [Counter(column) for column in zip(*(guess[1 - row] for guess in guesses), strict=True)]
        worth = []
        for column in range(width):
            target = column if row else (column + (spell.shift or 0)) % width
            worth.append(
                {
                    strength: costs[target]
                    * sum(n * _worth(row, strength, met, spell) for met, n in facing[target].items())
                    for strength in {0, *dice}
                }
            )
        lines.append(Arranger(worth, rng.shuffled(free_columns(led))).line(dice))
    return Spread(*lines)


def _worth(row: int, strength: int, met: int, spell: Spell) -> int:
    """Of a die, or of an empty space, opposite a die of strength `met`."""
    if row:
        stopped = min(met, max(0, strength + (spell.defence or 0)) if strength else spell.ward or 0)
        return stopped + min(stopped, spell.reflect or 0)
    return strength and max(0, strength + (spell.attack or 0) - max(0, met - (spell.pierce or 0)))


def imagined(
    rules: WizDuels, view: Duel, habits: Forecast, count: int, rng: Rng, shrewdly: bool = False
) -> list[Spread]:
    """Ways in which the rival's dice may lie: its lead, and the rest where such a rival likes to put them."""
    level, rival = rules.level, opponent(view.seat)
    lead, likings = rules.lead_of(view, rival), _likings(rules, view, habits)
    die, guesses = rules.dice[rival - 1], []
    odds = _odds_behind(rules, view, lead) if shrewdly else usual_odds(die, level.rerolls)
    for _ in range(count):
        hidden = thrown_dice(die, odds, level.dice_count - level.lead, rng)
        rows = zip(lead, hidden, likings, strict=True)
        guesses.append(Spread(*(_scattered(line, dice, liking, rng) for line, dice, liking in rows)))
    return guesses


def _odds_behind(rules: WizDuels, view: Duel, lead: Spread) -> list[int]:
    """Of each face among the hidden dice. Wizards lead with their weakest, so weaker ones are seldom behind."""
    setting = Setting.of(rules.level, opponent(view.seat))
    odds = zip(setting.own, sharp_odds(setting), strict=True)
    return [weight * (1 if face.strength < max(lead[face.row]) else 8) for face, weight in odds]


def _scattered(led: Line, dice: Sequence[int], liking: Sequence[int], rng: Rng) -> Line:
    line, weights = list(led), [0 if taken else weight for taken, weight in zip(led, liking, strict=True)]
    for strength in dice:
        column = rng.weighted(range(len(line)), weights)
        line[column], weights[column] = strength, 0
    return tuple(line)


def _likings(rules: WizDuels, view: Duel, habits: Forecast) -> list[list[int]]:
    """For each of the rival's rows, the odds that it picks each column."""
    level, own = rules.level, rules.lead_of(view, view.seat)
    usual = [mix.chances for mix in balanced_mixes(level.column_damage, level.dice_count)]
    likings = []
    for row, habit in enumerate(habits):
        if habit or not level.lead:
            likings.append([1 + 100 * chance // (CERTAIN * 21 // 20 - chance) for chance in habit or usual[row]])
            continue
        opposite, elsewhere = _answers_to_leads(view, row)
        weights = (opposite if shown else elsewhere for shown in own[1 - row])
        likings.append([weight * (1 + chance // 2**14) for weight, chance in zip(weights, usual[row], strict=True)])
    return likings


def _answers_to_leads(view: Duel, row: int) -> tuple[int, int]:
    """The odds that the rival fills a space opposite a die of the lead, to those that it fills another."""
    filled, empty = [0, 0], [0, 0]
    for past in view.history[-_MEMORY:]:
        own, theirs = past.plans[view.seat - 1], past.plans[opponent(view.seat) - 1]
        assert own.lead and theirs.lead and theirs.spread
        if any(own.lead[1 - row]) and theirs.spread[row] != theirs.lead[row]:
            for column in free_columns(theirs.lead[row]):
                (filled if theirs.spread[row][column] else empty)[not own.lead[1 - row][column]] += 4
    yes, no = _FIRST_BELIEF[row]
    return (filled[0] + yes) * (empty[1] + yes), (filled[1] + no) * (empty[0] + no)
