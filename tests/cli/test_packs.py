"""`export`, `import`, `packs`, and `check` on a pack."""

import io
import json
import stat
import zipfile

import pytest

import boardgames
from boardgames.games import CATALOG
from boardgames.games.crownfall.deck_builder.deck_files import deck_options
from boardgames.games.crownfall.decks import STARTERS
from boardgames.storage.levels.library import Library
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.packs import importing
from tests.support.matches import level_of
from tests.support.packs import WIN, png, wasps, write, zipped

GOOD = {"wasps.json": wasps(), "wasp.png": png("red")}


@pytest.fixture
def library(home):
    return Library(CATALOG, home)


@pytest.fixture
def bring(call, tmp_path):
    def bring(content, name="summer.zip", *flags):
        return call(
            "import", write(tmp_path, {name: zipped(content) if isinstance(content, dict) else content}), *flags
        )

    return bring


def everything_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def packed_levels(library):
    return {file.name: library.read(file.path).name for file in library.files("laser-chess") if file.pack}


def test_everything_reaches_a_friend_with_its_own_pictures(call, tmp_path, monkeypatch):
    red = write(tmp_path / "a", {"easy.json": wasps("Art\\wasp.png"), "art/Wasp.PNG": png("red"), "secret.png": b"no"})
    blue = write(tmp_path / "b", {"easy.json": wasps("art/wasp.png"), "art/wasp.png": png("blue")})
    deck = write(tmp_path, {"mine.json": {"name": "Raid", "cards": STARTERS["ambush"]}})
    record = write(tmp_path / "b", {"win.json": {"level": "easy.json", "moves": WIN}})
    pack = tmp_path / "out" / "Summer.zip"
    assert call("export", red, blue, deck, record, "-o", pack)[:2] == (0, f"{pack}: 2 levels, 1 deck and 1 record\n")
    archive = zipfile.ZipFile(pack)
    assert not any("secret" in name or tmp_path.name.encode() in archive.read(name) for name in archive.namelist())
    assert call("check", pack)[0] == 0

    monkeypatch.setenv("BOARDGAMES_HOME", str(friend := tmp_path / "friend"))
    status, output, _ = call("import", pack, "--json")
    *levels, _, replay = (item["name"] for item in json.loads(output)["items"])
    library = Library(CATALOG, friend)
    assert status == 0 and library.read(library.find("laser-chess/easy")).name == "First Contact"
    pictures = {next(library.find(name).parent.glob("art/*")).read_bytes() for name in levels}
    assert pictures == {png("red"), png("blue")}
    assert "Raid (Summer)" in deck_options(level_of("crownfall"), friend)[0].choices.values()
    match = boardgames.load_match(replay)
    assert match.outcome and (folder_for(match, library) / "art/wasp.png").read_bytes() == png("blue")


def test_a_script_s_and_a_simulation_s_records_keep_pictures(call, tmp_path):
    level = write(tmp_path, GOOD)
    boardgames.new_match(level).save(tmp_path / "games" / "script.json")
    call("simulate", level, "--players", "random,classic", "--games", 1, "--save", tmp_path / "games")
    assert [len(boardgames.load_match(path).pictures) for path in tmp_path.glob("games/*")] == [1, 1]


@pytest.mark.parametrize(
    "files",
    [
        {"Summer/": b"", "Summer/wasps.json": wasps("art/wäsp.png"), "Summer/art/wäsp.png": png("red")},
        {"a\\b\\": b"", "a\\b\\Wasps.JSON": wasps("art/wasp.png"), "a\\b\\art\\wasp.png": png("red")},
        {"./wasps.json.txt": wasps("art/wäsp.png"), "./ART/wa\u0308sp.png": png("red"), "art/b.png": b""},
        {
            **{f"x/{name}": content for name, content in GOOD.items()},
            **dict.fromkeys(["__MACOSX/x/._wasps.json", "x/.DS_Store", "x/Thumbs.db", "x/wasps.json.bak"], b"\0"),
            "x/schema/laser-chess.schema.json": {},
        },
    ],
    ids=["wrapped", "backslashes", "loose", "litter"],
)
def test_zips_as_people_make_them(bring, library, files):
    assert bring(files, "Summer (1).zip")[::2] == (0, "")
    assert packed_levels(library) == {"laser-chess/summer:wasps": "Wasps"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_whose_encoding_the_zip_does_not_state(bring, encoding):
    name = "ä".encode(encoding)
    content = zipped({"wasps.json": wasps("ä.png"), "@" * len(name) + ".png": png("red")})
    assert bring(content.replace(b"@" * len(name) + b".png", name + b".png"))[::2] == (0, "")


def link():
    entry = zipfile.ZipInfo("link.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


OUTSIDE = ["../a.json", "a/../../a.json", "..\\a.json", "/a.json", "C:a.json", "\\\\a\\b.json", ".. /a.json", "../x/"]
NOT_ON_WINDOWS = [
    "nul.json",
    "COM1 .x.png",
    "aux/a.json",
    "a./b.json",
    "a /b.json",
    "wasp.png:x.png",
    "a?.json",
    "\n.png",
]
REFUSED = [
    *(({name: b""}, "leads outside its folder") for name in OUTSIDE),
    *(({name: b""}, "Windows does not allow") for name in [*NOT_ON_WINDOWS, "a.json\0.png"]),
    ({"a" * 140 + ".png": b""}, "too long a name"),
    ({"WASP.png": b""}, "the name of another file"),
    ({"wasp.png/a.png": b""}, "the name of another file"),
    ({"bot.py": b""}, '"bot.py" is neither JSON nor a picture'),
    ({link(): b"wasp.png"}, "is a link"),
    ({"wide.png": png("red", (8193, 1))}, "the limit is 8192 a side"),
    ({"b.json": {"game": "laser-chess", "bord": []}}, 'b.json:1:25: unknown key "bord"'),
    ({"b.json": {"level": "wasps.json", "moves": ["a1-a2"]}}, "is illegal"),
    ({"b.json": {"cards": {"stepp": 1}}}, "unknown tile"),
    ({"pack.json": {"format": 99}}, "upgrade boardgames"),
]


@pytest.mark.parametrize(("extra", "words"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_pack_changes_nothing(bring, tmp_path, extra, words):
    bring(GOOD, "bad.zip")
    content = zipped(GOOD | extra)
    before = everything_in(tmp_path) | {"bad.zip": content}
    status, _, problems = bring(content, "bad.zip")
    assert status == 1 and words in problems and problems.startswith(str(tmp_path / "bad.zip"))
    assert everything_in(tmp_path) == before


def claiming(sizes):
    """Says that its files are this large, and holds next to nothing."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, size in enumerate(sizes):
            archive.writestr(f"{number}.png", b"abc")
            archive.filelist[-1].file_size = size
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: claiming([10 * 2**20 + 1]), "the limit is 10 MB"),
        (lambda: claiming([10 * 2**20] * 10 + [1]), "the limit is 100 MB"),
        (lambda: claiming([3] * 2001), "the limit is 2,000"),
        (lambda: zipped({f".{number}{'x' * 60_000}": b"" for number in range(80)}), "the limit is 2,000"),
        (lambda: claiming([1]), "damaged"),
        (lambda: zipped(GOOD)[:-30], "damaged"),
        (lambda: zipped(GOOD, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: zipped({"a.png": b""}), "there is no level"),
    ],
    ids=range(8),
)
def test_limits(bring, home, make, words):
    status, _, problems = bring(make())
    assert status == 1 and words in problems and not everything_in(home)


def test_a_record_may_not_lean_on_a_file_outside(bring, tmp_path):
    status, _, problems = bring({"a.json": {"level": str(write(tmp_path, GOOD))}})
    assert status == 1 and "not in the pack" in problems


def test_a_missing_picture_only_warns(bring, call, tmp_path):
    status, _, problems = bring({"wasps.json": wasps()})
    assert (
        status == 0 and "summer.zip" in problems and 'warning: pieces.tank.sprite: the picture "wasp.png"' in problems
    )
    assert [call("check", tmp_path / "summer.zip", *flags)[0] for flags in ([], ["--strict"])] == [0, 1]


def test_an_update_replaces_only_its_own_earlier_version(call, tmp_path, library, monkeypatch, home):
    def send(author, files):
        monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / author))
        call("export", write(tmp_path / author, files), "-o", tmp_path / "pack.zip")
        monkeypatch.setenv("BOARDGAMES_HOME", str(home))
        return call("import", tmp_path / "pack.zip")[1].split()[0]

    assert send("ann", {"a.json": wasps("tank", name="Ann 1")}) == "Installed"
    assert send("bob", {"a.json": wasps("tank", name="Bob")}) == "Installed"
    assert send("ann", {"b.json": wasps("tank", name="Other")}) == "Installed"
    assert send("ann", {"a.json": wasps("tank", name="Ann 2")}) == "Updated"
    assert packed_levels(library) == {
        "laser-chess/pack:a": "Ann 2",
        "laser-chess/pack-2:a": "Bob",
        "laser-chess/pack-3:b": "Other",
    }
    assert call("packs", "--remove", "pack")[0] == 0
    assert [pack["id"] for pack in json.loads(call("packs", "--json")[1])] == ["pack-2", "pack-3"]
    assert call("packs", "--remove", "../levels")[0] == 2


@pytest.mark.parametrize("name", ["bundled", "con", "../..", "a.bak"])
def test_a_pack_s_name_is_only_text(bring, library, home, name):
    assert bring(GOOD | {"pack.json": {"name": name}})[0] == 0
    [pack] = library.packs.all()
    assert pack.folder.parent == home / "packs" and pack.id not in ("bundled", "con") and pack.about.name == name


@pytest.mark.parametrize("fault", [OSError(28, "No space left"), KeyboardInterrupt()], ids=["fails", "is killed"])
def test_an_update_that_stops_half_way_leaves_the_old_version(bring, library, monkeypatch, fault):
    def move(source, target):
        if source.name.startswith("."):
            raise fault
        return source.replace(target)

    bring(GOOD)
    monkeypatch.setattr(importing, "move", move)
    assert bring({"wasps.json": wasps("tank", name="New")})[0] != 0
    assert packed_levels(library) == {"laser-chess/summer:wasps": "Wasps"}


def test_export_writes_nothing_that_import_would_refuse(call, tmp_path):
    level = write(tmp_path, {"a.json": wasps(), "wasp.png": png("red", (8193, 1)), "notes.zip": b"my notes"})
    assert "8192 a side" in call("export", level, "-o", tmp_path / "a.zip")[2] and not (tmp_path / "a.zip").exists()
    assert "is not a pack" in call("export", "laser-chess/easy", "-o", tmp_path / "notes.zip")[2]
    assert call("export", "laser-chess/easy", "-o", level)[0] == 2
