from boardgames.storage.matches.statistics import Person, Result
from boardgames.storage.people import People


def shots(driver):
    store = driver.app.store
    for seat, name in ((1, "Grandpa Joe"), (1, "Mum"), (1, "Ada"), (2, "Zoë")):
        People(store).sit(seat, name)
    for label in (("Play", "bean-bandits"), *["Navy: next"] * 3, "Lima: next"):
        driver.click(label)
    driver.settle()
    yield "who-plays"
    driver.click(("Name", 1))
    driver.settle()
    yield "name"
    for label in ("Cancel", "Levels"):
        driver.click(label)
    driver.settle()
    yield "set-up"
    driver.click("Practise minigames")
    driver.settle()
    yield "practice"
    driver.app.navigator.home()
    for key, verdicts in enumerate((("won", "lost"), ("lost", "won"), ("won", "lost"))):
        people = tuple(map(Person, ("Ada", "Zoë"), verdicts))
        store.statistics.set_result(str(key), Result("crownfall", "people", "shared-screen", people))
    driver.open_your_games("Statistics")
    driver.click("By name")
    driver.settle()
    yield "statistics-by-name"
