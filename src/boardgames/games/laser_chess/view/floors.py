"""The floors that a level can choose: each one's plates, frame, walls and light."""

from typing import Final, NamedTuple

from boardgames.ui.drawing.theme import Colour

_PLATE: Final = """
<linearGradient id="plate" x1="0%" y1="0%" x2="100%" y2="100%">
  <stop offset="0" stop-color="{0}"/><stop offset="1" stop-color="{1}"/>
</linearGradient>
<rect width="100" height="100" fill="{2}"/>
<rect x="1.2" y="1.2" width="97.6" height="97.6" rx="5" fill="url(#plate)"/>
<path d="M2.5 93V7Q2.5 2.5 7 2.5H93" fill="none" stroke="#ffffff" stroke-opacity="0.11" stroke-width="1.6"/>
<path d="M7 97.5H93Q97.5 97.5 97.5 93V7" fill="none" stroke="#000000" stroke-opacity="0.25" stroke-width="1.6"/>
"""
_RIVETS: Final = """
<g fill="#000000" fill-opacity="0.26" stroke="#ffffff" stroke-opacity="0.07">
  <circle cx="10" cy="10" r="2.2"/><circle cx="90" cy="10" r="2.2"/>
  <circle cx="10" cy="90" r="2.2"/><circle cx="90" cy="90" r="2.2"/>
</g>
"""
_COMB: Final = (
    "M25 0L50 16V34L25 50L0 34V16ZM75 0L100 16V34L75 50L50 34M25 50V72L50 88L75 72V50M25 72L0 88M75 72L100 88"
)


def _lines(path: str, colour: str, opacity: float, width: float) -> str:
    paint = f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width}"'
    return f'<path d="{path}" fill="none" stroke-linejoin="round" {paint}/>'


def _patch(path: str, colour: str, opacity: float) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


class Floor(NamedTuple):
    plates: tuple[str, str]
    """SVG for the dark squares and the light ones."""
    frame: Colour
    rim: Colour
    wall: Colour
    light: Colour | None = None
    """A lamp over the middle of the deck."""
    wear: tuple[str, ...] = ()
    """SVG that is scattered over some of the plates. It is faint, so that none can be taken for terrain."""

    def plate(self, file: int, rank: int) -> str:
        choice = (file * 7 + rank * 11 + file * rank * 5 + file * file * 3) % 13
        return self.plates[(file + rank) % 2] + (self.wear[choice] if choice < len(self.wear) else "")


FLOORS: Final = {
    "steel": Floor(
        (
            _PLATE.format("#364050", "#2c3442", "#171c25")
            + _RIVETS
            + _lines("M30 58L58 30M42 70L70 42", "#000", 0.1, 5),
            _PLATE.format("#4b586b", "#3e4959", "#171c25") + _RIVETS,
        ),
        frame=(27, 33, 44),
        rim=(84, 97, 118),
        wall=(146, 159, 180),
    ),
    "reactor": Floor(
        (
            _PLATE.format("#1f423b", "#18332f", "#1d6b47")
            + _lines(_circle(50, 50, 28) + "M34 40H66M30 50H70M34 60H66", "#000", 0.17, 4),
            _PLATE.format("#2f5a4e", "#264a41", "#1d6b47")
            + _lines("M20 9H80L91 20V80L80 91H20L9 80V20Z", "#000", 0.16, 2),
        ),
        frame=(13, 30, 27),
        rim=(70, 170, 118),
        wall=(124, 160, 146),
        light=(90, 255, 150),
        wear=(
            _lines("M2 16H26L36 6H70", "#7dffb0", 0.25, 2) + _patch(_circle(73, 6, 3), "#7dffb0", 0.4),
            _lines("M98 70H92L84 78V98M98 60H88L76 72V98", "#7dffb0", 0.2, 2),
            _patch("M10 84h7v5h-7ZM20 84h7v5h-7ZM30 84h7v5h-7Z", "#7dffb0", 0.3),
        ),
    ),
    "cargo": Floor(
        (
            _PLATE.format("#54432f", "#463727", "#231a11")
            + _RIVETS
            + _lines("M26 6V94M50 6V94M74 6V94", "#000", 0.16, 3),
            _PLATE.format("#70593c", "#5f4b33", "#231a11")
            + _RIVETS
            + _lines("M6 26H94M6 50H94M6 74H94", "#000", 0.12, 3),
        ),
        frame=(38, 28, 18),
        rim=(190, 142, 66),
        wall=(186, 160, 128),
        light=(255, 190, 100),
        wear=(
            _patch("M58 62Q72 52 82 64Q92 78 76 84Q54 88 58 62ZM48 80a4 3 0 1 0 0.1 0Z", "#000", 0.18),
            _lines("M14 14V30M19 14V30M26 14V30M30 14V30M37 14V30", "#ffe2b0", 0.2, 2.6),
            _lines("M10 70Q50 64 88 30M14 84Q58 78 92 46", "#000", 0.11, 6),
        ),
    ),
    "ice": Floor(
        (
            _PLATE.format("#365b86", "#2c4c74", "#7fa9cf") + _patch("M3 3H46L3 52ZM58 3H68L3 78V66Z", "#fff", 0.05),
            _PLATE.format("#4b77a4", "#3e6692", "#7fa9cf") + _patch("M3 3H30L3 34ZM97 60V97H64Z", "#fff", 0.08),
        ),
        frame=(22, 42, 68),
        rim=(190, 224, 248),
        wall=(206, 226, 244),
        light=(220, 240, 255),
        wear=(
            _lines("M98 22L76 34L68 54L52 62M76 34L62 28M68 54L78 70", "#eaf6ff", 0.3, 1.5),
            _patch("M2 98V66Q12 68 16 80Q34 80 42 98Z", "#f4faff", 0.3),
            _lines("M24 2L30 22L48 30M30 22L16 38", "#eaf6ff", 0.3, 1.5),
            _patch("M98 2V30Q88 28 84 16Q70 16 64 2Z", "#f4faff", 0.3),
        ),
    ),
    "hive": Floor(
        (
            _PLATE.format("#3b2752", "#2f1f43", "#170d24") + _lines(_COMB, "#c78bff", 0.1, 2.5),
            _PLATE.format("#55386f", "#472e5e", "#170d24") + _lines(_COMB, "#000", 0.16, 2.5),
        ),
        frame=(28, 16, 40),
        rim=(160, 96, 200),
        wall=(160, 132, 186),
        light=(230, 110, 255),
        wear=(
            _patch("M25 4L47 18V32L25 46L3 32V18Z", "#e58bff", 0.14),
            _patch(_circle(84, 82, 6) + _circle(72, 89, 3.5) + _circle(90, 69, 3), "#e58bff", 0.22),
            _patch("M50 38L72 52V70L50 84L28 70V52Z", "#000", 0.16),
        ),
    ),
}
