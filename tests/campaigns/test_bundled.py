"""What holds for every campaign that comes with the program."""

import pytest

from boardgames.engine.campaign.playing import stored_win
from tests.support.campaigns import bundled_campaigns, campaign_of


@pytest.mark.parametrize("name", bundled_campaigns())
def test_every_fixed_mission_is_won_with_only_what_is_certain_by_then(name):
    loaded = campaign_of(name)
    for mission in () if loaded.journey().is_run else loaded.campaign.missions:
        assert 1 in stored_win(loaded, mission).outcome.winners, mission.id
