"""Tiles as data: `kinds`, the traits, and the mulligan."""

import ast
import pickle
from pathlib import Path

import pytest

from boardgames.engine.editing.fields import plain
from boardgames.engine.errors import BadContent, IllegalMove
from boardgames.games import crownfall
from boardgames.games.crownfall.card_text import card_text, full_text
from boardgames.games.crownfall.decks import STARTERS
from boardgames.games.crownfall.editor.warnings import warnings
from boardgames.games.crownfall.kinds import BUNDLED, EXTRAS, STANDARD
from boardgames.games.crownfall.tiles import BUNDLED_KINDS
from tests.games.crownfall.boards import deal, layer, played, staged
from tests.support.matches import described, level_of, match_of

LEAP = {"role": "mover", "cost": 2, "directions": "orthogonal", "reach": 4, "sprite": "dash"}


def pieces_after(tiles, **keys):
    pieces = layer(played(tiles, tile_set="full", **keys), "pieces")
    return ", ".join(f"{square} {piece}" for square, piece in sorted(pieces.items()))


@pytest.mark.parametrize(
    ("tiles", "after"),
    [
        ("1 sword a2, 1 catapult a2 n, 2 wall a3, 1 wall a4", "a3 2 wall 2, a4 1 wall 2, a5 1 sword 2"),
        ("1 lance a2, 1 catapult a2 n, 2 sword a5", "a5 1 lance 1"),
        ("1 sword a6, 1 catapult a6 n", "a6 1 sword 2"),
        ("1 sword b3, 1 rebound b3 nw", "c6 1 sword 2"),
        ("1 sword b7, 1 rebound b7 nw", "a8 1 sword 2"),
        ("1 wall a2, 1 feint a2 n, 2 sword a3", "a2 2 sword 2, a3 1 wall 2"),
        ("1 sword a2, 1 feint a2 n 1, 2 wall a3", "a2 1 sword 1, a3 2 wall 1"),
        ("1 sword a2, 1 tide a2 n, 2 sword c4, 1 tide c4 e, 1 wall e4", "a4 1 sword 2, d4 2 sword 2, e4 1 wall 2"),
        ("1 lance a2, 1 dash a2 n, 2 bramble a3 n, 2 wall a4", "a3 1 lance 2, a4 2 wall 2"),
        ("1 sword a2, 1 dash a2 n, 1 bramble a3 e", "a4 1 sword 2"),
        ("1 ram a2, 1 step a2 n, 2 guard a3", "a3 1 ram 1, a5 2 guard 1"),
        ("1 ram a2, 1 step a2 n 1, 2 guard a3, 2 wall a4", "a2 1 ram 1, a3 2 guard 1, a4 2 wall 2"),
        ("1 ram a2, 1 step a2 n 1, 2 wall a3", "a2 1 ram 1, a3 2 wall 1"),
        ("1 axe a2, 1 step a2 n 1, 2 wall a3, 2 sword b4, 1 wall b3", "a2 1 axe 1, a3 2 wall 1, b3 1 wall 2"),
        ("1 wraith a2, 1 dash a2 n, 2 wall a3", "a3 2 wall 2, a4 1 wraith 1"),
        ("1 wraith a2, 1 dash a2 n, 2 wall a3, 2 sword a4", "a3 2 wall 2"),
        ("1 archer a2 2, 2 sword a4, 2 sword b3, 2 sword d2", "d2 2 sword 2"),
        ("1 archer a2, 2 sword a4, 2 sword b3", "a4 2 sword 2"),
        ("1 archer a2, 2 wall a3, 2 sword a4", "a2 1 archer 1, a3 2 wall 2, a4 2 sword 2"),
        ("1 sword d6, 1 dash d6 n, 2 squire e8", "d7 1 sword 1"),
        ("1 sword a2, 1 step a2 n 1, 2 sword a3, 2 squire b4", "a2 1 sword 1, a3 2 sword 2"),
    ],
)
def test_what_the_new_tiles_do(tiles, after):
    assert pieces_after(tiles) == after


@pytest.mark.parametrize(
    ("kinds", "tiles", "after"),
    [
        ({"dash": {"reach": 3}}, "1 lance a2, 1 dash a2 n", "a6 1 lance 2"),
        ({"leap": LEAP}, "1 sword a2, 1 leap a2 n", "a6 1 sword 2"),
        ({"wall": {"charge": 2, "durability": 5}}, "1 wall a2, 1 dash a2 n", "a6 1 wall 5"),
        ({"wall": {"strikes": True, "damage": 2}}, "1 wall a2, 1 step a2 n, 2 guard a3", "a3 1 wall 1"),
        ({"guard": {"blast": 2}}, "1 guard a2, 1 step a2 n, 2 wall a3, 2 wall c5, 2 wall a6", "a6 2 wall 2"),
        ({"sword": {"anchored": True}}, "2 sword a2, 1 gust a2 n", "a2 2 sword 2"),
        ({"sword": {"jams": 2}}, "1 wall a2, 1 step a2 n, 2 sword c4", "a2 1 wall 2, c4 2 sword 1"),
        (
            {"dash": {"carries": "enemy"}},
            "2 sword a2, 1 dash a2 n, 1 sword b2, 1 dash b2 n",
            "a4 2 sword 2, b2 1 sword 2",
        ),
        ({"step": {"strikes": True, "damage": 2}}, "1 wall a2, 1 step a2 n, 2 guard a3", "a3 1 wall 1"),
        ({"step": {"blast": 1}}, "1 sword a2, 1 step a2 n, 2 wall a3, 2 wall b4", ""),
        ({"step": {"charge": 1}}, "1 sword a2, 1 step a2 n", "a4 1 sword 2"),
        ({"step": {"jams": 1}}, "1 sword a2, 1 dash a2 n, 2 step b2 n", "a2 1 sword 2"),
        ({"step": {"anchored": True}}, "1 ram a2, 1 dash a2 n 1, 2 guard a3, 2 step a3 n", "a2 1 ram 1, a3 2 guard 1"),
    ],
)
def test_any_tile_can_have_any_trait(kinds, tiles, after):
    assert pieces_after(tiles, kinds=kinds) == after


def test_where_pieces_may_start():
    match = match_of(staged("1 banner a5, 2 banner g4", "sword scout", tile_set="full"))
    squares = {name: {m.split()[1] for m in match.legal_moves() if m.startswith(name)} for name in ("sword", "scout")}
    assert {square for square in squares["sword"] if square[1] > "2"} == {"a4", "b4", "b5", "a6", "b6"}
    assert squares["scout"] - squares["sword"] == {f"{file}3" for file in "abcdefg"}


def test_a_game_is_the_same_whatever_its_tiles_are_called():
    """No rule or bot can know a tile by name. The names keep their order, since decks are sorted."""
    kinds = {f"my {name}": plain(spec) for name, spec in BUNDLED.items()}
    for seed, decks in enumerate([("charge", "engines"), ("bastion", "phantoms"), ("ambush", "outriders")]):
        renamed = [{f"my {name}": copies for name, copies in STARTERS[deck].items()} for deck in decks]
        levels = {"tile_set": "full", "decks": list(decks)}, {"kinds": kinds, "decks": renamed}
        usual, other = (match_of({"game": "crownfall", **keys}, players=["normal"] * 2, seed=seed) for keys in levels)
        usual.advance()
        other.advance()
        assert [move.replace("my ", "") for move in other.moves] == usual.moves


def test_only_the_data_files_name_a_tile():
    for path in Path(crownfall.__file__).parent.rglob("*.py"):
        texts = {node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)}
        # Two of the names are also a set of directions and an icon.
        assert path.name in ("kinds.py", "decks.py") or not texts & BUNDLED.keys() - {"knight", "sword"}, path


def test_a_level_has_the_new_tiles_only_if_it_asks():
    assert list(level_of("crownfall").kinds) == list(STANDARD)
    assert list(level_of({"game": "crownfall", "kinds": {"ram": {}}}).kinds) == [*STANDARD, "ram"]
    assert len(EXTRAS) >= 12 and EXTRAS.keys() <= {name for deck in STARTERS.values() for name in deck}
    with pytest.raises(BadContent, match="not in this level"):
        level_of("crownfall").with_deck(1, STARTERS["engines"])


def test_an_author_s_tile_takes_nothing_from_an_extra_of_the_same_name():
    ram = level_of({"game": "crownfall", "kinds": {"ram": {"role": "defender"}}}).tile_kinds()["ram"]
    assert (ram.role, ram.shoves) == ("defender", 0)


def test_a_changed_level_reads_back_and_its_kinds_survive_a_pickle():
    kinds = {"war horse": LEAP, "gust": {"role": "defender"}, "sword": {"cost": 1}}
    level = level_of(staged(hand="", kinds=kinds, deck_rules={"min_movers": 0}, costs={"war horse": 5}))
    assert level_of(plain(level)) == level
    assert (level.costs["sword"], level.costs["war horse"]) == (1, 5)
    assert all(pickle.loads(pickle.dumps(kind)) is kind for kind in level.tile_kinds().values())


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"kinds": {"dsah": {"reach": 3}}}, 'kinds.dsah: a new tile needs "role".*did you mean "dash"'),
        ({"kinds": {"sword": {"reach": 3}}}, 'kinds.sword.reach: only movers have "reach"'),
        ({"kinds": {"dash": {"shoots": 3}}}, "only attackers and defenders"),
        ({"kinds": {"dash": {"reach": 26}}}, "up to 25"),
        ({"kinds": {"end game": LEAP}}, '"end" already has a meaning'),
        ({"kinds": {"a/b": LEAP}}, "cannot be written in a move"),
        ({"kinds": {f"t{number}": LEAP for number in range(37)}}, "at most 36 tiles"),
        ({"decks": ["engines", "charge"]}, 'decks entry 1: .*add "tile_set": "full"'),
        ({"decks": [{"sward": 16}, "charge"]}, 'did you mean "sword"'),
        ({"tiles": [{"at": "a1", "seat": 1, "kind": "leap"}]}, 'tiles entry 1.kind: unknown tile "leap"'),
    ],
)
def test_a_bad_kind_names_its_fault(keys, message):
    with pytest.raises(BadContent, match=message):
        level_of({"game": "crownfall", **keys})


@pytest.mark.parametrize(("hand", "words"), [("", "in no deck or hand"), ("leap", "no room to carry")])
def test_check_warns_of_a_useless_kind(hand, words):
    level = level_of(staged(hand=hand, kinds={"leap": {**LEAP, "reach": 9, "jumps": True}}))
    assert [words in str(warning) for warning in warnings(level)] == [True]


def test_card_text_is_short_distinct_and_follows_the_numbers():
    texts = [card_text(kind) for kind in BUNDLED_KINDS.values()]
    assert len(set(texts)) == len(texts) and max(map(len, texts)) <= 52
    kinds = level_of({"game": "crownfall", "kinds": {"dash": {"reach": 3}, "tower": {"jams": 2}}}).tile_kinds()
    assert card_text(kinds["dash"]) == "Moves your piece 3 squares straight."
    assert full_text(kinds["tower"]).startswith("Jams enemy movers within 2 squares of it.")


def test_a_mulligan_changes_the_whole_hand_once_and_costs_no_play():
    match = deal(match_of({"game": "crownfall", "mulligan": True}))
    match.play("mulligan")
    assert (described(match)["hands"][0], len(described(match)["decks"][0])) == ([], 16)
    deal(match)
    assert (match.state.turn, match.state.plays_left, len(match.state.cards[0].hand)) == (1, 1, 4)
    with pytest.raises(IllegalMove, match="only once"):
        match.play("mulligan")
    match.play("end")
    assert "mulligan" in deal(match).legal_moves()


@pytest.mark.parametrize("moves", [["discard wall"], ["wall a1"], ["end", "end"]])
def test_playing_or_passing_keeps_the_hand(moves):
    match = match_of(staged(hand="wall", enemy_hand="wall", mulligan=True))
    for move in moves:
        deal(match).play(move)
    assert "mulligan" not in deal(match).legal_moves()


def test_there_is_no_mulligan_unless_the_level_says():
    with pytest.raises(IllegalMove, match="no mulligan"):
        deal(match_of("crownfall")).play("mulligan")
