"""Reading players' pictures, and what `check` says of them."""

import base64
import gzip
import io
import json

import pytest
from PIL import Image

from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.levels import picture_reading
from boardgames.storage.levels.picture_reading import fitted, read_picture
from boardgames.storage.levels.pictures import sprite_file
from tests.support.editing import LASER

RED = (255, 0, 0, 255)
SQUARE = '<rect width="100" height="100" fill="red"/>'


def svg(body, size='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>".encode()


def encoded(image, kind="PNG", **options):
    image.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def red(kind="PNG", mode="RGB", size=(16, 16)):
    return encoded(Image.new("RGB", size, "red").convert(mode), kind)


def embedding(content, kind="png"):
    address = f"data:image/{kind};base64,{base64.encodebytes(content).decode()}"
    return svg(f'<image width="100" height="100" xlink:href="{address}"/>')


@pytest.fixture
def read(tmp_path):
    def read(name, content, swaps=()):
        (tmp_path / name).write_bytes(content)
        return read_picture(tmp_path / name, swaps)

    return read


RED_ONES = {
    "a.png": red(),
    "palette.png": red(mode="P"),
    "large.png": red(size=(8192, 1000)),
    "a.jpg": red("JPEG"),
    "cmyk.jpeg": red("JPEG", "CMYK"),
    "really-a-jpeg.png": red("JPEG"),
    "a.webp": red("WEBP"),
    "a.gif": red("GIF"),
    "a.bmp": red("BMP"),
    "millimetres.svg": svg('<rect width="20mm" height="20mm" fill="red"/>', 'width="20mm" height="20mm"'),
    "use.svg": svg('<defs><circle id="c" cx="50" cy="50" r="40" fill="red"/></defs><use xlink:href="#c"/>'),
    "rgba.svg": svg('<style>rect {fill: rgba(255, 0, 0, 1)}</style><rect width="100" height="100"/>'),
    "dashes.svg": svg('<path d="M0 0H99V99H0Z" fill="red" stroke="red" stroke-dasharray="0.000001"/>'),
    "embedded.svg": embedding(red()),
    "text.svg": svg('<text x="50" y="99" font-size="150" font-family="Odd" text-anchor="middle" fill="red">I</text>'),
    "sans.svg": svg('<text x="50" y="99" style="font:150px sans-serif;text-anchor:middle;fill:red">I</text>'),
    "wide.svg": svg(SQUARE).decode().encode("utf-16"),
    "a.svgz": gzip.compress(svg(SQUARE)),
}


@pytest.mark.parametrize("name", RED_ONES)
def test_what_paint_programs_save_is_read(read, name):
    image, problem = read(name, RED_ONES[name])
    assert not problem and max(image.size) <= picture_reading.KEPT_SIDE
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx(RED, abs=4)


def test_a_photograph_is_turned_upright(read):
    photo, exif = Image.new("RGB", (40, 20), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 20, 20))
    exif[0x0112] = 6
    image = read("a.jpg", encoded(photo, "JPEG", exif=exif)).image
    assert image.size == (20, 40) and image.getpixel((10, 4)) == pytest.approx(RED, abs=8)


def test_sixteen_bit_grey_stays_grey(read):
    image = read("a.png", encoded(Image.new("I;16", (4, 4), 100 * 257))).image
    assert image.getpixel((0, 0)) == pytest.approx((100, 100, 100, 255), abs=1)


def test_pixel_art_stays_crisp(read):
    art = Image.new("RGBA", (8, 4), "blue")
    art.putpixel((3, 2), RED)
    large = fitted(read("a.png", encoded(art)).image, (61, 61))
    assert large.size == (61, 30) and len(large.getcolors()) == 2


def test_an_svg_is_recoloured_in_either_letter_case(read):
    image = read("a.svg", svg(SQUARE.replace("red", "#3F7FE0")), (("#3f7fe0", "#ff0000"),)).image
    assert image.getpixel((9, 9)) == RED


BAD_ONES = {
    "empty.png": (b"", "is an empty file"),
    "words.jpg": (b"words", "is not a PNG"),
    "cut.png": (encoded(Image.linear_gradient("L"))[:200], "is damaged"),
    "clear.png": (encoded(Image.new("RGBA", (9, 9))), "is blank"),
    "wide.png": (red(size=(8193, 1))[:60], "is 8193x1 pixels; the limit is 8192 a side"),
    "heavy.png": (red() + bytes(10 * 1024 * 1024), "the limit is 10 MB"),
    "heavy.svgz": (gzip.compress(svg(" " * 11 * 1024 * 1024)), "the limit is 10 MB"),
    "wide.svg": (embedding(red(size=(8193, 1))), "the limit is 8192 a side"),
    "cut.svg": (svg(SQUARE)[:-9], "is not a sound SVG"),
    "nothing.svg": (svg(""), "is blank"),
    "deep.svg": (svg("<g>" * 50_000 + "</g>" * 50_000), "nested too deeply"),
}


@pytest.mark.parametrize("name", BAD_ONES)
def test_a_bad_picture_says_why(read, name):
    content, words = BAD_ONES[name]
    image, problem = read(name, content)
    assert image is None and words in problem


def test_an_svg_that_would_never_finish_is_given_up(read, monkeypatch):
    monkeypatch.setattr(picture_reading, "SVG_SECONDS", 0.5)
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="1000000"/></filter>'
    image, problem = read("a.svg", svg(f'{noise}<g filter="url(#f)">{SQUARE}</g>'))
    assert image is None and "takes more than 0.5 seconds" in problem


def test_an_svg_reads_no_other_file(read, tmp_path):
    (other := tmp_path / "other.png").write_bytes(red())
    linking = svg(f'<image width="100" height="100" href="{other}"/>')
    filtered = svg(f'<filter id="f"><feImage href="{other}"/></filter><g filter="url(#f)">{SQUARE}</g>')
    assert "embed it" in read("a.svg", linking).problem
    for content in (linking, filtered, embedding(linking, "svg+xml"), embedding(filtered, "svg+xml")):
        image = read("a.svg", content).image
        assert image is None or image.getpixel((256, 256)) != RED


def test_names_reach_subfolders_as_on_windows_and_never_outside(tmp_path):
    picture = tmp_path / "level" / "Art" / "Wasp.png"
    picture.parent.mkdir(parents=True)
    for path in (picture, tmp_path / "out.png"):
        path.write_bytes(red())
    for name in ("Art/Wasp.png", "art\\WASP.PNG", "./art/wasp.png"):
        assert sprite_file("laser-chess", name, tmp_path / "level").samefile(picture)
    for name in ("../out.png", "Art\\..\\..\\out.png", str(tmp_path / "out.png"), "/Art/Wasp.png", "../ui/logo"):
        assert sprite_file("laser-chess", name, tmp_path / "level") is None


def test_check_names_every_bad_picture(call, tmp_path):
    (tmp_path / "a.png").write_bytes(b"")
    (tmp_path / "b.svg").write_bytes(svg(""))
    level = tmp_path / "level.json"
    level.write_text(json.dumps(LASER | {"pieces": {"tank": {"sprite": "a.png"}, "grunt": {"sprite": "b.svg"}}}))
    status, output, problems = call("check", level)
    assert (status, output) == (1, "")
    assert 'pieces.tank.sprite: "a.png" is an empty file' in problems
    assert 'pieces.grunt.sprite: "b.svg" is blank' in problems


def test_check_names_a_campaign_s_bad_picture(call, tmp_path):
    data = json.loads((BUNDLED_LEVELS / "laser-chess" / "campaign.json").read_text("utf-8"))
    data["pieces"]["sniper"]["sprite"] = "a.png"
    (tmp_path / "a.png").write_bytes(b"")
    (tmp_path / "campaign.json").write_text(json.dumps(data))
    status, _, problems = call("check", tmp_path / "campaign.json")
    assert status == 1 and 'pieces.sniper.sprite: "a.png" is an empty file' in problems
