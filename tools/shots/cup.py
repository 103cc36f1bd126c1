from boardgames.storage.people import People


def shots(driver):
    cups = driver.app.store.cups
    for seat, name in enumerate(("Ada", "Grandpa Joe"), start=1):
        People(driver.app.store).sit(seat, name)
    for label in ("cup", *["Seat 2: previous"] * 3):
        driver.click(label)
    driver.settle()
    yield "new"
    driver.click("Start the cup")
    for places in ((2, 1, 3, 4), (1, 2, 4, 3), (1, 3, 1, 4)):
        cups.score(cups.latest.next_mark, places)
    driver.scene.resume()
    driver.settle()
    yield "standings"
    driver.click("Back")
    driver.settle()
    yield "home"
    driver.click("cup")
    for places in ((2, 1, 3, 4), (1, 2, 4, 3)):
        cups.score(cups.latest.next_mark, places)
    driver.scene.resume()
    driver.wait(1.2)
    yield "champion"
    for label in ("Another cup", "Players: next", "Seat 2: previous", "One of each game"):
        driver.click(label)
    driver.settle()
    yield "new-for-two"
    for label in ("Remove", "Start the cup"):
        driver.click(label)
    driver.settle()
    yield "first-game"
