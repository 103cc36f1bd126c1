"""A frame paints only what changed, and is still the picture that a full redraw gives."""

import gc
import weakref

import pygame
import pytest
from pygame import Rect

from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from boardgames.storage.settings import Settings
from boardgames.ui.controls import Control
from boardgames.ui.drawing import shapes, surfaces, theme
from boardgames.ui.drawing.cache import forget_pictures
from boardgames.ui.drawing.canvas import Canvas
from tests.support.full_redraw import stale_parts
from tests.support.matches import level_of

SIZE = (160, 120)


@pytest.fixture
def canvas(driver):
    return Canvas(surfaces.opaque(SIZE), Settings())


def frame(canvas, draw):
    canvas.controls.begin_frame()
    canvas.begin_frame()
    draw(canvas)
    return canvas.sheet.finish()


def some_stroke(rng):
    rect = Rect(rng.below(180) - 20, rng.below(140) - 20, 1 + rng.below(40), 1 + rng.below(40))
    clip = Rect(rng.below(60), rng.below(60), 90, 70) if rng.below(3) == 0 else Rect((0, 0), SIZE)
    colour = (rng.below(256), rng.below(256), rng.below(256))
    solid = surfaces.opaque(rect.size)
    solid.fill(colour)
    draw = rng.choice(
        [
            lambda canvas: canvas.fill(colour, rect),
            lambda canvas: canvas.block(colour, rect, 3, 7),
            lambda canvas: canvas.box(rect, colour, 5, alpha=0.5),
            lambda canvas: canvas.blit(shapes.glow(rect.size, colour, 255), rect.center, 0.7),
            lambda canvas: canvas.blit(solid, rect.center, 0.3),
            lambda canvas: canvas.place(solid, rect, pygame.BLEND_RGB_ADD),
        ]
    )
    return clip, draw


@pytest.mark.parametrize("count", [12, 120])
def test_strokes_that_come_go_double_and_change_places_leave_nothing_stale(canvas, count):
    rng = Rng(count)
    strokes = [some_stroke(rng) for _ in range(count)]

    def draw(canvas):
        for clip, stroke in strokes:
            with canvas.clipped(clip):
                stroke(canvas)

    for _ in range(150):
        at, to = rng.below(len(strokes)), rng.below(len(strokes))
        match rng.below(6):
            case 0:
                strokes.insert(to, strokes.pop(at))
            case 1:
                strokes.insert(to, strokes[at])
            case 2 if len(strokes) > 2:
                del strokes[at]
            case 3:
                strokes[at] = some_stroke(rng)
            case 4:
                strokes[at] = (some_stroke(rng)[0], strokes[at][1])
            case 5:
                strokes.insert(to, (strokes[at][0], lambda canvas: canvas.line((3, 9), (150, 70), theme.GOLD, 3)))
                frame(canvas, draw)
                del strokes[to]
        frame(canvas, draw)
        draw(plain := canvas.on(surfaces.opaque(SIZE)))
        assert pygame.image.tobytes(canvas.sheet.surface, "RGB") == pygame.image.tobytes(plain.surface, "RGB")


@pytest.mark.parametrize("height", [150, 171, 172, 205, 333, 700])
def test_a_tall_panel_is_its_whole_picture_although_only_a_part_is_made(canvas, height):
    canvas, wanted = canvas.on(surfaces.opaque((120, 760))), surfaces.opaque((120, 760))
    canvas.unit, rect = 1, Rect(20, 21, 77, height)
    for surface in (canvas.surface, wanted):
        surface.fill(theme.GOLD)
    canvas.shadow(rect, 17, 14)
    canvas.box(rect, theme.BAD, 17, border=theme.TEXT, width=3, alpha=0.4)
    wanted.blit(shapes.box_shadow(rect.size, 17, 14, 128), rect.move(3 - 14, 6 - 14))
    wanted.blit(shapes.rounded(rect.size, 17, theme.BAD, theme.TEXT, 3, 100), rect)
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_an_opaque_picture_that_was_faded_is_left_as_it_was(canvas):
    picture = surfaces.opaque(SIZE)
    flags = picture.get_flags()
    canvas.blit(picture, (0, 0), 0.5)
    assert picture.get_flags() == flags


def test_only_what_changed_is_painted(canvas):
    def at(x):
        return lambda canvas: (canvas.fill(theme.WELL, canvas.rect), canvas.fill(theme.GOLD, Rect(x, 5, 10, 10)))

    assert frame(canvas, at(0)) == [canvas.rect]
    assert frame(canvas, at(0)) == []
    assert frame(canvas, at(4)) == [Rect(0, 5, 14, 10)]


def test_when_hundreds_of_strokes_move_all_that_they_span_is_painted(canvas):
    def at(x):
        return lambda canvas: [canvas.fill(theme.GOLD, Rect(x + n % 25 * 4, n // 25 * 4, 1, 1)) for n in range(500)]

    frame(canvas, at(0))
    assert frame(canvas, at(2)) == [Rect(0, 0, 99, 77)]


def test_a_kept_part_is_drawn_again_when_anything_that_it_was_told_changes(canvas):
    drawn = []

    def part(canvas, rect, colour):
        drawn.append(canvas.declare(Control("Part", rect)).focused)
        canvas.fill(colour, rect)

    def draws(colour=theme.GOLD, x=0):
        drawn.clear()
        frame(canvas, lambda canvas: canvas.keep_in(Rect(x, 0, 9, 9), part, colour))
        assert [control.label for control in canvas.controls.declared] == ["Part"]
        return drawn

    assert draws() and not draws()
    assert draws(theme.BAD) and draws(x=1) and draws() and not draws()
    canvas.controls.focus = "Part"
    assert draws() == [True] and not draws()
    forget_pictures(SIZE)
    assert draws()


def test_a_part_is_not_kept_by_details_that_could_change_in_place(canvas):
    with pytest.raises(TypeError, match="unhashable"):
        frame(canvas, lambda canvas: canvas.keep(print, [1]))


def test_a_resize_frees_the_old_pictures_without_the_garbage_collector(driver):
    driver.play("laser-chess")
    shown = [weakref.ref(picture) for picture in (driver.app._backdrop.sheet.surface, shapes.disc(9, None, None, 1, 9))]
    stamp = driver.app.canvas.on(surfaces.clear(SIZE))
    shown.append(weakref.ref(stamp.surface))
    gc.disable()
    try:
        del stamp
        driver.resize((1000, 600))
        assert [picture() for picture in shown] == [None] * 3
    finally:
        gc.enable()


def test_an_uncovered_window_is_flipped_whole(driver):
    driver.settle()
    driver.post(pygame.WINDOWEXPOSED)
    assert driver.app.changed == [driver.app.canvas.rect]


@pytest.mark.parametrize("game", CATALOG)
def test_frames_of_bots_at_play_are_as_a_full_redraw(driver, game):
    players = ["easy" if player == "human" else player for player in level_of(game).default_players()]
    driver.play(game, players=players, settle=False)
    partial = 0
    for _ in range(20):
        driver.wait(0.33, step=0.11)
        partial += driver.app.changed != [driver.app.canvas.rect]
        assert not stale_parts(driver.app)
    assert partial >= 10


@pytest.mark.parametrize("game", ["laser-chess", "crownfall", "high-ground"])
def test_frames_of_a_drag_are_as_a_full_redraw(driver, game):
    controller = driver.play(game).controller
    source = next(spot for spot in controller.spots() if controller.can_lift(spot))
    driver.press(driver.at(source))
    for target in list(controller.targets(source))[:4]:
        driver.hover(target)
        assert controller.drag.dragging and not stale_parts(driver.app)


def test_ground_that_an_event_has_changed_leaves_nothing_of_the_old(driver):
    events = [{"when": {"after_round": 1}, "ground": {"a2": "."}}]
    board = {"board": ["000", "000"], "ground": ["f..", "..."], "blue": {"a1": "soldier"}, "red": {"c2": "soldier"}}
    driver.play({"game": "high-ground", **board, "events": events})
    driver.submit("wait a1")
    driver.settle()
    driver.submit("wait c2")
    driver.wait(3, step=0.5)
    assert driver.scene.stage.shown.progress.ground == "......" and not stale_parts(driver.app)
