from unittest.mock import patch

from boardgames.screens.packs import file_chooser
from tests.support.packs import WIN, finish, png, wasps, write, zipped


def shots(driver):
    downloads = driver.folder / "Downloads"
    label = {"name": "Wasp Summer", "author": "Ada", "description": "Three afternoons of wasps. Mind the nest."}
    files = {
        "pack.json": label,
        "wasps.json": wasps(),
        "nest.json": wasps(name="The Nest"),
        "wasp.png": png("gold"),
        "night.json": {"name": "Night Raid", "cards": {"step": 3}},
        "win.json": {"level": "wasps.json", "moves": WIN},
    }
    write(downloads, {"wasp-summer.zip": zipped(files), "Photos/a.json": {}, "replay.json": {}})
    write(driver.folder / "levels/laser-chess", {"ambush.json": wasps("tank", name="Ambush")})
    driver.open_levels("laser-chess")
    driver.settle()
    driver.click("More")
    driver.settle()
    yield "more"
    driver.click("Packs")
    driver.settle()
    yield "none"
    with patch.object(file_chooser, "places", lambda: {"Downloads": downloads, "Home": driver.folder}):
        driver.click("Import")
    driver.settle()
    yield "import"
    driver.click("wasp-summer.zip")
    finish(driver)
    yield "installed"
    driver.app.notices.dismiss()
    driver.click("Back")
    driver.click("Ambush")
    driver.settle()
    yield "levels"
    driver.click("Export")
    driver.settle()
    yield "export"
    driver.click("Export")
    finish(driver)
    yield "exported"
    driver.click("Done")
    driver.play(wasps("tank"), WIN, ["human", "classic"])
    driver.wait(2)
    yield "same-seed"
