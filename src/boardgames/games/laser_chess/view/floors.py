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
_EARTH: Final = """
<rect width="100" height="100" fill="{0}"/>
<path d="M0 100V0H100" fill="none" stroke="#ffffff" stroke-opacity="0.05" stroke-width="3"/>
<path d="M0 100H100V0" fill="none" stroke="#000000" stroke-opacity="0.14" stroke-width="3"/>
"""


def _lines(path: str, colour: str, opacity: float, width: float) -> str:
    paint = f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width}"'
    return f'<path d="{path}" fill="none" stroke-linejoin="round" {paint}/>'


def _patch(path: str, colour: str, opacity: float) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def _tiles(dark: str, light: str, pattern: str, other: str = "") -> tuple[str, str]:
    """Open ground, with no seams or rivets."""
    return _EARTH.format(dark) + pattern, _EARTH.format(light) + (other or pattern)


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
    "sand": Floor(
        _tiles(
            "#6b5236",
            "#7f6342",
            _lines("M6 28Q28 16 50 28T94 26M6 56Q30 44 52 56T94 52M10 82Q32 72 54 82T92 80", "#000", 0.09, 3),
        ),
        frame=(48, 34, 20),
        rim=(222, 178, 108),
        wall=(206, 168, 120),
        light=(255, 214, 140),
        wear=(
            _patch(_circle(80, 16, 4) + _circle(88, 24, 2.5), "#2c2012", 0.3),
            _lines("M14 92L12 78M14 92L20 80M14 92L6 84", "#d9c58a", 0.35, 2),
        ),
    ),
    "rust": Floor(
        (
            _PLATE.format("#552b29", "#452221", "#20110e")
            + _lines("M8 20H92M8 40H92M8 60H92M8 80H92", "#000", 0.13, 5),
            _PLATE.format("#6e3d33", "#5c322b", "#20110e") + _RIVETS,
        ),
        frame=(40, 20, 16),
        rim=(190, 104, 62),
        wall=(176, 122, 98),
        light=(255, 150, 90),
        wear=(
            _patch("M3 3H40Q34 16 20 18Q16 34 3 38Z", "#d0782e", 0.22),
            _patch("M97 97H56Q62 84 78 82Q84 66 97 62Z", "#3f8a7a", 0.22),
            _lines("M60 4V26M68 4V40M76 4V18", "#d0782e", 0.2, 4),
        ),
    ),
    "glass": Floor(
        _tiles(
            "#22505a",
            "#2f666f",
            _patch("M0 0H60L24 44Z", "#fff", 0.05) + _patch("M100 100H36L78 50Z", "#000", 0.1),
            _patch("M100 0V56L52 26Z", "#fff", 0.07) + _patch("M0 100V42L46 76Z", "#000", 0.08),
        ),
        frame=(14, 36, 42),
        rim=(150, 232, 226),
        wall=(160, 208, 208),
        light=(255, 240, 200),
        wear=(_patch("M84 8L86 15L93 17L86 19L84 26L82 19L75 17L82 15Z", "#fff", 0.4),),
    ),
    "cavern": Floor(
        _tiles(
            "#442f38",
            "#563f4a",
            _lines("M0 38L22 44L40 30L66 40L100 30M40 30L44 0M66 40L58 72L72 100M58 72L20 78L0 70", "#000", 0.16, 2),
        ),
        frame=(18, 16, 24),
        rim=(110, 102, 132),
        wall=(128, 118, 138),
        light=(120, 170, 255),
        wear=(
            _patch("M8 94L12 76L17 94ZM17 94L22 83L25 94Z", "#8fc4ff", 0.4),
            _patch(_circle(86, 14, 3) + _circle(78, 10, 2) + _circle(90, 24, 1.6), "#8fffd8", 0.35),
        ),
    ),
    "garden": Floor(
        _tiles(
            "#2d4f27",
            "#3d6331",
            _lines(
                "M17 22l3 8l4-8M67 14l3 8l4-8M47 54l3 8l4-8M79 74l3 8l4-8M15 76l3 8l4-8",
                "#c8f090",
                0.13,
                2,
            ),
        ),
        frame=(22, 32, 18),
        rim=(168, 204, 128),
        wall=(186, 184, 160),
        light=(240, 255, 170),
        wear=(
            _patch(_circle(86, 14, 3) + _circle(78, 20, 2.4), "#ffd7ea", 0.5),
            _patch(_circle(12, 86, 3) + _circle(21, 90, 2.4), "#ffe98a", 0.5),
        ),
    ),
    "harbour": Floor(
        _tiles(
            "#3d4444",
            "#525a57",
            _lines("M0 25H100M0 50H100M0 75H100M34 0V25M70 25V50M22 50V75M60 75V100", "#000", 0.2, 2),
        ),
        frame=(16, 30, 40),
        rim=(110, 160, 176),
        wall=(150, 158, 150),
        light=(170, 220, 255),
        wear=(
            _patch("M2 98V80Q14 78 18 88Q30 88 32 98Z", "#4f9a6a", 0.3),
            _lines(_circle(84, 16, 7) + _circle(84, 16, 3), "#d9c58a", 0.25, 2),
        ),
    ),
    "furnace": Floor(
        (
            _PLATE.format("#312928", "#251e1e", "#8a3612")
            + _lines("M4 34H96M4 66H96M50 4V34M28 34V66M72 34V66M50 66V96", "#000", 0.25, 2),
            _PLATE.format("#473a36", "#392e2c", "#8a3612") + _RIVETS,
        ),
        frame=(26, 14, 10),
        rim=(226, 112, 44),
        wall=(132, 112, 104),
        light=(255, 110, 30),
        wear=(
            _lines("M2 80L14 84L20 98M14 84L24 76", "#ff9a40", 0.35, 1.6),
            _patch(_circle(86, 12, 2) + _circle(78, 18, 1.4), "#ffb060", 0.5),
        ),
    ),
    "storm": Floor(
        _tiles(
            "#2d3357",
            "#3c446b",
            _lines("M24 8L16 28M62 14L54 34M88 44L80 64M40 52L32 72M68 72L60 92", "#cdd8ff", 0.11, 1.6),
        ),
        frame=(16, 18, 36),
        rim=(140, 150, 226),
        wall=(132, 140, 170),
        light=(190, 180, 255),
        wear=(
            _patch("M56 86a17 7 0 1 0 34 0a17 7 0 1 0 -34 0Z", "#a9c0ff", 0.15),
            _lines("M8 16a10 4 0 1 0 20 0a10 4 0 1 0 -20 0Z", "#cdd8ff", 0.2, 1.4),
        ),
    ),
    "vault": Floor(
        (
            _PLATE.format("#465a60", "#3b4d53", "#131d21")
            + _lines("M34 16H66Q76 16 76 28V72Q76 84 66 84H34Q24 84 24 72V28Q24 16 34 16Z", "#d8fff6", 0.08, 3),
            _PLATE.format("#5e757a", "#50656b", "#131d21")
            + _lines("M8 50H16M84 50H92M50 8V16M50 84V92", "#d8fff6", 0.2, 2),
        ),
        frame=(18, 30, 34),
        rim=(196, 240, 230),
        wall=(214, 226, 224),
        light=(180, 255, 235),
        wear=(_lines("M8 88H16L19 80L23 94L26 88H36", "#9fffd8", 0.35, 1.6),),
    ),
    "hull": Floor(
        (
            _PLATE.format("#393e30", "#2e3327", "#15160e")
            + _lines("M20 26l10 10M70 26l10 10M45 45l10 10M20 64l10 10M70 64l10 10", "#000", 0.2, 4),
            _PLATE.format("#515640", "#434836", "#15160e")
            + _lines("M30 26l-10 10M80 26l-10 10M55 45l-10 10M30 64l-10 10M80 64l-10 10", "#000", 0.16, 4),
        ),
        frame=(24, 25, 16),
        rim=(196, 188, 92),
        wall=(160, 162, 128),
        light=(255, 245, 160),
        wear=(_lines("M6 92H40", "#f0e070", 0.25, 4),),
    ),
    "marble": Floor(
        _tiles(
            "#4c4048",
            "#6c5f64",
            _lines("M50 8L92 50L50 92L8 50Z", "#f0d9a0", 0.13, 1.6),
            _lines("M0 70Q26 62 40 42T100 18M40 42Q56 60 84 100", "#fff", 0.09, 1.6),
        ),
        frame=(36, 26, 32),
        rim=(226, 196, 140),
        wall=(222, 208, 200),
        light=(255, 200, 190),
    ),
    "beacon": Floor(
        (
            _PLATE.format("#1f2134", "#171828", "#8a6c26")
            + _lines(_circle(50, 50, 32) + _circle(50, 50, 20), "#ffd870", 0.09, 2),
            _PLATE.format("#34354c", "#2a2b3e", "#8a6c26")
            + _lines("M50 8V92M8 50H92M20 20L80 80M80 20L20 80", "#ffd870", 0.06, 2),
        ),
        frame=(20, 18, 26),
        rim=(250, 208, 104),
        wall=(206, 176, 110),
        light=(255, 226, 130),
    ),
}
