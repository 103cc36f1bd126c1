"""The bundled campaign, and a small one for tests."""

from pathlib import Path

from boardgames.storage.campaigns.reading import campaign_from
from tests.support.campaigns import campaign_of
from tests.support.matches import BUNDLED

NAME = "high-ground/stolen-bell"
BELL = campaign_of(NAME)

DUEL = {
    "board": ["000", "000"],
    "blue": {"a1": "soldier", "c1": "soldier"},
    "red": {"b1": "scout"},
    "hp": {"a1": 1, "b1": 5},
    "tags": {"a1": "ann", "c1": "bo"},
}
"""Ann falls to the counter if she strikes first."""
ANN_FALLS, BOTH_STAND = ["a1xb1", "wait b1", "c1xb1"], ["c1xb1", "wait b1", "a1xb1"]
COMPANY = {
    "ranks": [3, 6],
    "members": {"ann": {"name": "Ann", "skills": [["reach", "push"]]}, "bo": {"name": "Bo", "skills": [["push"]]}},
    "skills": {"reach": {"name": "Reach", "farthest": 1}, "push": {"name": "Push", "shove": 2, "armour": -5}},
}


def small(mission=None, **company):
    missions = [{"id": "one", "level": DUEL, **(mission or {})}, {"id": "two", "level": DUEL}]
    data = {"game": "high-ground", "name": "Small", "company": COMPANY | company, "missions": missions}
    return campaign_from(data, Path(__file__).with_name("campaign.json"), BUNDLED)
