"""A campaign at one point of a player's progress. A game subclasses `Journey` to say what is carried."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Final, Generic, NamedTuple, Self, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine.campaign.file import Campaign, M, Mission
from boardgames.engine.campaign.progress import PastRun, Progress, Win
from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.fields import plain
from boardgames.engine.errors import BadContent
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.match import Match
from boardgames.engine.reading.values import convert
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Rules
from boardgames.engine.scenario.standing import GoalLine, bonus_lines

C = TypeVar("C", bound=Campaign)
K = TypeVar("K", bound=Struct)

PLAYER: Final = 1
"""The player's seat."""


class Nothing(Struct, frozen=True):
    """What a plain chain of levels carries."""


class Site(NamedTuple):
    """A level that a campaign names, and the file that it is written in."""

    level: Level
    path: Path


@dataclass(frozen=True, eq=False)
class Loaded:
    """A campaign with all of its levels."""

    game: GameInfo
    campaign: Campaign
    path: Path
    levels: Mapping[str, Site]
    """Those under "levels", by name."""
    own_levels: Mapping[str, Site]
    """By the id of the mission that has it to itself."""

    def site(self, mission: Mission) -> Site:
        shared = self.levels.get(mission.level.strip().lower()) if isinstance(mission.level, str) else None
        if site := shared or self.own_levels.get(mission.id):
            return site
        raise BadContent('the mission has no level; name a level file under "level"')

    def journey(self, progress: Progress | None = None) -> "AnyJourney":
        """From the start, unless given progress. Raises `BadContent` if what that carries cannot be read."""
        kind = Journey if self.campaign.is_plain else journey_type(self.game)
        return kind(self, progress or Progress())


class Medal(NamedTuple):
    words: str
    is_earned: bool


class Option(NamedTuple):
    key: str
    title: str
    words: str = ""
    sprite: str = ""
    """Named as an emblem is."""


class Choice(NamedTuple):
    """One of these must be taken before the next mission."""

    title: str
    options: Sequence[Option]
    words: str = ""
    otherwise: str = ""
    """The label of a plain button, such as "Skip" or "Back", which chooses the key ""."""

    @property
    def keys(self) -> list[str]:
        return [option.key for option in self.options] + [""] * bool(self.otherwise)


class Journey(Generic[C, M, K]):
    """A value: every step gives a new one. As it stands, it is a plain chain of levels."""

    campaign_type: ClassVar[type[Campaign]] = Campaign
    carried_type: ClassVar[type[Struct]] = Nothing
    """A frozen struct. It is stored, and read back as a level is, so its fields need defaults as they are added."""
    is_run: ClassVar[bool] = False
    """One path from the run's seed, with one try at each fight. A loss ends it."""
    replays_count: ClassVar[bool] = False
    """Otherwise a won mission is replayed with what was first carried into it, and only its marks can improve."""

    def __init__(self, loaded: Loaded, progress: Progress) -> None:
        self.loaded, self.game, self.progress, self.wins = loaded, loaded.game, progress, progress.wins
        self.campaign = cast(C, loaded.campaign)
        self.carried: K = self.start(None) if progress.carried is None else self._read(progress.carried)

    # What a game plugs in. Each must follow from the journey alone: for chance, use `rng`.

    def start(self, last: K | None) -> K:
        """What is carried at first. `last` is how the run before ended, for what outlasts it, such as unlocks."""
        return cast(K, self.carried_type())

    def drawn(self, mission: M) -> M:
        """The mission as this run has it: `replace` its name, story, opponents or level (a name from "levels")."""
        return mission

    def equipped(self, mission: M, level: Any) -> Level:
        """The mission's level with what is carried put on it. It must be `completed`."""
        return cast(Level, level)

    def after(self, mission: M, match: Match[Any]) -> K:
        """What is carried out of a win, or of a run's lost fight. `wins` does not have it yet."""
        return self.carried

    def choice(self) -> Choice | None:
        """What the player must decide before going on."""
        return None

    def chosen(self, key: str) -> K:
        """What is carried once that option is taken. There may then be another choice."""
        raise NotImplementedError

    def bot_choice(self, choice: Choice, rng: Rng) -> str:
        """What a bot takes, in tests and benchmarks."""
        return rng.choice(choice.options).key

    def certain(self, mission: M) -> K:
        """What its stored win is played with. `wins` has only what every way here wins. May raise `BadContent`."""
        return self.carried

    def problems(self, mission: M) -> Iterator[BadContent]:
        """What reading should find, beyond whether it can be set up at the start: that a full squad fits, say."""
        yield from ()

    def medals(self, mission: M, match: Match[Any]) -> list[Medal]:
        """The level's bonus goals. It is asked before the first move too, for their words."""
        return [Medal(line.words, bool(line.verdict)) for line in bonus_lines(match.rules, match.state)]

    def more_goals(self, mission: M, rules: Rules[Any], view: Any) -> Sequence[GoalLine]:
        """How its medals beyond the level's stand, where goals are listed beside the board."""
        return ()

    def remark(self, mission: M) -> str:
        """A line on the map's card, such as the prize."""
        return ""

    def report(self, mission: M, match: Match[Any], before: Self) -> Sequence[str]:
        """Lines for the debrief on what a game, won or lost, has changed since `before`."""
        return ()

    def epitaph(self) -> str:
        """A line on a run that has just ended, for the history."""
        return ""

    # Where things stand.

    def rng(self, *keys: int | str) -> Rng:
        return Rng(self.progress.seed, "campaign", *keys)

    @property
    def missions(self) -> list[M]:
        return [self.drawn(cast(M, mission)) for mission in self.campaign.missions]

    def mission(self, mission_id: str) -> M | None:
        mission = self.campaign.mission(mission_id)
        return self.drawn(mission) if mission else None

    def name(self, mission: M) -> str:
        return mission.name.strip() or self.loaded.site(mission).level.name

    @property
    def is_complete(self) -> bool:
        return self.campaign.missions[-1].id in self.wins

    @property
    def is_over(self) -> bool:
        return self.is_run and (self.is_complete or self.progress.is_lost)

    def is_open(self, mission: Mission) -> bool:
        leading = self.campaign.leading_to(mission)
        if self.is_run:
            last = next((name for name in reversed(self.wins) if self.campaign.mission(name)), None)
            return not self.is_over and (last in leading if last else not leading)
        enough = all if mission.needs == "all" else any
        return mission.id in self.wins or not leading or enough(name in self.wins for name in leading)

    @property
    def next_missions(self) -> list[M]:
        """Open and not yet won. Those that the latest win leads to come first."""
        last = next(reversed(self.wins), "")
        waiting = [mission for mission in self.missions if mission.id not in self.wins and self.is_open(mission)]
        return sorted(waiting, key=lambda mission: last not in self.campaign.leading_to(mission))

    # A mission as a match.

    def level(self, mission: M) -> Level:
        """Raises `BadContent`."""
        level, win = self.loaded.site(mission).level, self.wins.get(mission.id)
        if mission.floor:
            level = _with_floor(level, mission.floor)
        level = replace(
            level,
            name=self.name(mission),
            briefing=mission.briefing or level.briefing,
            par=mission.par or level.par,
            solution=(),
            tutorial=level.tutorial if self.campaign.is_plain else (),  # Its moves were written for other pieces.
        )
        then = self._with(carried=win.began_with) if win and win.began_with is not None else self
        return then.equipped(mission, level)

    def match(self, mission: M, seed: int, player: str = HUMAN) -> Match[Any]:
        """A run's fights have their own seeds, so there `seed` is not used."""
        level = self.level(mission)
        seed = self.rng("fight", mission.id).below(10**9) if self.is_run else seed
        return Match(self.game, level, (player, *self.opponents(mission, level)), seed)

    def opponents(self, mission: M, level: Level) -> tuple[str, ...]:
        usual = enumerate(self.game.default_players(level), start=1)
        bots = [self.game.usual_bot(seat) if bot == HUMAN else bot for seat, bot in usual]
        return mission.opponents or tuple(bots[1:])

    # Steps.

    def carrying(self, carried: K) -> Self:
        return self._with(carried=plain(carried))

    def choosing(self, key: str) -> Self:
        choice = self.choice()
        return self.carrying(self.chosen(key)) if choice and key in choice.keys else self

    def finishing(self, mission: M, match: Match[Any], now: float = 0) -> Self:
        """With the result of a finished match. Outside a run, a loss costs nothing."""
        if not (match.outcome and self.is_open(mission) and (is_won(match) or self.is_run)):
            return self
        earlier = self.wins.get(mission.id)
        carried = self.progress.carried if earlier and not self.replays_count else plain(self.after(mission, match))
        if is_won(match):
            win = self._win(mission, match)
            wins = {**self.wins, mission.id: earlier.best_with(win) if earlier else win}
            journey = self._with(carried=carried, wins=wins)
        else:
            journey = self._with(carried=carried, is_lost=True)
        return journey._entered_in_history(now) if journey.is_over else journey

    def starting_over(self, seed: int, now: float = 0) -> Self:
        """A run that is given up goes into the history."""
        old = (self._entered_in_history(now) if self.is_run and self.wins and not self.is_over else self).progress
        new = type(self)(self.loaded, afresh(old, seed))
        return new.carrying(new.start(self.carried))

    def can_go_back_to(self, mission: Mission) -> bool:
        return mission.id in self.wins and self.wins[mission.id].began_with is not None

    def going_back_to(self, mission: Mission) -> Self:
        """As things stood before its first win, so that it can end differently."""
        if not self.can_go_back_to(mission):
            return self
        kept = dict(list(self.wins.items())[: list(self.wins).index(mission.id)])
        return self._with(wins=kept, carried=self.wins[mission.id].began_with, run=self.progress.run + 1, counted={})

    def _win(self, mission: M, match: Match[Any]) -> Win:
        medals = enumerate(self.medals(mission, match), start=1)
        is_kept = not (self.replays_count or self.is_run or self.carried_type is Nothing)
        return Win(
            rounds=match.rules.round(match.state),
            medals=tuple(number for number, medal in medals if medal.is_earned),
            flawless=not (match.hints or match.undos),
            began_with=plain(self.carried) if is_kept else None,
        )

    def _entered_in_history(self, now: float) -> Self:
        seed, words = self.progress.seed, self.epitaph()
        run = PastRun(seed=seed, fights_won=len(self.wins), is_won=self.is_complete, ended=now, words=words)
        return self._with(history=(*self.progress.history, run))

    def _with(self, **changes: Any) -> Self:
        return type(self)(self.loaded, replace(self.progress, **changes))

    def _read(self, data: Any) -> K:
        """A campaign that has lost its game's keys carries nothing."""
        return cast(K, Nothing() if self.carried_type is Nothing else convert(data, self.carried_type, "carried"))


AnyJourney = Journey[Any, Any, Any]


def journey_type(game: GameInfo) -> type[AnyJourney]:
    return game.journey.load() if game.journey else Journey


def afresh(old: Progress, seed: int) -> Progress:
    return replace(old, run=old.run + 1, seed=seed, wins={}, is_lost=False, carried=None, counted={})


def is_won(match: Match[Any]) -> bool:
    return bool(match.outcome and PLAYER in match.outcome.winners)


def _with_floor(level: Level, floor: str) -> Level:
    if not hasattr(level, "floor"):
        raise BadContent("this game has no floors; remove it", key="floor")
    return convert({**plain(level), "floor": floor}, type(level))
