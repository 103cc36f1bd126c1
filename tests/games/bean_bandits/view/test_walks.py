"""The preview of a walk, against what the rules do when it is walked."""

import re
from collections import Counter

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.events import Escaped, GemReached, Stashed, Stepped, TheftTried, Trapped
from boardgames.games.bean_bandits.state import Phase
from boardgames.games.bean_bandits.view.walks import describe_walk, prizes, walks_from
from tests.games.bean_bandits.positions import position

AROUND_THE_START = [f"{file}{rank}" for file in "defg" for rank in "4567"]
START = ["e5", "f5", "e6", "f6"]


def crowded_position(rng):
    """Far more gems, traps and rivals than a game would put within one roll."""
    bag, rooms = 1 + rng.below(2), [square for square in AROUND_THE_START if square not in START]
    kinds = {square: rng.choice(("treasure", "treasure", "trap", "cross")) for square in rooms}
    match = position(
        [(rng.choice(AROUND_THE_START), rng.below(bag + 1), rng.below(3), rng.below(4)) for _ in range(3)],
        {square: f"{kind} NESW" for square, kind in kinds.items()},
        [square for square, kind in kinds.items() if kind == "treasure" and rng.below(4)],
        bag=bag,
        rooms={"trap": {"ends_turn": bool(rng.below(3))}},
    )
    match.play(f"roll {1 + rng.below(6)}")
    return match


def walk_it(match, path):
    """Each event with the cell where it happened, and the position afterwards. Thefts fail, so the walk goes on."""
    start, happened, here = match.state, [], None
    for cell in path:
        steps = [match.play(f"step {match.rules.grid.names[cell]}")]
        if match.state.phase is Phase.THEFT:
            steps.append(match.play("roll 3"))
        for event in (event for step in steps for event in step.events):
            here = event.end if isinstance(event, Stepped) else here
            happened.append((here, event))
        if match.state.phase is not Phase.STEP:
            break
    after, match.state = match.state, start
    return happened, after


def number_after(verb, words):
    return sum(1 if found == "a" else int(found) for found in re.findall(rf"{verb} (a|\d+) gem", words))


def test_a_preview_says_what_the_walk_does():
    tried = Counter()
    for seed in range(200):
        match = crowded_position(Rng("walks", seed))
        rules, state = match.rules, match.state
        walks = walks_from(rules, state)
        framed = prizes(walks)
        for goal, walk in walks.items():
            happened, after = walk_it(match, walk.path)
            where = {kind: [cell for cell, e in happened if isinstance(e, kind)] for kind in (TheftTried, Trapped)}
            assert [walk.theft, walk.trap] == [next(iter(cells), None) for cells in where.values()]
            gains = [c for c, e in happened if isinstance(e, TheftTried | Stashed) or getattr(e, "taken", False)]
            assert (goal in framed) == (goal in gains)

            words, kinds = describe_walk(rules, state, walk), [type(event) for _, event in happened]
            sure = [event for _, event in happened[: kinds.index(TheftTried) if TheftTried in kinds else None]]
            assert number_after("taking", words) == sum(e.taken for e in sure if isinstance(e, GemReached))
            assert number_after("stashing", words) == sum(e.gems for e in sure if isinstance(e, Stashed))
            assert ("theft" in words, "the trap" in words) == (TheftTried in kinds, Trapped in kinds)
            if TheftTried not in kinds:
                assert ("escaping" in words) == (Escaped in kinds)
                chance = [str(rules.special_chance(after, 1))] if after.phase is Phase.DRAW else []
                assert re.findall(r"(\d+)%", words) == chance
            tried.update({*kinds, "bag changed" if after.bandits[0].bag != state.bandit.bag else "bag kept"})
    assert min(tried[what] for what in (TheftTried, Trapped, Stashed, GemReached, Escaped, "bag changed")) > 50


@pytest.mark.parametrize(
    ("bandits", "goal", "words"),
    [
        ([("e5", 2), ("f5", 0)], "e7", "2 steps, stashing 2 gems and taking a gem."),
        ([("e8", 1), ("e7", 0)], "e6", "2 steps, taking a gem and stashing 2 gems."),
        ([("e8", 2), ("e5", 1)], "e7", "1 step, but your bag is full."),
        ([("e6", 1), ("e8", 1)], "e8", "2 steps, taking a gem."),
        ([("e5", 2), ("e7", 1)], "e7", "2 steps, stashing 2 gems and trying a theft on e7: you need 4 or more."),
        ([("e5", 1, 2), ("f5", 0)], "e7", "2 steps, stashing 1 gem and escaping."),
    ],
)
def test_a_bag_that_fills_or_empties_on_the_way(bandits, goal, words):
    match = position(bandits, {"e7": "treasure NESW", "e8": "cross NESW"}, ["e7"])
    match.play("roll 3")
    walk = walks_from(match.rules, match.state)[match.rules.grid.by_name[goal]]
    assert describe_walk(match.rules, match.state, walk) == words
