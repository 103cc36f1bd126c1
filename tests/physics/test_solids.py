import math
from itertools import product

import pytest

from boardgames.engine.rng import Rng
from boardgames.physics.rotations import about, after, angle_between, at_random, blend, turned
from boardgames.physics.solids import SIDES, solid_of

every_solid = pytest.mark.parametrize("sides", SIDES)


@every_solid
def test_a_solid_is_closed_and_has_its_number_of_faces(sides):
    solid = solid_of(sides)
    edges = sum(len(face.corners) for face in solid.faces) / 2
    assert len(solid.faces) == sides
    assert len(solid.corners) - edges + sides == 2


@every_solid
def test_a_symmetry_swaps_the_faces_and_leaves_the_shape(sides):
    solid = solid_of(sides)
    for number, place in product(range(1, sides + 1), repeat=2):
        turn = solid.symmetry(number, place)
        assert solid.read(after(solid.showing(place), turn)) == number
        for corner in solid.corners:
            assert min(math.dist(turned(corner, turn), other) for other in solid.corners) < 1e-6


@every_solid
def test_a_die_lying_flat_fits_the_disc_that_collides_for_it(sides):
    solid = solid_of(sides)
    for number in range(1, sides + 1):
        rotation = solid.showing(number)
        assert solid.lean(rotation) == pytest.approx(0, abs=1e-6)
        assert max(math.hypot(*turned(corner, rotation)[:2]) for corner in solid.corners) == pytest.approx(1)


@every_solid
def test_a_tetrahedron_is_read_from_below_and_the_rest_from_above(sides):
    solid = solid_of(sides)
    height = turned(solid.faces[2].normal, solid.showing(3))[2]
    assert height == pytest.approx(-1 if sides == 4 else 1)


def test_lean_is_the_angle_from_flat():
    cube = solid_of(6)
    assert cube.lean(after(about(0.3, 0, 0), cube.showing(2))) == pytest.approx(0.3)


@pytest.mark.parametrize("sides", [2, 5, 22])
def test_other_dice_are_refused(sides):
    with pytest.raises(ValueError, match="even number of sides from 4 to 20"):
        solid_of(sides)


def test_a_blend_takes_the_short_way_at_a_steady_rate():
    rng = Rng("blend")
    for _ in range(20):
        start, end = at_random(rng), at_random(rng)
        whole, quarter = angle_between(start, end), blend(start, end, 0.25)
        assert angle_between(start, quarter) == pytest.approx(whole / 4)
        assert angle_between(quarter, end) == pytest.approx(whole * 3 / 4)
