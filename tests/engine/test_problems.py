"""All of a file's independent problems are listed at once, in its order, each at its place."""

import json
import pickle

import pytest

from boardgames.cli import main
from boardgames.engine.errors import MOST_PROBLEMS, BadContent, Key
from boardgames.engine.reading.text import parse
from boardgames.engine.wording import suggestion
from boardgames.screens.library.excerpt import Excerpt
from boardgames.storage.campaigns.reading import read_campaign
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.matches.records import read_match
from boardgames.storage.reading import read_json
from tests.support.matches import BUNDLED

EMPTY = "........"
LASER = {"game": "laser-chess", "board": ["...C....", *[EMPTY] * 6, "...T...."]}
STRAYS = ["...C....", *[EMPTY] * 2, "G......J", *[EMPTY] * 3, "...T...."]


def marked(path, content, read=BUNDLED.read):
    """The text at each problem's place."""
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadContent) as caught:
        read(path)
    assert all(problem.path == path for problem in caught.value.all)
    lines = text.split("\n")
    return [lines[p.position[0] - 1][p.position[1] - 1 :][: p.length] for p in caught.value.all]


@pytest.mark.parametrize(
    ("level", "places"),
    [
        (
            LASER | {"hp": {"z9": 1, "d1": 9, "a1": 1}, "colour": 1, "max_rounds": 0},
            '"z9" "d1" "a1" "colour" "max_rounds"',
        ),
        (LASER | {"board": ["..XC...Y", "..", *[EMPTY] * 6], "machine": 3}, 'X Y ".." "machine"'),
        (LASER | {"board": STRAYS, "name": 1}, 'G J "name"'),
        (LASER | {"board": ["."] + [EMPTY] * 7, "pieces": {"a.b": {}, "tank": {"letter": "7"}}}, '"." "a.b" "letter"'),
        (LASER | {"pieces": {"tank": {"hp": 0}, "grunt": {"letter": "7"}}}, '"hp" "letter"'),
        (LASER | {"board": ["…C..é.", *[EMPTY] * 7]}, "\\u00e9"),
        # What only follows from another problem is left out.
        (LASER | {"board": STRAYS, "deploymnt": "free"}, '"deploymnt"'),
        (LASER | {"board": STRAYS, "deployment": "fre"}, '"deployment"'),
        ({"game": "laser-chess", "bord": []}, '"bord"'),
        ({"game": "laser-chess"}, "{"),
        ({"game": "wiz-duels", "columns": 99, "dice": 7}, '"columns"'),
        ({"game": "wiz-duels", "column_damage": [1], "dice": 7, "sides": 5}, '"column_damage" "dice" "sides"'),
        ({"game": "bean-bandits", "deck": {"hal": 1, "trap": 1}, "board": ["11"]}, '"hal" "trap" "board" 1'),
        (
            {"game": "high-ground", "board": ["0#", "00"], "shrine": ["b2", "c9"], "blue": {"a1": "x"}, "red": {}},
            '"b2" "c9" "a1" "red"',
        ),
        (
            {"game": "crownfall", "zone": 9, "plays": {}, "tiles": [{"at": "z1", "seat": 1, "kind": "wall"}]},
            '"zone" "plays" "at"',
        ),
        ({"game": "crownfall", "plays": {"0": 1, "1": -1}}, '"0" "1"'),
        ({"game": "crownfall", "costs": {"lanse": 1, "wal": 1}}, '"lanse" "wal"'),
        (LASER | {"tutorial": [{"say": "", "look": ["d1", "z9"], "play": ["no", "never"]}]}, '"say" "z9" "no"'),
    ],
)
def test_a_levels_problems(tmp_path, level, places):
    assert marked(tmp_path / "mine.json", level) == places.split()


def test_a_campaigns_problems(tmp_path):
    campaign = read_json(BUNDLED_LEVELS / "laser-chess" / "campaign.json")
    campaign["missions"][0]["salvage"] = -1
    campaign["missions"][1]["board"][0] = "..?....."
    campaign["missions"][2]["emblem"] = "nobody"
    assert marked(tmp_path / "campaign.json", campaign, lambda path: read_campaign(path, BUNDLED)) == [
        '"salvage"',
        "?",
        '"emblem"',
    ]


@pytest.mark.parametrize(
    ("record", "places"),
    [
        ({"level": LASER | {"board": STRAYS}}, ["G", "J"]),
        ({"level": LASER, "moves": ["d1-d2", "a1-a2"]}, ['"a1-a2"']),
    ],
)
def test_a_records_problems(tmp_path, record, places):
    assert marked(tmp_path / "game.json", record, lambda path: read_match(path, BUNDLED)) == places


def test_each_repeated_key_is_named_once():
    with pytest.raises(BadContent) as caught:
        parse('{"a": {"b": 1}, "A": {"b": 1},\n"c": 1, "c": 2}')
    assert [problem.position for problem in caught.value.all] == [(1, 17), (2, 9)]


def test_check_stops_after_so_many_problems(tmp_path, capsys):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(LASER | {"solution": [0] * 1000}), encoding="utf-8")
    assert main(["check", str(path)]) == 1
    *listed, last = capsys.readouterr().err.splitlines()
    assert len(listed) == MOST_PROBLEMS and "there are more problems" in last
    assert all(line.startswith(f"{path}:1:") for line in listed)


def test_a_key_keeps_its_path_on_the_way_from_a_worker():
    problem = pickle.loads(pickle.dumps(BadContent("bad", key=Key("tiles", 0, "a.b"))))
    assert (problem.key, problem.key_path) == ("tiles entry 1.a.b", ("tiles", 0, "a.b"))


@pytest.mark.parametrize(
    ("word", "meant"),
    [("tlies", "tiles"), ("maxround", "max_rounds"), ("title", None), ("max_turns", None), ("xp", None)],
)
def test_only_a_slip_gets_a_suggestion(word, meant):
    cure = f'did you mean "{meant}"?' if meant else "use one of tiles, max_rounds, hp"
    assert suggestion(word, ["tiles", "max_rounds", "hp"]) == cure


def test_the_level_list_shows_the_first_problem_and_counts_the_rest(tmp_path):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(LASER | {"board": STRAYS, "colour": 1}), encoding="utf-8")
    with pytest.raises(BadContent) as caught:
        BUNDLED.read(path)
    message = Excerpt(path, caught.value).message
    assert message.startswith("mine.json, line 1: the grunt on a5") and message.endswith("(and 2 more problems)")
    assert "use one of $schema, format, game, name" in caught.value.others[-1].problem
