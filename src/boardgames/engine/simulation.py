"""Bots playing each other, for `simulate` and for anyone balancing a level."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BotError, MoveError, WrongCall
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.match import Match
from boardgames.engine.players import THINK_LIMIT, find_bot_file, is_bot_file, player_name
from boardgames.engine.record import Record
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Move, Rules, Seat
from boardgames.engine.wording import quoted


class GameResult(NamedTuple):
    winning_seat: Seat | None
    """None unless one seat won alone."""
    winning_player: int | None
    """That seat's index among the series' players."""
    rounds: int
    moves: int
    figures: Mapping[str, float]
    record: Record | None = None
    """Only if the series `keeps_records`."""
    forced: tuple[int, ...] = ()
    """How often chance played each of the series' `forced` moves."""


@dataclass(frozen=True)
class Series:
    game: GameInfo
    level: Level
    players: tuple[str, ...]
    """As the player named them: a bot file here is run."""
    seed: int
    rotate: bool = False
    think_limit: float = THINK_LIMIT
    keeps_records: bool = False
    source: str = ""
    forced: tuple[str, ...] = ()
    """Moves that chance plays whenever it can, such as a minigame's ranking."""
    _rules: dict[tuple[str, ...], Rules[Any]] = field(default_factory=dict, init=False, repr=False, compare=False)
    """For each seating. Its games share them."""
    _forced: list[Move] = field(default_factory=list, init=False, repr=False, compare=False)
    """`forced`, in standard spelling."""

    def __post_init__(self) -> None:
        if HUMAN in self.players:
            raise WrongCall(f"only bots can play here; use {', '.join(self.game.all_bots())}")
        self.game.check_players(self.level, self.players)
        for path in filter(is_bot_file, self.players):
            find_bot_file(path)
        self._forced.extend(map(self._parsed, self.forced))
        for number in range(1, len(self.players) if self.rotate else 0):
            try:
                self.game.check_players(self.level, self._seated(number))
            except WrongCall:
                raise WrongCall("these bots cannot change seats; leave out --rotate") from None

    def _parsed(self, text: str) -> Move:
        try:
            return self._rules_for(self.players).parse(" ".join(text.lower().split()))
        except MoveError as error:
            raise WrongCall(f"cannot force {quoted(text)}: {error}") from None

    def _rules_for(self, players: tuple[str, ...]) -> Rules[Any]:
        if players not in self._rules:
            names = tuple(map(player_name, players))
            self._rules[players] = self.game.rules.load()(self.level.seated(names), len(names))
        return self._rules[players]

    def _shift(self, number: int) -> int:
        return number % len(self.players) if self.rotate else 0

    def _seated(self, number: int) -> tuple[str, ...]:
        return self.players[self._shift(number) :] + self.players[: self._shift(number)]

    def finished_match(self, number: int) -> Match[Any]:
        """Depends on nothing but the series and the number, so games can run in any order or process."""
        seed, players = Rng(self.seed, "series", number).below(2**48), self._seated(number)
        match = Match(self.game, self.level, players, seed, source=self.source, rules=self._rules_for(players))
        if any(map(is_bot_file, players)):
            match.choose_players(players)
            match.think_limit = self.think_limit
        try:
            match.advance(self._forced)
        except BotError as error:
            raise BotError(f"game {number + 1} with --seed {self.seed}: {error}") from None
        return match

    def play(self, number: int) -> GameResult:
        match = self.finished_match(number)
        outcome = match.outcome
        assert outcome is not None
        seat = outcome.winners[0] if len(outcome.winners) == 1 else None
        player = None if seat is None else (seat - 1 + self._shift(number)) % len(self.players)
        figures = self.game.figures.load()(match) if self.game.figures else {}
        record = match.record() if self.keeps_records else None
        uses = tuple(sum((step.seat, step.move) == (CHANCE, move) for step in match.steps) for move in self._forced)
        return GameResult(seat, player, match.rules.round(match.state), len(match.steps), figures, record, uses)

    def results(self, games: int, jobs: int = 1) -> Iterator[GameResult]:
        if jobs == 1 or games == 1:
            yield from map(self.play, range(games))
        else:
            from boardgames.engine.pool import in_processes

            yield from in_processes(self.play, games, jobs)

    def summary(self, results: Sequence[GameResult]) -> dict[str, Any]:
        rounds = [result.rounds for result in results]
        indexes = range(len(self.players))
        summary: dict[str, Any] = {
            "games": len(results),
            "wins": [sum(result.winning_player == index for result in results) for index in indexes],
            "draws": sum(result.winning_seat is None for result in results),
            "rounds": {"mean": _mean(rounds), "median": statistics.median(rounds), "max": max(rounds)},
            "moves": sum(result.moves for result in results),
            "seat_wins": [sum(result.winning_seat == index + 1 for result in results) for index in indexes],
        }
        summary["win_intervals"] = [interval(wins, len(results)) for wins in summary["wins"]]
        summary["seat_win_intervals"] = [interval(wins, len(results)) for wins in summary["seat_wins"]]
        summary["draw_interval"] = interval(summary["draws"], len(results))
        if self.forced:
            summary["forced"] = {move: sum(r.forced[index] for r in results) for index, move in enumerate(self.forced)}
        if names := dict.fromkeys(name for result in results for name in result.figures):
            summary["figures"] = {
                name: _mean([result.figures[name] for result in results if name in result.figures]) for name in names
            }
        return summary


def interval(count: int, games: int) -> list[float]:
    """Where the true share lies, with 95% confidence. Wilson's, which stays sound for few games or a clean sweep."""
    z = 1.959964
    reach = z * math.sqrt(count * (games - count) / games + z * z / 4)
    return [abs(round((count + z * z / 2 + side * reach) / (games + z * z), 4)) for side in (-1, 1)]


def _mean(values: Sequence[float]) -> float:
    return round(math.fsum(values) / len(values), 3)
