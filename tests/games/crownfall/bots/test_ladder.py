import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.search.tree import Tree, best_plan, weigh
from boardgames.games.crownfall.bots import BOTS, search
from boardgames.games.crownfall.bots.crown_search import crown_threat
from boardgames.games.crownfall.bots.model import CrownModel
from tests.games.crownfall.boards import deal, staged
from tests.games.crownfall.bots.worst_levels import WORST_LEVELS
from tests.support.matches import match_of

CAREFUL = ("normal", "hard")
IN_DANGER = staged("2 sword d3, 1 lance a2", "wall dash", "dash wall wall guard", plays={"1": 1})


def model_of(match, seed=0):
    return CrownModel(match.rules, match.state, Rng(seed))


def is_in_reach_after(rules, state, plan):
    for move in plan[:-1]:
        state = rules.apply(state, move)[0]
    return crown_threat(rules, state) is not None


def test_normal_leaves_its_crown_in_reach_only_where_hard_does_too():
    saved = 0
    for seed in range(3):
        match = match_of("crownfall", players=["reckless", "reckless"], seed=seed)
        while deal(match).to_move:
            rules, state, plan = match.rules, match.state, match.question().answer()
            if is_in_reach_after(rules, state, plan):
                normal, hard = (is_in_reach_after(rules, state, BOTS[bot](rules, state, Rng(0))) for bot in CAREFUL)
                assert hard or not normal
                saved += not normal
            match.play_plan(plan)
    assert saved >= 3


def test_the_search_parries_and_sees_what_not_parrying_costs():
    match = match_of(IN_DANGER)
    plan = best_plan(model_of(match), 3000)
    assert not is_in_reach_after(match.rules, match.state, plan)
    parried, ignored = weigh(model_of(match), [plan, ["dash a2 n", "end"]], 2000)
    assert ignored == 0
    assert 0.2 < parried < 0.8


def test_chances_follow_the_material_and_sum_to_one():
    chances = []
    for tiles in ("2 guard c7, 2 guard e7, 2 sword a7", "", "1 guard c2, 1 guard e2, 1 sword a2"):
        match = match_of(staged(tiles, "step wall", "step wall", plays={"1": 1}))
        first, second = Tree(model_of(match)).grow(2000).chances()
        assert first + second == pytest.approx(1)
        chances.append(first)
    assert chances[0] < 0.4 < chances[1] < 0.6 < chances[2]


def test_expert_takes_a_win_without_a_search():
    match = match_of("crownfall/long-road", players=["expert", "random"])
    match.advance()
    assert match.outcome.winners == (1,)


def test_a_seed_gives_the_same_plan_whatever_was_searched_before():
    match = deal(match_of("crownfall/siege", seed=2))
    first, _, again = (Tree(model_of(match, seed)).grow(3000).verdicts() for seed in (1, 2, 1))
    assert first == again


@pytest.mark.parametrize("bot", ["easy", "reckless", "normal", "hard"])
def test_no_bot_searches_a_turn_without_plays(bot, monkeypatch):
    match, looks = deal(match_of(WORST_LEVELS["no plays"])), count_work(monkeypatch)
    assert match.question(bot).answer() == ["end"]
    assert len(looks) == 1


def count_work(monkeypatch):
    """For each position that is played out, its tiles and events."""
    looks, run_movement = [], search.run_movement

    def counting(terrain, board, seat, events):
        result = run_movement(terrain, board, seat, events)
        looks.append(len(board.pieces) + len(board.movers) + len(events))
        return result

    monkeypatch.setattr(search, "run_movement", counting)
    return looks


@pytest.mark.parametrize("name", [name for name in WORST_LEVELS if name != "no plays"])
def test_the_worst_levels_get_no_more_work_than_a_usual_one(name, monkeypatch):
    """A usual position has about 20 tiles and events. `tools.benchmarks.crownfall_bots` has the times."""
    match, looks = match_of(WORST_LEVELS[name]), count_work(monkeypatch)
    plan = best_plan(model_of(match), 2000)
    assert sum(looks) < 3 * 20 * 8000  # However small its budget, it makes one whole trial.
    match.replay(plan)
