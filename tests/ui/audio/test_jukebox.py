"""Which music plays where, the player's own files, and the cache. Silence stands in for the themes."""

import io
import os
import sys
import tempfile
import wave
from concurrent.futures import wait
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest
from pygame.mixer import music as stream

from boardgames.engine.catalog import Catalog, Lazy
from boardgames.games import CATALOG
from boardgames.storage import desktop
from boardgames.storage.music import OwnMusic
from boardgames.storage.store import Store
from boardgames.ui.audio import sounds
from boardgames.ui.audio.music import theme_cache
from boardgames.ui.audio.music.instruments import PIANO
from boardgames.ui.audio.music.playlists import Playlists
from boardgames.ui.audio.music.score import Part, Score, section
from boardgames.ui.audio.music.synthesiser import render, wav_of
from boardgames.ui.audio.music.theme_cache import ThemeCache
from boardgames.ui.audio.player import gain_of

SHORT = Score("C major", (4, 4), 240, (section("C", Part(PIANO, "1 2 3 2")),), room=0.2)


@cache
def silent_wav():
    """Two minutes and more of silence, at a rate that keeps it small."""
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 1000, 0, "NONE", ""))
        writer.writeframes(bytes(260_000))
    return file.getvalue()


def put(folder, name, content=None):
    """As if it had been there for a long time."""
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(silent_wav() if content is None else content)
    os.utime(path, (1e9, 1e9))
    return path


@pytest.fixture
def made(monkeypatch):
    """The scores that have been synthesised."""
    scores = []
    monkeypatch.setattr(ThemeCache, "_synthesise", lambda _, score: scores.append(score) or silent_wav())
    return scores


@pytest.fixture
def listen(driver, made, monkeypatch):
    """Lets time pass as if there were a loudspeaker, and names what is playing."""
    monkeypatch.setattr(pygame.mixer, "get_driver", lambda: "speaker")
    monkeypatch.setattr("boardgames.ui.audio.music.stings.STINGS", dict.fromkeys(sounds.Sting, SHORT))
    audio = driver.app.audio
    audio.start()
    audio._loading.join()

    def listen(seconds=3):
        driver.tick()
        for _ in range(round(seconds * 30)):
            audio.update(1 / 30, driver.app.music_of, audio._silenced)
            wait(filter(None, [audio.jukebox._finding]))
        return audio.jukebox.playing and audio.jukebox.playing.name.split(".")[0]

    yield listen
    audio.close()
    pygame.mixer.quit()


def test_a_theme_goes_on_through_its_games_menus(driver, listen, made, monkeypatch):
    assert listen() == "home"
    driver.click(("Play", "crownfall"))
    assert listen() == "crownfall"
    with monkeypatch.context() as patched:
        patched.setattr(stream, "play", lambda *_: pytest.fail("it began again"))
        driver.click("Levels")
        assert listen() == "crownfall"
        driver.play("crownfall")
        assert listen() == "crownfall"
        driver.app.navigator.settings()
        assert listen() == "crownfall"
    driver.app.navigator.home()
    assert listen() == "home"
    driver.app.navigator.campaign("wiz-duels")
    assert listen() == "wiz-duels" and len(made) == 3


def test_a_theme_goes_on_from_where_it_was_left(driver, listen, monkeypatch):
    starts, play = [], stream.play
    monkeypatch.setattr(stream, "play", lambda loops, start: starts.append((loops, start)) or play(loops, start))
    monkeypatch.setattr(stream, "get_pos", lambda: 150_000)  # Once round Home's, and half a minute.
    listen()
    driver.click(("Play", "crownfall"))
    listen()
    driver.app.navigator.home()
    assert (listen(), starts) == ("home", [(-1, 0), (-1, 0), (-1, 30)])


def test_it_fades_in_out_and_in_without_a_jump(driver, listen):
    heard = [(listen(1 / 30), stream.get_volume()) for _ in range(70)]
    driver.click(("Play", "crownfall"))
    heard += [(listen(1 / 30), stream.get_volume()) for _ in range(100)]
    full = pytest.approx(gain_of(40), abs=0.01)
    assert (heard[0][1], heard[69], heard[-1]) == (0, ("home", full), ("crownfall", full))
    for (before, was), (after, now) in pairwise(heard):
        assert abs(now - was) < 0.06 and (before == after or now < 0.01)


def test_no_work_is_done_at_volume_0(driver, home, listen, made):
    driver.app.change_settings(music_volume=0)
    assert (listen(), made, (home / "cache").exists()) == (None, [], False)
    driver.app.change_settings(music_volume=5, volume=0)
    assert listen() == "home" and stream.get_volume() > 0


def test_tests_and_tools_synthesise_nothing(driver):
    driver.app.audio.start()
    driver.app.audio.close()
    pygame.mixer.quit()
    assert driver.app.audio.jukebox is None


def test_it_pauses_while_minimised(driver, listen):
    listen()
    driver.post(pygame.WINDOWMINIMIZED)
    assert listen() == "home" and not stream.get_busy()
    driver.post(pygame.WINDOWRESTORED)
    assert listen() == "home" and stream.get_busy() and stream.get_volume() > 0.2


def test_it_makes_way_for_a_sting(driver, listen):
    listen()
    driver.scene.sound(sounds.WIN)
    assert listen(0.3) == "home" and pygame.mixer.get_busy() and stream.get_volume() == 0
    assert listen() == "home" and stream.get_volume() > 0.2


def test_own_files_take_over_play_in_turn_and_give_way_when_removed(driver, home, listen):
    listen()
    files = [put(home / "music", name) for name in ("Track 10.WAV", "Track 2.mp3", "Track 3 Zoë 音.ogg")]
    heard = [listen(5)]
    for _ in range(3):
        stream.stop()
        heard.append(listen(0.1))
    assert heard == ["Track 2", "Track 3 Zoë 音", "Track 10", "Track 2"]
    driver.click(("Play", "crownfall"))
    assert listen() == "Track 2"
    stream.unload()  # Windows would not let go of it.
    for path in files:
        path.unlink()
    assert listen(5) == "crownfall" and not driver.app.notices.waiting


def test_a_file_that_cannot_be_played_is_named_once_and_tried_again_when_it_changes(driver, home, listen):
    put(home / "music", "Song.m4a", b"not music" * 99)
    put(home / "music", "cover.jpg", b"")
    assert listen() == listen() == "home"
    [(notice, _)] = driver.app.notices.waiting
    assert '"Song.m4a"' in notice and "MP3" in notice
    driver.app.notices.dismiss()
    assert listen() == listen() == "home" and not driver.app.notices.waiting
    put(home / "music", "Song.m4a")
    assert listen(5) == "Song"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_text(driver, home, listen):
    put(home / "music", os.fsdecode(b"bad\xe9.ogg"), b"")
    put(home / "music", name := os.fsdecode(b"caf\xe9.wav"))
    assert f"{listen()}.wav" == name
    driver.tick()
    assert '"bad\ufffd.ogg"' in driver.app.notices.waiting[0][0]


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("home.ogg", "home"),
        ("01 - Crownfall (battle).MP3", "crownfall"),
        ("LaserChess2.flac", "laser-chess"),
        ("high_ground.wav", "high-ground"),
        ("The High Ground/disc 1/home.opus", "high-ground"),
        ("Homeward.ogg", None),
        ("An album/Going home.ogg", None),
    ],
)
def test_a_name_says_where_a_file_plays(tmp_path, name, place):
    path, own = put(tmp_path, name, b""), OwnMusic(tmp_path, CATALOG)
    put(tmp_path, "._home.ogg", b"")
    places = ["home", *CATALOG]
    assert [one for one in places if own.files_for(one) == (path,)] == ([place] if place else places)


def test_a_file_that_is_being_copied_waits(tmp_path):
    (path := tmp_path / "a.ogg").write_bytes(b"")
    own = OwnMusic(tmp_path, CATALOG)
    assert own.files_for("home") == ()
    put(tmp_path, "a.ogg")
    assert own.files_for("home") == (path,)


def test_the_button_makes_the_folder_with_a_note(driver, home, monkeypatch):
    monkeypatch.setattr(desktop, "_launch", lambda path: None)
    driver.click("Settings")
    driver.click("Music folder")
    assert "Bean Bandits" in (home / "music/Read me.txt").read_text()


@pytest.mark.parametrize(("music", "notices"), [(None, 0), (Lazy("boardgames", "nowhere:THEME"), 1)])
def test_a_plug_in_without_a_sound_theme_gets_homes(home, made, music, notices):
    store = Store(Catalog(replace(CATALOG["crownfall"], music=music)), home)
    playlists = Playlists(store)
    assert playlists.find("crownfall").result() == playlists.find("home").result()
    playlists.close()
    assert (len(made), len(store.writer.notices)) == (1, notices)


def test_another_process_makes_a_theme(tmp_path):
    assert ThemeCache(tmp_path).file_of("home", SHORT).read_bytes() == wav_of(render(SHORT))


def test_the_cache_is_made_again_only_if_damaged_or_outdated(tmp_path, made, monkeypatch):
    def times_made(score=SHORT):
        path = ThemeCache(tmp_path).file_of("home", score)
        assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == silent_wav()
        return len(made)

    assert times_made() == times_made() == 1
    next(tmp_path.iterdir()).write_bytes(silent_wav()[:-99] + b"?" * 99)
    assert times_made() == 2
    assert times_made(slower := SHORT._replace(tempo=200)) == 3
    monkeypatch.setattr(theme_cache, "_synthesiser", lambda: "another")
    assert times_made(slower) == times_made(slower) == 4


def test_a_folder_that_cannot_be_written_is_harmless(tmp_path, made, monkeypatch):
    blocked = put(tmp_path, "a file", b"") / "music"
    path = (themes := ThemeCache(blocked)).file_of("home", SHORT)
    assert path.read_bytes() == silent_wav() and themes.file_of("home", SHORT) == path
    themes.close()
    assert not path.exists()
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    themes = ThemeCache(blocked)
    assert (themes.file_of("home", SHORT), themes.file_of("home", SHORT), len(made)) == (None, None, 2)
