"""A run at one point: the deck, the spoils that wait, and the renown that outlasts it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Final, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames.engine.campaign.journey import Choice, Journey, Option, is_won
from boardgames.engine.errors import BadContent, Key
from boardgames.engine.match import Match
from boardgames.engine.reading.values import Word
from boardgames.engine.record import Count
from boardgames.engine.rng import Rng
from boardgames.engine.wording import counted, listed
from boardgames.games.crownfall.campaign.advice import deck_worth
from boardgames.games.crownfall.campaign.file import MOST_CARDS, Fight, Run, can_attack
from boardgames.games.crownfall.card_text import summary
from boardgames.games.crownfall.decks import Counts, Deck, rules_for, tidied
from boardgames.games.crownfall.kinds import BUNDLED, KindSpec, complete_kind
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.tiles import ENEMY, Kind

TAKE: Final = "take"
UPGRADE: Final = "upgrade"
REMOVE: Final = "remove"
"""An option's key is one of these and a tile's name. The last two alone lead to the choice of a card."""


class Baggage(Struct, frozen=True, kw_only=True):
    deck: Counts = field(default_factory=dict)
    renown: Count = 0
    """One for each fight won and each medal, in every run so far."""
    offer: tuple[Word, ...] = ()
    """Stored, so that nothing can draw it again."""
    deciding: Literal["nothing", "spoils", "upgrade", "remove"] = "nothing"


class CrownJourney(Journey[Run, Fight, Baggage]):
    campaign_type = Run
    carried_type = Baggage
    is_run = True

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return self.campaign.tile_kinds()

    @cached_property
    def deck(self) -> Deck:
        """Without any tile that the file has lost since. If no attack is then left, with the first deck added."""
        deck = Counter({name: copies for name, copies in self.carried.deck.items() if name in self.kinds})
        return tidied(deck if can_attack(deck, self.kinds) else deck | Counter(self.campaign.deck))

    def locked(self, renown: int | None = None) -> dict[str, int]:
        """The renown that each tile still needs in all, soonest first."""
        renown = self.carried.renown if renown is None else renown
        prizes = sorted(self.campaign.prizes.items(), key=lambda prize: prize[1])
        return {name: needed for name, needed in prizes if needed > renown}

    def start(self, last: Baggage | None) -> Baggage:
        return Baggage(deck=tidied(self.campaign.deck), renown=last.renown if last else 0)

    # Fights.

    def drawn(self, mission: Fight) -> Fight:
        if not mission.boards:
            return mission
        return replace(mission, level=self.rng("board", mission.id).choice(mission.boards))

    def equipped(self, mission: Fight, level: CrownLevel) -> CrownLevel:
        """A tile that the level changes or defines is the level's, for that fight."""
        decks = (dict(self.deck), dict(level.deck(ENEMY)))
        own = {name: spec for name, spec in level.kinds.items() if not _is_as_bundled(name, spec)}
        specs = {**level.kinds, **{name: self.kinds[name].spec for name in self.deck}, **own}
        level = replace(level, kinds=specs, decks=decks)
        return replace(level, deck_rules=rules_for(decks, level.tile_costs(), level.tile_kinds())).completed()

    def problems(self, mission: Fight) -> Iterator[BadContent]:
        for index, name in enumerate(mission.boards):
            try:
                self.match(replace(mission, level=name), 0)
            except BadContent as error:
                yield BadContent(str(error), key=Key("boards", index))

    def after(self, mission: Fight, match: Match[Any]) -> Baggage:
        if not is_won(match):
            return self.carried
        renown = self.carried.renown + 1 + sum(medal.is_earned for medal in self.medals(mission, match))
        return self.with_spoils(mission, renown)

    def with_spoils(self, mission: Fight, renown: int) -> Baggage:
        """After a win of this fight. A tile that has just been unlocked is sure to be offered."""
        if mission.id == self.campaign.missions[-1].id:
            return replace(self.carried, renown=renown)
        locked, was_locked = self.locked(renown), self.locked()
        drawn = self.rng("offer", mission.id).shuffled(self.campaign.prizes)
        offer = sorted((name for name in drawn if name not in locked), key=lambda name: name not in was_locked)
        return replace(self.carried, renown=renown, offer=tuple(offer[: self.campaign.offers]), deciding="spoils")

    # Spoils.

    def decks_on_offer(self) -> dict[str, Deck]:
        """The deck that each way of spending the spoils would leave, by its key."""
        deck, upgrades, size = Counter(self.deck), self.campaign.upgrades, sum(self.deck.values())
        decks = {f"{TAKE} {name}": deck + Counter([name]) for name in self.carried.offer if name in self.kinds}
        decks = decks if size < MOST_CARDS else {}
        for name in deck:
            rest = deck - Counter([name])
            if name in upgrades:
                decks[f"{UPGRADE} {name}"] = rest + Counter([upgrades[name].name])
            if size > self.campaign.min_deck and can_attack(rest, self.kinds):
                decks[f"{REMOVE} {name}"] = rest
        return {key: tidied(each) for key, each in decks.items()}

    def choice(self) -> Choice | None:
        if self.carried.deciding == "nothing" or self.is_over:
            return None
        options: dict[str, list[Option]] = {TAKE: [], UPGRADE: [], REMOVE: []}
        for key in self.decks_on_offer():
            kind = self.tile_of(key)
            options[key.partition(" ")[0]].append(Option(key, kind.title, summary(kind), kind.sprite))
        if self.carried.deciding == UPGRADE and options[UPGRADE]:
            return Choice("Upgrade a card", options[UPGRADE], "One copy changes, for the rest of the run.", "Back")
        if self.carried.deciding == REMOVE and options[REMOVE]:
            return Choice(
                "Remove a card", options[REMOVE], "One copy leaves your deck for the rest of the run.", "Back"
            )
        spoils = options[TAKE] + [option for option in _SERVICES if options[option.key]]
        return Choice("Take your spoils", spoils, self._about_spoils(), "Take nothing") if spoils else None

    def _about_spoils(self) -> str:
        cards = ", ".join(f"{copies} {self.kinds[name].title}" for name, copies in self.deck.items())
        return f"One of these. Your deck: {cards}."

    def tile_of(self, key: str) -> Kind:
        """The tile that an option gives, or else the one that it takes away."""
        verb, _, name = key.partition(" ")
        return self.kinds[self.campaign.upgrades[name].name if verb == UPGRADE else name]

    def chosen(self, key: str) -> Baggage:
        choice, carried = self.choice(), self.carried
        if key in (UPGRADE, REMOVE):
            return replace(carried, deciding=key)
        if not key and choice and choice.otherwise == "Back":
            return replace(carried, deciding="spoils")
        return replace(carried, deck=self.decks_on_offer().get(key, carried.deck), offer=(), deciding="nothing")

    def bot_choice(self, choice: Choice, rng: Rng) -> str:
        decks = self.decks_on_offer()
        key = max(decks, key=lambda key: deck_worth(decks[key], self.kinds))
        verb = key.partition(" ")[0]
        return key if key in choice.keys else verb if verb in choice.keys else ""

    # Words.

    def remark(self, mission: Fight) -> str:
        return "" if mission.id in self.wins else "One try: a loss ends the run."

    def report(self, mission: Fight, match: Match[Any], before: Self) -> Sequence[str]:
        gain, locked = self.carried.renown - before.carried.renown, self.locked()
        words = f"+{gain} renown." if gain else ""
        if unlocked := [self.kinds[name].title for name in before.locked() if name not in locked]:
            words += f" Unlocked for good: {listed(unlocked)}."
        elif soonest := next(iter(locked), None):
            words += f" {locked[soonest] - self.carried.renown} more renown unlocks the {self.kinds[soonest].title}."
        return [words.strip()] if words else []

    def epitaph(self) -> str:
        gained = [self.kinds[name].title for name in Counter(self.deck) - Counter(self.campaign.deck)]
        return counted(sum(self.deck.values()), "card") + (f", with {listed(gained, most=4)}" if gained else "")


_SERVICES: Final = (
    Option(UPGRADE, "Upgrade", "Turn one of your cards into a better one.", "anvil"),
    Option(REMOVE, "Remove", "Burn one card, and draw the others more often.", "pyre"),
)


def _is_as_bundled(name: str, spec: KindSpec) -> bool:
    return name in BUNDLED and spec == complete_kind(name, KindSpec())
