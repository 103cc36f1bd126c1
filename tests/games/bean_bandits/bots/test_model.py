import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.search.tree import weigh
from boardgames.games.bean_bandits.bots import effort
from boardgames.games.bean_bandits.bots.model import BanditModel
from tests.games.bean_bandits.positions import position
from tests.support.matches import match_of


def model_of(match, state=None):
    return BanditModel(match.rules, state or match.state, Rng(1))


def test_every_position_of_a_party_has_chances_that_add_up_and_end_with_the_winner():
    match = match_of("bean-bandits/party", players=["expert", "normal"], seed=2)
    match.advance()
    first_of_each_phase = {step.before.phase: step.before for step in reversed(match.steps)}
    assert len(first_of_each_phase) >= 8
    for state in (*first_of_each_phase.values(), match.steps[-1].before):
        chances = model_of(match, state).chances(state)
        assert sum(chances) == pytest.approx(1) and min(chances) > 0
    assert chances[match.outcome.winners[0] - 1] > 0.8


def test_stopping_short_of_a_gem_is_judged_worse_than_taking_it():
    match = position([("e6",), ("f5",)], {"g6": "treasure W"}, gems=["g6"])
    match.play("roll 1")
    taking, stopping = weigh(model_of(match), [["step f6"], ["end"]], 1)
    assert taking > stopping + 0.1


@pytest.mark.parametrize("bot", ["hard", "expert"])
def test_a_field_of_portals_is_played_within_the_budget(bot, monkeypatch):
    work, charge = [], effort.Effort.charge
    monkeypatch.setattr(effort.Effort, "charge", lambda self, amount=1: (work.append(amount), charge(self, amount)))
    kinds = ("gate", "spring", "cross")
    placed = {f"{x}{y}": {"kind": kinds[(y + n) % 3]} for n, x in enumerate("abcdefghijklmn") for y in range(1, 13)}
    rooms = {"gate": {"doors": "NESW", "effect": "portal"}, "spring": {"doors": "NESW", "effect": "steps"}}
    board = [*["." * 14] * 4, "12" + "." * 12, *["." * 14] * 12]
    level = {"game": "bean-bandits", "board": board, "rooms": rooms, "placed": placed, "die": 20}
    match = match_of(level, ["order 1 2", "roll 20"])
    match.play_plan(match.question(bot).answer())
    assert 1_000_000 < sum(work) < 3_200_000  # Expert plans, and then judges the plan.
