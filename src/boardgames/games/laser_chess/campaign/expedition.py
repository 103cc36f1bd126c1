"""What the squad has won and bought. Salvage is never used up, only allotted, so no choice can be a dead end."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Final, Self

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames.engine.campaign.journey import Journey, Medal, is_won
from boardgames.engine.errors import BadContent, Key, problems_of
from boardgames.engine.match import Match
from boardgames.engine.reading.values import Word
from boardgames.engine.rules import Rules
from boardgames.engine.scenario.standing import GoalLine
from boardgames.engine.wording import counted, listed, quoted, suggestion
from boardgames.games.laser_chess.campaign.file import UPGRADES, Amount, Bought, LaserCampaign, LaserMission, Upgrade
from boardgames.games.laser_chess.level import LaserLevel
from boardgames.games.laser_chess.pieces import SQUAD

_UNHURT: Final = "Lose no piece"


class Stores(Struct, frozen=True, kw_only=True):
    losses: dict[Word, Amount] = field(default_factory=dict)
    """For each mission won, the fewest pieces lost in winning it."""
    loadout: dict[Word, Bought] = field(default_factory=dict)


def losses_in(match: Match[Any]) -> int:
    return _losses(match.rules, match.state)


def _losses(rules: Rules[Any], state: Any) -> int:
    """Of the pieces that began the mission."""
    began, left = ({p.id for p in at.pieces.values() if p.seat == SQUAD} for at in (rules.start(), state))
    return len(began - left)


class Expedition(Journey[LaserCampaign, LaserMission, Stores]):
    campaign_type = LaserCampaign
    carried_type = Stores
    replays_count = True

    def equipped(self, mission: LaserMission, level: LaserLevel) -> LaserLevel:
        return self.campaign.with_squad(mission, level, self.loadout)

    def after(self, mission: LaserMission, match: Match[Any]) -> Stores:
        fewest = min(losses_in(match), self.carried.losses.get(mission.id, 999))
        return replace(self.carried, losses={**self.carried.losses, mission.id: fewest})

    def certain(self, mission: LaserMission) -> Stores:
        for name, bought in mission.loadout.items():
            if not (offer := self.campaign.squad.get(name)):
                problem = f'{quoted(name)} is not under "squad"; {suggestion(name, self.campaign.squad)}'
                raise BadContent(problem, key=Key("loadout", name))
            for refit in (refit for refit in bought.refits if refit not in offer.refits):
                problem = f"there is no such refit as {quoted(refit)}; {suggestion(refit, offer.refits)}"
                raise BadContent(problem, key=Key("loadout", name, "refits"))
            if not self.is_on_sale(name) or self._on_offer(name, bought) != bought:
                raise BadContent("the shop does not sell this by then; buy less", key=Key("loadout", name))
        if (cost := self.campaign.cost(mission.loadout)) > self.earned:
            raise BadContent(f"costs {cost} salvage, but only {self.earned} is certain by then", key="loadout")
        return Stores(loadout=mission.loadout)

    def problems(self, mission: LaserMission) -> Iterator[BadContent]:
        level: Any = self.loaded.site(mission).level
        everyone = {name: Bought(pieces=len(offer.pieces)) for name, offer in self.campaign.squad.items()}
        yield from problems_of(lambda: self.campaign.with_squad(mission, level, everyone))

    def medals(self, mission: LaserMission, match: Match[Any]) -> list[Medal]:
        unhurt = [Medal(_UNHURT, is_won(match) and not losses_in(match))] if mission.bonus else []
        return [*super().medals(mission, match), *unhurt]

    def more_goals(self, mission: LaserMission, rules: Rules[Any], view: Any) -> list[GoalLine]:
        outcome = rules.outcome(view)
        verdict = False if _losses(rules, view) else outcome.winners == (SQUAD,) if outcome else None
        return [GoalLine("bonus", _UNHURT, "", verdict is not False, 0, verdict=verdict)] if mission.bonus else []

    def remark(self, mission: LaserMission) -> str:
        most = mission.reward(0)
        if mission.id in self.wins:
            earned = self._reward(mission)
            return f"{earned} of {most} salvage earned." + (" Lose fewer for the rest." if earned < most else "")
        return f"{mission.salvage} to {most} salvage: fewer losses earn more." if mission.bonus else f"{most} salvage."

    def report(self, mission: LaserMission, match: Match[Any], before: Self) -> list[str]:
        if not is_won(match):
            return ["Your squad is rebuilt for free. Try again, or spend your salvage another way."]
        wares = [(name, refit) for name, offer in self.campaign.squad.items() for refit in ("", *offer.refits)]
        new = [refit or name for name, refit in wares if self.is_on_sale(name, refit) > before.is_on_sale(name, refit)]
        return self._pay(mission, match, before) + [f"New in the shop: {listed(new)}"] * bool(new)

    def _pay(self, mission: LaserMission, match: Match[Any], before: Self) -> list[str]:
        losses, gained = losses_in(match), self.earned - before.earned
        cost = counted(losses, "loss", "losses") if losses else "no losses"
        if not gained:
            return [f"Won with {cost}. The salvage for that is already yours."]
        if mission.id in before.wins:
            return [f"+{gained} salvage for a new best: {cost}"]
        if gained == mission.salvage:
            return [f"+{gained} salvage for the win, with {cost}"]
        return [f"+{gained} salvage: {mission.salvage} for the win, and {gained - mission.salvage} more with {cost}"]

    # The shop.

    def _reward(self, mission: LaserMission) -> int:
        return mission.reward(self.carried.losses.get(mission.id, mission.bonus))

    @cached_property
    def earned(self) -> int:
        return sum(self._reward(mission) for mission in self.missions if mission.id in self.wins)

    @cached_property
    def loadout(self) -> dict[str, Bought]:
        """As far as it fits the campaign, which may have been edited since. If prices have risen, all is refunded."""
        squad = self.campaign.squad
        loadout = {
            name: self._on_offer(name, bought)
            for name, bought in self.carried.loadout.items()
            if name in squad and self.is_on_sale(name)
        }
        return loadout if self.campaign.cost(loadout) <= self.earned else {}

    def _on_offer(self, name: str, bought: Bought) -> Bought:
        offer = self.campaign.squad[name]
        refits = tuple(key for key in bought.refits if key in offer.refits and self.is_on_sale(name, key))
        return Bought(refits=refits, **{step: min(bought.steps(step), len(offer.prices(step))) for step in UPGRADES})

    @property
    def unspent(self) -> int:
        return self.earned - self.campaign.cost(self.loadout)

    def is_on_sale(self, name: str, refit: str = "") -> bool:
        offer = self.campaign.squad[name]
        after = offer.refits[refit].after if refit else offer.after
        return not after or after in self.wins

    def steps(self, name: str, upgrade: Upgrade) -> int:
        return self.loadout.get(name, Bought()).steps(upgrade)

    def price(self, name: str, upgrade: Upgrade) -> int | None:
        """Of one more step. None when there is no more to be had."""
        prices, steps = self.campaign.squad[name].prices(upgrade), self.steps(name, upgrade)
        return prices[steps] if steps < len(prices) else None

    def can_buy(self, name: str, upgrade: Upgrade) -> bool:
        price = self.price(name, upgrade)
        is_of_use = upgrade == "pieces" or self.campaign.headcount(name, self.loadout) > 0
        return self.is_on_sale(name) and is_of_use and price is not None and price <= self.unspent

    def traded(self, name: str, upgrade: Upgrade, change: int) -> dict[str, Bought]:
        """The loadout with one step bought (1) or sold (-1). A kind's upgrades are sold with its last piece."""
        return self._having(name, **{upgrade: self.steps(name, upgrade) + change})

    def fitted(self, name: str) -> tuple[str, ...]:
        return self.loadout.get(name, Bought()).refits

    def can_fit(self, name: str, refit: str) -> bool:
        is_of_use = self.campaign.headcount(name, self.loadout) > 0 and refit not in self.fitted(name)
        is_affordable = self.campaign.squad[name].refits[refit].price <= self.unspent
        return self.is_on_sale(name) and self.is_on_sale(name, refit) and is_of_use and is_affordable

    def refitting(self, name: str, refit: str) -> dict[str, Bought]:
        """The loadout with a refit bought, or sold if it is fitted."""
        return self._having(name, refits=tuple(sorted({*self.fitted(name)} ^ {refit})))

    def _having(self, name: str, **changes: object) -> dict[str, Bought]:
        bought = replace(self.loadout.get(name, Bought()), **changes)
        loadout = {**self.loadout, name: bought}
        if bought == Bought() or not self.campaign.headcount(name, loadout):
            del loadout[name]
        return loadout

    def equipping(self, loadout: dict[str, Bought]) -> Self:
        return self.carrying(replace(self.carried, loadout=loadout))
