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
def driver(home):
    from tests.support.driver import Driver

    opened = Driver(home)
    yield opened
    opened.close()
