import msgspec
import pytest

from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE
from boardgames.engine.teacher import teacher_of
from boardgames.games import CATALOG
from boardgames.ui.match import hint
from boardgames.ui.match.hint import Shown
from tests.support.matches import level_of, match_of, script_of
from tests.support.pupil import ask_for_the_move, follow

every_game = pytest.mark.parametrize("game_id", CATALOG)
EMPTY = "." * 8
DUEL = {
    "game": "laser-chess",
    "deployment": "free",
    "board": [".......C", EMPTY, EMPTY, EMPTY, EMPTY, "..D.....", EMPTY, "T......."],
}
PLAYERS = ["human", "classic"]


def at_first_choice(driver, game_id):
    """A person in seat 1, to move, against bots."""
    match = match_of(game_id, players=level_of(game_id).default_players(), seed=4)
    match.advance()
    return driver.play(game_id, match.moves, match.players, seed=4)


def reason_for(level, moves, plan, players=None):
    match = match_of(level, moves, players)
    teacher = teacher_of(match.game, match.rules)
    return teacher.reason(teacher.foresee(match.view(match.to_move), plan))


@every_game
def test_following_the_arrows_plays_the_advisers_plan(driver, game_id):
    scene = at_first_choice(driver, game_id)
    twin = match_of(game_id, driver.match.moves, seed=0)
    start, plan = len(driver.match.steps), twin.question(twin.game.adviser).answer()
    before = driver.pixels(scene.panel.board_area)
    ask_for_the_move(driver)
    assert [step.move for step in scene.hint.steps] == plan
    assert scene.hint.words().endswith(".")
    assert len(scene.hint.lines()) == 1
    assert driver.pixels(scene.panel.board_area) != before
    for _ in range(40):
        if steps := scene.hint.steps:
            follow(driver, next(iter(scene.controller.arrows_of(steps[0].before, steps[0].move)), ()))
            driver.settle(step=2)
    assert scene.session.match.moves[start : start + len(plan)] == plan
    assert scene.session.match.hints == 1


@pytest.fixture
def drawn(monkeypatch):
    """What the hint pointed at in the latest frame that it drew."""
    marks = []
    monkeypatch.setattr(hint, "draw_ring", lambda _, rect: marks.__setitem__(slice(None), ["ring", rect]))
    monkeypatch.setattr(
        hint, "draw_route", lambda _, places, is_attack: marks.__setitem__(slice(None), [is_attack, *places])
    )
    return marks


def test_a_hint_tells_the_piece_then_one_move_then_the_next(driver, drawn):
    scene = driver.play(DUEL, players=PLAYERS)

    def square(name):
        return scene.controller.rect_of(*scene.teacher.spots_named(name))

    driver.click("Hint")
    driver.settle()
    assert (scene.hint.words(), scene.hint.lines()) == ("Look at the tank on a1. Ask again for the move.", [])
    assert drawn == ["ring", square("a1")]
    driver.click("Show the move")
    driver.settle()
    stop = scene.hint.steps[0].move[-2:]
    assert scene.hint.words() == "Destroys the drone on c3."
    assert [line.words for line in scene.hint.lines()] == [f"Tank moves from a1 to {stop}."]
    assert drawn == [False, square("a1"), square(stop)]
    driver.submit(f"a1-{stop}")
    driver.settle()
    assert drawn == [True, square(stop), square("c3")]
    driver.click("Hide the hint")
    assert not scene.hint.words()


def test_a_puzzle_gives_away_only_what_is_asked_for(driver):
    scene = driver.play("crownfall/long-road")
    ask_for_the_move(driver)
    assert "crown" not in scene.hint.words()
    first, second = (step.move for step in scene.hint.steps[:2])
    driver.submit(first)
    driver.settle()
    assert scene.hint.shown is Shown.NOTHING
    driver.key("h")
    assert (scene.hint.shown, scene.hint.steps[0].move, scene.session.match.hints) == (Shown.PIECE, second, 1)


def test_asking_twice_while_it_thinks_gives_the_move(driver):
    scene = driver.play(DUEL, players=PLAYERS)
    driver.app.worker.holding = True
    driver.key("h", "h")
    driver.app.worker.release()
    driver.settle()
    assert scene.hint.shown is Shown.MOVE


@pytest.mark.parametrize(
    ("game_id", "count", "subject", "is_attack"),
    [
        ("high-ground", 0, "the archer on d5", False),
        ("high-ground", 1, "the archer on d7", True),
        ("crownfall", 0, "the Sword in your hand", False),
        ("crownfall", 1, "the Dash in your hand", False),
        ("crownfall", 23, "the Knight in your hand", True),
        ("bean-bandits", 2, "", False),
        ("bean-bandits", 27, "", True),
        ("wiz-duels", 3, "the marked die", False),
    ],
)
def test_what_a_move_is_made_with_and_whether_it_attacks(game_id, count, subject, is_attack):
    name = f"{game_id}/tutorial"
    script = script_of(level_of(name))
    match = match_of(name, script[:count])
    teacher = teacher_of(match.game, match.rules)
    [step] = teacher.foresee(match.view(match.to_move), [script[count]])
    assert (teacher.subject(step), teacher.is_attack(step)) == (subject, is_attack)


@pytest.mark.parametrize(
    ("game_id", "count", "length", "reason"),
    [
        ("laser-chess", 0, 2, "damages the drone on g6"),
        ("laser-chess", 0, 1, "dodges 1 damage from the machine's reply"),
        ("high-ground", 0, 2, "climbs to height 3 on d7, then hits the soldier on f7 for 6"),
        ("high-ground", 4, 1, "takes the shrine cell f6"),
        ("crownfall", 0, 4, "carries the Sword to c4"),
        ("crownfall", 22, 3, "takes the crown with the Sword"),
        ("bean-bandits", 2, 1, "explores e7"),
        ("bean-bandits", 24, 4, "tries to steal a gem on f8"),
        ("bean-bandits", 29, 3, "stashes 2 gems at home, then escapes"),
        ("wiz-duels", 3, 1, "stays unpredictable, as your rival shows no habit to answer"),
    ],
)
def test_reasons_for_the_tutorials_own_moves(game_id, count, length, reason):
    name = f"{game_id}/tutorial"
    script = script_of(level_of(name))
    assert reason_for(name, script[:count], script[count : count + length]) == reason


def test_a_duels_hint_names_a_habit_once_there_is_one():
    same_round = ["roll 3 3 3 1 1", "place abc/de", "roll 3 3 3 1 1", "place cde/ab"]
    reason = reason_for("wiz-duels", [*same_round * 5, "roll 3 3 3 1 1"], ["place cde/de"])
    assert reason == "attacks the usual gaps and blocks the likeliest attacks"
    reason = reason_for("wiz-duels", [*same_round * 5, "roll 3 3 3 1 1"], ["place abc/ab"])
    assert reason == "stays unpredictable, in case your rival's habit is a bait"


def test_a_member_of_a_company_is_called_by_name():
    level = {"game": "high-ground", "board": ["0 0 0"] * 3, "blue": {"a1": "wren"}, "red": {"c3": "soldier"}}
    level["classes"] = {"wren": {"hp": 9, "attack": 3, "person": "Wren"}}
    assert reason_for(level, [], ["a1-b1"]) == "moves Wren to b1"


@every_game
def test_any_plan_can_be_put_in_words(game_id):
    match, rng = match_of(game_id, seed=5), Rng(game_id)
    teacher = teacher_of(match.game, match.rules)
    while (seat := match.to_move) is not None and len(match.steps) < 250:
        if seat == CHANCE:
            match.play_chance()
            continue
        move = rng.choice(match.legal_moves())
        assert teacher.reason(teacher.foresee(match.view(seat), [move]))
        match.play(move)


def test_a_hint_knows_nothing_behind_the_divider(driver):
    seen = set()
    for hidden in (["roll 3 3 3 3 3", "place abcde/"], ["roll 1 1 4 1 1", "place c/abde"]):
        driver.play("wiz-duels", [*hidden, "roll 3 4 1 2 2"], ["normal", "human"])
        ask_for_the_move(driver)
        seen.add(driver.pixels())
    assert len(seen) == 1


def test_a_hint_is_counted_once_saved_and_dropped_at_another_move(driver):
    scene = driver.play(DUEL, players=PLAYERS)
    driver.key("h", "h", "h")
    assert not scene.hint.steps
    driver.key("h")
    assert scene.hint.steps
    driver.drag(*(scene.teacher.spots_named(name)[0] for name in ("a1", "b1")))
    assert not scene.hint.words()
    assert driver.app.store.saves.resume(scene.session.slot.path)[0].hints == 1


def test_an_answer_for_a_position_that_is_gone_is_dropped(driver):
    scene = driver.play(DUEL, players=PLAYERS)
    driver.app.worker.holding = True
    driver.key("h")
    assert scene.hint.words().startswith("Looking")
    driver.drag(*(scene.teacher.spots_named(name)[0] for name in ("a1", "b1")))
    driver.app.worker.release()
    driver.settle()
    assert (scene.hint.words(), scene.session.match.hints) == ("", 0)


def test_a_hint_expects_the_machine_that_is_seated_whatever_the_level_names():
    def plans(named, seated):
        level = msgspec.to_builtins(level_of("laser-chess/hard")) | {"machine": named, "solution": []}
        level = msgspec.json.decode(msgspec.json.encode(level))
        return [match_of(level, players=["human", seated], seed=seed).question("hard").answer() for seed in (1, 2)]

    against_cunning = plans("classic", "cunning")
    assert against_cunning == plans("cunning", "cunning")
    assert against_cunning != plans("cunning", "classic")
