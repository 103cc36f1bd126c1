"""The keys that Wiz-Duels adds to a campaign file."""

from typing import Annotated

from msgspec import Meta

from boardgames.engine.campaign.file import MOST_MISSIONS, Campaign, Mission
from boardgames.engine.reading.values import Word
from boardgames.games.wiz_duels.level import MOST_HELD
from boardgames.games.wiz_duels.wizards import WIZARDS


class DuelMission(Mission, frozen=True, kw_only=True):
    prize: Annotated[Word, Meta(description="The spell that a win earns: one of its level's, or a standard one.")] = ""


class DuelCampaign(Campaign, frozen=True, kw_only=True):
    satchel: Annotated[int, Meta(ge=1, le=MOST_HELD, description="How many prizes can be taken into a duel.")] = 3
    missions: Annotated[
        tuple[DuelMission, ...],
        Meta(min_length=1, max_length=MOST_MISSIONS, description="Winning the last completes it."),
    ]

    @property
    def is_plain(self) -> bool:
        return not any(mission.prize for mission in self.missions)

    def emblem_of(self, mission: DuelMission) -> str:
        """A named wizard's portrait, unless it has another."""
        return mission.emblem or next((bot for bot in mission.opponents if bot in WIZARDS), "")
