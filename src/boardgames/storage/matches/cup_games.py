"""The board games of a cup: making the next, and scoring it."""

from collections.abc import Callable, Collection
from typing import Any

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import UserError
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.match import Match
from boardgames.engine.rng import fresh_seed
from boardgames.engine.seat_names import name_options
from boardgames.engine.wording import quoted
from boardgames.storage.matches.cup import CUP_OPTION, Cup
from boardgames.storage.matches.saves import SavedGame
from boardgames.storage.store import Store

Choices = Callable[[GameInfo, Level], tuple[Level, dict[str, str]]]
"""Gives the level as a set-up changes it, and the set-up's options."""


def saves_of_next(store: Store, cup: Cup) -> list[SavedGame]:
    """The latest first. A restart leaves more than one."""
    saves = [saved for saved in store.saves.all() if saved.options.get(CUP_OPTION) == cup.next_mark]
    return [saved for saved in saves if len(saved.players) == len(cup.players)]


def places_of(winners: Collection[int], count: int) -> tuple[int, ...]:
    return tuple(1 if seat in winners else 1 + len(winners) for seat in range(1, count + 1))


def next_match(store: Store, cup: Cup, choices: Choices | None = None) -> Match[Any]:
    """Raises `UserError` if the game or its level is no longer there."""
    fixture = cup.fixtures[cup.played]
    if fixture.contest or fixture.game not in store.catalog:
        raise UserError(f"{quoted(fixture.title)} is not installed")
    match = match_on(store, fixture.level, cup, choices)
    match.options |= name_options([one.name for one in cup.players]) | {CUP_OPTION: cup.next_mark}
    return match


def match_on(store: Store, name: str, cup: Cup, choices: Choices | None = None) -> Match[Any]:
    level = store.library.read(store.library.find(name))
    game = store.catalog[level.game]
    level, options = choices(game, level) if choices else (level, {})
    players = [HUMAN if one.is_person else one.player for one in cup.players]
    seated = [_seated(game, level, seat, player) for seat, player in enumerate(players, start=1)]
    return Match(game, level, seated, fresh_seed(), source=name, options=options)


def _seated(game: GameInfo, level: Level, seat: int, player: str) -> str:
    """Where a seat lacks the cup's bot, the level's own stands in."""
    own = dict(enumerate(game.default_players(level), start=1)).get(seat, "")
    return player if player == HUMAN else game.usual_bot(seat, player, otherwise=own)
