from tests.support.campaigns import campaign_of, open_campaign, play_out, with_wins

TOWER = "wiz-duels/tower"


def _reaching(floor):
    def step(climb):
        climb = with_wins(climb, floor - 1)
        return climb.carrying(climb.certain(climb.missions[floor - 1]))

    return step


def _begin(driver):
    driver.click("Launch")
    driver.click("Begin")
    if type(driver.scene).__name__ == "SatchelPage":
        driver.click("To the duel")
    driver.settle()


def shots(driver):
    open_campaign(driver, TOWER)
    driver.wait(0.3)
    yield "map-new"
    driver.click("Launch")
    driver.wait(0.3)
    yield "briefing"
    driver.click("Begin")
    first = campaign_of(TOWER).campaign.missions[0]
    driver.match.seed = first.seed
    play_out(driver, [None, *first.solution])
    yield "debrief"

    for floor in (2, 4, 7, 10):
        driver.app.navigator.home()
        open_campaign(driver, TOWER, _reaching(floor))
        if floor == 7:
            driver.wait(0.3)
            yield "map"
            driver.click("Satchel")
            driver.wait(0.3)
            yield "satchel"
            driver.click("Done")
        _begin(driver)
        driver.match.seed = floor
        while not driver.match.state.history:
            driver.force(*driver.match.question("normal").answer() if driver.match.to_move else [None], advance=True)
        driver.settle()
        yield f"floor-{floor}"
