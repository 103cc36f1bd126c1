"""Terrain, neutral pieces and events on the screen, large boards, and the other side's view."""

from itertools import combinations
from typing import get_args

import pygame
import pytest

from boardgames.engine.editing.fields import plain
from boardgames.games.laser_chess.kinds import EXTRA_KINDS
from boardgames.games.laser_chess.level import GRID, Floor
from boardgames.games.laser_chess.view.board_art import draw_preview
from tests.games.laser_chess.positions import level_data
from tests.support.matches import level_of

SQUARE = GRID.by_name
AGAINST_CLASSIC = ["human", "classic"]
LARGE = {"game": "laser-chess", "board": ["." * 15 + "C", "." * 15 + "D", *["." * 16] * 13, "T" + "." * 15]}


def works(army, terrain="", **keys):
    """`terrain` is in the same shorthand as the army, as in "od5 #a1"."""
    symbols = {SQUARE[word[1:]]: word[0] for word in terrain.split()}
    ground = ["".join(symbols.get(rank * 8 + file, ".") for file in range(8)) for rank in reversed(range(8))]
    return level_data(army, ground=ground, pieces=plain(EXTRA_KINDS), **keys)


@pytest.mark.parametrize(
    ("level", "move", "line"),
    [
        (works("Ad3 Nd4 Ch8"), "d3xd4", "Dreadnought is pushed from d4 to d5."),
        (works("Ad3 Nd4 Ch8", "od5"), "d3xd4", "The dreadnought on d5 falls, and is gone."),
        (works("Ad3 Nd4 Ch8", "#d5"), "d3xd4", "The crash hurts the dreadnought on d4 for 1."),
        (works("Td1 Od4 Oe5 Df6 Xc4 Ch8"), "d1xd4", "The blast destroys the drone on f6."),
        (works("Tb1 Cg6", "/b4 /d4 /d6"), "b1xg6", "Tank hits the command unit on g6 for 2."),
    ],
)
def test_an_attack_is_previewed_animated_and_told_as_it_happens(driver, level, move, line):
    scene = driver.play(level)
    before = scene.stage.shown.pieces
    driver.drag(SQUARE[move[:2]], SQUARE[move[3:]], release=False)
    promised = scene.board.picture().preview.damage
    driver.release(driver.at(SQUARE[move[3:]]))
    tokens = scene.board.animation.tokens
    driver.settle(0.1)
    after = driver.match.state.pieces
    assert {cell: token.piece for cell, token in tokens.items() if token.alpha} == after
    left = {piece.id: piece.hp for piece in after.values()}
    assert all(piece.hp - promised.get(cell, 0) == left.get(piece.id, 0) for cell, piece in before.items())
    assert line in [entry.words for entry in scene.log.lines()]


def test_a_rounds_end_is_foreseen_and_animated(driver):
    event = {"when": {"after_round": 1}, "arrive": {"a8": "drone"}, "ground": {"c1": "o", "d4": ".", "e4": "#"}}
    scene = driver.play(works("Ta1 Tb1:1 Gc1 Rh8", "xa1 +b1 #d4", events=[event]), players=AGAINST_CLASSIC)
    assert scene.controller.danger.reply().damage == {SQUARE["a1"]: 1, SQUARE["b1"]: -1, SQUARE["c1"]: 2}
    driver.click("End turn")
    animation = scene.board.animation
    driver.wait_until(lambda: animation.shifting)
    assert scene.stage.shown.round == 1
    tokens = animation.tokens
    driver.settle(0.1)
    assert {cell: token.piece for cell, token in tokens.items() if token.alpha} == driver.match.state.pieces
    assert {GRID.names[cell] for cell in animation.ground} == {"a1", "b1", "c1", "e4"}


def test_the_card_explains_terrain_and_neutral_pieces(driver):
    scene = driver.play(works("Ta1 Od4 Ch8", "xa1 oc3"))
    assert "pushed in is destroyed" in scene.card.about_square(SQUARE["c3"])
    assert "loses 1" in scene.card.about_square(SQUARE["a1"])
    cards = set()
    for square in ("e4", "c3", "a1", "d4"):
        driver.hover(SQUARE[square])
        cards.add(driver.pixels(scene.panel.card))
    assert len(cards) == 4


def test_every_floor_has_its_own_colour_in_a_thumbnail(driver):
    colours = []
    for floor in get_args(Floor):
        surface = pygame.Surface((90, 90))
        draw_preview(driver.app.canvas.on(surface), surface.get_rect(), level_of(level_data("Ta1 Ch8", floor=floor)))
        colours.append(pygame.Vector3(pygame.transform.average_color(surface, (15, 15, 60, 60))[:3]))
    assert min(one.distance_to(other) for one, other in combinations(colours, 2)) > 20


def test_only_a_large_board_zooms_and_it_follows_the_cursor_and_the_action(driver):
    driver.play(level_data("Ta1 Ch8"))
    assert "Zoom in" not in driver.labels()
    scene = driver.play(LARGE, players=AGAINST_CLASSIC)
    area, rect_of = scene.stage.viewport.area, scene.controller.rect_of
    driver.wheel(9, driver.at(0))
    assert not area.colliderect(rect_of(15))
    driver.key("n", *["right"] * 15)
    driver.settle()
    assert area.contains(rect_of(15))
    driver.key("e")
    driver.wait_until(lambda: area.contains(rect_of(13 * 16 + 15)), limit=50)
    driver.settle()
    assert area.contains(rect_of(0))


def test_panning_keeps_the_selection_and_a_carried_piece_scrolls_the_view(driver):
    scene = driver.play(LARGE)
    area, drag = scene.stage.viewport.area, scene.controller.drag
    driver.wheel(9, driver.at(0))
    driver.tap(0)
    start = scene.board.layout.rect
    driver.drag_between(driver.at(17), pygame.Vector2(driver.at(17)) - (20, 0))
    assert (scene.board.layout.rect, drag.selected, driver.match.moves) == (start.move(-20, 0), 0, [])
    driver.drag_between(driver.at(0), (area.centerx, area.top + 2), release=False)
    driver.wait(0.3)
    assert scene.board.layout.rect.y > start.y + 50
    assert scene.controller.spot_at((area.centerx, area.top - 2)) is None


def test_the_machines_player_sees_the_board_from_its_side(driver):
    scene = driver.play(level_data("Ga1 Dd7 Ch8"), players=["random", "human"])
    board = scene.board.layout.rect
    assert scene.controller.rect_of(SQUARE["h8"]).bottomleft == board.bottomleft
    driver.hover(SQUARE["d7"])
    driver.key("return", "up", "return")
    assert "d7-d6" in driver.match.moves
    driver.key("f")
    assert scene.controller.rect_of(SQUARE["h8"]).topright == scene.board.layout.rect.topright
    assert scene.board.animation.tokens[SQUARE["h8"]].place == (7.5, 0.5)
