"""Levels through the editor's model and back, the schemas, and finding an error's place."""

import json

import jsonschema
import pytest

from boardgames.engine.editing.level_draft import LevelDraft
from boardgames.engine.editing.pointing import place_of
from boardgames.engine.editing.tidy import schema_reference, tidy
from boardgames.engine.errors import BadContent
from boardgames.engine.reading.text import parse
from boardgames.games import CATALOG
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.levels.level_files import stem_for
from boardgames.storage.reading import read_json
from tests.support.editing import LASER
from tests.support.matches import BUNDLED, level_names, level_of
from tools.schemas import schema_files


def draft_of(name):
    return LevelDocument.open(BUNDLED, BUNDLED.find(name)).draft


def values_to_try(field):
    if isinstance(field.value, bool):
        return [not field.value]
    values = list(field.values or ["words"])
    return values if len(values) < 9 else [values[0], values[-1]]


@pytest.mark.parametrize("name", level_names())
def test_a_bundled_level_passes_through_the_editor_unchanged_in_meaning(name):
    draft = draft_of(name)
    rewritten = draft.arranged(draft.arrangement)
    assert CATALOG.read_level(json.loads(tidy(rewritten.data))) == level_of(name)
    assert rewritten.data.keys() == read_json(BUNDLED.find(name)).keys()


def assert_judged_as_its_file_would_be(draft):
    try:
        level = CATALOG.read_level(json.loads(tidy(draft.data)))
    except BadContent as error:
        assert draft.playable is None and draft.errors[0].problem == error.problem
    else:
        assert draft.playable == level and not draft.errors


@pytest.mark.parametrize("name", [*CATALOG, "laser-chess/new-recruits", "high-ground/muster", "crownfall/breach"])
def test_every_field_of_the_form_sets_its_value_or_is_refused_with_a_reason(name):
    draft = draft_of(name)
    for group in draft.kit.options(draft.level):
        for field in group.fields:
            for value in values_to_try(field):
                try:
                    changed = draft.patched(field.change(value))
                except BadContent as error:
                    assert error.key.endswith("range"), "only a range's ends can contradict each other"
                    continue
                groups = {other.title: other.fields for other in changed.kit.options(changed.level)}
                shown = next(other.value for other in groups[group.title] if other.label == field.label)
                if field.label == "A new spell" and value:  # It adds one, and then offers the next.
                    assert len(changed.level.spells) == len(draft.level.spells) + 1
                else:
                    assert shown == value or value == "own", field.label
                assert_judged_as_its_file_would_be(changed)


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_new_level_is_ready_to_play(game):
    draft = LevelDraft.blank(game)
    assert draft.playable and not draft.warnings


def test_any_spelling_is_saved_as_the_standard_one_without_gaining_keys():
    written = {"GAME": "Bean-Bandits", "Special_Chance": {"BASE": "5"}, "bag": 3.0}
    data = LevelDraft.read(CATALOG["bean-bandits"], written).data
    assert data == {"game": "bean-bandits", "special_chance": {"base": 5}, "bag": 3}


def test_tidy_json_has_a_format_a_row_to_a_line_and_a_turn_to_a_line():
    data = {"solution": ["a1-a2", "end"] * 12, "hp": {"d1": 1}, **LASER}
    lines = tidy(data).splitlines()
    assert lines[:6] == [
        "{",
        '  "format": 1,',
        '  "game": "laser-chess",',
        '  "name": "Mine",',
        '  "board": [',
        '    "...C....",',
    ]
    assert lines[14:17] == ['  "hp": {"d1": 1},', '  "solution": [', '    "a1-a2", "end",']


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../Etc/X", "etc-x"),
        ("???", "level"),
        ("My campaign", "my-campaign-level"),
        ("CON", "con-level"),
        ("Холм 2", "холм-2"),
    ],
)
def test_a_name_never_becomes_a_path(name, stem):
    assert stem_for(name) == stem


def test_the_schemas_are_not_stale():
    stored = {path: path.read_text("utf-8") for path in (BUNDLED_LEVELS / "schema").iterdir()}
    assert stored == schema_files(), "run `python tools/schemas.py`"


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_schema_describes_every_key_and_fits_the_levels_that_name_it(game_id):
    schema = read_json(BUNDLED_LEVELS / game_id / schema_reference(game_id))
    jsonschema.Draft202012Validator.check_schema(schema)
    for part in (schema, *schema["$defs"].values()):
        assert [key for key, about in part["properties"].items() if not about.get("description")] == []
    validator = jsonschema.Draft202012Validator(schema)
    for file in BUNDLED.files(game_id):
        data = read_json(file.path)
        assert data.get("$schema") == schema_reference(game_id), file.name
        validator.validate(data)
    assert not validator.is_valid({**data, "bord": []})
    assert not validator.is_valid({**data, "game": "chess"})


LEVEL = """{
  "game": "laser-chess", // "board"
  "board": ["...C....", "........", "........", "........",
            "........", "........", ". . . . . . . .", "...T...."],
  "pieces": {"tank": {"hp": 5}},
  "hp": {"d1": 1}
}"""


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ('"pieces"', "'pieces'", "'"),
        ('"pieces"', '"peices"', '"peices"'),
        ('"hp": 5', '"HP": 500', '"HP"'),
        ('"hp": 5', '"hitpoints": 5', '"hitpoints"'),
        (". . . . . . . .", ". . . . . Q . .", "Q"),
        (". . . . . . . .", ". . N . . . . .", "N"),
        (". . . . . . . .", ". . .", '". . ."'),
        ('"d1"', '"e1"', '"e1"'),
        ("...C....", "........", '"board"'),
        ('"...T...."', "7", "7"),
    ],
)
def test_an_error_is_traced_to_its_place_in_the_text(old, new, marked):
    text = LEVEL.replace(old, new)
    with pytest.raises(BadContent) as caught:
        CATALOG.read_level(parse(text))
    line, column, length = place_of(caught.value, text)
    assert line > 2 and text.split("\n")[line - 1][column - 1 :][:length] == marked
