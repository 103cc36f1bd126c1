"""The libraries and fonts that the program stands on, and their licences."""

from typing import Final

from boardgames import __version__
from boardgames.engine.manual import Entry, Section
from boardgames.screens.menus.text_panel import Reader
from boardgames.ui.drawing.text import font_folder

_LIBRARIES: Final = {
    "pygame-ce": "The window, input and sound, on SDL. GNU LGPL 2.1; SDL is under the zlib licence.",
    "Pymunk": "Dice and minigame physics, on Munk2D. MIT licence.",
    "NumPy": "Sound synthesis. BSD 3-clause licence.",
    "msgspec": "The types of levels, records and settings. BSD 3-clause licence.",
    "platformdirs": "Finding the data folder. MIT licence.",
    "filelock": "Sharing that folder between running copies. MIT licence.",
    "websockets": "Network play. BSD 3-clause licence.",
    "ifaddr": "Finding this machine's addresses. MIT licence.",
    "Pillow": "Reading players' pictures. MIT-CMU licence.",
    "resvg-py": "Drawing players' SVG, with resvg. MIT licence.",
}
_FONTS: Final = {"Source Sans Pro": ("regular", "LICENSE.txt"), "Fredoka One": ("display", "OFL.txt")}
_NOTICES: Final = {"Fredoka One": 'Copyright (c) 2011 Milena B Brandao, with Reserved Font Name "Fredoka".'}
"""From the font itself, where the first line of its package's licence file is about another font."""


class CreditsPage(Reader):
    def __init__(self) -> None:
        about = "The art, sounds and words were made for this collection. The sounds are synthesised as you play."
        terms = "Copyright the boardgames contributors. Free to use, change and share under the MIT licence."
        licences = [_licence(name, *where) for name, where in _FONTS.items()]
        fonts = (
            Entry("", font.title, f"{font.parts[0]} Used under the SIL Open Font License 1.1.") for font in licences
        )
        credits = [
            Section(f"Boardgames {__version__}", (about, terms)),
            Section("Libraries", tuple(Entry("", name, words) for name, words in _LIBRARIES.items())),
            Section("Fonts", tuple(fonts)),
        ]
        super().__init__("Credits", {"Credits": credits, "Licences": licences})


def _licence(name: str, face: str, file_name: str) -> Section:
    text = (font_folder(face) / file_name).read_text("utf-8-sig", "replace")
    if name in _NOTICES:
        text = _NOTICES[name] + "\n" + text.partition("\n")[2]
    paragraphs = (" ".join(paragraph.split()).replace("---", "").strip("- ") for paragraph in text.split("\n\n"))
    return Section(name, tuple(filter(None, paragraphs)))
