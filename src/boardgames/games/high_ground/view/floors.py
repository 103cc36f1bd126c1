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
_CHIPS: Final = '<path d="M-10 2l4 -7l6 5zM3 6l2 -6l7 4z" fill="{light}" stroke="{dark}" stroke-width="1.6"/>'
_REEDS: Final = (
    '<path d="M-5 4l-2 -13M1 4v-17M6 4l3 -11" stroke="{dark}"/>'
    '<path d="M-7 -8l-0.6 -4M1 -12v-4" stroke="#6b4526" stroke-width="4"/>'
)
_HEATHER: Final = (
    '<path d="M-5 2l-3 -7M0 2v-9M5 2l3 -7" stroke="{dark}"/>'
    '<path d="M-8 -6h0.1M0 -9h0.1M8 -6h0.1" stroke="#e6a8e0" stroke-width="4.6"/>'
)
_RIPPLE: Final = '<path d="M-14 0q6 -6 12 0q6 6 12 0" stroke="{light}"/>'

_FLOWERS: Final = '<path d="M0 -4h0.1M8 2h0.1M-3 6h0.1" stroke="#f6efc8" stroke-width="4.8"/>'
_BONES: Final = (
    '<path d="M-10 2H10M-6 -3q-3 5 0 10M0 -4q-3 6 0 12M6 -3q-3 5 0 10" stroke="{light}" stroke-width="2.2"/>'
)
_TRACKS: Final = '<path d="M-10 8l2 -2M-1 7l2 -2M-2 -2l2 -2M7 -3l2 -2" stroke="{dark}" stroke-width="3.6"/>'
_FIREFLIES: Final = (
    '<path d="M-6 -3h0.1M7 4h0.1" stroke="#f4ff9a" stroke-opacity="0.25" stroke-width="11"/>'
    '<path d="M-6 -3h0.1M7 4h0.1" stroke="#f9ffc4" stroke-width="3.6"/>'
)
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
    "chalk": Floor(
        _ramp("8b8a78 a5a38e bfbca6 d6d3be e9e6d5 efede0 f3f1e7 f7f5ee faf9f4 fefdfb"),
        (_CHIPS, _CRACK) * 5,
        _TUFT,
        earth=(190, 182, 160),
        stone=(206, 202, 190),
        water=(64, 168, 168),
        road=(160, 132, 96),
        sun=WHITE,
        shade=(34, 40, 58),
        haze=(226, 232, 214),
    ),
    "fen": Floor(
        _ramp("2a5c4e 3e7a5c 5c966c 84b082 aac49a c4c9ac d2d5c2 dfe1d5 ecede6 f8f9f5"),
        (_REEDS,) * 2 + (_TUFT,) * 3 + (_CRACK,) * 5,
        _TOADSTOOL,
        earth=(70, 60, 44),
        stone=(92, 100, 96),
        water=(46, 104, 112),
        road=(164, 136, 96),
        sun=(214, 240, 220),
        shade=(6, 28, 30),
        haze=(70, 190, 160),
    ),
    "moor": Floor(
        _ramp("60406c 825286 a26c9c bc8cb0 cfb0c0 d3c8c6 ddd5d3 e7e1e0 f1edec fbf9f9"),
        (_HEATHER, _TUFT, _HEATHER, _HEATHER) + (_CRACK,) * 6,
        _FLOWERS,
        earth=(78, 56, 48),
        stone=(104, 100, 112),
        water=(54, 86, 120),
        road=(206, 184, 150),
        sun=(255, 224, 226),
        shade=(28, 14, 44),
        haze=(186, 110, 220),
    ),
    "night": Floor(
        _ramp("233a52 31506a 446a82 5f879b 83a5b4 9db8c5 b5cad4 cbdae2 dfe9ee f2f7f9"),
        (_TUFT,) * 4 + (_CRACK,) * 6,
        _FIREFLIES,
        earth=(52, 52, 78),
        stone=(70, 78, 112),
        water=(22, 48, 104),
        road=(132, 138, 160),
        sun=(200, 224, 255),
        shade=(2, 6, 28),
        haze=(60, 90, 230),
    ),
    "dawn": Floor(
        _ramp("74668c 987c9e be92a8 deaab0 ecc0b6 f7d8c2 fbe6d0 fdefdd fef6ea fffcf6"),
        (_CRACK,) * 2 + (_FROST,) * 2 + (_DUNE,) * 6,
        _TRACKS,
        earth=(92, 72, 108),
        stone=(140, 100, 128),
        water=(70, 96, 160),
        road=(128, 108, 112),
        sun=(255, 236, 190),
        shade=(40, 20, 84),
        haze=(255, 140, 130),
        rock="high-ground/rock-winter",
        forest="high-ground/forest-winter",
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
