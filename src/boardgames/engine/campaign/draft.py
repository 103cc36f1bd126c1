"""A campaign as it is being put together. It keeps what the author wrote, and each change gives a new draft."""

from functools import cached_property
from itertools import pairwise
from math import dist
from typing import Any

from boardgames.engine.campaign.file import CAMPAIGN_FORMAT, Campaign
from boardgames.engine.campaign.journey import journey_type
from boardgames.engine.catalog import GameInfo
from boardgames.engine.reading.values import check_version, convert, is_note
from boardgames.engine.wording import numbered

Data = dict[str, Any]
Road = tuple[str, str]
"""The ids of the missions at its ends, the earlier first."""


class CampaignDraft:
    """Missions are named by their index. In a change, an empty value takes its key out of the file."""

    def __init__(self, game: GameInfo, data: Data) -> None:
        self.game, self.data = game, data
        self.missions: list[Data] = data["missions"]

    @classmethod
    def read(cls, game: GameInfo, data: Any) -> "CampaignDraft":
        """One that breaks a rule opens, to be mended. One that has no map to draw raises `BadContent`."""
        check_version(data, CAMPAIGN_FORMAT)
        campaign = convert(data, journey_type(game).campaign_type, complete=_with_a_map)
        data = _folded(data)
        missions = [
            _folded(each) | {"id": read.id} for each, read in zip(data["missions"], campaign.missions, strict=True)
        ]
        known_as = campaign.id or campaign.name.strip().lower()  # Written down, so that a new name keeps its progress.
        return cls(game, data | {"format": CAMPAIGN_FORMAT, "game": game.id, "id": known_as, "missions": missions})

    @cached_property
    def campaign(self) -> Campaign:
        """Typed, but not checked."""
        return convert(self.data, journey_type(self.game).campaign_type)

    @cached_property
    def roads(self) -> set[Road]:
        campaign = self.campaign
        return {(start, end.id) for end in campaign.missions for start in campaign.leading_to(end)}

    def with_keys(self, **changes: Any) -> "CampaignDraft":
        data = _changed(self.data, changes)
        return CampaignDraft(self.game, data | {"name": data.get("name", "")})

    def with_mission(self, index: int, **changes: Any) -> "CampaignDraft":
        missions = [_changed(each, changes) if at == index else each for at, each in enumerate(self.missions)]
        return self.with_keys(missions=missions)

    def unused_id(self, wanted: str) -> str:
        return next(name for name in numbered(wanted) if not self.campaign.mission(name))

    def placing(self, index: int, place: tuple[float, float]) -> "CampaignDraft":
        """The others then stay where they are, whatever is added."""
        places = [
            place if at == index else self.campaign.place_of(each) for at, each in enumerate(self.campaign.missions)
        ]
        missions = [each | {"place": list(where)} for each, where in zip(self.missions, places, strict=True)]
        return self.with_keys(missions=missions)

    def adding(self, mission: Data, after: int) -> "CampaignDraft":
        """At the end of the list, on a road from that mission."""
        start = self.campaign.missions[after]
        draft = self._mapped([*self.missions, mission], self.roads | {(start.id, mission["id"])})
        if not any(each.place for each in self.campaign.missions):
            return draft
        places, origin = (
            [self.campaign.place_of(each) for each in self.campaign.missions],
            self.campaign.place_of(start),
        )
        spots = [(across / 20, down / 20) for across in range(19, 0, -1) for down in range(1, 20)]
        roomy = max(spots, key=lambda spot: (min(0.2, *(dist(spot, other) for other in places)), -dist(spot, origin)))
        return draft.placing(len(self.missions), roomy)

    def removing(self, index: int) -> "CampaignDraft":
        """The roads through it close up."""
        gone, roads = self.missions[index]["id"], self.roads
        through = {(start, end) for start, to in roads if to == gone for at, end in roads if at == gone}
        return self._mapped(self.missions[:index] + self.missions[index + 1 :], roads | through)

    def linking(self, one: int, other: int) -> "CampaignDraft":
        """Makes the road between two missions, or takes it away."""
        start, end = (self.missions[index]["id"] for index in sorted((one, other)))
        return self._mapped(self.missions, self.roads ^ {(start, end)})

    def moving(self, index: int, to: int) -> "CampaignDraft":
        """In the list. A plain chain stays one; otherwise the roads stay, and run from the earlier end."""
        missions = self.missions.copy()
        missions.insert(to, missions.pop(index))
        is_chain = self.roads == set(pairwise(each["id"] for each in self.missions))
        return self._mapped(missions, set(pairwise(each["id"] for each in missions)) if is_chain else self.roads)

    def _mapped(self, missions: list[Data], roads: set[Road]) -> "CampaignDraft":
        ids, linked = [each["id"] for each in missions], []
        for index, mission in enumerate(missions):
            after = [name for name in ids[:index] if {(name, ids[index]), (ids[index], name)} & roads]
            rest = {key: value for key, value in mission.items() if key != "after"}
            linked.append(rest if after == ids[:index][-1:] else rest | {"after": after})
        return self.with_keys(missions=linked)


def _with_a_map(campaign: Campaign) -> Campaign:
    campaign.map_problems()
    return campaign


def _folded(data: Data) -> Data:
    return {key if is_note(key) else key.strip().lower(): value for key, value in data.items()}


def _changed(data: Data, changes: Data) -> Data:
    return {key: value for key, value in (data | changes).items() if value or key not in changes}
