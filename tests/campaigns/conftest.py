"""Tiny campaigns, on a level that one shot wins."""

import json
from dataclasses import replace as changed

import pytest
from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine.campaign.file import Campaign
from boardgames.engine.campaign.journey import Choice, Journey, Option, is_won
from boardgames.games import CATALOG

SHOT = {"game": "laser-chess", "board": [".C..", "....", "....", ".T.."], "hp": {"b4": 2}, "max_rounds": 2, "par": 1}
WIN, MISS = ["b1xb4"], ["end", "end"]


def chain(*missions, **keys):
    missions = [{"id": each} if isinstance(each, str) else each for each in missions or "ab"]
    return {"game": "laser-chess", "name": "Mine", **keys, "missions": [{"level": SHOT, **each} for each in missions]}


def write(home, data, name="mine/campaign.json"):
    path = home / "levels" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(data if isinstance(data, str) else json.dumps(data), "utf-8")
    return path


class Bag(Struct, frozen=True):
    prizes: tuple[str, ...] = ()
    owed: bool = False
    fights_ever: int = 0


class PrizeCampaign(Campaign, frozen=True, kw_only=True):
    pass


class Prizes(Journey):
    """A prize after each win, which shows as the level's author."""

    campaign_type, carried_type = PrizeCampaign, Bag

    def equipped(self, mission, level):
        return replace(level, author=" ".join(self.carried.prizes))

    def after(self, mission, match):
        return replace(self.carried, owed=is_won(match), fights_ever=self.carried.fights_ever + 1)

    def choice(self):
        options = [Option(name, name.title(), "A fine one.", name) for name in ("tank", "grunt", "sniper")]
        return Choice("Take a prize", options, otherwise="Skip") if self.carried.owed and not self.is_over else None

    def chosen(self, key):
        return replace(self.carried, owed=False, prizes=(*self.carried.prizes, *filter(None, [key])))


class Run(Prizes):
    is_run = True

    def start(self, last):
        return Bag(fights_ever=last.fights_ever if last else 0)

    def drawn(self, mission):
        return replace(mission, name=f"Board {self.rng(mission.id).below(10**6)}")

    def epitaph(self):
        return " ".join(self.carried.prizes)


@pytest.fixture
def plug_in(monkeypatch):
    """Gives Laser Chess another journey."""

    def plug(kind):
        game = CATALOG["laser-chess"]
        journey = type("Ready", (), {"load": lambda self: kind})()
        monkeypatch.setitem(CATALOG._games, game.id, changed(game, journey=journey, camp=None))

    return plug
