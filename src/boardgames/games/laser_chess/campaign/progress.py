"""What the player has won and bought. Salvage is never used up, only allotted, so no choice can be a dead end."""

from typing import Annotated, Any, Final
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames.engine.match import Match
from boardgames.engine.reading.values import Word
from boardgames.games.laser_chess.campaign.definition import UPGRADES, Amount, Bought, Campaign, Mission, Upgrade
from boardgames.games.laser_chess.pieces import SQUAD
from boardgames.storage.document import Document
from boardgames.storage.store import Store

MISSION_OPTION: Final = "mission"
"""The key in a match's options that says which mission it is."""
RUN_OPTION: Final = "run"


class Progress(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    run: Annotated[int, Meta(ge=1)] = 1
    """Goes up when the player starts over, so that the saves of earlier runs no longer count."""
    losses: dict[Word, Amount] = field(default_factory=dict)
    """For each mission won, the fewest pieces lost in winning it."""
    loadout: dict[Word, Bought] = field(default_factory=dict)

    def started_over(self) -> "Progress":
        return Progress(run=self.run + 1)

    def with_win(self, mission_id: str, losses: int) -> "Progress":
        return replace(self, losses={**self.losses, mission_id: min(losses, self.losses.get(mission_id, losses))})


_documents: WeakKeyDictionary[Store, Document[Progress]] = WeakKeyDictionary()


def saved_progress(store: Store) -> Document[Progress]:
    """One for each store, so that every screen sees a change at once, even while the disk refuses it."""
    if store not in _documents:
        _documents[store] = Document(store.folder / "laser-chess-progress.json", Progress, store.writer)
    return _documents[store]


def losses_in(match: Match[Any]) -> int:
    return int(match.rules.start().squad.bit_count() - match.state.squad.bit_count())


def is_won(match: Match[Any]) -> bool:
    return bool(match.outcome and SQUAD in match.outcome.winners)


class Expedition:
    """Progress as seen against a campaign, which may have been edited since."""

    def __init__(self, campaign: Campaign, progress: Progress) -> None:
        self.campaign = campaign
        self.losses = progress.losses
        self.earned = sum(won.reward(self.losses[won.id]) for won in campaign.missions if won.id in self.losses)
        self.loadout = {
            name: Bought(**{step: min(bought.steps(step), len(campaign.squad[name].prices(step))) for step in UPGRADES})
            for name, bought in progress.loadout.items()
            if name in campaign.squad and self.is_on_sale(name)
        }
        if campaign.cost(self.loadout) > self.earned:
            self.loadout = {}  # Prices have risen, so all is refunded.
        self.unspent = self.earned - campaign.cost(self.loadout)

    @property
    def next_mission(self) -> Mission | None:
        return next((mission for mission in self.campaign.missions if mission.id not in self.losses), None)

    def is_open(self, mission: Mission) -> bool:
        return mission.id in self.losses or mission is self.next_mission

    def is_on_sale(self, name: str) -> bool:
        after = self.campaign.squad[name].after
        return not after or after in self.losses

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
        bought = replace(self.loadout.get(name, Bought()), **{upgrade: self.steps(name, upgrade) + change})
        loadout = {**self.loadout, name: bought}
        if bought == Bought() or not self.campaign.headcount(name, loadout):
            del loadout[name]
        return loadout
