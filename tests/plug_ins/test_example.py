"""Breakthrough's rules, and the page that walks through it."""

import inspect
import re
from dataclasses import MISSING, fields

import pytest

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.engine.level import Level
from boardgames.engine.rules import Rules
from boardgames.engine.simulation import Series
from boardgames.games import CATALOG
from boardgames.ui.match.parts import BoardView, Controller, PanelCard
from tests.support.matches import level_of, match_of
from tests.support.plug_ins import expose, register
from tests.support.processes import ROOT


@pytest.fixture(autouse=True)
def installed(site, monkeypatch):
    register(monkeypatch, expose(site, "breakthrough"))


def board(*rows):
    return {"game": "breakthrough", "board": list(rows)}


def test_a_pawn_goes_forward_and_captures_only_diagonally():
    match = match_of(board("....", ".GG.", ".I..", "...."))
    assert match.legal_moves() == ["b2-a3", "b2-c3"]
    with pytest.raises(IllegalMove, match="captures only diagonally"):
        match.play("b2-b3")
    assert match.play("b2-c3").events[0].captures
    assert match.legal_moves() == ["b3-a2", "b3-b2", "b3-c2"]


@pytest.mark.parametrize(
    ("moves", "winner", "reason", "round"),
    [
        (["a2-a3", "c3-c2", "a3-a4"], 1, "A pawn has broken through.", 2),
        (["a2-a3", "c3-c2", "b1-c2"], 1, "The last pawn is taken.", 2),
        (["a2-a3", "c3-c2", "b1-b2", "c2-c1"], 2, "A pawn has broken through.", 2),
    ],
)
def test_the_ways_to_win(moves, winner, reason, round):
    match = match_of(board("...", "..G", "I..", ".I."), moves)
    assert match.outcome == ((winner,), reason) and match.rules.round(match.state) == round


@pytest.mark.parametrize("rows", [("G", ".", "I"), ("..", "II"), ("GI", "I."), ("G.", "IG")])
def test_a_board_that_cannot_be_played_is_refused(rows):
    with pytest.raises(BadContent, match="pawns of both sides"):
        level_of(board(*rows))


def listed_under(heading):
    """Each name in the first column of a section's table, and whether it is marked as required."""
    page = (ROOT / "docs/developers/game-reference.md").read_text("utf-8")
    section = page.split(f"## `{heading}`\n")[1].split("\n#")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("| `")]
    return {name: row[2].strip() == "Required" for row in rows for name in re.findall(r"`(\w+)", row[1])}


def test_the_page_lists_every_field_of_game_info():
    wanted = {field.name: field.default is MISSING is field.default_factory for field in fields(GameInfo)}
    assert listed_under("GameInfo") == wanted


@pytest.mark.parametrize("kind", [Level, Rules, BoardView, Controller, PanelCard])
def test_the_page_lists_every_public_method(kind):
    names = {name for name in (*dir(kind), *inspect.get_annotations(kind)) if not name.startswith("_")}
    names -= set(getattr(kind, "__struct_fields__", ()))
    assert listed_under(kind.__name__) == {name: name in getattr(kind, "__abstractmethods__", ()) for name in names}


def test_the_generic_bot_beats_random_from_either_seat():
    series = Series(CATALOG["breakthrough"], level_of("breakthrough"), ("easy", "random"), seed=1, rotate=True)
    assert series.summary(list(series.results(12)))["wins"][0] >= 11
