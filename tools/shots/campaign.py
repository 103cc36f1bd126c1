from tests.games.laser_chess.campaigning import CAMPAIGN, open_map, play_out


def shots(driver):
    open_map(driver)
    driver.wait(0.3)
    yield "map-new"
    driver.click("Launch")
    driver.wait(0.3)
    yield "briefing"
    driver.click("Begin")
    play_out(driver, CAMPAIGN.missions[0].solution)
    yield "debrief"
    driver.app.navigator.home()

    open_map(driver, losses=[0, 1, 0, 3], loadout=CAMPAIGN.missions[4].loadout)
    driver.wait(0.3)
    yield "map"
    driver.app.navigator.home()
    driver.settle()
    yield "home"
    driver.open_your_games("Statistics")
    driver.settle()
    yield "statistics"
    driver.key("escape")
    driver.open_campaign("laser-chess")
    driver.click("Shop")
    driver.wait(0.3)
    yield "shop"
    driver.app.navigator.home()

    open_map(driver, losses=[0, 1, 0, 3, 2, 0, 1, 1, 4], loadout=CAMPAIGN.missions[9].loadout)
    driver.wait(0.3)
    yield "map-late"
    driver.click("Launch")
    driver.click("Begin")
    driver.settle()
    yield "last-mission"
    while not driver.match.outcome:
        driver.force("end")
        driver.match.advance()
    play_out(driver, [])
    yield "defeat"

    driver.app.navigator.home()
    driver.app.navigator.campaigns("laser-chess")
    driver.settle()
    driver.click("New campaign")
    for level in ("thin-ice", "powder-store", "meltdown"):
        driver.click("Add mission")
        driver.settle()
        if level == "meltdown":
            yield "level-picker"
        driver.scene._grid._scroller.scroll_by(99)
        driver.settle()
        driver.click(f"laser-chess/{level}")
    driver.click("Link")
    driver.click(("mission", 0))
    driver.wait(0.6)
    yield "editor"
    driver.key("escape")
    driver.settle()
    yield "list"
