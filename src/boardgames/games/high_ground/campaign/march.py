"""A company on its way through a campaign: who came through each mission, and what each has chosen to learn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self, cast

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames.engine.campaign.journey import Choice, Journey, Option, is_won
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.match import Match
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import listed, quoted, suggestion
from boardgames.games.high_ground.campaign.company import FALLEN, RANKS, STANDING, Career, Company, changes
from boardgames.games.high_ground.campaign.file import CompanyCampaign, CompanyMission
from boardgames.games.high_ground.classes import ClassSpec
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.units import BLUE, Kind, kind_of


class Roll(Struct, frozen=True, kw_only=True):
    """Experience is worked out from this and the wins, so it follows an author's changes."""

    stood: dict[Word, tuple[Word, ...]] = field(default_factory=dict)
    """By mission, the members who were standing at the end of any win of it."""
    skills: dict[Word, tuple[Word, ...]] = field(default_factory=dict)
    """By member, the choice at each promotion."""


class March(Journey[CompanyCampaign, CompanyMission, Roll]):
    campaign_type = CompanyCampaign
    carried_type = Roll
    replays_count = True

    @property
    def company(self) -> Company:
        return self.campaign.company

    def _level_of(self, mission: CompanyMission) -> HighGroundLevel:
        return cast(HighGroundLevel, self.loaded.site(mission).level)

    def party(self, mission: CompanyMission) -> list[str]:
        """The members who take part."""
        present = self.company.squares_in(self._level_of(mission)).values()
        return [tag for tag in self.company.members if tag in present]

    def career(self, tag: str) -> Career:
        fought = (mission.id for mission in self.missions if mission.id in self.wins and tag in self.party(mission))
        earned = sum(STANDING if tag in self.carried.stood.get(name, ()) else FALLEN for name in fought)
        return self.company.career(tag, earned, self.carried.skills.get(tag, ()))

    @cached_property
    def joined(self) -> dict[str, tuple[str, ClassSpec]]:
        """The members of the missions reached so far, each with its class in the last of them."""
        found = {}
        for level in (self._level_of(mission) for mission in self.missions if self.is_open(mission)):
            for square, tag in self.company.squares_in(level).items():
                found[tag] = level.blue[square], level.classes[level.blue[square]]
        return {tag: found[tag] for tag in self.company.members if tag in found}

    def kind(self, tag: str, skills: Sequence[str] | None = None) -> Kind:
        """What a member who has joined is now, or would be with other skills."""
        (name, spec), career = self.joined[tag], self.career(tag)
        career = career if skills is None else career._replace(skills=tuple(skills))
        return kind_of(f"{RANKS[career.rank]} {name}", self.company.trained(tag, spec, career))

    def gains(self, tag: str, promotion: int, skill: str) -> list[str]:
        """What a skill changes, on top of those of the earlier promotions."""
        earlier = self.career(tag).skills[:promotion]
        return changes(self.kind(tag, earlier), self.kind(tag, (*earlier, skill)))

    def taught(self, tag: str, promotion: int, skill: str) -> Roll:
        skills = tuple(skill if at == promotion else old for at, old in enumerate(self.career(tag).skills))
        return replace(self.carried, skills={**self.carried.skills, tag: skills})

    @property
    def waiting(self) -> tuple[str, int] | None:
        """The first member with a skill to choose, and for which promotion."""
        careers = ((tag, self.career(tag).skills) for tag in self.joined)
        return next(((tag, skills.index("")) for tag, skills in careers if "" in skills), None)

    # What the engine asks.

    def equipped(self, mission: CompanyMission, level: HighGroundLevel) -> HighGroundLevel:
        return self.company.fielded(level, {tag: self.career(tag) for tag in self.party(mission)})

    def after(self, mission: CompanyMission, match: Match[Any]) -> Roll:
        standing = {*_standing(match), *self.carried.stood.get(mission.id, ())}
        stood = tuple(tag for tag in self.party(mission) if tag in standing)
        return replace(self.carried, stood={**self.carried.stood, mission.id: stood})

    def choice(self) -> Choice | None:
        if not self.waiting:
            return None
        tag, promotion = self.waiting
        member, skills, sprite = self.company.members[tag], self.company.skills, self.kind(tag).sprite
        options = [Option(key, skills[key].name, skills[key].text, sprite) for key in member.skills[promotion]]
        words = f"{member.name} is now {_ranked(promotion + 1)}. You can change this choice between missions."
        return Choice(f"Promote {member.name}", options, words)

    def chosen(self, key: str) -> Roll:
        return self.taught(*self.waiting, key) if self.waiting else self.carried

    def certain(self, mission: CompanyMission) -> Roll:
        """Everyone has fallen in every win. A choice that the mission does not make is the first on offer."""
        skills = {}
        for tag, member in self.company.members.items():
            stored = mission.skills.get(tag, ())
            skills[tag] = (*stored, *(offer[0] for offer in member.skills[len(stored) :]))
        return Roll(skills=skills)

    def problems(self, mission: CompanyMission) -> Iterator[BadContent]:
        members = self.company.members
        for tag, count in Counter(self.company.squares_in(self._level_of(mission)).values()).items():
            if count > 1:
                yield BadContent(f"{count} units are tagged {quoted(tag)}; a member can be only one", key="level")
        for tag, skills in mission.skills.items():
            if tag not in members:
                yield BadContent(f"there is no member {quoted(tag)}; {suggestion(tag, members)}", key="skills", at=tag)
                continue
            for index, skill in enumerate(skills):
                if skill not in (offer := dict(enumerate(members[tag].skills)).get(index, ())):
                    problem = f"promotion {index + 1} does not offer {quoted(skill)}; {suggestion(skill, offer)}"
                    yield BadContent(problem, key=Key("skills", tag, index))

    def remark(self, mission: CompanyMission) -> str:
        if mission.id not in self.wins:
            return f"Whoever is standing at the end gains {STANDING} experience; whoever falls, {FALLEN}."
        fallen = [tag for tag in self.party(mission) if tag not in self.carried.stood.get(mission.id, ())]
        if not fallen:
            return "Everyone has come through."
        return f"{self._names(fallen)} fell here. Bring them through for {STANDING - FALLEN} more experience."

    def report(self, mission: CompanyMission, match: Match[Any], before: Self) -> Sequence[str]:
        if not is_won(match):
            return ()
        party, standing = self.party(mission), _standing(match)
        gains = {tag: self.career(tag).experience - before.career(tag).experience for tag in party}
        groups = (
            ([tag for tag in party if gains[tag] and tag in standing], "Still standing"),
            ([tag for tag in party if gains[tag] and tag not in standing], "Carried off"),
        )
        lines = [f"{what}: {self._names(tags)}. +{gains[tags[0]]} experience." for tags, what in groups if tags]
        promoted = [tag for tag in party if self.career(tag).rank > before.career(tag).rank]
        return lines + [f"Promoted: {self._names(promoted)}."] * bool(promoted)

    def _names(self, tags: Sequence[str]) -> str:
        return listed([self.company.members[tag].name for tag in tags], most=len(tags))


def _standing(match: Match[Any]) -> set[str]:
    tags = cast(HighGround, match.rules).scenario.tags
    return {tags.get(unit.id, "") for unit in match.state.units.values() if unit.seat == BLUE}


def _ranked(rank: int) -> str:
    return RANKS[rank] if RANKS[rank] == "elite" else f"a {RANKS[rank]}"
