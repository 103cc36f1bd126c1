"""The keys that The High Ground adds to a campaign file."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta, field

from boardgames.engine.campaign.file import MOST_MISSIONS, Campaign, Mission
from boardgames.engine.errors import BadContent, Key, check_all
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import counted, quoted, suggestion
from boardgames.games.high_ground.campaign.company import Company


class CompanyMission(Mission, frozen=True, kw_only=True):
    skills: Annotated[
        dict[Word, tuple[Word, ...]], Meta(description="By member, the skills that the stored win has chosen.")
    ] = field(default_factory=dict)


class CompanyCampaign(Campaign, frozen=True, kw_only=True):
    company: Annotated[Company, Meta(description="The members who go from mission to mission.")] = field(
        default_factory=Company
    )
    missions: Annotated[
        tuple[CompanyMission, ...],
        Meta(min_length=1, max_length=MOST_MISSIONS, description="Winning the last completes it."),
    ]

    def completed(self) -> Self:
        check_all(self._company_problems)
        return self

    @property
    def is_plain(self) -> bool:
        return not self.company.members

    def _company_problems(self) -> Iterator[BadContent]:
        company = self.company
        if list(company.ranks) != sorted(set(company.ranks)):
            yield BadContent("each promotion must take more than the one before", key=Key("company", "ranks"))
        for tag, member in company.members.items():
            key = Key("company", "members", tag, "skills")
            if len(member.skills) > len(company.ranks):
                cure = 'remove some, or add to "ranks"'
                yield BadContent(f"the company has only {counted(len(company.ranks), 'promotion')}; {cure}", key=key)
            for index, offer in enumerate(member.skills):
                if len(set(offer)) < len(offer):
                    yield BadContent(f"{quoted(offer[0])} is listed twice; keep one", key=Key(key, index))
                for name in offer:
                    if name not in company.skills:
                        problem = f"there is no skill {quoted(name)}; {suggestion(name, company.skills)}"
                        yield BadContent(problem, key=Key(key, index))
