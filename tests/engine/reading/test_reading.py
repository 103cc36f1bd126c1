"""Files as people really save them read like clean ones; the rest get a message with the place and the cure."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.engine.errors import BadContent
from boardgames.engine.reading.text import parse
from tests.support.matches import BUNDLED

CLEAN = """{
  "game": "laser-chess",
  "name": "Café // not a comment, ]",
  "max_rounds": 5,
  "deployment": "free",
  "hp": {"c7": 2},
  "board": [
    ". . . . . . . .",
    ". . C . . . N .",
    ". . . . . . . .",
    ". . . D . D . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . G . . T .",
    ". . . . . J . ."
  ]
}
"""

MANGLINGS = [
    ('"game"', '"GAME"'),
    ("laser-chess", " Laser-Chess "),
    ('"free"', '"FREE"'),
    ('"c7"', '"C7"'),
    ("G . . T", "g..t"),
    (". D . D", ".\tD\u00a0.   D"),
    (": 5", ": 5.0"),
    (": 2", ': "2"'),
    ('J . ."', 'J . .", // the last row'),
    ("]\n}", "], /* done,\n really */\n}"),
    ("{\n", '// A "level\n{\n'),
    ('\n  "hp"', '\n\u00a0\t"hp"'),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read(content, name="mine.json"):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return BUNDLED.read(path)

    folder = tmp_path_factory.mktemp("levels")
    return read


@given(
    st.sets(st.sampled_from(MANGLINGS)),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
)
def test_any_way_of_saving_gives_the_same_level(read, manglings, line_end, encoding):
    text = CLEAN
    for clean, mangled in sorted(manglings):
        assert clean in text
        text = text.replace(clean, mangled)
    level = read(text.replace("\n", line_end).encode(encoding), "mine.JSON")
    assert level == read(CLEAN)
    assert (level.name, level.max_rounds, level.hp) == ("Café // not a comment, ]", 5, {"c7": 2})


def test_the_name_defaults_to_the_stem(read):
    assert read(CLEAN.replace('"name"', '"description"'), "Дуэль.json").name == "Дуэль"


@pytest.mark.parametrize(
    ("clean", "broken", "message"),
    [
        ('"max_rounds"', "“max_rounds”", 'mine.json:4:3: curly quote; use "'),
        ('"free"', '"free”', 'mine.json:5:24: curly quote; use "'),
        ('"free"', "'free'", 'mine.json:5:17: single quote; use "'),
        (": 5,", ": 5", "mine.json:5:3: a comma or a closing bracket is missing"),
        ("]\n}", "]", "the file ends too early"),
        ("{\n", "/* {\n", "mine.json:1:1: this comment has no closing */"),
        ('"deployment"', '"Max_Rounds"', 'mine.json:5:3: the key "max_rounds" is repeated'),
        ('"max_rounds"', '"max_round"', 'unknown key "max_round"; did you mean "max_rounds"?'),
        ('"free"', '"fre"', 'deployment: unknown word "fre"; did you mean "free"?'),
        ("laser-chess", "lazer-chess", 'game: unknown game "lazer-chess"; did you mean "laser-chess"?'),
        ('"game": "laser-chess",', "", 'the key "game" is missing'),
        (": 5", ": 5.5", "max_rounds: needs a whole number from 1 up to 9999, not 5.5"),
        (": 5", ": true", "max_rounds: needs a whole number from 1 up to 9999, not true"),
        (": 5", ": NaN", "max_rounds: needs a whole number"),
        (": 5", ": " + "9" * 5000, "max_rounds: needs a whole number"),
        (": 2", ": 0", "hp.c7: needs a whole number from 1"),
        ('"c7"', '"c9"', 'hp: "c9" is not a square; use a1 to h8'),
        (". . . D . D . .", ". . . D . D .", "mine.json:11:5: board rank 5 has 7 squares, needs 8"),
        (". . . D . D", ". . . X . D", 'mine.json:11:12: board has "X" on d5; use one of . G J T D N C'),
        (". . . D . D", "." * 30, "use from 4x4 to 16x16"),
        ('"max_rounds"', '"new_key": 1, "format"', "upgrade boardgames"),
        (": 5", ": " + "[" * 32 + "]" * 32, "the limit is 32"),
        (": 5", ": " + "[" * 100_000, "the limit is 32"),
        ("Café", "x" * 2**20, "the limit is 1 MB"),
        ('"max_rounds"', '"\\u001b[31m"', 'unknown key "?[31m"'),
        (CLEAN, f"```json\n{CLEAN}```", "mine.json:1:1: remove the ``` lines"),
        ('"free"', '"\uff46\uff52\uff45\uff45"', 'did you mean "free"?'),
        (CLEAN, " // nothing", "the file is empty"),
        (CLEAN, "[]", "needs an object in {curly brackets}, not a list"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_names_the_place_and_the_cure(read, clean, broken, message):
    assert clean in CLEAN
    with pytest.raises(BadContent) as caught:
        read(CLEAN.replace(clean, broken))
    assert message in str(caught.value)
    assert "mine.json" in str(caught.value)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text('/*,]}"\\ é\n', max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab/*,", max_size=3), inner, max_size=3),
    max_leaves=10,
)


@given(JSON)
def test_blanking_comments_never_touches_the_text_in_strings(data):
    assert parse(f"/* a */ [{json.dumps(data)}, // b\n]") == [data]


@given(st.integers(0, len(CLEAN)), st.integers(0, 5), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused_with_a_printable_message(read, start, length, noise):
    raw = CLEAN.encode()
    try:
        assert read(raw[:start] + noise + raw[start + length :]).game == "laser-chess"
    except BadContent as error:
        assert str(error).isprintable()
