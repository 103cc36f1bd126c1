import pytest

from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from boardgames.games.wiz_duels.view.dice_arrangement import Spot
from boardgames.games.wiz_duels.view.summary import summary
from boardgames.screens.library.setup import start_at_once, start_level
from boardgames.screens.menus.replays import watch
from boardgames.storage.matches.statistics import Result
from boardgames.storage.settings import Setup
from tests.games.test_conformance_in_the_window import rest
from tests.games.wiz_duels.test_high_magic import DEALT, FACES, ROUND, level
from tests.support.bad_line import BadLine
from tests.support.editing import new_editor
from tests.support.matches import match_of
from tests.support.pupil import ask_for_the_move, gesture_towards

GAME = CATALOG["wiz-duels"]
HIGH_MAGIC, SPELLBOUND = "wiz-duels/high-magic", "wiz-duels/spellbound"
AGAINST_BOT = ["human", "normal"]
A, B, C = (Spot("attack", column) for column in range(3))


def make(driver, move):
    scene = driver.scene
    while scene.controller.arrows_of(scene.client.view, move):
        gesture_towards(driver, move)
    gesture_towards(driver, move)
    driver.settle(step=2)


def test_picked_dice_are_thrown_again_at_once(driver):
    scene = driver.play(HIGH_MAGIC, ROUND[:1], AGAINST_BOT)
    driver.tap(A)
    assert "keep your dice" in scene.stage.refusal
    driver.tap(Spot("loose", 1))
    driver.key("3", "4", "3")
    driver.click("Throw 2 again")
    driver.settle(step=2)
    assert (driver.match.moves[1], len(driver.match.moves[2].split())) == ("reroll 1 4", 3)
    assert scene.controller.arrangement.faces == driver.match.state.hands[0].roll


def test_dice_that_were_kept_are_not_asked_about_again(driver):
    driver.play("wiz-duels/wild-surge", ["roll 4 4 8 8"], AGAINST_BOT)
    driver.click("Keep them all")
    driver.settle(step=2)
    assert driver.match.moves[1:] == ["keep", "roll"] * 2


def test_a_lead_takes_no_more_dice_and_then_stays_put(driver):
    scene = driver.play(HIGH_MAGIC, ROUND[:3], AGAINST_BOT)
    for space in (A, B, C):
        driver.tap(space)
    assert "lead is only 2 dice" in scene.stage.refusal
    driver.click("Ready")
    driver.settle(step=2)
    assert driver.match.moves[3] == "lead a2b2/"
    assert scene.controller.dice.on_table[2].spread() == driver.match.state.plans[1].lead
    driver.drag(Spot("loose", 0), A)
    assert "must stay" in scene.stage.refusal
    driver.click_at(driver.at(A), button=3)
    assert scene.controller.arrangement.placed == 2 and "Take back" not in driver.labels()


def test_the_panel_previews_a_die_against_the_one_on_show(driver):
    scene = driver.play(HIGH_MAGIC, ROUND[:8], AGAINST_BOT)
    driver.drag(Spot("loose", 0), Spot("attack", 4), release=False)
    assert scene.card.note() == "Column e: your attack of 3 meets a defence of 2, and deals 1."


def test_two_people_pace_the_reveal_and_see_no_hand_meanwhile(driver):
    scene = driver.play(SPELLBOUND, [*DEALT, "place b3c2/d3 cast mend"])
    controller = scene.controller
    driver.click("Open the curtain")
    assert controller.hand == ("kindle", "mend", "swerve")
    make(driver, "place b1c2/a1 cast kindle")
    driver.key("space", "e")
    driver.wait(20, step=5)
    assert not scene.client.view.history and not controller.hand
    driver.click("Lift the divider")
    driver.wait(0.5)
    driver.key("space", "return")
    driver.click_at(driver.at(A))
    assert not scene.stage.caught_up and not controller.hand
    driver.settle(step=2)
    driver.key("space")
    driver.wait(20, step=5)
    assert controller.dice.are_revealed and scene.board.animation.cast == ("mend", "kindle")
    assert scene.board.layout.near == 2 and not controller.hand
    driver.key("return")
    assert controller.curtain.is_closed and not controller.dice.on_table and not controller.hand


def test_the_screen_is_the_same_whatever_the_rival_rerolled_holds_or_casts(driver):
    first = [*DEALT, "place b3c2/d3 cast mend"]
    second = ["deal bulwark mirror shatter", "roll 5 2 1 1 1", "keep", "roll", *DEALT[4:], "place /a1c1d1"]
    pictures = set()
    for moves in (first, second):
        driver.play(SPELLBOUND, moves, ["normal", "human"])
        pictures.add(driver.pixels())
    assert len(pictures) == 1


@pytest.mark.parametrize("players", [AGAINST_BOT, ["human", "human"]], ids="-".join)
def test_a_round_is_played_over_a_bad_line(driver, players):
    scene, rng, wanted = driver.play(SPELLBOUND, players=players, settle=False), Rng("line"), {}
    line, match = BadLine(scene), scene.session.match
    for _ in range(150):
        rest(driver, line)
        if match.state.history:
            break
        assert scene.stage.shown == match.view(scene.client.seat)
        move = wanted.setdefault(len(match.steps), rng.choice(match.legal_moves())) if scene.stage.my_turn else None
        gesture_towards(driver, move, impatient=True)
    assert match.state.history and line.lost and not line.host_s_refusals
    assert all(match.moves[index] == move for index, move in wanted.items())


def test_hints_lead_through_a_round(driver):
    scene, said = driver.play(SPELLBOUND, DEALT[:2], AGAINST_BOT), []
    for _ in range(3):
        ask_for_the_move(driver)
        [step], index = scene.hint.steps, len(driver.match.steps)
        said.append(scene.hint.lines()[0].words)
        make(driver, step.move)
        assert driver.match.moves[index] == step.move
    assert said[0] == "Throw 2 dice again." and " with " in said[2]


def test_a_wizard_is_named_and_its_tell_is_explained_only_at_the_end(driver, monkeypatch):
    scene = driver.play(level(health=1, dice=1), ["roll 4"], ["human", "corvin"])
    assert (scene.stage.seat_name(2), scene.board.animation.portraits[2]) == ("Corvin", "wiz-duels/corvin")
    stamped = []
    monkeypatch.setattr(type(driver.app.canvas), "stamp", lambda _c, _r, _paint, *details: stamped.append(details))
    scene.card.draw(driver.app.canvas, scene.panel.card)
    assert ("corvin",) not in stamped
    driver.submit("place e/")
    driver.settle(step=2)
    assert ("corvin",) in stamped
    told = summary(scene.stage)
    assert "Corvin attacks from the right" in told.facts[0] and "wiz-duels/corvin" in told.standings[1]


def test_play_leads_to_high_magic_and_on_the_classic_rules_to_the_next_wizard(driver):
    app = driver.app
    start_at_once(app, GAME)
    match = app.stack[1].session.match
    assert (match.source, match.players) == (HIGH_MAGIC, ("human", "normal"))
    classic = app.store.library.files(GAME.id)[0]
    for rival in ("pip", "bramble"):
        start_level(app, GAME, classic, Setup())
        assert driver.match.players == ("human", rival)
        app.store.statistics.set_result(rival, Result(GAME.id, rival, "won"))
    assert GAME.default_players(driver.match.level) == ("human", "normal")


def test_the_editor_sets_every_new_key(driver):
    editor = new_editor(driver, "wiz-duels")

    def change(group, label, value):
        draft = editor.edits.draft
        fields = next(found.fields for found in draft.kit.options(draft.level) if found.title == group)
        editor.edits.patch(next(field for field in fields if field.label == label).change(value))
        driver.tick()

    for step in (
        ("High magic", "Strengths", True),
        ("Rules", "Sides on a die", 6),
        ("High magic", "Rerolls", 2),
        ("High magic", "Lead", 1),
        ("Faces", "Own dice for each", True),
        ("Moon's faces", "Face 1", "red 7"),
        ("Spells", "Mend", True),
        ("Spells", "Mist", True),
        ("Spells", "A new spell", True),
        ("Spell: Charm 1", "Ward", 2),
        ("Spells", "Moon's hand", 1),
        ("Spells", "Mist", False),
    ):
        change(*step)
    made = CATALOG.read_level(editor.edits.draft.data)
    assert (made.rerolls, made.lead, made.sides, made.hand_sizes) == (2, 1, len(FACES), (2, 1))
    assert (made.die(1)[0].strength, made.die(2)[0].strength, made.spellbook["charm-1"].ward) == (1, 7, 2)
    assert list(made.spellbook) == ["mend", "charm-1"]


@pytest.mark.parametrize("players", [["normal", "human"], ["human", "human"]], ids="-".join)
def test_a_replay_plays_through_and_seeks_back(driver, players):
    moves = [*DEALT, "place b3c2/d3 cast mend", "place b1c2/a1 cast swerve"]
    watch(driver.app, match_of(SPELLBOUND, moves, players), None)
    scene = driver.scene
    driver.wait_until(lambda: scene.stage.shown_steps == len(moves), step=1)
    scene.director.seek(len(DEALT))
    driver.settle(step=2)
    assert [dice.placed for dice in scene.controller.dice.on_table.values()] == [2, 2]
