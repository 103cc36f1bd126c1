"""The machines, the forecast, the squad's bots and hints, on levels with terrain and goals."""

import pytest

from boardgames.engine.editing.fields import plain
from boardgames.engine.hosting.messages import SeenStep, Update
from boardgames.engine.hosting.wire import Wire
from boardgames.engine.rng import Rng
from boardgames.games.laser_chess.bots.forecast import forecast
from boardgames.games.laser_chess.hints import LaserTeacher
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from tests.games.laser_chess.drawings import drawn, level_drawn, reply, winner
from tests.support.matches import match_of

both_machines = pytest.mark.parametrize("machine", ["classic", "cunning"])
MAZE = """
    . . N . .
    . # # # #
    . . . . .
    # # # # .
    . . E . .
"""


@both_machines
def test_a_hunter_walks_round_walls(machine):
    match = drawn(MAZE, players=["human", machine])
    for _ in range(7):
        match.play("end")
        match.advance()
    steps = [move[3:] for move in match.moves if "-" in move]
    assert (steps, match.moves[-2]) == (["b5", "a4", "b3", "c3", "d3", "e2", "d1"], "d1*")


@both_machines
def test_a_marcher_goes_round_terrain_if_its_moves_allow(machine):
    picture = ". . D . | . # # # | . . . . | . . # T"
    assert reply(picture, machine) == "end"
    assert reply(picture, machine, pieces={"drone": {"move": {"directions": "orthogonal"}}}) == "c4-b4 end"


@both_machines
def test_the_machine_knows_mirrors(machine):
    sentry = {"sentry": {"move": {"directions": "orthogonal", "range": 1}}}
    assert reply("/ . . . | . # # Y | . # # . | E # . .", machine, pieces=sentry) == "d3-d4 d4xa1 end"
    tank = {"tank": {"move": None, "attack": {"range": 2}}}
    assert reply(". . . . | / . C . | . # # # | T . . .", machine, pieces=tank) == "c3-d3 end"


@both_machines
@pytest.mark.parametrize("order", [{"hunt": "envoy"}, {"pieces": {"dreadnought": {"hunt": "envoy"}}}])
def test_a_hunter_walks_past_others_to_its_quarry(machine, order):
    picture = "G . N . . E |" + ". . . . . . |" * 2 + ". . . . . ."
    assert reply(picture, machine)[3] == "b"
    assert reply(picture, machine, **order)[3] == "d"


@both_machines
def test_the_quarry_is_shot_first_and_without_it_the_usual_orders_hold(machine):
    picture = "G . Y T | . . . . | . . . . | . . . ."
    assert reply(picture, machine, hunt="ace", tags={"d4": "ace"}) == "c4xd4 end"
    assert reply(picture, machine, hunt="jumpship") == "c4xa4 end"


@both_machines
@pytest.mark.parametrize(
    ("picture", "moves"),
    [
        ("Y . O T | . . . G | . . . . | T . . .", "a4xc4 end"),  # The blast does more than the shot.
        ("Y O . . | . . . . | . . . . | . . . T", "end"),
        ("Y . X . | . . . . | . . . . | . . . T", "end"),
        ("# N # . | # X # . | . . . . | . . . T", "b4* end"),
    ],
)
def test_a_neutral_piece_is_shot_only_for_a_reason(machine, picture, moves):
    assert reply(picture, machine) == moves


def test_of_equal_squares_the_machine_takes_one_that_does_not_burn():
    assert reply(". N . . | . . . . | . E . . | . . . .").startswith("b4-b3")
    assert reply(". N . . | . x . . | . E . . | . . . .").startswith("b4-a3")
    assert reply(". Cx . . | . . . . | . . . . | E . . .") == "b4-c4 end"


def wild_level(rng):
    """Crowded with everything that can upset a plan in mid-turn."""
    width, height = 4 + rng.below(4), 4 + rng.below(4)
    squares = [rng.choice([*"." * 14, *"#o/`x+m", *"GTAJLHOOXDNNKYUF"]) for _ in range(width * height)]
    squares[:2] = "AE"
    names = [f"{'abcdefg'[file]}{rank + 1}" for rank in range(height) for file in range(width)]
    rows = [" ".join(squares[start : start + width]) for start in reversed(range(0, len(squares), width))]

    def event():
        spots, who = rng.shuffled(names)[:4], rng.choice(["squad", "machine"])
        when = rng.choice([{"reach": spots, "who": who}, {"fallen": who}, {"after_round": 1 + rng.below(3)}])
        arrive = {at: rng.choice(["grunt", "dreadnought", "barrel", "command"]) for at in spots[2:]}
        return {"when": when, "arrive": arrive, "ground": {at: rng.choice("oo#./") for at in spots[:3]}}

    kinds = plain(EXTRA_KINDS) | {"dreadnought": {"attack": {"push": 1}, "explodes": 1}}
    kinds["sentry"]["attack"] |= {"pierce": 2, "pull": 1}
    kinds["tank"] = {"move": {"jumps": True}, "attack": {"pierce": 1, "push": 1}, "armour": 1}
    return level_drawn(
        "|".join(rows),
        kinds,
        terrain={"m": {"name": "mud", "cost": 2}},
        hunt=rng.choice(["", "envoy"]),
        deploy=[name for name, square in zip(names, squares, strict=True) if square in "AEGT."],
        win=[{"fallen": "machine", "count": 6}, {"hold": names[-3:], "who": "squad"}],
        lose=[{"reach": names[2:3], "who": "machine"}, {"fallen": "squad", "count": 5}],
        events=[event() for _ in range(5)],
        max_rounds=4,
    )


@both_machines
def test_every_plan_is_legal_and_the_forecast_comes_true_whatever_happens_in_mid_turn(machine):
    rng, seen = Rng(machine), set()
    for number in range(24):
        match = match_of(wild_level(rng), players=["human", machine], seed=number)
        match.play_plan(match.question("normal" if number % 4 == 0 else "easy").answer())  # Its deployment.
        while not match.outcome:
            plan = match.question(("random", "easy", "normal")[number % 3]).answer()
            match.replay([move for move in plan if move != "end"])
            if not match.outcome:
                ahead, played = forecast(match.rules, match.state), len(match.steps)
                match.play("end")
                match.advance()
                assert ahead.events == [event for step in match.steps[played:] for event in step.events]
                assert (ahead.after, ahead.machine_wins) == (match.state, winner(match) == (2,))
        wire = Wire(match.rules)
        update = Update(
            seat=1, kept=0, steps=tuple(SeenStep(s.seat, s.move, s.after, tuple(s.events)) for s in match.steps)
        )
        assert wire.read_for_client(wire.write(update)) == update
        seen |= {type(event) for step in match.steps for event in step.events}
    assert {kind.__name__ for kind in set(match.rules.event_types) - seen} == {"Said"}


def foreseen(picture, **keys):
    match = drawn(picture, **keys)
    ahead, names = forecast(match.rules, match.state), match.state.grid.names
    return {names[cell]: lost for cell, lost in ahead.damage.items()}, {names[cell] for cell in ahead.winners}


def test_the_forecast_follows_a_piece_that_is_pushed_onto_a_grate():
    sentry = {"attack": {"directions": "orthogonal", "range": 7, "push": 1}}
    assert foreseen("Y . . . | T . . . | x . . . | . . . .", pieces={"sentry": sentry}) == ({"a3": 3}, set())


@pytest.mark.parametrize(
    ("picture", "keys", "winners"),
    [
        (". . . . . | . . D . . | D . . D D | . . . . T", {}, "a2 d2"),
        ("Y . . Y | . . . . | . . . . | E . Y T", {"lose": [{"gone": "envoy"}]}, "a4 c1"),
        (". . Y . | . . . . | . . . . | E . . .", {"lose": [{"hold": ["c4"], "who": "machine"}]}, "c4"),
        (". . Y . | . . . . | . . . . | E . . .", {"lose": [{"after_round": 1}]}, ""),
    ],
)
def test_the_forecast_names_every_piece_that_would_win(picture, keys, winners):
    assert foreseen(picture, **keys)[1] == set(winners.split())


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("picture", "keys"),
    [
        (MAZE.replace("N", "."), {"win": [{"reach": ["e5"], "who": "envoy"}]}),
        (MAZE.replace("N", "."), {"win": [{"hold": ["c3"], "who": "squad", "rounds": 3}]}),
        (MAZE.replace("N", "Y").replace("E", "T"), {"win": [{"gone": "sentry"}], "hp": {"c5": 2}}),
        (". . . . | # X # # | . . . . | T . . E", {"win": [{"reach": ["d4"], "who": "envoy"}]}),
        (
            ". . . . | # # # # | . . . . | E . . .",
            {
                "win": [{"reach": ["a4"], "who": "envoy"}],
                "events": [{"when": {"reach": ["d1"], "who": "squad"}, "ground": {"a3": "."}}],
            },
        ),
        (
            "D . . . | . . . . | . . . . | T . . .",
            {"win": [{"gone": "machine"}], "events": [{"when": {"gone": "drone"}, "arrive": {"d4": "command"}}]},
        ),
    ],
)
def test_a_bot_pursues_the_level_s_goal(bot, picture, keys):
    match = drawn(picture, players=[bot, "classic"], max_rounds=12, **keys)
    match.advance()
    assert winner(match) == (1,)


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_steps_off_ground_that_is_about_to_go_and_holds_fire_that_would_lose(bot):
    collapse = [{"when": {"after_round": 1}, "ground": dict.fromkeys(["a1", "a2", "b1"], "o")}]
    for picture, keys in (
        (". . . . | . . . . | . . . . | E . . .", {"events": collapse}),
        (". . . . | . . . . | # # # # | T O # .", {"hp": {"a1": 1}}),
        (". . . . | . . . . | # # # # | T R # .", {"hp": {"b1": 1}, "lose": [{"gone": "reactor"}]}),
    ):
        match = drawn(picture, players=[bot, "classic"], win=[{"after_round": 2}], **keys)
        match.advance()
        assert winner(match) == (1,)


@pytest.mark.parametrize(
    ("picture", "keys", "plan", "reason"),
    [
        (". . . . | . . . . | . . . . | A N o .", {}, "a1xb1", "destroys the dreadnought on c1 with a push"),
        (". . . . | . . . . | . . . D | T . O .", {}, "a1xc1", "destroys the drone on d2 with a blast"),
        (". . . . | . . . . | . . . . | T . X .", {}, "a1xc1", "destroys the crate on c1"),
        (MAZE, {"win": [{"reach": ["e5"], "who": "envoy"}]}, "c1-d1", "brings the envoy nearer its goal"),
        (MAZE, {"win": [{"reach": ["d1"], "who": "envoy"}]}, "c1-d1", "wins the game"),
        (MAZE, {"win": [{"hold": ["c1"], "who": "envoy"}]}, "end", "holds the goal"),
        (MAZE, {"events": [{"when": {"reach": ["b1"], "who": "envoy"}, "ground": {"b2": "."}}]}, "c1-b1", "opens b2"),
        (MAZE.replace("E", "Ex"), {}, "c1-b1 end", "dodges 1 damage from the machine's reply"),
    ],
)
def test_a_hint_s_reason(picture, keys, plan, reason):
    match = drawn(picture, **keys)
    teacher = LaserTeacher(match.rules)
    assert teacher.reason(teacher.foresee(match.state, plan.split())) == reason
