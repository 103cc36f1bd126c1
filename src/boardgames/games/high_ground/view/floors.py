"""The places that a map can be: their colours, their light, and what lies scattered on the ground."""

from typing import Final, NamedTuple

from boardgames.engine.rng import Rng
from boardgames.ui.drawing.theme import BLACK, WHITE, Colour, hex_of, mix

# SVG about the origin, where a cell is 100 across. `dark` and `light` are shades of the ground.
_TUFT: Final = '<path d="M-4 0l-3 -7M0 0v-10M4 0l3 -7" stroke="{either}"/>'
_CRACK: Final = '<path d="M-9 0l6 -4l5 2l7 -5M2 -2l2 6" stroke="{dark}"/>'
_DRIFT: Final = '<path d="M-10 0q10 -7 20 0" stroke="#b9cbe2"/>'
_DUNE: Final = '<path d="M-16 0q9 -8 17 -3t14 -2" stroke="{dark}"/><path d="M-10 6q7 -5 14 -2" stroke="{light}"/>'
_FROST: Final = '<path d="M-6 0H6M-3 -5L3 5M3 -5L-3 5" stroke="{light}" stroke-width="2"/>'
_LEAVES: Final = (
    '<path d="M-12 0q2 -9 11 -7q-1 9 -11 7z" fill="#c4571f"/><path d="M3 0q8 -3 11 5q-8 3 -11 -5z" fill="#f0b53c"/>'
)
_EMBERS: Final = (
    '<path d="M-11 1l7 -5l5 3l9 -6" stroke="#8a2c18" stroke-width="5"/>'
    '<path d="M-11 1l7 -5l5 3l9 -6" stroke="#ff9a3c" stroke-width="1.6"/>'
)
_CINDERS: Final = '<path d="M-8 0h1M2 -6h2M5 4h1" stroke="{dark}" stroke-width="4.5"/>'
_RIPPLE: Final = '<path d="M-14 0q6 -6 12 0q6 6 12 0" stroke="{light}"/>'

_FLOWERS: Final = '<path d="M0 -4h0.1M8 2h0.1M-3 6h0.1" stroke="#f6efc8" stroke-width="4.8"/>'
_BONES: Final = (
    '<path d="M-10 2H10M-6 -3q-3 5 0 10M0 -4q-3 6 0 12M6 -3q-3 5 0 10" stroke="{light}" stroke-width="2.2"/>'
)
_TRACKS: Final = '<path d="M-10 8l2 -2M-1 7l2 -2M-2 -2l2 -2M7 -3l2 -2" stroke="{dark}" stroke-width="3.6"/>'
_TOADSTOOL: Final = '<path d="M0 0v6" stroke="#f7f1e1" stroke-width="4"/><path d="M-7 1q7 -13 14 0z" fill="#a8381c"/>'


class Floor(NamedTuple):
    colours: tuple[Colour, ...]
    """By height. Each is lighter or barer than the one below, so that height reads alike everywhere."""
    litter: tuple[str, ...]
    """By height."""
    rarity: str
    """Found here and there on low ground."""
    earth: Colour
    stone: Colour
    """The cliffs of low ground, and of high."""
    water: Colour
    road: Colour
    sun: Colour
    shade: Colour
    haze: Colour | None = None
    """The light that the place throws on the table."""
    rock: str = "high-ground/rock"
    forest: str = "high-ground/forest"

    def cliff(self, height: int) -> Colour:
        return self.earth if height <= 3 else mix(self.earth, self.stone, min(1, (height - 2) / 3))


def _ramp(colours: str) -> tuple[Colour, ...]:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, colours.split()))


FLOORS: Final = {
    "meadow": Floor(
        _ramp("42804a 64a04e 92ba5a c4cb74 cdb886 bab0a6 cbccd2 dee5ee ecf2f9 fcfdff"),
        (_TUFT,) * 4 + (_CRACK,) * 3 + (_DRIFT,) * 3,
        _FLOWERS,
        earth=(134, 96, 64),
        stone=(116, 112, 126),
        water=(52, 122, 160),
        road=(216, 191, 142),
        sun=WHITE,
        shade=(12, 31, 42),
    ),
    "desert": Floor(
        _ramp("ad7a45 c8985a dfb772 efd394 f7e6bb f3dcc8 f6e4d8 f9ede4 fcf5ee fffdf8"),
        (_CRACK,) + (_DUNE,) * 4 + (_CRACK,) * 5,
        _BONES,
        earth=(172, 92, 54),
        stone=(176, 110, 92),
        water=(38, 146, 156),
        road=(150, 132, 116),
        sun=(255, 248, 214),
        shade=(66, 22, 30),
        haze=(255, 176, 84),
        rock="high-ground/rock-desert",
        forest="high-ground/forest-desert",
    ),
    "winter": Floor(
        _ramp("74909c 97b0ba bacdd5 dae6eb f1f6f8 f3f3fc f6f4fd f9f7fe fcfbff ffffff"),
        (_FROST,) * 2 + (_DRIFT,) * 8,
        _TRACKS,
        earth=(88, 100, 126),
        stone=(112, 150, 190),
        water=(40, 84, 128),
        road=(150, 132, 116),
        sun=WHITE,
        shade=(16, 34, 92),
        haze=(150, 200, 255),
        rock="high-ground/rock-winter",
        forest="high-ground/forest-winter",
    ),
    "autumn": Floor(
        _ramp("5f5f2e 857830 ad9038 d2ad4c e2c97e d6c8a8 dcd4c2 e6e1d6 f1eee7 fcfbf7"),
        (_LEAVES, _TUFT, _LEAVES, _TUFT, _LEAVES) + (_CRACK,) * 5,
        _TOADSTOOL,
        earth=(104, 62, 48),
        stone=(112, 98, 98),
        water=(50, 104, 122),
        road=(214, 194, 160),
        sun=(255, 226, 160),
        shade=(44, 16, 36),
        haze=(236, 120, 44),
        rock="high-ground/rock-autumn",
        forest="high-ground/forest-autumn",
    ),
    "ashland": Floor(
        _ramp("463e4a 5f5560 7b7078 998e92 b3a9a9 c4bcba d2ccc9 dfdad7 ebe8e5 f7f5f3"),
        (_CINDERS, _CRACK) * 5,
        _EMBERS,
        earth=(88, 48, 46),
        stone=(66, 56, 72),
        water=(44, 96, 104),
        road=(184, 160, 128),
        sun=(255, 190, 150),
        shade=(20, 4, 12),
        haze=(255, 70, 30),
        rock="high-ground/rock-ashland",
        forest="high-ground/forest-ashland",
    ),
}


def scatter(floor: Floor, height: int, pattern: int, colour: Colour, *, is_water: bool) -> str:
    """A few ripples, tufts, cracks or drifts, as SVG for the top of a cell of this `colour`."""
    rng = Rng("ground", pattern)
    dark, light = hex_of(mix(colour, BLACK, 0.17)), hex_of(mix(colour, WHITE, 0.3))
    places = rng.shuffled([(58, 24), (22, 62), (60, 66)])[: 1 + pattern % 3]
    things = [(_RIPPLE if is_water else floor.litter[height], x + rng.below(20), y + rng.below(20)) for x, y in places]
    if pattern == 3 and height < 3 and not is_water:
        things.append((floor.rarity, 30, 48))
    return "".join(
        f'<g transform="translate({x} {y})" fill="none" stroke-width="2.6" stroke-linecap="round">'
        f"{thing.format(dark=dark, light=light, either=dark if x % 3 else light)}</g>"
        for thing, x, y in things
    )
