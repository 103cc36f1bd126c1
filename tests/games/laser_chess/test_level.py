import pytest

from boardgames.engine.errors import BadContent
from boardgames.games.laser_chess import GAME
from boardgames.games.laser_chess.kinds import STANDARD_KINDS, Attack, Movement
from tests.games.laser_chess.positions import game, health, level_data, play_solution
from tests.support.matches import level_of

NEW = {"letter": "X", "side": "squad", "hp": 1}


@pytest.mark.parametrize("stem", [stem for stem in GAME.levels if stem != "tutorial"])
def test_every_bundled_level_has_a_recorded_win(stem):
    name = f"laser-chess/{stem}"
    assert play_solution(name, level_of(name).solution).outcome.winners == (1,)


def test_defaults():
    level = level_of({"game": "laser-chess", "board": ["c......."] + ["........"] * 6 + ["g . . . . . . ."]})
    assert (level.max_rounds, level.default_players(), level.pieces) == (100, ("human", "classic"), STANDARD_KINDS)
    assert level.board[0] == "C . . . . . . ."


def test_the_level_names_its_machine():
    assert level_of(level_data("Ga1 Ch8", machine="Cunning")).default_players() == ("human", "cunning")


def test_a_change_to_a_kind_keeps_all_else():
    kinds = {"Tank": {"hp": 5, "move": {"range": 1}}, "grunt": {"attack": None}}
    level = level_of(level_data("Ta1 Ch8", pieces=kinds))
    tank = level.pieces["tank"]
    assert (tank.hp, tank.power, tank.move, tank.attack) == (5, 2, Movement("any", 1), Attack("orthogonal", 7, "one"))
    assert level.pieces["grunt"].attack is None
    assert level.completed() == level


def test_pieces_may_start_wounded():
    assert health(game("Ta1:1 Ch8:2 Cg8")) == {"a1": 1, "h8": 2, "g8": 5}


@pytest.mark.parametrize(("name", "letter"), [("sniper", "B"), ("bulwark", "K"), ("stalker", "Y"), ("sentry", "S")])
def test_the_extra_kinds_leave_their_names_and_letters_free(name, letter):
    level = level_of(level_data(f"{letter}a1 Ch8", pieces={name: {**NEW, "letter": letter.lower()}}))
    assert (level.pieces[name].hp, level.pieces[name].move) == (1, None)


@pytest.mark.parametrize(
    ("army", "keys", "message"),
    [
        ("Ga1 Dd5", {}, "no command unit"),
        ("Ch8", {}, "no squad piece"),
        ("Ga1 Dd1 Ch8", {}, "drone on d1 has already won"),
        ("Ga3 Ch8", {"deployment": "standard"}, "grunt on a3 is outside the squad's ranks; move it to ranks 1-2"),
        ("Ga1 Ch4", {"deployment": "standard"}, "command on h4 is outside the machine's ranks"),
        ("Ga1 Qd4 Ch8", {}, 'board has "Q" on d4'),
        ("Ga1 Ch8", {"board": ["C.......", "G......."]}, "board is 8x2; use from 4x4 to 16x16"),
        ("Ga1 Ch8", {"board": ["C......."] * 7 + ["G......"]}, "rank 1 has 7 squares, needs 8"),
        ("Ga1 Ch8", {"hp": {"b2": 1}}, "no piece on b2"),
        ("Ga1 Ch8", {"hp": {"z9": 1}}, "not a square"),
        ("Ga1:3 Ch8", {}, "hp.a1: the grunt has at most 2 HP"),
        ("Ga1:0 Ch8", {}, "hp.a1: needs a whole number from 1"),
        ("Ga1 Ch8", {"max_rounds": 0}, "max_rounds: needs a whole number from 1"),
        ("Ga1 Ch8", {"machine": "cuning"}, 'did you mean "cunning"'),
        ("Ga1 Ch8", {"pieces": {"tnak": {"hp": 5}}}, 'did you mean "tank"'),
        ("Ga1 Ch8", {"pieces": {"": NEW}}, "no name for a piece"),
        ("Ga1 Ch8", {"pieces": {"x": {**NEW, "letter": "g"}}}, "G is the grunt's letter"),
        ("Ga1 Ch8", {"pieces": {"x": {**NEW, "letter": "."}}}, "one letter from A to Z"),
        ("Ga1 Ch8", {"pieces": {"x": {**NEW, "side": "machine"}}}, 'needs a "behaviour"'),
        ("Ga1 Ch8", {"pieces": {"x": {**NEW, "behaviour": "hunt"}}}, "only machine pieces have a behaviour"),
        ("Ga1 Ch8", {"pieces": {"x": {**NEW, "move": {"range": 2}}}}, 'x.move: the key "directions" is missing'),
        ("Ga1 Ch8", {"pieces": {"tank": {"move": {"range": 16}}}}, "up to 15"),
        ("Ga1 Ch8", {"pieces": {"tank": {"attack": {"hits": "two"}}}}, 'unknown word "two"'),
        ("Ga1 Ch8", {"pieces": {"command": {"behaviour": "hunt"}}}, "no command unit"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(army, keys, message):
    with pytest.raises(BadContent, match=message):
        level_of(level_data(army, **keys))
