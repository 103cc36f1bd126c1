"""Campaigns without a window: stored wins replayed, and bots playing missions and runs."""

from collections.abc import Iterator
from typing import Any

from boardgames.engine.campaign.file import Mission, check_missions
from boardgames.engine.campaign.journey import AnyJourney, Loaded, is_won
from boardgames.engine.campaign.progress import Progress, Win
from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.match import Match
from boardgames.engine.rng import Rng
from boardgames.engine.wording import quoted


def at_worst(loaded: Loaded, mission: Mission) -> AnyJourney:
    """On reaching the mission, with only what is certain by then. Raises `BadContent`."""
    sure = loaded.campaign.surely_before(mission)
    journey = loaded.journey(Progress(wins={each.id: Win() for each in loaded.campaign.missions if each.id in sure}))
    return journey.carrying(journey.certain(journey.drawn(mission)))


def stored_win(loaded: Loaded, mission: Mission) -> Match[Any]:
    """Played to its end. Raises `BadContent` unless it wins."""
    journey = at_worst(loaded, mission)
    match = journey.match(journey.drawn(mission), mission.seed)
    match.advance()
    for index, move in enumerate(mission.solution):
        try:
            match.play(move)
        except MoveError as error:
            problem = f"move {index + 1} ({quoted(move)}) is illegal: {error}"
            raise BadContent(problem, key="solution", at=index) from None
        match.advance()
    if not is_won(match):
        raise BadContent("these moves do not win; record a win, or remove them", key="solution")
    return match


def check_stored_wins(loaded: Loaded) -> None:
    check_missions(loaded.campaign.missions, lambda mission: mission.solution and stored_win(loaded, mission))


def bot_game(journey: AnyJourney, mission: Mission, bot: str, seed: int) -> Match[Any]:
    match = journey.match(mission, seed, bot)
    match.advance()
    return match


def play_through(loaded: Loaded, bot: str, seed: int) -> Iterator[tuple[Mission, Match[Any], AnyJourney]]:
    """A bot's one try at a campaign or a run, up to its first loss. Yields each game, and where it left things."""
    journey, rng = loaded.journey(Progress(seed=seed)), Rng(seed, "play through")
    while not journey.is_complete:
        while choice := journey.choice():
            journey = journey.choosing(journey.bot_choice(choice, rng))
        mission = rng.choice(journey.next_missions)
        match = bot_game(journey, mission, bot, rng.below(10**9))
        journey = journey.finishing(mission, match)
        yield mission, match, journey
        if not is_won(match):
            return
