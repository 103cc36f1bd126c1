import json
from pathlib import Path

import jsonschema
import pytest
from referencing import Registry, Resource

from boardgames.engine.campaign.playing import play_through
from boardgames.engine.campaign.progress import Progress
from boardgames.engine.editing.schema import campaign_schema_of, schema_of
from boardgames.engine.errors import BadContent
from boardgames.games import CATALOG
from boardgames.storage.campaigns.reading import check_campaign, files_of, read_campaign
from tests.campaigns.conftest import MISS, SHOT, WIN, Prizes, Run, chain, write
from tests.support.campaigns import bundled_campaigns
from tests.support.matches import BUNDLED
from tools.benchmarks.campaigns import rates

FORK = ("a", "b", {"id": "c", "after": ["a"]}, {"id": "d", "after": ["b", "c"]})


def start(home, *missions, seed=0):
    return read_campaign(write(home, chain(*missions)), BUNDLED).journey(Progress(seed=seed))


def played(journey, names, moves=WIN, hints=0):
    for name in names:
        match = journey.match(journey.mission(name), 0)
        for move in moves:
            match.play(move)
            match.advance()
        match.hints = hints
        journey = journey.finishing(journey.mission(name), match)
    return journey


def waiting(journey):
    return "".join(mission.id for mission in journey.next_missions)


def test_roads_fork_and_join(home):
    journey = start(home, *FORK)
    assert [waiting(played(journey, won)) for won in ("", "a", "ac", "acd", "d")] == ["a", "bc", "db", "b", "a"]
    assert played(journey, "acd").is_complete and not played(journey, "abc").is_complete
    assert journey.campaign.surely_before(journey.mission("d")) == {"a"}
    both = start(home, *FORK[:3], {**FORK[3], "needs": "all"})
    assert [waiting(played(both, won)) for won in ("ac", "acb")] == ["b", "d"]
    assert both.campaign.surely_before(both.mission("d")) == set("abc")


def test_a_loss_costs_nothing_and_marks_only_improve(home):
    journey = start(home)
    assert played(journey, "a", MISS).progress == journey.progress
    helped = played(journey, "a", hints=1)
    assert (helped.wins["a"].flawless, helped.wins["a"].rounds) == (False, 1)
    assert played(played(helped, "a"), "a", hints=1).wins["a"].flawless


def test_a_replay_starts_as_the_first_win_did_and_changes_nothing_until_one_goes_back(home, plug_in):
    plug_in(Prizes)
    journey = played(played(start(home, *"abc"), "a").choosing("tank"), "b").choosing("grunt")
    assert [journey.level(mission).author for mission in journey.missions] == ["", "tank", "tank grunt"]
    assert played(journey, "a").carried == journey.choosing("sniper").carried == journey.carried
    back = journey.going_back_to(journey.mission("b"))
    assert (waiting(back), back.carried.prizes, back.progress.run) == ("b", ("tank",), 2)


def test_a_run_follows_its_seed_down_one_road_and_a_loss_ends_it(home, plug_in):
    plug_in(Run)
    names = [[mission.name for mission in start(home, *FORK, seed=seed).missions] for seed in (1, 1, 2)]
    assert names[0] == names[1] != names[2]
    journey = played(played(start(home, *FORK, seed=1), "a").choosing("tank"), "c").choosing("")
    assert waiting(journey) == "d" and not journey.is_open(journey.mission("a"))
    lost = played(journey, "d", MISS)
    assert lost.is_over and not lost.next_missions and not played(lost, "d").is_complete
    again = lost.starting_over(5)
    [past] = again.progress.history
    assert (past.seed, past.fights_won, past.is_won, past.words) == (1, 2, False, "tank")
    assert (waiting(again), again.carried.prizes, again.carried.fights_ever) == ("a", (), 3)
    assert len(played(again, "a").starting_over(6).progress.history) == 2, "a run that is given up counts"


def test_a_bot_plays_a_run_through(home, plug_in):
    plug_in(Run)
    *_, (_, _, end) = play_through(start(home, *FORK).loaded, "normal", 3)
    assert (end.progress.history[0].is_won, len(end.wins), len(end.carried.prizes)) == (True, 3, 2)


def test_the_benchmark_rates_each_mission_alone_or_among_the_tries_that_reach_it(home):
    hopeless = {"id": "b", "name": "Wall", "level": {**SHOT, "hp": {}, "max_rounds": 1}}
    loaded = start(home, "a", hopeless, {"id": "c", "name": "End"}).loaded
    assert [wins for _, wins in rates(loaded, games=2)] == [[True] * 2, [False] * 2, [True] * 2]
    assert [wins for _, wins in rates(loaded, games=2, through=True)] == [[True] * 2, [False] * 2, [], [False] * 2]


@pytest.mark.parametrize("game", CATALOG.values(), ids=list(CATALOG))
def test_any_games_levels_make_a_plain_chain(home, game):
    first = BUNDLED.files(game.id)[0].name
    journey = read_campaign(write(home, chain({"id": "a", "level": first}, game=game.id)), BUNDLED).journey()
    match = journey.match(journey.missions[0], 1)
    assert (match.human_seats, match.level.name) == ([1], BUNDLED.read(BUNDLED.find(first)).name)


def test_a_place_has_its_own_name_story_par_and_floor(home):
    journey = start(home, {"id": "a", "name": "Pole", "briefing": "Brr.", "par": 7, "floor": "ICE"})
    level = journey.level(journey.missions[0])
    assert (level.name, level.briefing, level.par, level.floor) == ("Pole", "Brr.", 7, "ice")


@pytest.mark.parametrize(
    ("mission", "message"),
    [
        ({"level": "gone.json"}, "entry 2.level: .*gone.json: there is no such file"),
        ({"level": "../outside.json"}, "must be in this file's folder"),
        ({"level": "/outside.json"}, "must be in this file's folder"),
        ({"level": "campaign.json"}, "entry 2.level: .*campaign.json"),
        ({"level": "laser-chess/eesy"}, 'did you mean "laser-chess/easy"'),
        ({"level": ""}, "has no level"),
        ({"level": {**SHOT, "hp": {"a1": 1}}}, "entry 2.level.hp: there is no piece on a1"),
        ({"level": {"game": "wiz-duels"}}, "a level of wiz-duels"),
        ({"id": "a"}, "empty or taken"),
        ({"after": ["b"]}, "must come earlier"),
        ({"after": ["z"]}, 'there is no mission "z"'),
        ({"floor": "ise"}, 'entry 2.floor: unknown word "ise"'),
        ({"light": "red"}, "needs a colour"),
        ({"emblem": "../me.png"}, "put it in this file's folder"),
        ({"opponents": ["human"]}, 'there is no bot "human"'),
        ({"opponents": ["classic", "classic"]}, "this level needs 2"),
        ({"solution": MISS}, "do not win"),
    ],
)
def test_a_bad_mission_is_refused_with_its_cause_and_place(home, mission, message):
    write(home, SHOT, "outside.json")
    path = write(home, chain("a", {"id": "b", **mission}))
    with pytest.raises(BadContent, match=message) as refusal:
        check_campaign(path, BUNDLED)
    assert refusal.value.path == path and refusal.value.position


def test_every_file_that_a_campaign_needs_is_listed(home):
    pictured = {**SHOT, "pieces": {"tank": {"sprite": "tank.svg"}}}
    missions = {"id": "a", "level": "sub/one.json", "emblem": "sign.svg"}, {"id": "b", "level": "laser-chess/easy"}
    path = write(home, chain(*missions, backdrop="map.svg", levels={"spare": pictured}))
    needed = [write(home, "<svg/>", f"mine/{name}.svg") for name in ("tank", "sub/tank", "sign", "map")]
    needed += [path, write(home, pictured, "mine/sub/one.json")]
    write(home, SHOT, "mine/unused.json")
    assert sorted(files_of(path, BUNDLED)) == sorted(needed)


def fits(data):
    game = CATALOG[data["game"]]
    registry = Registry().with_resource(f"{game.id}.schema.json", Resource.from_contents(schema_of(game)))
    return jsonschema.Draft202012Validator(campaign_schema_of(game), registry=registry).is_valid(data)


def test_the_manuals_example_and_the_bundled_campaigns_fit_the_schema(home):
    page = (Path(__file__).parents[2] / "docs/authors/campaigns.md").read_text(encoding="utf-8")
    example = write(home, page.split("```json")[1].split("```")[0])
    assert check_campaign(example, BUNDLED).missions[0].solution
    for path in (example, *bundled_campaigns().values()):
        assert fits(json.loads(path.read_text("utf-8"))), path
    assert not fits(chain({"id": "a", "level": {**SHOT, "bord": []}}))
    assert not fits(chain({"id": "a", "light": "red"}))
