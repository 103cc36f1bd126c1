"""What `import boardgames` offers to a script."""

import operator
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from boardgames.engine import match as engine
from boardgames.engine.coach.review import review_of, seats_to_review
from boardgames.engine.errors import BotError, BotNotChosen, MoveError, UserError, WrongCall
from boardgames.engine.own_bots.turn import Turn
from boardgames.engine.players import THINK_LIMIT, checked_think_limit
from boardgames.engine.rng import fresh_seed
from boardgames.engine.rules import Seat
from boardgames.engine.worker import finished
from boardgames.games import CATALOG
from boardgames.storage.folders import data_folder
from boardgames.storage.levels.library import Library
from boardgames.storage.matches.kept_pictures import pictures_for
from boardgames.storage.matches.records import read_match, write_record

__all__ = ["BotError", "BotNotChosen", "Match", "MoveError", "Turn", "UserError", "load_match", "new_match"]

Name = str | os.PathLike[str]


class Match(engine.Match[Any]):
    """A game in progress, as `new_match` and `load_match` give it."""

    def save(self, path: Name) -> None:
        """Writes a record, which `load_match`, `play` and `replay` read."""
        self.pictures = pictures_for(self, Library(CATALOG, data_folder()))
        write_record(Path(path), self.record())

    def review(self, seat: Seat | None = None) -> dict[str, Any]:
        """What `review --json` prints for the moves so far."""
        seats = seats_to_review(self, seat)
        return finished(review_of(self, seats)()).describe(seats[0])

    def turn(self, seat: Seat | None = None) -> Turn:
        """What a bot file in this seat would be given now. By default, the seat is the one to move."""
        seat = self.to_move if seat is None else seat
        if not seat or seat not in range(1, len(self.players) + 1):
            raise WrongCall(f"name a seat from 1 to {len(self.players)}")
        return Turn(self.rules, self.view(seat), seat, self.own_bot_rng(seat))


def new_match(
    level: Name, players: Sequence[Name] | None = None, seed: int | None = None, *, think_limit: float = THINK_LIMIT
) -> Match:
    """A game at its start. `level` and `players` are named as on the command line. Raises `UserError`."""
    library = Library(CATALOG, data_folder())
    path = library.find(os.fspath(level))
    read = library.read(path)
    names = CATALOG[read.game].default_players(read) if players is None else _names(players)
    seed = fresh_seed() if seed is None else operator.index(seed)
    match = Match(CATALOG[read.game], read, names, seed, source=library.name_of(path, read.game))
    match.level_id = library.id_of(match.source)
    return _seated(match, players, think_limit)


def load_match(path: Name, players: Sequence[Name] | None = None, *, think_limit: float = THINK_LIMIT) -> Match:
    """The game in a record. A bot file plays on only if `players` names it again. Raises `UserError`."""
    match = read_match(Path(path), Library(CATALOG, data_folder()), Match)
    assert isinstance(match, Match)
    return _seated(match, players, think_limit)


def _seated(match: Match, players: Sequence[Name] | None, think_limit: float) -> Match:
    match.think_limit = checked_think_limit(think_limit)
    if players is not None:
        match.choose_players(_names(players))
    return match


def _names(players: Sequence[Name]) -> list[str]:
    return players.split(",") if isinstance(players, str) else [os.fspath(player) for player in players]
