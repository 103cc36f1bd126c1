"""What the kill test does on the screens round the games, and what must hold wherever that is cut off.

A scene's `play` runs in the child, and says what the player has seen confirmed. Its `check` then opens the same
folder in a new window, and is given all that was said.
"""

import json
from unittest.mock import patch

from boardgames.engine.campaign.journey import is_won
from boardgames.games import CATALOG
from boardgames.screens.puzzles.page import PuzzlesPage
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.storage.files import json_files
from boardgames.storage.levels.drafts import read_draft
from boardgames.storage.matches.cup import Cup, Fixture, Player
from boardgames.storage.matches.puzzle_book import today
from tests.support.campaigns import open_campaign
from tests.support.driver import InstantWorker
from tests.support.editing import cell, finish_writing, open_editor, own_level, rows
from tests.support.packs import finish, png, wasps, write, zipped
from tools.shots.puzzles import MONDAY


def confirm(driver, say, what):
    driver.app.store.writer.flush()
    say(what)


class Mission:
    """The end of a campaign's first mission, its reward, and any choice that follows."""

    def __init__(self, campaign):
        self.campaign = campaign

    def _logbook(self, driver):
        game_id, _, campaign_id = self.campaign.partition("/")
        store = driver.app.store
        return Logbook(store, next(entry for entry in store.campaigns.of(game_id) if entry.found.id == campaign_id))

    def play(self, driver, say):
        logbook = self._logbook(driver)
        logbook.start_over(seed=1)
        mission = logbook.journey.next_missions[0]
        whole = next(filter(is_won, (self._played(logbook, mission, seed) for seed in range(20))))
        open_campaign(driver, self.campaign)
        for label in ("Launch", "Begin"):
            driver.click(label)
        driver.match.seed = whole.seed
        driver.force(*whole.moves[len(driver.match.moves) : -1])
        confirm(driver, say, "begun")
        driver.force(whole.moves[-1])
        confirm(driver, say, "won")
        driver.settle()
        driver.app.navigator.home()
        open_campaign(driver, self.campaign)
        while choice := (logbook := self._logbook(driver)).journey.choice():
            logbook.change(lambda journey, key=choice.keys[0]: journey.choosing(key))
        confirm(driver, say, "chosen")

    def _played(self, logbook, mission, seed):
        match = logbook.journey.match(mission, seed, "normal")
        match.advance()
        return match

    def check(self, driver, said):
        saves = driver.app.store.saves.all()
        is_finished = any(saved.winners for saved in saves)
        assert len(saves) == 1 and (is_finished or "won" not in said), "the save is lost"
        open_campaign(driver, self.campaign)
        journey = self._logbook(driver).journey
        assert len(journey.wins) == len(journey.progress.counted) == is_finished, "the win must count exactly once"
        assert not ("chosen" in said and journey.choice()), "the choice is lost"


class CupGame:
    MOVES = ("roll 3 3 3 3 1", "place abcd/a", "roll 1 1 1 1 3", "place a/abce")

    def play(self, driver, say):
        own_level(driver.folder, {"game": "wiz-duels", "health": 1}, "short")
        duel = Fixture("wiz-duels", "Short", level="wiz-duels/short")
        driver.app.store.cups.begin(Cup("one", (Player("Ada", "human"), Player("Bo", "human")), (duel,) * 3))
        driver.app.navigator.cup()
        driver.tick()
        confirm(driver, say, "begun")
        for _ in range(2):
            driver.click("Play")
            driver.force(*self.MOVES[:2])
            driver.force(*self.MOVES[2:])
            confirm(driver, say, "won")
            driver.settle()
            driver.key("return")

    def check(self, driver, said):
        finished = sum(bool(saved.winners) for saved in driver.app.store.saves.all())
        driver.app.navigator.cup()
        cup = driver.app.store.cups.latest
        assert cup.played == finished >= said.count("won"), "each finished game must score exactly once"
        assert [one.points for one in cup.standings()] == [2 * finished, 0]


class DailyPuzzle:
    def play(self, driver, say):
        with (
            patch("time.localtime", lambda _seconds=None: MONDAY.timetuple()),
            patch("boardgames.screens.puzzles.supply.Worker", InstantWorker),
        ):
            driver.open(PuzzlesPage())
            driver.wait(0.2)
            confirm(driver, say, "begun")
            for game in (game for game in CATALOG.values() if game.puzzles):
                driver.click(("Daily", game.id))
                driver.settle()
                driver.submit(*driver.match.level.solution)
                confirm(driver, say, f"{game.id} {today()}")
                driver.app.remove(driver.app.stack[2])
                driver.tick()

    def check(self, driver, said):
        book = driver.app.store.puzzles
        for game_id, day in map(str.split, said[1:]):
            assert day in book.track(game_id).days, "a solved puzzle is lost"
        for game in (game for game in CATALOG.values() if game.puzzles):
            assert CATALOG.read_level(book.track(game.id).open[MONDAY.isoformat()].level).is_puzzle


class Editing:
    """Strokes, kept as a draft, with a save after every third."""

    def play(self, driver, say):
        open_editor(driver, own_level(driver.folder))
        driver.click("Wall")
        confirm(driver, say, "begun")
        for count, file in enumerate("abcdefg", start=1):
            driver.tap(cell(driver, f"{file}4"))
            driver.wait(2, step=0.5)
            if count % 3 == 0:
                driver.ctrl("s")
            finish_writing(driver)
            assert "".join(rows(driver.scene, "ground")).count("#") == count
            say("wall")

    def check(self, driver, said):
        store = driver.app.store
        saved = store.library.read(store.library.find("laser-chess/mine")).ground
        drafted = [read_draft(store, path).draft.data.get("ground", ()) for path in json_files(store.drafts_folder)]
        assert max("".join(ground).count("#") for ground in (saved, *drafted)) >= said.count("wall"), "work is lost"


class PackUpdate:
    """A pack is imported, and then a later version of it."""

    COLOURS = ("gold", "red")

    def play(self, driver, say):
        for colour in self.COLOURS:
            files = {"pack.json": {"name": "Wasps"}, "wasps.json": wasps(name=colour), "wasp.png": png(colour)}
            write(driver.folder / "Downloads", {f"{colour}.zip": zipped(files)})
        say("begun")
        for colour in self.COLOURS:
            driver.app.navigator.open_file(driver.folder / "Downloads" / f"{colour}.zip")
            finish(driver)
            if colour != self.COLOURS[0]:
                driver.click("Update")
                finish(driver)
            say(colour)

    def check(self, driver, said):
        packs = driver.app.store.library.packs.all()
        assert len(packs) == 1 or (not packs and said == ["begun"]), "the pack is lost"
        for pack in packs:
            name = json.loads(pack.path_of(*pack.about.items).read_text("utf-8"))["name"]
            assert (pack.folder / "wasp.png").read_bytes() == png(name), "the pack is a mix of two versions"
            assert self.COLOURS.index(name) >= len(said) - 2, "the update is lost"


_CAMPAIGNS = ("laser-chess/silent-shipyard", "wiz-duels/tower", "crownfall/tin-crown", "high-ground/stolen-bell")
SCENES = {
    **{campaign: Mission(campaign) for campaign in _CAMPAIGNS},
    "cup": CupGame(),
    "puzzles": DailyPuzzle(),
    "editor": Editing(),
    "packs": PackUpdate(),
}
