"""The spells that the player has won, and which of them are packed. None is ever lost, so there is no dead end."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine.campaign.journey import Journey, is_won
from boardgames.engine.errors import BadContent, problems_of
from boardgames.engine.match import Match
from boardgames.engine.reading.values import Word
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.wiz_duels.campaign.file import DuelCampaign, DuelMission
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.spells import NO_SPELL, STANDARD, Spell, completed_spell, effect, title


class Satchel(Struct, frozen=True, kw_only=True):
    packed: tuple[Word, ...] = ()


class Climb(Journey[DuelCampaign, DuelMission, Satchel]):
    campaign_type = DuelCampaign
    carried_type = Satchel
    replays_count = True

    def equipped(self, mission: DuelMission, level: DuelLevel) -> DuelLevel:
        return _with_spells(level, {name: self.won[name] for name in self.packed})

    def after(self, mission: DuelMission, match: Match[Any]) -> Satchel:
        """A new spell is packed if there is room."""
        is_new = mission.prize and mission.prize not in self.won
        return Satchel(packed=(*self.packed, mission.prize) if is_new and self.has_room else self.packed)

    def certain(self, mission: DuelMission) -> Satchel:
        return Satchel(packed=tuple(self.won)[-self.campaign.satchel :])

    def problems(self, mission: DuelMission) -> Iterator[BadContent]:
        if mission.prize and not self.prize_of(mission):
            hint = suggestion(mission.prize, {**STANDARD, **self._own_level(mission).spellbook})
            yield BadContent(f"{quoted(mission.prize)} is neither standard nor in its level; {hint}", key="prize")
        fullest = dict(list(self.prizes.items())[: self.campaign.satchel])
        yield from problems_of(lambda: _with_spells(self._own_level(mission), fullest))

    def remark(self, mission: DuelMission) -> str:
        spell = self.prize_of(mission)
        is_owned = mission.prize in self.won
        return f"{'You won' if is_owned else 'Win'} {_as_prize(mission.prize, spell)}" if spell else ""

    def report(self, mission: DuelMission, match: Match[Any], before: Self) -> list[str]:
        if not is_won(match):
            return ["Your spells come back to you. Try again, now that you know more."] if self.won else []
        return [f"You learn {_as_prize(name, spell)}" for name, spell in self.won.items() if name not in before.won]

    # The satchel.

    def _own_level(self, mission: DuelMission) -> DuelLevel:
        level = self.loaded.site(mission).level
        assert isinstance(level, DuelLevel)
        return level

    def prize_of(self, mission: DuelMission) -> Spell | None:
        with suppress(BadContent):  # While the file is being read, later missions have no level yet.
            if spell := self._own_level(mission).spellbook.get(mission.prize):
                return spell
        return completed_spell(mission.prize, NO_SPELL) if mission.prize in STANDARD else None

    @cached_property
    def prizes(self) -> dict[str, Spell]:
        """All that there are to win."""
        return {mission.prize: spell for mission in self.missions if (spell := self.prize_of(mission))}

    @cached_property
    def won(self) -> dict[str, Spell]:
        names = {mission.prize for mission in self.missions if mission.id in self.wins}
        return {name: spell for name, spell in self.prizes.items() if name in names}

    @property
    def packed(self) -> tuple[str, ...]:
        """As far as it fits the campaign, which may have been edited since."""
        return tuple(name for name in self.won if name in self.carried.packed)[: self.campaign.satchel]

    @property
    def has_room(self) -> bool:
        return len(self.packed) < self.campaign.satchel

    def toggling(self, name: str) -> Self:
        """With that spell taken out, or put in if there is room."""
        others = tuple(other for other in self.packed if other != name)
        return self.carrying(Satchel(packed=(*others, name) if name not in self.packed and self.has_room else others))


def _with_spells(level: DuelLevel, spells: dict[str, Spell]) -> DuelLevel:
    """Sun holds just these, and Moon as many as before. A spell that the level has too works as the level says."""
    if not spells:
        return level
    moon = level.hands[1] if level.is_dealt_to(2) else level.possible_spells(2)
    return replace(level, spells={**spells, **level.spellbook}, hand=(tuple(spells), moon or 0)).completed()


def _as_prize(name: str, spell: Spell) -> str:
    """Quoted, or "You regain 2 health" would read as news."""
    return f"the spell {title(name)}: “{effect(spell)}”"
