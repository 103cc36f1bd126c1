"""Plays the real app as a person would, through posted pygame events, with time under the test's control."""

import pickle
import time
from pathlib import Path

import pygame

from boardgames.engine.worker import Job, perform_now
from boardgames.games import CATALOG
from boardgames.screens.home import Home
from boardgames.screens.match.briefing import Briefing
from boardgames.screens.match.file_watch import LevelWatcher
from boardgames.screens.router import Router
from boardgames.storage.store import Store
from boardgames.ui.app import App
from boardgames.ui.picture_watch import PictureWatcher
from tests.support.matches import match_of


class InstantWorker:
    """Answers at once, after the same round trip through pickle as the real worker's. Can be told to hold back."""

    def __init__(self):
        self.holding = False
        self.held = []

    def submit(self, work):
        job = Job(pickle.loads(pickle.dumps(work)))
        if self.holding:
            self.held.append(job)
        else:
            perform_now(job)
        return job

    def release(self):
        self.holding = False
        while self.held:
            perform_now(self.held.pop(0))

    def close(self):
        pass


def _frames(limit):
    """Once a wait grows long, it leaves other threads some time, as the real loop does."""
    for number in range(limit):
        if number > limit // 2:
            time.sleep(0.002)
        yield number


class Driver:
    """A place is a pixel position for `press`, `move` and `release`; a spot is whatever the scene's `rect_of` takes."""

    def __init__(self, folder, size=(960, 540), real_worker=False):
        self.folder = Path(folder)
        self.app = App(Store(CATALOG, self.folder), size, Router)
        self.app.every_frame.append(LevelWatcher(self.app))
        self.app.every_frame.append(PictureWatcher(self.app))
        if not real_worker:
            self.app.worker = InstantWorker()
        pygame.event.clear()
        self.app.push(Home())
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    def close(self):
        self.app.close()

    def play(self, level, moves=(), players=None, seed=0, settle=True, **details):
        """Opens a game, by default with a person in every seat, and returns its scene. Any briefing is closed."""
        self.app.navigator.open_match(match_of(level, moves, players, seed, **details))
        if isinstance(self.scene, Briefing):
            self.scene.close()
        scene = self.scene
        self.settle() if settle else self.tick()
        return scene

    @property
    def match(self):
        """Of the topmost game."""
        return next(scene for scene in reversed(self.app.stack) if hasattr(scene, "session")).session.match

    def submit(self, *moves):
        """As a person's gesture would, one move at a time."""
        for move in moves:
            self.scene.controller.play(move)
            self.scene.exchange()

    def force(self, *moves, advance=False):
        """Plays any seat's moves straight into the match, and cuts to the result. None is a roll of chance."""
        scene, match = self.scene, self.match
        first = len(match.steps)
        for move in moves:
            match.play(move) if move else match.play_chance()
            if advance:
                match.advance()
        scene.host._changed(match.steps[first:], is_cut=True)
        scene.exchange()

    def open(self, scene):
        self.app.push(scene)
        self.tick()
        return scene

    # Time.

    def tick(self, seconds=1 / 60):
        self.app.tick(seconds)

    def wait(self, seconds, step=1 / 30):
        for _ in range(round(seconds / step)):
            self.tick(step)

    def wait_until(self, condition, step=0.1, limit=3000):
        for _ in _frames(limit):
            if condition():
                return
            self.tick(step)
        raise AssertionError("it never happened")

    def settle(self, step=0.5):
        """Runs until nothing moves and nobody but a person can act."""
        quiet = 0
        for _ in _frames(20_000):
            scene = self.scene
            self.tick(step)
            quiet = 0 if self.scene.busy or self.scene is not scene else quiet + 1
            if quiet == 2:
                return
        raise AssertionError("the screen never comes to rest")

    # Raw input. Each is followed by one frame.

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.tick()

    def move(self, place):
        self.post(pygame.MOUSEMOTION, pos=tuple(place), rel=(0, 0), buttons=(0, 0, 0))

    def pause(self):
        """Makes the next click or swipe a new one, without the frames that a person's pause would take."""
        self.app.input.clock += 1

    def press(self, place, button=1):
        self.pause()
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(place), button=button)

    def release(self, place, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(place), button=button)

    def click_at(self, place, button=1):
        self.press(place, button)
        self.release(place, button)

    def click_quickly(self, place, times=2, gap=0.15):
        """A double click, or a longer burst."""
        self.pause()
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(place), button=1)
            self.release(place)
            self.tick(gap)

    def drag_between(self, start, end, release=True):
        self.press(start)
        self.move(end)
        if release:
            self.release(end)

    def wheel(self, steps, place):
        """As SDL does it, with buttons 4 and 5 as well."""
        self.move(place)
        self.pause()
        self.post(pygame.MOUSEWHEEL, x=0, y=steps, precise_x=0.0, precise_y=float(steps))
        self.click_at(place, 4 if steps > 0 else 5)

    def swipe(self, distances, place):
        """As a trackpad does it: an event in every frame."""
        self.move(place)
        self.pause()
        for distance in distances:
            self.post(pygame.MOUSEWHEEL, x=0, y=int(distance), precise_x=0.0, precise_y=distance)

    def key(self, *names, mod=0):
        for name in names:
            self.key_down(name, mod)
            self.key_up(name)

    def key_down(self, name, mod=0):
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), scancode=0, mod=mod)

    def key_up(self, name):
        self.post(pygame.KEYUP, key=pygame.key.key_code(name), scancode=0, mod=0)

    def ctrl(self, name):
        self.key(name, mod=pygame.KMOD_LCTRL)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def lose_focus(self):
        self.post(pygame.WINDOWFOCUSLOST)

    def resize(self, size):
        self.app.window.size = size
        self.tick()

    # Controls, by label or key.

    def labels(self):
        return [control.label for control in self.scene.controls.declared if control.enabled]

    def control(self, name):
        found = [control for control in self.scene.controls.declared if name in (control.label, control.key)]
        assert found, f"no {name!r} among {self.labels()}"
        return found[0]

    def click(self, name):
        """Scrolls to the control first, if it has to."""
        control = self.control(name)
        assert control.enabled, f"{name!r} is disabled"
        if not control.contains(control.rect.center):
            control.scroller.reveal(control.rect)
            self.app.redraw()
            self.wait(0.6, step=0.2)
            control = self.control(name)
        self.click_at(control.rect.center)

    # From the home screen.

    def open_levels(self, game_id):
        self.click(("Play", game_id))
        self.click("Levels")

    def open_campaign(self, game_id):
        self.click(("Play", game_id))
        self.click("Campaign")

    def open_your_games(self, tab):
        """Home first looks again, since a test may have played behind its back."""
        self.scene.resume()
        self.app.redraw()
        self.tick()
        self.click("Your games")
        self.click(tab)

    # The board.

    def at(self, spot):
        return getattr(self.scene, "controller", self.scene).rect_of(spot).center

    def hover(self, spot):
        self.move(self.at(spot))

    def tap(self, spot):
        self.click_at(self.at(spot))

    def drag(self, source, target, release=True):
        self.drag_between(self.at(source), self.at(target), release)

    # Looking.

    def picture(self):
        return self.app.window.get_surface().copy()

    def pixels(self, rect=None):
        """The picture, or a part of it, in a form that can be compared."""
        return pygame.image.tobytes(self.picture().subsurface(rect) if rect else self.picture(), "RGB")

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)
