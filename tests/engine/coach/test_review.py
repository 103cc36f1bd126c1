"""The coach. `tools/benchmarks/coach.py` does the planted blunders and `expert`'s moves at length."""

import json

import pytest

import boardgames
from boardgames.engine.coach.judge import Judge
from boardgames.engine.coach.review import review_of
from boardgames.engine.teacher import Effort, Teacher
from boardgames.engine.worker import finished
from boardgames.games.wiz_duels.hints import DuelTeacher
from tests.support import blunders, plug_ins
from tests.support.matches import match_of

LEADS = {"game": "wiz-duels", "health": 2, "lead": 2}
OPENING = ["roll 3 3 1 1 1", "lead a/a", "roll 3 3 3 1 1", "lead b/c"]
INTO_THE_SHIELD = "place c/de"


def reviewed(match, *seats):
    return finished(review_of(match, seats)())


@pytest.fixture
def stones(monkeypatch, tmp_path):
    """A plug-in with no optional part. Whoever leaves a multiple of three wins."""
    plug_ins.register(monkeypatch, plug_ins.expose(tmp_path, "stones"))
    monkeypatch.setattr(Teacher, "effort", Teacher.effort._replace(look=150))
    return lambda heap, moves: match_of({"game": "stones", "heap": heap}, moves)


def test_a_plug_in_that_supplies_nothing_has_just_its_real_mistake_found(stones):
    review = reviewed(stones(7, ["1", "1", "1", "1", "2", "1"]), 1, 2)
    assert [(each.index, each.seat, each.played, each.better) for each in review.mistakes] == [(2, 1, ("1",), ("2",))]
    assert "lets 2 win at once" in reviewed(stones(4, ["2"]), 1).mistakes[0].why
    assert review.chances_at(0)[0] > 0.7 > 0.3 > review.chances_at(3)[0]
    assert list(review.chances_at(6)) == [0, 1]


def test_a_very_long_record_gets_no_more_work_than_the_budget(stones, monkeypatch):
    monkeypatch.setattr(Teacher, "effort", Effort(look=300, looks=60, mistake=0.15))
    judges, start = [], Judge.__init__
    monkeypatch.setattr(Judge, "__init__", lambda judge, *given: (judges.append(judge), start(judge, *given))[1])
    progress = []
    review = finished(review_of(stones(3000, ["1"] * 3000), [1])(), progress.append)
    assert 0 < review.judged < 30 < review.decisions and "of 1500" in review.summary
    assert judges[0].looks < 2 * 60
    assert progress == sorted(progress) and 0.6 < progress[-1] <= 1
    assert max(index for index, _ in review.points[:-1]) > 2000, "the graph spans the whole game"


def test_a_verdict_knows_no_secret_and_no_later_roll():
    """The rival's hidden dice differ, so that the same placement wins in one game and loses in the other."""
    kind = match_of(LEADS, [*OPENING, INTO_THE_SHIELD, "place de/b"], seed=1)
    cruel = match_of(LEADS, [*OPENING[:2], "roll 3 3 3 3 1", OPENING[3], INTO_THE_SHIELD, "place cde/"], seed=2)
    kind.advance(), cruel.advance()
    assert kind.state.health != cruel.state.health
    first, second = ([each for each in reviewed(match, 1).mistakes if each.index == 4] for match in (kind, cruel))
    assert first and first == second
    assert "attacks into the defence on c" in first[0].why and "lets through the attack on b" in first[0].why


def test_a_verdict_is_the_same_whatever_is_rolled_afterwards():
    spoiled, start = blunders.planted(blunders.usual_game("bean-bandits", 1))
    seat, verdicts, endings = spoiled.steps[start].seat, [], []
    for seed in (1, 2):
        match = match_of("bean-bandits", spoiled.moves, spoiled.players, seed)
        match.advance()
        endings.append(match.moves)
        verdicts.append([each for each in reviewed(match, seat).mistakes if each.index == start])
    assert endings[0] != endings[1]
    assert verdicts[0] and verdicts[0] == verdicts[1]


def test_a_sound_move_that_meets_the_wrong_dice_is_bad_luck():
    level = {"game": "wiz-duels", "health": 2}
    review = reviewed(match_of(level, ["roll 3 3 1 1 1", "place ab/abc", "roll 3 3 1 1 1", "place de/abc"]), 1)
    assert not review.mistakes
    [luck] = review.moments
    assert not luck.better and luck.loss > 0.3
    assert luck.why.startswith("Bad luck, not a bad move") and "took 2 and dealt 0" in luck.why


def test_bad_luck_in_an_open_game_is_pinned_on_a_roll():
    match = blunders.usual_game("bean-bandits", 1)
    review = reviewed(match, match.outcome.winners[0] % 4 + 1)
    assert review.bad_luck
    assert {step.seat for luck in review.bad_luck for step in match.steps[luck.index : luck.end]} == {0}
    assert all(sum(chances) == pytest.approx(1) and len(chances) == 4 for _, chances in review.points)


@pytest.mark.parametrize(
    ("game_id", "seed", "words"),
    [
        ("laser-chess", 2, "to the machine's reply"),
        ("wiz-duels", 0, "attack"),
        ("bean-bandits", 0, "to spare"),
        ("crownfall", 0, "crown"),
        ("high-ground", 2, "can fell it"),
    ],
)
def test_a_planted_blunder_is_found_and_the_better_moves_are_legal(game_id, seed, words):
    match, start = blunders.planted(blunders.usual_game(game_id, seed))
    mistake = blunders.verdict(match, start)
    assert words in mistake.why.partition("Better")[0]
    match = match.fork(mistake.index)
    match.replay(mistake.better)
    assert blunders.verdict(match, start) is None


def test_the_command_and_the_api_give_the_same_report(call, tmp_path):
    moves, record = [*OPENING, INTO_THE_SHIELD, "place de/b"], tmp_path / "game.json"
    record.write_text(json.dumps({"level": LEADS, "moves": moves}))
    status, output, _ = call("review", record, "--seat", 1, "--json")
    report = json.loads(output)
    assert status == 0 and report == boardgames.load_match(record).review(1)
    worst = report["moments"][0]
    assert (worst["index"], worst["seat"], worst["played"]) == (4, 1, INTO_THE_SHIELD)
    assert worst["better"] in match_of(LEADS, moves[:4]).legal_moves() and 0 < worst["loss"] < 1
    assert len(report["chances"]) == len(moves) + 1 and all(0 <= chance <= 1 for chance in report["chances"])
    assert worst["why"] in call("review", record)[1]
    assert call("review", record, "--seat", 3)[::2] == (2, "there is no seat 3; use 1 to 2\n")
    assert call("review", tmp_path / "none.json")[0] == 1


def test_a_record_may_stop_anywhere_and_keeps_its_secrets(monkeypatch):
    monkeypatch.setattr(DuelTeacher, "effort", DuelTeacher.effort._replace(mistake=0))
    moves = [*OPENING, INTO_THE_SHIELD]
    for length in range(len(moves) + 1):
        for seat in (1, 2):
            report = reviewed(match_of(LEADS, moves[:length]), seat).describe(seat)
            assert len(report["chances"]) == length + 1
            assert moves[2 * (2 - seat)] not in json.dumps(report)
