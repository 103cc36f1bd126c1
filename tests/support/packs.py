"""Levels with pictures, and zips of them."""

import io
import json
import zipfile

from PIL import Image

WIN = ["d2xd5"]


def png(colour, size=(8, 8)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def wasps(sprite="wasp.png", **keys):
    """Won by `WIN`."""
    board = ["........"] * 3 + ["...C....", "........", "........", "...T....", "........"]
    pieces = {"tank": {"sprite": sprite, "power": 9}}
    return {"game": "laser-chess", "name": "Wasps", "board": board, "pieces": pieces, **keys}


def finish(driver):
    """Waits for an import or an export."""
    driver.tick()
    while job := getattr(driver.scene, "job", None):
        job.exception(timeout=60)
        driver.tick()
    driver.settle()


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content).encode()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder / next(iter(files))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """Names go in just as they are given, on any system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo()
            if entry is not name:
                entry.filename = name
            archive.writestr(entry, as_bytes(content), method)
    return buffer.getvalue()
