"""Draws one SVG from standard input, and ends itself if that takes too long.

Its arguments are the seconds allowed and the colour swaps. It writes what is wrong, a zero byte, and the PNG.
"""

import faulthandler
import gzip
import io
import json
import re
import sys
import zlib
from base64 import b64decode
from contextlib import suppress
from importlib.resources import files
from typing import Final
from xml.etree import ElementTree

import resvg_py

from boardgames.engine.errors import BadContent
from boardgames.engine.wording import quoted
from boardgames.storage.levels.picture_reading import KEPT_SIDE, MOST_MEGABYTES, check_length, opened
from boardgames.storage.reading import MEGABYTE

_MOST_MEMORY: Final = 1024 * MEGABYTE
_FONT: Final = "Source Sans Pro"
_FACES: Final = ("Regular", "Bold", "It", "BoldIt")
_EMBEDDED: Final = re.compile(r"data:[\w/+;=. -]*,")


def _draw(content: bytes, swaps: dict[str, str]) -> tuple[str, bytes]:
    if content.startswith(b"\x1f\x8b"):
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_MEGABYTES * MEGABYTE + 1)
        check_length(len(content))
    root = ElementTree.fromstring(content.lstrip())
    links = _cut_links(root)
    source = ElementTree.tostring(root, encoding="unicode")
    source = re.sub(r"#[0-9a-fA-F]{6}", lambda colour: swaps.get(colour[0].lower(), colour[0]), source)
    png = resvg_py.svg_to_bytes(
        svg_string=source,
        width=KEPT_SIDE,
        height=KEPT_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{face}.ttf") for face in _FACES],
        font_family=_FONT,
        serif_family=_FONT,  # Also what any unknown font becomes.
    )
    return f"links to {quoted(links[0])}, which is not read; embed it instead" if links else "", bytes(png)


def _cut_links(root: ElementTree.Element) -> list[str]:
    """resvg would read any file that an image names. Returns those names."""
    links = []
    own = {f"#{name}" for element in root.iter() if re.fullmatch(r"[\w.-]+", name := element.get("id", ""))}
    for element in root.iter():
        if element.tag.endswith(("image", "feImage")):
            for key, target in element.items():
                if not key.endswith("href") or target in own:
                    continue
                if embedded := _EMBEDDED.match(target):
                    with suppress(OSError, ValueError):  # Only its size matters here, and it may be an SVG.
                        opened(b64decode(target[embedded.end() :]))
                else:
                    links.append(target)
                    del element.attrib[key]
    return links


def _main() -> None:
    # This watchdog is a thread in C, so it fires inside native code, and after the window has gone.
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        problem, png = _draw(sys.stdin.buffer.read(), dict(json.loads(sys.argv[2])))
    except BadContent as error:
        problem, png = error.problem, b""
    except RecursionError:
        problem, png = "has groups nested too deeply; ungroup some", b""
    except (ElementTree.ParseError, ValueError, LookupError, OSError, EOFError, zlib.error) as error:
        problem, png = f"is not a sound SVG: {error}", b""
    sys.stdout.buffer.write(problem.encode(errors="replace") + b"\0" + png)


if __name__ == "__main__":
    _main()
