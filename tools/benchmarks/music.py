"""Each theme by measurement, and what it costs the window to make and play one, through SDL's disk audio driver."""

import os
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pygame

from boardgames.storage.settings import Settings
from boardgames.ui.audio import sounds
from boardgames.ui.audio.music.synthesiser import LOUDNESS, render
from boardgames.ui.audio.player import gain_of
from tests.support import listening
from tests.support.driver import Driver
from tests.support.listening import THEMES, decibels
from tools.benchmarks.figure import Figure
from tools.benchmarks.idle import share_of_a_core
from tools.benchmarks.memory import megabytes


def theme_figures(name, score):
    began = time.process_time()
    samples = render(score)
    yield Figure(f"{name}: CPU to synthesise", time.process_time() - began, "s")
    yield Figure(
        f"{name}: length, less any four bars heard before", listening.unrepeated_seconds(score), "s", at_least=90
    )
    yield Figure(f"{name}: different bars of tune", listening.seconds_of_tune(score), "s", at_least=60)
    yield Figure(f"{name}: clashes", len(listening.clashes(score)), "", at_most=0)
    yield Figure(f"{name}: worst pitch", listening.worst_pitch(score), "cents", at_most=2)
    yield Figure(f"{name}: peak", decibels(np.abs(samples).max()), "dBFS", at_most=-3)
    loudness = listening.loudness(listening.momentary(samples))
    yield Figure(f"{name}: loudness", loudness, "LUFS", at_most=LOUDNESS + 0.5, at_least=LOUDNESS - 0.5)
    yield Figure(f"{name}: power above 4 kHz", listening.treble(samples), "dB", at_most=-35)
    clicks = listening.clicks(samples)
    yield Figure(f"{name}: worst click", decibels(clicks.max()), "dBFS", at_most=-70)
    yield Figure(f"{name}: click at the seam", decibels(clicks[[0, -1]].max()), "dBFS", at_most=-70)
    yield Figure(f"{name}: dip at the seam", listening.seam_dip(samples), "dB", at_most=12)


def window_figures(folder):
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(folder / "heard.raw"))
    with closing(Driver(folder, (1920, 1080))) as driver:
        app = driver.app

        def idle():
            return min(share_of_a_core(app.tick) for _ in range(4))

        app.change_settings(music_volume=0)
        app.audio.start()
        silent, before = idle(), megabytes()
        app.change_settings(music_volume=Settings().music_volume)
        clock, began, longest = pygame.Clock(), time.perf_counter(), 0
        while not app.audio.jukebox.playing and time.perf_counter() < began + 60:
            seconds, start = clock.tick(60) / 1000, time.perf_counter()
            app.tick(seconds)
            longest = max(longest, time.perf_counter() - start)
        yield Figure("wait for a theme that is not yet made", time.perf_counter() - began, "s")
        yield Figure("longest turn of the loop meanwhile", longest * 1000, "ms", at_most=16)
        yield Figure("CPU while waiting, with music against without", idle(), "%", silent, at_most=2)
        yield Figure("memory, with music against without", megabytes(), "MB", before, at_most=1.1)


def figures():
    yield from window_figures(Path(os.environ["BOARDGAMES_HOME"]))
    music = LOUDNESS + decibels(gain_of(Settings().music_volume))
    yield Figure("music under a piece being placed", listening.effect_loudness(sounds.PLACE) - music, "dB", at_least=6)
    for name, score in THEMES.items():
        yield from theme_figures(name, score)
