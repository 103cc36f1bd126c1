from tests.games.crownfall.campaign.running import RUN, after_wins
from tests.support.campaigns import open_campaign


def _play(driver, bot, rounds=99):
    match = driver.match
    match.advance()
    while not match.outcome and match.rules.round(match.state) <= rounds:
        driver.force(*match.question(bot).answer(), advance=True)
    driver.settle()


def shots(driver):
    open_campaign(driver, RUN, lambda journey: journey.starting_over(3))
    driver.wait(0.3)
    yield "map-new"
    driver.click("Launch")
    driver.wait(0.3)
    yield "briefing"
    driver.click("Begin")
    driver.settle()
    _play(driver, "normal")
    yield "debrief"
    driver.app.navigator.home()

    open_campaign(driver, RUN, lambda journey: after_wins(journey.starting_over(3), 5))
    driver.wait(0.3)
    yield "map"
    driver.click("Deck")
    driver.wait(0.4)
    yield "deck"
    driver.key("escape")
    driver.click("Take your spoils")
    driver.wait(0.4)
    yield "spoils"
    driver.click("Upgrade")
    driver.key("enter")
    driver.wait(0.4)
    yield "upgrade"

    for won in range(1, 9):
        driver.app.navigator.home()
        open_campaign(
            driver, RUN, lambda journey, won=won: after_wins(journey.starting_over(won), won, choose_last=True)
        )
        driver.click("Launch")
        driver.click("Begin")
        driver.settle()
        _play(driver, "normal", rounds=2)
        yield f"fight-{won + 1}"
    _play(driver, "random")
    yield "defeat"
