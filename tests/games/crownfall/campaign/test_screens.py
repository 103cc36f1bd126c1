import shutil
from pathlib import Path

from boardgames.games import CATALOG
from boardgames.games.crownfall.campaign.camp import DeckPage
from boardgames.storage.campaigns.logbook import Logbook
from boardgames.storage.store import Store
from tests.games.crownfall.campaign.running import RUN, after_wins
from tests.support.campaigns import open_campaign


def as_after_a_kill(driver):
    """The run as a new process finds it, with nothing closed or tidied."""
    driver.app.store.writer.flush()
    store = Store(driver.app.store.catalog, driver.folder)
    logbook = Logbook(store, store.campaigns.of("crownfall")[0])
    logbook.count_unseen()
    return logbook


def test_a_kill_at_any_point_keeps_the_run_and_its_offer(driver):
    page = open_campaign(driver, RUN, lambda journey: journey.starting_over(3))
    driver.click("Launch")
    driver.click("Begin")
    driver.settle()
    driver.force(*driver.match.question("normal").answer(), advance=True)
    found = as_after_a_kill(driver)
    save = found.unfinished_save(found.journey.missions[0])
    assert not found.journey.is_over
    assert found.store.saves.resume(save)[0].state == driver.match.state

    while not driver.match.outcome:
        driver.force(*driver.match.question("normal").answer(), advance=True)
    offer = as_after_a_kill(driver).journey.choice()
    driver.settle()
    driver.click("Next fight")
    assert driver.scene.choice == offer == as_after_a_kill(driver).journey.choice()

    card = offer.options[0]
    driver.click(card.title)
    driver.key("enter")
    kept = as_after_a_kill(driver).journey
    assert (kept.deck, kept.choice()) == (page.journey.deck, None)
    assert sum(kept.deck.values()) == 13
    assert "Begin" in driver.labels()


def test_an_upgrade_shows_in_the_deck(driver):
    open_campaign(driver, RUN, lambda journey: after_wins(journey.starting_over(3), 1))
    driver.click("Take your spoils")
    for tile in ("Upgrade", "Gallop"):
        driver.click(tile)
        driver.click(f"Choose {tile}")
    driver.click("Deck")
    assert isinstance(driver.scene, DeckPage)
    held, prizes = ({card.kind.name: card.caption for card in cards} for cards in driver.scene.shelves.values())
    assert (held["dash"], held["gallop"]) == ("1 copy", "1 copy")
    assert (prizes["catapult"], prizes["scout"]) == ("Unlocked", "At 5 renown")


def test_a_run_that_was_killed_at_its_spoils_opens_with_the_same_offer(home):
    shutil.copytree(Path(__file__).parents[3] / "fixtures/campaigns/run-home", home, dirs_exist_ok=True)
    store = Store(CATALOG, home)
    journey = Logbook(store, store.campaigns.of("crownfall")[0]).journey
    assert journey.choice().keys[:3] == ["take catapult", "take bomb", "take slant"]
    assert (list(journey.wins), journey.carried.renown, sum(journey.deck.values())) == (["green"], 2, 12)
