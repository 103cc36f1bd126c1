"""An author's `_notes` through the editor, `check --json` and the schemas, and what else the schemas catch."""

import json

import jsonschema
import pytest

from boardgames.engine.editing.fields import REMOVE
from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.schema import schema_of
from boardgames.engine.editing.tidy import tidy
from boardgames.engine.errors import BadContent
from boardgames.engine.level import level_id
from boardgames.games import CATALOG
from tests.support.editing import LASER, own_level
from tests.support.matches import level_of

HILLS = {"game": "high-ground", "board": ["000"] * 3, "blue": {"a1": "soldier"}, "red": {"c3": "soldier"}}
NOTED = [
    {
        **LASER,
        "_Why": ["Any", {"Value": 1}],
        "hp": {"_hurt": "A", "d1": 1},
        "pieces": {"tank": {"_buff": "B", "hp": 5}},
    },
    {
        **HILLS,
        "blue": {"a1": "soldier", "_army": "A"},
        "win": [{"not": {"gone": "blue", "_deep": "B"}}],
        "events": [{"when": {"after_round": 1}, "ground": {"_flood": "C", "b2": "w"}}],
    },
    {"game": "wiz-duels", "_todo": None},
    {"game": "bean-bandits", "deck": {"_few": "A", "hall": 2}, "special_chance": {"_odds": "B"}},
    {
        "game": "crownfall",
        "plays": {"1": 1, "_pace": "A"},
        "costs": {"_cheap": "B"},
        "tiles": [{"at": "a1", "seat": 1, "kind": "wall", "_corner": "C"}],
    },
]
each_game = pytest.mark.parametrize("data", NOTED, ids=[data["game"] for data in NOTED])


def notes_in(data, path=()):
    found = {}
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        found |= {(*path, key): value} if str(key).startswith("_") else notes_in(value, (*path, key))
    return found


def fits(data):
    return jsonschema.Draft202012Validator(schema_of(CATALOG[data["game"]])).is_valid(data)


@each_game
def test_notes_at_any_depth_fit_the_schema_and_are_in_the_json_of_check(call, home, data):
    status, out, _ = call("check", "--json", own_level(home, data))
    assert (status, notes_in(json.loads(out))) == (0, notes_in(data))
    assert fits(data)


@each_game
def test_notes_at_any_depth_outlast_an_edit(data):
    draft = LevelDraft.read(CATALOG[data["game"]], data).patched({("name",): "New"})
    assert notes_in(json.loads(tidy(draft.arranged(draft.arrangement).data))) == notes_in(data)


def test_notes_outlast_the_rewriting_of_what_holds_them():
    draft = LevelDraft.read(CATALOG["high-ground"], NOTED[1]).patched({("blue",): {"b1": "scout"}})
    assert draft.data["blue"] == {"b1": "scout", "_army": "A"}
    wall, guard = {"at": "a1", "seat": 1, "kind": "wall"}, {"at": "b1", "seat": 1, "kind": "guard"}
    draft = LevelDraft.read(CATALOG["crownfall"], NOTED[4]).patched({("tiles",): [guard, wall]})
    assert draft.data["tiles"] == [guard, {**wall, "_corner": "C"}]


def test_notes_and_labels_do_not_make_another_level():
    labelled = {
        **HILLS,
        "_a": 1,
        "author": "Your name",
        "briefing": "Go.",
        "par": 3,
        "blue": {"a1": "soldier", "_b": 2},
    }
    assert level_id(labelled) == level_id(HILLS) != level_id({**HILLS, "bonus": [{"gone": "red"}]})


@pytest.mark.parametrize(
    "data",
    [
        {**LASER, "board": ["...C..?.", *LASER["board"][1:]]},
        {**HILLS, "board": ["000", "0x0", "000"]},
        {**HILLS, "ground": ["...", ".é.", "..."]},
        {"game": "crownfall", "board": [".2.", ".3.", ".1."]},
        {"game": "bean-bandits", "board": ["125" + "." * 23] * 3},
        {**HILLS, "win": [{}]},
        {**HILLS, "win": [{"reach": ["a1"]}]},
        {**HILLS, "win": [{"gone": "red", "after_round": 2}]},
        {**HILLS, "win": [{"not": {"gone": "red", "count": 2}}]},
    ],
)
def test_a_schema_refuses_the_rows_and_conditions_that_the_game_does(data):
    assert not fits(data)
    with pytest.raises(BadContent):
        level_of(data)


def test_notes_outlive_their_table():
    draft = LevelDraft.read(CATALOG["laser-chess"], NOTED[0] | {"_hp_hurt": "Taken"}).patched({("hp",): REMOVE})
    assert "hp" not in draft.data and (draft.data["_hp_hurt"], draft.data["_hp_hurt2"]) == ("Taken", "A")
    assert draft.playable


def test_a_minigame_listed_twice_is_warned_of(call, home):
    name = level_of("bean-bandits").minigames[0]
    data = {"game": "bean-bandits", "minigames": [name, name.upper()]}
    status, _, problems = call("check", own_level(home, data))
    assert status == 0 and f'warning: minigames: "{name}" is listed again' in problems
    assert [warning.key_path for warning in LevelDraft.read(CATALOG["bean-bandits"], data).warnings] == [
        ("minigames", 1)
    ]
