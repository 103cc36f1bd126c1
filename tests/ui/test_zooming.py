"""The viewport, round a plain square layout."""

import pygame
import pytest
from pygame import Rect

from boardgames.engine.grid import Grid
from boardgames.ui.drawing.board import BoardLayout
from boardgames.ui.input import MIDDLE, Key, Motion, Pinch, Press, Release, Translator, Wheel
from boardgames.ui.zooming.viewport import Viewport

AREA = Rect(20, 20, 600, 480)


class Table:
    def __init__(self, canvas, size):
        self.grid, self.viewport = Grid(size, size), Viewport(lambda: None)
        self.viewport.arrange(canvas, AREA, self.lay_out)

    def lay_out(self, area):
        self.board = BoardLayout(self.grid, area)
        return self.board.rect, self.board.side

    def send(self, *events, is_floor=True):
        return [self.viewport.handle(event, lambda _: is_floor) for event in events]


@pytest.fixture
def table(driver):
    return Table(driver.app.canvas, 16)


def test_a_board_that_fits_comfortably_leaves_the_input_alone(driver):
    table = Table(driver.app.canvas, 8)
    assert table.send(Wheel(AREA.center, 1, 1), Key("+")) == [False, False]
    assert table.board.side == 60


@pytest.mark.parametrize("zoom", [lambda pos: Wheel(pos, 1, 5), lambda pos: Pinch(pos, 5)])
def test_zooming_keeps_the_square_under_the_pointer_and_0_goes_back(table, zoom):
    whole, pos = table.board.rect, table.board.rect_of(90).center
    table.send(zoom(pos))
    assert (table.board.side, table.board.cell_at(pos)) == (75, 90)
    table.send(Key("0"))
    assert table.board.rect == whole


def test_the_floor_or_the_middle_button_pans_but_never_past_the_edge(table):
    table.send(Wheel(AREA.center, 1, 5))
    start = table.board.rect
    table.send(Press((300, 300)), Motion((340, 300)), Release((340, 300)), is_floor=False)
    assert table.board.rect == start
    table.send(Press((300, 300), MIDDLE), Motion((340, 300)), Release((340, 300), MIDDLE), is_floor=False)
    assert table.board.rect == start.move(40, 0)
    table.send(Press((300, 300)), Motion((5000, 5000)))
    assert table.board.rect.topleft == AREA.topleft


def test_it_glides_to_what_is_out_of_sight(table):
    table.send(Wheel(AREA.center, 1, 9))
    assert table.viewport.hides(table.board.centre(0))
    assert table.viewport.keep_in_sight(table.board.rect_of(0))
    table.viewport.glide(9)
    assert AREA.contains(table.board.rect_of(0))
    assert not table.viewport.keep_in_sight(table.board.rect_of(0))


def test_two_fingers_moving_apart_are_a_pinch():
    event = pygame.Event(pygame.MULTIGESTURE, num_fingers=2, pinched=0.05)
    assert Translator().translate(event).distance == 2


def test_a_flipped_board_has_a1_at_the_top_right():
    board = BoardLayout(Grid(6, 4), AREA, flipped=True)
    assert board.rect_of(0).topright == board.rect.topright
    assert [board.cell_at(board.centre(cell)) for cell in board.grid.cells] == [*board.grid.cells]
