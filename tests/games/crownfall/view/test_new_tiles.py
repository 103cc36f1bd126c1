import pytest

from boardgames.games.crownfall.spots import DeckPile, Slot
from boardgames.games.crownfall.tiles import BUNDLED_KINDS
from boardgames.games.crownfall.view.diagram import marks_of
from boardgames.games.crownfall.view.forecast import forecast
from tests.games.crownfall.boards import staged
from tests.games.test_conformance_in_the_window import rest
from tests.support.bad_line import BadLine
from tests.support.matches import match_of
from tests.support.pupil import gesture_towards

EVERYTHING = staged(
    "1 ram c4, 1 rebound c4 ne, 2 guard e6, 1 archer f2, 2 scout f4, 2 squire g4, 1 feint a5 n, 1 axe a5, 2 guard a6, "
    "1 sword b2, 1 rebound b2 nw",
    tile_set="full",
)


def test_the_forecast_is_what_happens():
    match = match_of(EVERYTHING)
    coming = forecast(match.rules, match.state)
    match.play("end")
    ends = {fate.route[-1]: fate.piece.kind for fate in coming.fates if not fate.breaks}
    assert ends == {cell: piece.kind for cell, piece in match.state.board.pieces.items()}
    names = match.rules.terrain.grid.names
    assert ["b2", "a3", "c5"] in [[names[cell] for cell in fate.route] for fate in coming.fates]


def test_the_animation_leaves_every_piece_where_the_rules_do(driver):
    scene, match = driver.play(EVERYTHING), match_of(EVERYTHING)
    _, events = match.rules.apply(match.state, "end")
    for _ in scene.board.animation.perform(events, None):
        pass
    match.play("end")
    assert {cell: token.tile for cell, token in scene.board.animation.pieces.items()} == match.state.board.pieces


def test_a_bouncing_mover_is_aimed_at_the_square_where_it_ends(driver):
    scene = driver.play(staged("1 sword b3", "rebound", tile_set="full"))
    square = scene.controller.terrain.grid.by_name
    driver.drag(Slot(1, 0), square["b3"])
    driver.hover(square["c6"])
    driver.tap(square["c6"])
    assert driver.match.moves == ["rebound b3 nw"]


@pytest.mark.parametrize("by_button", [True, False])
def test_taking_a_new_hand(driver, by_button):
    driver.play(staged(hand="wall", mulligan=True))
    driver.tap(Slot(1, 0))
    driver.tap(DeckPile(1))
    assert driver.match.moves == []
    driver.click("New hand") if by_button else driver.tap(DeckPile(1))
    driver.settle()
    assert driver.match.moves[0] == "mulligan" and "New hand" not in driver.labels()


def test_a_match_shows_no_cost(driver):
    pictures = []
    for cost in (0, 2):
        driver.play(staged(hand="sword", costs={"sword": cost}))
        driver.hover(Slot(1, 0))
        driver.settle()
        pictures.append(driver.pixels())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("name", [name for name, kind in BUNDLED_KINDS.items() if kind.ways and not kind.bounces])
def test_a_diagram_shows_where_its_mover_leads(name):
    terrain, kind = match_of(staged(tile_set="full")).rules.terrain, BUNDLED_KINDS[name]
    ends = (terrain.grid.coordinates(m.path[-1]) for m in terrain.fan(1, kind, terrain.grid.by_name["d4"]).values())
    shown = {place for place, mark in marks_of(kind).items() if mark == "stop" or (kind.swaps and mark == "enemy")}
    assert shown == {(file - 3, rank - 3) for file, rank in ends}


def test_the_new_tiles_and_the_mulligan_are_played_over_a_bad_line(driver):
    level = staged(hand="wall", tile_set="full", mulligan=True, decks=["engines", "outriders"], plays={"1": 2})
    scene = driver.play(level, players=["human", "human"])
    line, match = BadLine(scene), scene.session.match
    wanted = match.state, "mulligan"
    for _ in range(24):
        rest(driver, line)
        if scene.stage.my_turn:
            assert scene.stage.shown == match.state
            wanted = wanted if wanted[0] is match.state else (match.state, match.question("normal").answer()[0])
            gesture_towards(driver, wanted[1], impatient=True)
    assert match.moves[0] == "mulligan" and line.lost and line.host_s_refusals == []
