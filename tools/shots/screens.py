from tests.support.matches import level_of, match_of


def shots(driver):
    yield "home"
    broken = driver.folder / "levels" / "laser-chess" / "mine.json"
    broken.parent.mkdir(parents=True)
    broken.write_text('{"game": "laser-chess", "bord": []}')
    for game in driver.app.store.catalog:
        driver.click(("Play", game))
        driver.settle()
        yield f"menu-{game}"
        driver.click("Levels")
        driver.settle()
        yield f"levels-{game}"
        driver.key("escape")
    driver.open_levels("laser-chess")
    driver.click("mine.json")
    driver.settle()
    yield "levels-broken"

    driver.play("laser-chess", players=["human", "classic"])
    driver.submit("end")
    driver.settle()
    for name, label in (("pause", "Menu"), ("rules", "Rules"), ("keys", "Keys")):
        driver.click(label)
        driver.settle()
        yield name
    driver.app.navigator.home()
    driver.settle()
    yield "home-with-save"
    for way in (["Your games"], ["Settings", "Display", "Names", "Credits"]):
        for label in way:
            driver.click(label)
            driver.settle()
            yield label.lower().replace(" ", "-")
        driver.app.navigator.home()
        driver.tick()

    match = match_of("laser-chess", players=["human", "classic"])
    for move in level_of("laser-chess").solution:
        match.play(move)
        match.advance()
    driver.app.navigator.open_match(match)
    driver.wait(1.5)
    yield "result"
