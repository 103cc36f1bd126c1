import pytest

from boardgames.engine.rng import Rng
from boardgames.games.crownfall.bots.crown_search import crown_threat, winning_line
from boardgames.games.crownfall.bots.search import Budget, Turn
from tests.games.crownfall.boards import deal, staged
from tests.support.matches import level_names, level_of, match_of

PUZZLES = [name for name in level_names("crownfall") if level_of(name).is_puzzle]


@pytest.mark.parametrize("name", PUZZLES)
def test_hard_solves_every_puzzle(name):
    match = match_of(name, players=["hard", "random"])
    match.advance()
    assert match.outcome.winners == (1,)


def test_a_bot_can_finish_a_turn_that_a_person_began():
    match = match_of("crownfall/backstop", ["gust f4 nw"])
    match.replay(match.question("hard").answer())
    assert match.outcome.winners == (1,)


def test_the_warning_names_plays_that_really_win():
    match = match_of(staged("2 sword b5", "wall", "slant knight step dash", plays={"1": 1, "2": 2}))
    threat = crown_threat(match.rules, match.state)
    match.play("end")
    deal(match).replay([*threat.moves, "end"])
    assert match.outcome.winners == (2,)


def test_the_warning_goes_once_the_way_is_blocked():
    match = match_of(staged("2 sword d3", "wall", "dash wall wall guard", plays={"1": 1}))
    assert crown_threat(match.rules, match.state).moves == ["dash d3 s"]
    match.play("wall d2")
    assert crown_threat(match.rules, match.state) is None


def test_the_open_hand_is_read_from_normal_up():
    level = staged("2 sword d3, 1 lance a2", "wall dash", "dash wall wall guard", plays={"1": 1})
    safe = {}
    for bot in ("reckless", "normal", "hard"):
        match = match_of(level)
        match.replay(match.question(bot).answer()[:-1])
        safe[bot] = crown_threat(match.rules, match.state) is None
    assert safe == {"reckless": False, "normal": True, "hard": True}


def wins_by_brute_force(rules, state):
    if rules.apply(state, "end")[0].board.crown_taken:
        return True
    return any(wins_by_brute_force(rules, rules.apply(state, move)[0]) for move in rules.legal_moves(state)[1:])


def small_position(seed):
    rng = Rng(seed)
    squares = rng.shuffled(["a2", "b2", "c2", "a3", "b3", "c3", "a4", "c4"])
    tiles = [f"1 {rng.choice(['sword', 'hammer', 'lance', 'bomb'])} {squares[0]}", f"1 guard {squares[1]}"]
    tiles += [f"2 {rng.choice(['wall', 'guard', 'tower'])} {square} {1 + rng.below(2)}" for square in squares[2:5]]
    tiles += [f"1 step {square} {rng.choice(['n', 'e', 'w', 'ne'])}" for square in rng.shuffled(squares)[:2]]
    hand = " ".join(rng.shuffled(["step", "dash", "slant", "knight", "gust", "sword"])[:2])
    return staged(",".join(tiles), hand, board=[".2.", "...", "...", ".1."], zone=1, plays={"1": 2}, max_movers=3)


def small_position_of_new_tiles(seed):
    rng = Rng(seed)
    squares = rng.shuffled(["a2", "b2", "c2", "a3", "b3", "c3", "a4", "b4", "c4"])
    tiles = [f"1 {rng.choice(['ram', 'axe', 'wraith', 'banner'])} {squares[0]}", f"2 bramble {squares[4]} s"]
    tiles += [f"2 {rng.choice(['wall', 'guard', 'squire'])} {square}" for square in squares[1:4]]
    hand = f"{rng.choice(['catapult', 'rebound', 'bramble'])} {rng.choice(['feint', 'tide', 'scout', 'wraith'])}"
    board = [".2.", "...", "...", "...", ".1."]
    return staged(",".join(tiles), hand, board=board, zone=1, plays={"1": 2}, tile_set="full")


@pytest.mark.parametrize("position", [small_position, small_position_of_new_tiles])
def test_the_pruned_search_agrees_with_trying_every_move(position):
    answers = []
    for seed in range(16):
        match = match_of(position(seed))
        state = match.state
        line = winning_line(Turn(match.rules.terrain, state.board, 1, state.cards[0].hand, 2, Budget(10_000)))
        answers.append(wins_by_brute_force(match.rules, state))
        assert (line is not None) == answers[-1], seed
    assert set(answers) == {True, False}


@pytest.mark.parametrize("bot", ["easy", "reckless", "normal", "hard"])
@pytest.mark.parametrize(
    "keys",
    [
        {"board": ["2#", "#1"], "zone": 1},
        {"board": ["1.2"], "zone": 1, "hand": 1, "durability": 1, "max_movers": 1},
        {"board": ["2.", ".1"], "zone": 1, "tile_set": "full", "mulligan": True, "decks": ["engines", "outriders"]},
        {"plays": {"1": 0, "3": 2}, "decks": [{"gust": 3, "step": 3, "dash": 2, "bomb": 3, "sword": 2, "wall": 3}] * 2},
    ],
)
def test_bots_finish_odd_levels(bot, keys):
    match = match_of({"game": "crownfall", "max_turns": 6, **keys}, players=[bot, bot])
    match.advance()
    assert match.outcome.winners


@pytest.mark.parametrize("bot", ["easy", "reckless", "normal", "hard", "expert"])
@pytest.mark.parametrize(("hand", "changes"), [("wall dash", True), ("sword gust", True), ("sword dash", False)])
def test_bots_change_a_hand_that_cannot_attack(bot, hand, changes):
    match = match_of(staged(hand=hand, mulligan=True, plays={"1": 1}))
    assert (match.question(bot).answer()[0] == "mulligan") == changes


def test_hard_lays_a_snare_in_the_way():
    match = match_of(staged("2 sword d3", "bramble", "dash wall wall guard", plays={"1": 1}, tile_set="full"))
    assert match.question("hard").answer()[0].startswith("bramble d2")


@pytest.mark.parametrize("name", ["crownfall", "crownfall/tourney", "crownfall/the-ford"])
def test_normal_beats_random_from_either_seat(name):
    for seed in range(6):
        players = ["normal", "random"][:: 1 if seed % 2 else -1]
        match = match_of(name, players=players, seed=seed)
        match.advance()
        assert players[match.outcome.winners[0] - 1] == "normal"
