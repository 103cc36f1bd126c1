import pygame
import pytest
from pygame import Rect

from boardgames.physics.solids import SIDES
from boardgames.ui.dice.die import Die
from boardgames.ui.dice.style import DieStyle
from boardgames.ui.dice.view import CLACKS, DiceView
from boardgames.ui.scene import Scene

AREA = Rect(100, 60, 760, 420)
BLUE, RED = (0, 0, 220), (220, 0, 0)


class Thrower(Scene):
    def __init__(self, faces):
        super().__init__()
        self.throws, self.heard = 0, []
        self.faces = faces
        self.dice = DiceView(self, DieStyle(), len(faces), self.roll)
        self.dice.arrange(AREA, 30)
        self.dice.offer()

    def roll(self):
        self.throws += 1
        self.timeline.add(self.dice.roll(self.faces))

    def sound(self, sound, loudness=1):
        self.heard.append((sound, loudness))

    def handle(self, event):
        self.dice.handle(event)

    def update(self, seconds):
        self.dice.update(seconds)

    def draw(self, canvas):
        self.dice.draw(canvas)


def blobs(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (50, 50, 50)).connected_components(20)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_pips_in_the_picture_are_the_logged_face(driver, face):
    scene = driver.open(Thrower([face]))
    scene.dice.arrange(AREA, 80)
    driver.click_at(AREA.center)
    driver.settle()
    top = scene.dice.centre(0) - (0, 14)
    middle = driver.picture().subsurface(Rect(0, 0, 160, 160).move_to(center=top))
    # Pips on the sides are foreshortened, and so much smaller.
    sizes = [blob.count() for blob in blobs(middle, DieStyle().ink) if not blob.get_at((0, 0)) and blob.count() < 1500]
    assert sum(size > 250 for size in sizes) == face


@pytest.mark.parametrize("sides", SIDES)
def test_a_locked_die_has_only_its_result_s_colour(driver, sides):
    style, canvas = DieStyle(sides, (BLUE, RED), has_pips=False), driver.app.canvas
    for number, channel in ((sides // 2, 2), (sides // 2 + 1, 0)):
        canvas.surface.fill((0, 0, 0))
        Die.showing(style, number).draw(canvas, (100, 100), 40)
        average = pygame.transform.average_color(canvas.surface, Rect(80, 80, 40, 40))
        assert average[channel] > 3 * average[2 - channel]


def test_a_click_rolls_with_clacks_of_many_strengths_and_then_the_dice_lock(driver):
    scene = driver.open(Thrower([2, 6, 6, 1, 3]))
    driver.click_at(AREA.center)
    assert not any(die.lock for die in scene.dice.dice)
    driver.settle(step=0.1)
    assert [(die.number, die.lock) for die in scene.dice.dice] == [(face, 1) for face in scene.faces]
    assert len({loudness for sound, loudness in scene.heard if sound in CLACKS}) > 1
    driver.click_at(AREA.center)
    assert scene.throws == 1


@pytest.mark.parametrize("way", [(60, 0), (-60, 0), (0, 60), (0, -60)])
def test_a_flick_throws_that_way(driver, way):
    dice = driver.open(Thrower([4])).dice
    driver.drag_between(AREA.center, AREA.move(way).center)
    start = dice.centre(0)
    driver.tick(0.06)
    assert (dice.centre(0) - start).normalize().dot(way) > 59


@pytest.mark.parametrize("is_granted", [True, False])
def test_a_flick_waits_for_a_late_answer(driver, is_granted):
    scene = driver.open(Thrower([4]))
    dice = scene.dice = DiceView(scene, DieStyle(), 1, on_throw=lambda: None)
    dice.arrange(AREA, 30)
    dice.offer()
    driver.drag_between(AREA.center, AREA.move(-60, 0).center)
    driver.wait(0.3)
    assert (start := dice.centre(0)).distance_to(AREA.move(-60, 0).center) < 1
    scene.roll() if is_granted else dice.offer()
    driver.tick(0.06)
    assert (dice.centre(0) - start).normalize().x < -0.98 if is_granted else dice.centre(0) == AREA.center


def test_held_dice_follow_the_pointer_but_stay_in_the_tray(driver):
    dice = driver.open(Thrower([4])).dice
    driver.drag_between(AREA.center, (300, 200), release=False)
    assert dice.centre(0).distance_to((300, 200)) < 1
    driver.move((2, 2))
    assert AREA.contains(dice.rect_of(0))


@pytest.mark.parametrize(
    "mishap",
    [
        lambda driver: driver.lose_focus(),
        lambda driver: driver.key("escape"),
        lambda driver: driver.click_at((300, 200), button=3),
        lambda driver: driver.release((-40, 200)),
    ],
)
def test_an_abandoned_grab_puts_the_dice_back(driver, mishap):
    scene = driver.open(Thrower([4]))
    driver.drag_between(AREA.center, (300, 200), release=False)
    mishap(driver)
    driver.release((300, 200))
    assert (scene.throws, scene.dice.centre(0)) == (0, AREA.center)


def test_skipping_or_resizing_ends_where_the_throw_would_have(driver):
    scene = driver.open(Thrower([2, 5, 1]))
    scene.dice.toss()
    scene.timeline.clear()
    scene.dice.arrange(smaller := Rect(0, 0, 200, 300), 30)
    scene.dice.rest([2, 5, 1])
    assert [die.number for die in scene.dice.dice] == [2, 5, 1]
    assert all(smaller.inflate(2, 2).contains(scene.dice.rect_of(index)) for index in range(3))


def test_thrown_dice_all_slide_in_every_frame_but_take_turns_to_be_traced(driver):
    dice = driver.open(Thrower([2, 5, 1, 4])).dice
    dice.toss()
    driver.tick(0.054)
    for _ in range(6):
        before = [(dice.centre(index), die.rotation) for index, die in enumerate(dice.dice)]
        driver.tick(1 / 60)
        assert all(dice.centre(index) != centre for index, (centre, _) in enumerate(before))
        assert sum(die.rotation != rotation for die, (_, rotation) in zip(dice.dice, before, strict=True)) == 2
