"""Bots on the costliest levels, `expert`, and the chance of winning. `tools/bench.py laser_worst` has the times."""

import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.search.tree import Tree, weigh
from boardgames.games.laser_chess import GAME, lines
from boardgames.games.laser_chess.bots.search import Planner
from tests.games.laser_chess.positions import game
from tests.games.laser_chess.worst import WORST
from tests.support.matches import match_of


@pytest.mark.parametrize(
    ("name", "work"),
    [("barrels", 500_000), ("small queens", 500_000), ("small alarms", 500_000), ("switches", 3_000_000)],
)
def test_a_search_keeps_to_its_work_however_wide_and_still_fights(name, work):
    match = match_of(WORST[name])
    planner = Planner(match.rules, Rng(1), width=16, work=work)
    match.play_plan(planner.plan(match.state))
    health = [sum(p.hp for p in at.pieces.values() if p.seat == 2) for at in (match.rules.start(), match.state)]
    assert planner.work < 2 * work
    assert match.to_move != 1
    assert health[1] < health[0]


def test_work_follows_reach_and_not_only_numbers():
    def work(**tank):
        match = game("Td1 Te1 Cd8", pieces={"tank": tank})
        planner = Planner(match.rules, Rng(1))
        planner.plan(match.state)
        return planner.work

    assert work(move={"range": 7}) > 2 * work(move={"range": 1})


def test_work_is_the_same_whatever_is_cached(monkeypatch):
    def searched():
        match = match_of("laser-chess/thin-ice")
        planner = Planner(match.rules, Rng(1), width=2)
        return planner.plan(match.state), planner.work

    first = searched()
    monkeypatch.setattr(lines, "_MOST_REMEMBERED", 50)
    lines.pattern_of.cache_clear()
    assert searched() == first


def test_expert_finds_a_win_that_needs_its_pieces_in_the_right_order():
    match = game("Td1 Gd2 Gd3 Cd8:2", pieces={"tank": {"move": None}})
    match.play_plan(match.question("expert").answer())
    assert match.outcome.winners == (1,)


def model_of(match):
    return GAME.model.load()(match.rules, match.state, Rng(1))


def test_the_chance_of_winning_falls_with_the_squad():
    match = match_of("laser-chess/medium")
    start, model = match.state, model_of(match)
    states = [start.with_pieces(dict(sorted(start.pieces.items())[lost:])) for lost in (0, 2, 4)]
    whole, mauled, alone = (model.at_a_glance(state)[0] for state in states)
    assert 1 > whole > mauled > alone > 0


def test_the_tree_tells_a_blunder_from_a_save():
    match = game("Gc1 Ta6 Dd2 Cg8", players=["human", "classic"])
    idle, careful = weigh(model_of(match), [["end"], ["c1-d1", "end"]], 500)
    assert idle == 0 < 0.5 < careful
    match.play_plan(Tree(model_of(match)).grow(1).best())
    match.advance()
    assert match.outcome is None
