import os
import random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOARDGAMES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Even the seeds that the program picks afresh are the same in every run."""
    source = random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: source)


@pytest.fixture
def call(capsys):
    """Runs a command in this process, and gives its status, its output and its problems."""
    from boardgames.cli import main

    def call(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def driver(home):
    from tests.support.driver import Driver

    opened = Driver(home)
    yield opened
    opened.close()
