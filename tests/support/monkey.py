"""A driver that does things at random, and checks the app as it goes. Run it through tools/monkey.py."""

import inspect
import pickle
import random
import time
from collections import Counter, deque
from concurrent.futures import Future
from contextlib import ExitStack, closing
from importlib import import_module
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from boardgames.engine.coach.judge import Judge
from boardgames.engine.errors import UserError
from boardgames.engine.rng import Rng
from boardgames.engine.worker import Job, Worker
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene
from boardgames.net import guest
from boardgames.net.failures import NetFailure
from boardgames.net.invitation import LOOPBACK
from boardgames.net.live.cup_host import contests_of
from boardgames.screens.cup.programme import players_of
from boardgames.screens.lobby.scene import FriendsScene
from boardgames.screens.packs import file_chooser
from boardgames.storage.matches.records import read_match
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets.working import Working
from tests.support.driver import Driver, InstantWorker
from tests.support.full_redraw import stale_parts
from tests.support.matches import level_names, level_of, match_of
from tests.support.network import PATIENCE, Party, Player
from tests.support.pupil import gesture_towards
from tools.gallery import NOON

KEYS = [
    *["up", "down", "left", "right", "return", "tab"] * 5,
    *["space", "escape", "backspace", "delete", "page up", "page down", "home", "end", "f1", "f11"],
    *"abcdefghijklmnopqrstuvwxyz0123456789-=[]",
]
TEXTS = ["a", "7", " ", "Ж", "決", "\u200b", "../", "\x1b[0m", '"', "W" * 70]
SIZES = [(960, 540), (960, 540), (540, 960), (540, 540), (1280, 720), (1400, 540), (801, 777)]
TOURS = sorted(
    path.stem for path in (Path(__file__).parents[2] / "tools/shots").glob("*.py") if "friends" not in path.stem
)
"""It meets friends in its own way."""
EXITS = ("Home", "Back", "Leave", "Discard", "Don't")
SHARE_ELSEWHERE = 0.3
"""Of a visit's events. Past that, the monkey is led back to a game."""


class Chore:
    """A worker's job, done in this process a step at a time."""

    def __init__(self, worker, job):
        self.worker, self.job, self._steps = worker, job, None

    @property
    def is_wanted(self):
        return not (self.job.done or self.job.cancelled or self.worker._closed)

    def advance(self):
        if any({"hard", "expert"} & {*getattr(given, "players", ())} for given in getattr(self.job.work, "args", ())):
            return  # A balance test with `hard` can take hours, so here it is one that is still running.
        work = self._steps or self.job.work()
        if not inspect.isgenerator(work):
            self.job.receive("result", work)
            return
        self._steps = work
        try:
            self.job.receive("progress", next(work))
        except StopIteration as finished:
            self.job.receive("result", finished.value)


class HastyJudge(Judge):
    """A whole review would outlast a visit, and its moments would never be clicked."""

    def __init__(self, new_model, teacher):
        super().__init__(new_model, teacher)
        self.effort = self.effort._replace(look=self.effort.look // 10, looks=8, mistake=0)


class Monkey(Driver):
    def __init__(self, folder, seed):
        self.rng = Rng("monkey", seed)
        self.screens = Counter()
        self.tally = Counter()
        """Events "in games", and the legal "moves" and the "saves" that it checked."""
        self._is_careful = False
        self._chores = []
        self._patches = ExitStack()
        # Work is done here, a little late, so that a seed repeats exactly. Nothing opens another program.
        self._patches.enter_context(patch.object(Worker, "submit", lambda worker, work: self._submit(worker, work)))
        self._patches.enter_context(patch("boardgames.storage.desktop._launch"))
        self._patches.enter_context(patch("random.SystemRandom", return_value=random.Random(seed)))
        self._patches.enter_context(patch("boardgames.engine.coach.review.Judge", HastyJudge))
        self._keep_to(Path(folder))
        self._party = Party(Path(folder) / "friends")
        self._invited = []
        self._patches.enter_context(patch.object(guest, "Background", self._in_the_background))
        super().__init__(folder, real_worker=True)

    def _keep_to(self, folder):
        """Import sees no file outside the data folder."""
        real = file_chooser.entries_of
        self._patches.enter_context(patch.object(file_chooser, "places", lambda: {"Downloads": folder / "exports"}))
        self._patches.enter_context(
            patch.object(file_chooser, "entries_of", lambda at: real(at) if at.is_relative_to(folder) else [])
        )

    def _in_the_background(self, work):
        """At once, so that a seed repeats. It dials only its own hosts, and never an address that it has typed."""
        future = Future()
        try:
            if work.func is guest._reach and work.args[0] not in self._invited:
                raise NetFailure("no-answer", work.args[0].address)
            future.set_result(work())
        except UserError as error:
            future.set_exception(error)
        return SimpleNamespace(future=future, done=True, result=future.result)

    def close(self):
        super().close()
        self._party.close()
        self._patches.close()

    def _submit(self, worker, work):
        self._chores.append(Chore(worker, Job(pickle.loads(pickle.dumps(work)))))
        return self._chores[-1].job

    def _work_a_little(self):
        self._chores = [chore for chore in self._chores if chore.is_wanted]
        for chore in self._chores:
            chore.advance()

    def tick(self, seconds=1 / 60):
        if self._chores and self.rng.below(6) == 0:
            self._work_a_little()
        if isinstance(self.scene, Working):
            self.scene.job.exception(timeout=60)  # So that a seed repeats exactly.
        self._party.poll()
        super().tick(seconds)
        assert not self.app.store.writer.failing, "a write failed"

    @property
    def is_in_a_game(self):
        return isinstance(self.scene, MatchScene | MinigameScene)

    def _count_an_event(self):
        self.screens[type(self.scene).__name__] += 1
        self.tally["in games"] += self.is_in_a_game

    def post(self, kind, **attributes):
        """Often several events arrive within one frame."""
        self._count_an_event()
        pygame.event.post(pygame.Event(kind, **attributes))
        if self._is_careful:
            self.tick()
        elif self.rng.below(2):
            self.tick(self.rng.choice((1 / 60, 1 / 60, 0.1)))

    def visit(self, events):
        menus = (self._open_some_levels, self._open_game_night, self._open_a_campaign, self._meet_friends)
        openings = (*menus, *[self._take_a_tour] * 6, self.tick, *[self._start_some_game] * 3)
        self.rng.choice(openings)()
        actions = {
            self._click_a_control: 14,
            self._make_a_move: 30,
            self._click_anywhere: 10,
            self._drag_anywhere: 10,
            self._press_a_key: 24,
            self._half_a_gesture: 10,
            self._disturb: 2,
            self._check_the_picture: 3,
            self._check_a_legal_move: 4,
        }
        tour = 0 if self.is_in_a_game else events
        while (sent := self.screens.total()) < events:
            has_strayed = sent - self.tally["in games"] > SHARE_ELSEWHERE * max(sent, tour)
            is_over = isinstance(self.scene, MatchScene) and self.scene.session.match.outcome
            if (has_strayed and not self.is_in_a_game) or (is_over and self.rng.below(20) == 0):
                self._return_to_a_game()
            self.rng.weighted(list(actions), list(actions.values()))()
        self._check_the_picture()
        self._find_the_way_home()
        self.app.store.writer.flush()
        self.tick()

    def _return_to_a_game(self):
        for _ in range(3):
            self.tick()
            if not self.is_in_a_game:
                self.key("escape")
        self.tick()
        if not self.is_in_a_game or (isinstance(self.scene, MatchScene) and self.scene.session.match.outcome):
            self._find_the_way_home()
            self._start_some_game()

    def _start_some_game(self):
        name = self.rng.choice(level_names())
        level = level_of(name)
        game = self.app.store.catalog[level.game]
        seats = range(1, self.rng.choice(level.seat_counts()) + 1)
        players = [self.rng.choice(("human", "human", *game.bots_for(seat)[:2])) for seat in seats]
        # Often well into the game, or nearly at its end, where a monkey would seldom get.
        rehearsal = match_of(name, players=["random"] * len(players), seed=self.rng.below(1000))
        if not level.tutorial:
            rehearsal.advance()
        moves = rehearsal.moves[: round(len(rehearsal.moves) * self.rng.choice((0, 0, 0.5, 0.98)))]
        self.play(name, moves, players, seed=rehearsal.seed, settle=False)

    def _take_a_tour(self):
        """Follows one of the gallery's scripts to some picture, since those reach screens that chance would not."""
        script = import_module(f"tools.shots.{self.rng.choice(TOURS)}")
        stops = inspect.getsource(script).count("yield") + 2  # Some are in loops.
        guide = Driver.__new__(Driver)
        guide.folder, guide.app, worker = self.folder, self.app, self.app.worker
        self.app.worker = InstantWorker()
        with (
            patch("time.localtime", lambda _seconds=None: NOON),
            patch.object(Worker, "submit", InstantWorker().submit),
            closing(script.shots(guide)) as shots,
        ):
            deque(islice(shots, 1 + self.rng.below(stops)), maxlen=0)
        self.app.worker.release()
        self.app.worker = worker

    def _open_game_night(self):
        ways = [["cup"], ["cup", "Start the cup"], [("Play", self.rng.choice(list(self.app.store.catalog)))]]
        ways += [["Settings", self.rng.choice(("Display", "Names", "Credits"))]]
        if "Your games" in self.labels():
            ways += [["Your games", self.rng.choice(("Saved games", "Replays", "Statistics"))]]
        for label in self.rng.choice(ways):
            self.click(label)
            self.tick()

    def _host_a_cup(self):
        """A friend who plays no minigames joins it on loopback."""
        fixtures = self.rng.shuffled(contests_of(self.app.store.catalog, 2).values())[:2]
        self.app.navigator.host_cup(players_of(["human", "remote"], ()), fixtures)
        server = self.scene.sitting.server
        assert server.hosted.bind == LOOPBACK
        server.clock = lambda: self.app.input.clock
        self._invited += server.invitations()
        self._party.add(Player(guest.Guest(self._party.store("friend"), self._invited[-1], "Friend")))
        deadline = time.monotonic() + PATIENCE
        while not server.can_start:
            assert time.monotonic() < deadline, "the cup with friends never starts"
            self.tick()
        server.start()

    def _meet_friends(self):
        """It hosts or joins, on loopback, and a friend plays at random."""
        game_id, way = self.rng.choice(list(self.app.store.catalog)), self.rng.below(6)
        if way == 5:
            self._host_a_cup()
            return
        self._click_through("Friends")
        if way in (1, 2):
            self._click_through(("Host", game_id))
            server = self.scene.sitting.server
        elif way:
            seats = len(level_of(game_id).default_players())
            server = self._party.host(game_id, ",".join(["remote"] * 2 + ["random"] * (seats - 2)))
        else:
            return
        assert server.hosted.bind == LOOPBACK
        server.clock, server.match.seed = lambda: self.app.input.clock, self.rng.below(1000)
        self._invited += server.invitations()
        friend = guest.Guest(self._party.store("friend"), self._invited[-1], "Friend")
        self._party.add(Player(friend, self.rng.below(1000)))
        if way > 2:
            self.scene.typed = str(self._invited[-1])
            self.app.redraw()
            self._click_through("Join")
        deadline = time.monotonic() + PATIENCE
        while way % 2 == 0 and not server.is_started:
            assert time.monotonic() < deadline, "the game with friends never starts"
            self.tick()
            if "Ready" in self.labels():
                self._click_through("Ready")
            if server.can_start:
                server.start()

    def _click_through(self, label):
        self.tick()
        self.click(label)
        self.tick()

    def _open_a_campaign(self):
        store = self.app.store
        self.click(("Play", self.rng.choice([game_id for game_id in store.catalog if store.campaigns.of(game_id)])))
        self._click_through("Campaign")
        for label in self.rng.choice([[], [], ["Campaigns", "New campaign"], ["Campaigns", "Edit", "Make a copy"]]):
            self.tick()
            self.click(label)

    def _open_some_levels(self):
        self.click(("Play", self.rng.choice(list(self.app.store.catalog))))
        self._click_through("Levels")
        label = self.rng.choice([*self.labels()[1:3], "Edit", "Edit", "New level", "More", "More"])
        self._click_through(label)
        if label == "More":
            self.click(self.rng.choice(self.labels()))

    # What it does.

    def _anywhere(self):
        width, height = self.app.window.size
        return self.rng.below(width + 20) - 10, self.rng.below(height + 20) - 10

    def _seldom_leaving(self, choices, leaves):
        """A screen that is hard to reach should not be left at the first click."""
        return self.rng.weighted(choices, [1 if leaves(choice) else 4 for choice in choices])

    def _click_a_control(self):
        self.tick()
        if controls := self.scene.controls.declared:
            rect = self._seldom_leaving(controls, lambda control: control.label.startswith((*EXITS, "Done"))).rect
            self.click_at((rect.x + self.rng.below(rect.w), rect.centery))

    def _make_a_move(self):
        """Pure chance would seldom get far into a game."""
        self.tick(0.3)
        drag = self.scene.controller.drag if isinstance(self.scene, MatchScene) else None
        sources = [spot for spot in drag.table.spots() if drag.table.can_lift(spot)] if drag else []
        if not sources:
            return self._click_a_control() if self.rng.below(2) else self._click_anywhere()
        source = self.rng.choice(sources)
        target = self.rng.choice(
            [spot for spot in drag.table.spots() if spot in drag.table.targets(source)] or [source]
        )
        start, end = (drag.table.rect_of(spot).center for spot in (source, target))
        return self.drag_between(start, end) if self.rng.below(3) else (self.click_at(start), self.click_at(end))

    def _click_anywhere(self):
        self.click_at(self._anywhere(), self.rng.choice((1, 1, 1, 2, 3)))

    def _drag_anywhere(self):
        self.drag_between(self._anywhere(), self._anywhere())

    def _press_a_key(self):
        if self.rng.below(8):
            key = self._seldom_leaving(KEYS, "escape".__eq__)
            self.key(key, mod=self.rng.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)))
        else:
            self.ctrl(self.rng.choice("zzy"))

    def _half_a_gesture(self):
        place = self._anywhere()
        self.rng.choice(
            (
                lambda: self.press(place),
                lambda: self.release(place),
                lambda: self.move(place),
                lambda: self.wheel(self.rng.choice((-3, -1, 1, 3)), place),
                lambda: self.key_down(self.rng.choice(KEYS)),
                lambda: self.type(self.rng.choice(TEXTS)),
            )
        )()

    def _disturb(self):
        if self.rng.below(2):
            self._count_an_event()
            self.resize(self.rng.choice(SIZES))
        else:
            self.post(self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSGAINED)))

    # What it checks.

    def _check_the_picture(self):
        """At rest, the window must show what a fresh drawing of the state shows, and someone must be able to move."""
        if not (scene := self._game_at_rest()):
            return
        seat = scene.session.match.to_move
        client = scene.client
        has_a_move = client.is_human(seat or client.rules.thrower(client.view)) or client.may_report
        assert seat is None or has_a_move or "Next" in self.labels(), "stuck"
        assert scene.stage.shown == scene.client.view, "the picture is of another position"
        assert scene.controller.drag.airborne is None, "a piece floats"
        self.app.store.writer.flush()
        if scene.session.slot and scene.session.slot.path.exists():
            self._check_the_save(scene)
        assert not (stale := stale_parts(self.app)), f"not as a full redraw in {stale}"
        seen = self.picture()
        scene.playback.catch_up()
        self.app.repaint()
        if self._comes_to_rest(scene):
            assert seen.get_buffer().raw == self.picture().get_buffer().raw, f"wrong picture in {self._unlike(seen)}"

    def _check_a_legal_move(self):
        """The gestures that a hint would show for it must lengthen the log, and the save with it."""
        if not (scene := self._game_at_rest()) or not scene.director.is_free_play:
            return
        self._is_careful = True
        for label in ("Open the curtain", "Roll"):
            if self.scene is scene and label in self.labels():
                self.click(label)
                self._comes_to_rest(scene)
        if self.scene is scene and scene.stage.my_turn and self._game_at_rest():
            match, length = scene.session.match, len(scene.session.match.steps)
            move = self.rng.choice(match.legal_moves())
            for _ in range(20):  # A duel's placement takes a drag for each die.
                gesture_towards(self, move)
                if len(match.steps) > length or not self._comes_to_rest(scene):
                    break
            assert len(match.steps) > length, f"the legal move {move!r} was not played: {scene.stage.refusal}"
            self.tally["moves"] += 1
            if not scene.session.returns_to:  # A play-test leaves no save.
                self._check_the_save(scene)
        self._is_careful = False

    def _check_the_save(self, scene):
        store, slot = self.app.store, scene.session.slot
        store.writer.flush()
        assert not store.writer.failing, "a write failed"
        assert slot and slot.path.exists(), "the game has no save"
        assert read_match(slot.path, store.library).moves == scene.session.match.moves, "the save holds other moves"
        self.tally["saves"] += 1

    def _game_at_rest(self):
        """The scene of a game that people play, with nothing in hand or in motion. None on any other screen."""
        self.tick()
        scene = self.scene
        if not isinstance(scene, MatchScene) or not scene.session.match.human_seats or scene.session.watching:
            return None
        if isinstance(scene, FriendsScene):  # Its match and its save are the host's.
            return None
        self.lose_focus()
        for _ in range(2):
            self.click_at((-1, -1), button=3)  # Puts back any half-made move, which is not part of the state.
        if "Zoom out" in self.labels():
            self.key("0")  # Nor is where the camera has been dragged to.
        return scene if self._comes_to_rest(scene) else None

    def _comes_to_rest(self, scene):
        """False if another screen opens first."""
        self.app.notices.waiting.clear()
        self.app.redraw()
        quiet = 0
        for _ in range(300):
            played = len(scene.session.match.steps)
            self._work_a_little()
            self.tick(2)
            if self.scene is not scene:
                return False
            is_thinking = any(chore.worker is self.app.worker for chore in self._chores)
            is_active = (
                scene.busy
                or scene.stage.is_speaking
                or is_thinking
                or self.app.notices.waiting
                or len(scene.session.match.steps) != played
            )
            quiet = 0 if is_active else quiet + 1
            if quiet == 3:
                return True
        raise AssertionError("the game never comes to rest")

    def _unlike(self, picture):
        same = pygame.mask.from_threshold(picture, "black", (1, 1, 1, 255), self.picture())
        same.invert()
        return same.get_bounding_rects()[:5]

    def _find_the_way_home(self):
        for _ in range(400):
            self.tick(0.2)
            if len(self.app.stack) == 1:
                return
            labels = self.labels()
            buttons = [
                control.label for control in self.scene.controls.declared if control.enabled and control.activate
            ]
            exits = [label for label in buttons if label.startswith(EXITS)]
            if exits:
                self.click(exits[0])
            elif labels and self.rng.below(4) == 0:
                self.click_at(self.control(self.rng.choice(labels)).rect.center)
            else:
                self.key("escape")
        raise AssertionError(f"there is no way out of {type(self.scene).__name__}")
