import subprocess
import sys
from typing import get_args

import pytest

from boardgames.engine.rng import Rng
from boardgames.games.bean_bandits.level import ALL_MINIGAMES, MINIGAMES, Minigame
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.rules.contest import Contest

each_minigame = pytest.mark.parametrize("name", KINDS)


def played(name, players, seed=0):
    contest = Contest(name, [Entrant(seat, player, player) for seat, player in enumerate(players, 1)], Rng(seed))
    contest.play_out()
    return contest.game


@each_minigame
@pytest.mark.parametrize("players", [["human"] * 2, ["random", "human", "hard"], ["easy", "normal", "hard", "hard"]])
def test_it_ends_in_time_and_ranks_everyone(name, players):
    game = played(name, players)
    assert game.tick <= 60 * {"lockpick": 15, "hockey": 30, "barrels": 25, "bats": 24, "runes": 38}.get(name, 20)
    assert sorted(sum(game.ranking(), ())) == list(range(1, len(players) + 1))
    ended = game.tick
    assert game.step({}) == []
    assert game.tick == ended


@each_minigame
@pytest.mark.parametrize("seed", range(3))
def test_a_skilled_bot_ranks_above_an_idle_player(name, seed):
    assert played(name, ["human", "hard"], seed).ranking() == ((2,), (1,))
    assert played(name, ["hard", "human"], seed).ranking() == ((1,), (2,))


@each_minigame
def test_hard_beats_easy_more_often_than_not(name):
    seeds = range(20 if name in MINIGAMES else 4)  # The others have the closer test below as well.
    rankings = [played(name, ["easy", "hard"], seed).ranking() for seed in seeds]
    assert rankings.count(((2,), (1,))) > rankings.count(((1,), (2,)))


@pytest.mark.parametrize("name", ["dash", "hockey", "barrels", "bats", "runes"])
@pytest.mark.parametrize("players", [("easy", "normal"), ("normal", "hard")])
def test_each_skill_beats_the_one_below_more_often_than_not(name, players):
    rankings = [played(name, players, seed).ranking() for seed in range(8)]
    assert rankings.count(((2,), (1,))) > rankings.count(((1,), (2,)))


@each_minigame
@pytest.mark.parametrize("seed", range(4))
def test_a_slow_starter_has_lost_nothing_after_two_seconds(name, seed):
    contest = Contest(name, [Entrant(1, "", "human"), *(Entrant(seat, "", "hard") for seat in (2, 3, 4))], Rng(seed))
    events = [event for _ in range(120) for event in contest.step({})]
    assert {type(event).__name__ for event in events} <= {
        "Bumped",
        "Dashed",
        "CoinTaken",
        "Picked",
        "Missed",
        "Dropped",
        "Flapped",
        "RuneShown",
    }
    assert contest.game.in_play(1)


def test_levels_may_name_every_minigame():
    assert tuple(KINDS) == ALL_MINIGAMES == get_args(Minigame)


@each_minigame
def test_a_seed_gives_the_same_game(name):
    def results(seed):
        game = played(name, ["easy"] * 4, seed)
        return game.tick, game.results()

    assert results(5) == results(5) != results(6)


def test_the_logic_needs_no_window():
    program = (
        "import sys\n"
        "from boardgames.games.bean_bandits.minigames.rules.contest import KINDS\n"
        "assert 'pymunk' not in sys.modules\n"
        "for kind in KINDS.values(): kind.rules_type.load()\n"
        "assert 'pygame' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
