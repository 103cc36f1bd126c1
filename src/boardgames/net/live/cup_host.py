"""A cup between machines: when its next game starts, and what guests are told of it."""

import math
from collections.abc import Collection, Sequence
from typing import Any, Final

from msgspec.structs import replace

from boardgames.engine.catalog import Catalog
from boardgames.engine.errors import BadContent, UserError
from boardgames.engine.hosting.live import Gate, LiveContests, Places
from boardgames.engine.level import HUMAN
from boardgames.engine.match import Match
from boardgames.engine.rng import Rng, secret_seed
from boardgames.engine.rules import Seat
from boardgames.engine.seat_names import LONGEST_NAME, name_options, tidy_name
from boardgames.engine.wording import quoted
from boardgames.net.live.referee import Due
from boardgames.net.protocol import Standings
from boardgames.storage.matches.cup import CUP_OPTION, Cup, Fixture, Player, check_places
from boardgames.storage.matches.cup_games import match_on, next_match, places_of
from boardgames.storage.store import Store

PATIENCE: Final = 30
"""Seconds for which the next game waits for the rest, once somebody is ready."""


def anteroom(store: Store, cup: Cup) -> Match[Any]:
    """A match that is never played or saved. It holds the seats and the names while a cup has no board game on."""
    game = next(game for game in store.catalog.values() if game.live)
    match = match_on(store, game.id, cup)
    match.options |= name_options([one.name for one in cup.players]) | {CUP_OPTION: f"{cup.id}/0"}
    return match


def is_anteroom(match: Match[Any]) -> bool:
    return match.options.get(CUP_OPTION, "").endswith("/0")


class CupHost:
    """The cup itself is kept with the rest of what is hosted, and is handed in."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._gate = Gate(PATIENCE)
        self._contest_on = ""

    def is_playing(self, cup: Cup, match: Match[Any]) -> bool:
        return cup.next_mark in (self._contest_on, match.options.get(CUP_OPTION))

    def hear(self, cup: Cup, game: int, seats: Collection[Seat]) -> None:
        if game == cup.played:
            self._gate.ready.update(seats)

    def due(self, cup: Cup) -> Due | None:
        if self._contest_on != cup.next_mark:
            return None
        fixture, players = cup.fixtures[cup.played], [HUMAN if one.is_person else one.player for one in cup.players]
        return Due(cup.next_mark, self._contests(fixture, len(players)), fixture.contest, players)

    def update(
        self, cup: Cup, match: Match[Any], seconds: float, awaited: Collection[Seat], has_contestants: bool
    ) -> Places | Match[Any] | None:
        """Gives the places in a game that has ended, or the match that is to begin."""
        if cup.is_over:
            return None
        if match.options.get(CUP_OPTION) == cup.next_mark:
            return places_of(match.outcome.winners, len(cup.players)) if match.outcome else None
        if has_contestants and (self._contest_on == cup.next_mark or not self._gate.opens(seconds, awaited)):
            return None
        fixture = cup.fixtures[cup.played]
        try:
            if not fixture.contest:
                return next_match(self._store, cup)
            self._contests(fixture, len(cup.players))
        except UserError as error:
            self._store.writer.notices.append(f"The cup skips {quoted(fixture.title)}: {error}.")
            return ()
        self._contest_on = cup.next_mark
        return None if has_contestants else tuple(Rng(secret_seed()).shuffled(range(1, len(cup.players) + 1)))

    def _contests(self, fixture: Fixture, count: int) -> LiveContests:
        game = self._store.catalog.get(fixture.game)
        if not (game and game.live and count in game.live.load().seat_counts.get(fixture.contest, ())):
            raise UserError("it cannot be played between machines")
        return game.live.load()

    def scored(self, cup: Cup, places: Places, names: Sequence[str]) -> Cup:
        self._gate = Gate(PATIENCE)
        return named(cup, names).scored(places)

    def standings(self, cup: Cup, match: Match[Any], names: Sequence[str]) -> Standings:
        """A level's name may be a path, so it stays here."""
        told = replace(named(cup, names), fixtures=tuple(replace(one, level="") for one in cup.fixtures))
        ready, starts_in = tuple(sorted(self._gate.ready)), math.ceil(self._gate.seconds_left)
        return Standings(told, self.is_playing(cup, match), ready, starts_in)


def named(cup: Cup, names: Sequence[str]) -> Cup:
    return replace(cup, players=tuple(Player(name, one.player) for name, one in zip(names, cup.players, strict=True)))


def checked_standings(standings: Standings, seats: Sequence[Seat]) -> Standings:
    """For a guest. Raises `BadContent`."""
    cup = standings.cup
    check_places(cup)
    if not all(1 <= seat <= len(cup.players) for seat in (*seats, *standings.ready)):
        raise BadContent("there is no such seat")
    players = (Player(tidy_name(one.name[:LONGEST_NAME]), tidy_name(one.player[:64])) for one in cup.players)
    fixtures = (replace(one, title=tidy_name(one.title[:80]), level="") for one in cup.fixtures)
    cup = Cup(cup.id[:64], tuple(players), tuple(fixtures))
    return replace(standings, cup=cup, is_playing=standings.is_playing and not cup.is_over)


def contests_of(catalog: Catalog, count: int) -> dict[str, Fixture]:
    """By key: those that so many can play between machines."""
    return {
        key: Fixture(game.id, game.live.load().titles[key], contest=key)
        for game in catalog.values()
        if game.live
        for key, counts in game.live.load().seat_counts.items()
        if count in counts
    }
