import pytest

from boardgames.engine.coach.findings import Moment, Review
from boardgames.engine.coach.review import decisions
from boardgames.engine.teacher import teacher_of
from boardgames.games import CATALOG
from boardgames.screens.menus.replays import watch
from tests.support.matches import match_of
from tests.ui.match.test_replays import opening

DUEL = {"game": "wiz-duels", "health": 1, "lead": 2}
MOVES = ["roll 3 3 1 1 1", "lead a/a", "roll 3 3 3 1 1", "lead b/c", "place c/de", "place ac/e"]


def test_review_works_in_the_background_and_try_again_goes_on_from_the_mistake(driver):
    driver.play(DUEL, MOVES, ["human", "normal"])
    worker = driver.app.worker
    worker.holding = True
    driver.click("Review")
    before = driver.pixels(driver.scene.director.strip)
    worker.held[0].receive("progress", 0.5)
    driver.tick(0)
    assert driver.pixels(driver.scene.director.strip) != before
    worker.release()
    driver.settle()
    director = driver.scene.director
    assert director.moment.index == 4 and director.advice().startswith("Better: Attack on")
    driver.click("Played")
    assert director.advice() == "Played: Attack on c. Defend d and e."
    driver.click("Try again from here")
    assert driver.match.moves == MOVES[:4] and driver.scene.stage.my_turn


def test_a_replay_has_it_too_and_leaving_stops_the_work(driver):
    watch(driver.app, match_of(DUEL, MOVES), None)
    driver.app.worker.holding = True
    driver.tick()
    driver.key("r")
    [job] = driver.app.worker.held
    driver.key("escape")
    assert job.cancelled


def test_each_person_s_mistake_is_shown_through_their_own_eyes(driver):
    watch(driver.app, match_of(DUEL, MOVES), None, reviewing=True)
    driver.settle()
    scene = driver.scene
    mistakes = scene.director.review.moments[:2]
    assert {mistake.seat for mistake in mistakes} == {1, 2}
    for number, mistake in enumerate(mistakes, start=1):
        driver.key(str(number))
        assert scene.client.view == match_of(DUEL, MOVES[: mistake.index]).view(mistake.seat)


@pytest.mark.parametrize("game_id", CATALOG)
def test_the_better_moves_come_one_at_a_time_and_the_game_is_as_it_was_afterwards(driver, game_id):
    match = opening(game_id)
    start, steps = [
        each for each in decisions(teacher_of(match.game, match.rules), match.steps) if each.steps[0].seat == 1
    ][-1]
    better = match.fork(start).question("normal").answer()
    mistake = Moment(start, 1, [step.move for step in steps], better, 0.3, "Why.")
    luck = Moment(0, 1, match.moves[:1], (), 0.2, "Bad luck.")
    even = [1 / len(match.players)] * len(match.players)
    driver.app.worker.holding = True
    watch(driver.app, match, None, reviewing=True)
    driver.app.worker.held[0].receive("result", Review([(0, even), (len(match.steps), even)], [mistake], [luck], 1, 1))
    driver.settle()
    client = driver.scene.client
    for done in range(len(better)):
        assert [step.move for step in client.steps[start:]] == better[:done]
        if done < len(better) - 1:
            driver.click("Next move") if done % 2 else driver.key("right")
    driver.key("end")
    assert [step.after for step in client.steps] == [match.rules.view(step.after, 1) for step in match.steps]
    driver.click(("mark", 0, False))
    assert len(client.steps) == 1 and "Better" not in driver.labels()
    driver.click_at(driver.control("Position").rect.move(0, 2).midtop)
    assert abs(len(client.steps) - len(match.steps) / 2) <= 1
