from tests.support.editing import own_level
from tests.support.matches import level_of
from tests.support.scenarios import CROWDED, ERRAND, SLOW_WIN


def shots(driver):
    for prefix, data in (("crowded-", CROWDED), ("", ERRAND)):
        driver.app.navigator.home()
        path = own_level(driver.folder, data)
        source = driver.app.store.library.name_of(path, data["game"])
        driver.app.navigator.start(level_of(data), ["human", "normal"], source=source)
        driver.settle()
        yield f"{prefix}briefing"
        driver.key("return")
        driver.force(*SLOW_WIN[:3])
        driver.move(driver.control(("Goal", 0)).rect.center)
        driver.wait(0.4)
        yield f"{prefix}dialogue"
        driver.force(*SLOW_WIN[3:])
        driver.tick()
        driver.click("Result")
        driver.wait(1)
        yield f"{prefix}result"
    driver.app.navigator.home()
    driver.tick()
    driver.open_levels("high-ground")
    driver.settle()
    driver.click(source)
    driver.settle()
    yield "levels"
    driver.click("Rules")
    driver.settle()
    yield "rules"
    driver.app.navigator.home()
    driver.tick()
    driver.open_your_games("Statistics")
    driver.settle()
    yield "statistics"
    driver.play(ERRAND, SLOW_WIN[:2], players=["normal", "human"])
    yield "seat-2"
