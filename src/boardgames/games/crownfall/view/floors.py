"""What each floor looks like. All are pale, since the arrows and ghosts are drawn for parchment."""

from typing import Final, NamedTuple

from boardgames.games.crownfall.level import Floor
from boardgames.ui.drawing.theme import Colour


class Look(NamedTuple):
    squares: tuple[Colour, Colour]
    frame: Colour
    ink: Colour
    """Of the lines between the squares, and of the flecks on them."""
    flecks: tuple[str, str, str]
    """Three SVG paths, for the squares to take in turn."""
    pillar: str


_GRAIN: Final = ("M14 22h16M58 70h22M30 84h9", "M62 18h20M12 58h13M44 40h8", "M20 74h24M66 46h14M36 14h10")
_TUFTS: Final = (
    "M20 30l-4-9m4 9v-11m0 11l5-8M72 80l-4-9m4 9v-11m0 11l5-8",
    "M76 28l-4-9m4 9v-11m0 11l5-8M28 66l-3-7m3 7l4-8",
    "M24 84l-4-9m4 9v-11m0 11l5-8M58 40l-3-7m3 7l4-8",
)
_RIPPLES: Final = ("M10 26q7-6 14 0t14 0M56 76q7-6 14 0t14 0", "M54 20q7-6 14 0t14 0", "M14 72q7-6 14 0t14 0")
_FURROWS: Final = ("M10 24h44M30 50h56M12 76h38", "M40 24h48M10 50h40M44 76h44", "M14 24h26M24 50h48M22 76h62")
_LEAVES: Final = (
    "M16 30q2-14 16-14q-2 14-16 14M70 72q14 0 16 12q-14 2-16-12",
    "M68 18q14 0 16 12q-14 2-16-12",
    "M18 84q2-14 16-14q-2 14-16 14",
)
_CRACKS: Final = ("M0 30l16 6l8 14l12 2M100 78l-14-4l-8 8", "M64 0l-4 16l10 10l-2 10", "M30 100l4-16l14-6M84 30l6 4")
_MIST: Final = ("M8 34q20-12 38 0t30-4", "M26 80q20-12 38 0t28-4", "M12 62q14-9 28 0M52 22q16-9 34 0")
_FLAKES: Final = ("M24 16v18m-8-14l16 10m0-10l-16 10", "M76 64v18m-8-14l16 10m0-10l-16 10", "M22 72h3M70 26h3M52 52h3")
_RUTS: Final = ("M30 0q8 50 0 100M44 0q8 50 0 100", "M20 30h5M70 62h6M48 82h4", "M64 20a8 9 0 1 1 12 0M24 78h6")
_INLAY: Final = ("M50 10L90 50L50 90L10 50Z", "M50 10L90 50L50 90L10 50Z", "M50 10L90 50L50 90L10 50Z")

LOOKS: Final[dict[Floor, Look]] = {
    "parchment": Look(((214, 190, 140), (234, 216, 172)), (92, 58, 32), (168, 138, 85), _GRAIN, "pillar"),
    "meadow": Look(((184, 204, 132), (208, 222, 158)), (110, 82, 40), (122, 150, 76), _TUFTS, "floors/hayrick"),
    "river": Look(((198, 200, 168), (220, 220, 192)), (52, 78, 92), (128, 148, 140), _RIPPLES, "floors/water"),
    "wheat": Look(((228, 196, 108), (243, 218, 146)), (128, 70, 36), (182, 142, 62), _FURROWS, "floors/windmill"),
    "forest": Look(((150, 180, 138), (176, 200, 156)), (46, 62, 36), (94, 128, 88), _LEAVES, "floors/oak"),
    "quarry": Look(((192, 184, 174), (216, 209, 198)), (82, 76, 72), (134, 124, 114), _CRACKS, "floors/rock"),
    "barrow": Look(((172, 166, 192), (196, 190, 212)), (52, 42, 72), (122, 112, 152), _MIST, "floors/headstone"),
    "snow": Look(((210, 224, 236), (238, 244, 250)), (70, 92, 120), (148, 174, 202), _FLAKES, "floors/fir"),
    "camp": Look(((190, 160, 124), (210, 183, 148)), (64, 40, 28), (136, 104, 72), _RUTS, "floors/tent"),
    "throne": Look(((204, 190, 186), (242, 234, 222)), (104, 24, 36), (186, 146, 70), _INLAY, "floors/brazier"),
}
