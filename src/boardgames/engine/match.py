"""One game being played: the log, the only legality check, chance, bots' turns, undo and redo."""

import copy
import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic

from boardgames.engine.bots import Bot
from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BotNotChosen, IllegalMove, MoveError, WrongCall
from boardgames.engine.hosting.options import NETWORK_OPTION, conceded, resignations
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.players import THINK_LIMIT, find_bot_file, is_bot_file, player_name
from boardgames.engine.record import KeptPicture, Record
from boardgames.engine.rng import Rng, RngState
from boardgames.engine.rules import CHANCE, Move, Outcome, Rules, Seat
from boardgames.engine.rules import Step as Step
from boardgames.engine.turns import S
from boardgames.engine.wording import quoted


@dataclass(frozen=True)
class Question:
    """All that a bot needs in order to plan, and nothing that its seat may not know. Fit for another process."""

    bot: Bot
    rules: Rules[Any]
    seed: int
    """Unused, and 0, where there are `generators`."""
    seat: Seat
    first_position: int
    views: Sequence[Any]
    """The seat's view before each of `played`, and now."""
    played: Sequence[Move]
    """What it has played of a plan that may be unfinished."""
    generators: Sequence[RngState] = ()
    """One for each view. They stand in for the seed, from which every roll could be worked out."""
    named_rng: Callable[..., Rng] = Rng

    def without_seed(self) -> "Question":
        return replace(self, seed=0, generators=[self._rng(done).state() for done in range(len(self.views))])

    def answer(self) -> list[Move]:
        """Plans again from the plan's start, so that a resumed game goes on as it would have."""
        done = 0
        while done < len(self.played):
            plan, played = self._plan(done), list(self.played[done:])
            if plan[: len(played)] != played[: len(plan)]:
                break  # Written by hand or by another version: start afresh from here.
            if len(plan) > len(played):
                return plan[len(played) :]
            done += len(plan)
        return self._plan(len(self.played))

    def _plan(self, done: int) -> list[Move]:
        return self.bot(self.rules, self.views[done], self._rng(done))

    def _rng(self, done: int) -> Rng:
        if self.generators:
            return Rng.resumed(self.generators[done])
        return self.named_rng(self.seed, "bot", self.seat, self.first_position + done)


class Match(Generic[S]):
    def __init__(
        self,
        game: GameInfo,
        level: Level,
        players: Sequence[str],
        seed: int,
        *,
        source: str = "",
        options: Mapping[str, str] | None = None,
        rules: Rules[S] | None = None,
    ) -> None:
        """Matches with the same level and players may share their `rules`, which are slow to make."""
        players = tuple(map(player_name, players))
        game.check_players(level, players)
        self.game = game
        self.level = level
        self.players = players
        self.bot_files: dict[Seat, Path] = {}
        """Those that the player has chosen in this run. A name in `players` alone runs nothing."""
        self.think_limit = THINK_LIMIT
        self.seed = seed
        self.source = source
        self.level_id = ""
        self.pictures: tuple[KeptPicture, ...] = ()
        """Those that came with its record."""
        self.options = dict(options or {})
        self.hints = 0
        self.undos = 0
        self.rules: Rules[S] = rules or game.rules.load()(level.seated(players), len(players))
        self.state: S = self.rules.start()
        self.steps: list[Step[S]] = []
        self._undone: list[list[Step[S]]] = []
        self._chance_moves = 0
        self._key = os.urandom(8).hex()
        self._last_plan_end: Step[S] | None = None

    @property
    def to_move(self) -> Seat | None:
        return None if self.options and self._conceded else self.rules.to_move(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state) or self._conceded

    @property
    def _conceded(self) -> Outcome | None:
        return conceded(self.options, len(self.players), len(self.steps), self.game.seat_names)

    @property
    def _named_rng(self) -> Callable[..., Rng]:
        """Guests see much of what the generators give, and none of it may lead back to the seed."""
        return Rng.one_way if NETWORK_OPTION in self.options else Rng

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    @property
    def human_seats(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, start=1) if player == HUMAN]

    def is_human(self, seat: Seat | None) -> bool:
        return seat in self.human_seats

    def legal_moves(self) -> Sequence[Move]:
        return () if self._conceded else self.rules.legal_moves(self.state)

    def fork(self, length: int | None = None) -> "Match[S]":
        """A copy to play on in, of the first moves or of all. Its dice fall as this one's would."""
        fork = copy.copy(self)
        fork.steps, fork._undone = self.steps[:length], []
        if dropped := self.steps[len(fork.steps) :]:
            fork.state = dropped[0].before
            fork._chance_moves -= sum(step.seat == CHANCE for step in dropped)
        return fork

    # Who plays.

    def choose_players(self, players: Sequence[str]) -> None:
        """Seats those whom the player has named, a bot file by its path. Never pass it what a file or a peer says."""
        self._seat(players, {seat: find_bot_file(path) for seat, path in enumerate(players, 1) if is_bot_file(path)})

    def replace_player(self, seat: Seat, name: str) -> None:
        """As `choose_players`, for one seat."""
        if not 1 <= seat <= len(self.players):
            raise WrongCall(f"there is no seat {seat}; use 1 to {len(self.players)}")
        files = {other: path for other, path in self.bot_files.items() if other != seat}
        if is_bot_file(name):
            files[seat] = find_bot_file(name)
        self._seat([*self.players[: seat - 1], name, *self.players[seat:]], files)

    def choose_bot_file(self, path: str | Path) -> None:
        """Lets this file play the seats that have its name."""
        found = find_bot_file(path)
        seats = [seat for seat, name in enumerate(self.players, 1) if name.lower() == player_name(found.name).lower()]
        if not seats or not is_bot_file(found.name):
            raise WrongCall(f"no bot file in this game is called {quoted(found.name)}")
        self.bot_files |= dict.fromkeys(seats, found)

    def keep_bots_of(self, old: "Match[Any]") -> None:
        """For a rematch or a branch: what the player chose there holds here."""
        self.think_limit = old.think_limit
        same = [seat for seat, (now, was) in enumerate(zip(self.players, old.players, strict=False), 1) if now == was]
        self.bot_files |= {seat: path for seat, path in old.bot_files.items() if seat in same}

    def change_level(self, level: Level) -> None:
        """Before the first move."""
        assert not self.steps
        self.level, self.rules = level, self.game.rules.load()(level.seated(self.players), len(self.players))
        self.state = self.rules.start()

    def _seat(self, players: Sequence[str], files: dict[Seat, Path]) -> None:
        names = tuple(map(player_name, players))
        if len(names) != len(self.players):
            raise WrongCall(f"this game has {len(self.players)} players, not {len(names)}")
        self.game.check_players(self.level, names)
        if (level := self.level.seated(names)) != self.rules.level:
            self.rules = self.game.rules.load()(level, len(names))
        self.players, self.bot_files = names, files

    # Playing.

    def check(self, text: str) -> Move:
        """The gate that every move passes, whoever made it. Raises `MoveError`."""
        if self.options and self._conceded:
            raise IllegalMove("the game is over")
        return self.rules.check(self.state, text)

    def play(self, text: str) -> Step[S]:
        move, before = self.check(text), self.state
        seat = self.rules.to_move(before) or CHANCE
        after, events = self.rules.apply(before, move)
        step = Step(seat, move, before, after, events)
        self.steps.append(step)
        self.state = after
        self._chance_moves += seat == CHANCE
        self._undone.clear()
        return step

    def replay(self, moves: Iterable[str]) -> None:
        for number, move in enumerate(moves, start=1):
            try:
                self.play(move)
            except MoveError as error:
                raise type(error)(f"move {number} ({quoted(move)}) is illegal: {error}") from None

    def chance_rng(self) -> Rng:
        """Depends only on the seed and on how often chance has moved, so reloading cannot roll again."""
        return self._named_rng(self.seed, "chance", self._chance_moves)

    def play_chance(self) -> Step[S]:
        return self.play(self.rules.roll(self.state, self.chance_rng()))

    def own_bot_rng(self, seat: Seat) -> Rng:
        return Rng.one_way(self.seed, "own bot", seat, len(self.steps))

    def question(self, bot_name: str | None = None) -> Question:
        """For the bot whose turn it is; or, given a name, for that bot to advise the seat to move.

        Raises `BotNotChosen`. A bot file's answer may raise `BotError`.
        """
        return self._question(bot_name).without_seed()

    def _question(self, bot_name: str | None = None) -> Question:
        seat = self.to_move
        assert seat, "only a seat can be asked for a plan"
        if not bot_name and is_bot_file(self.players[seat - 1]):
            bot, generators = self._own_bot(seat), [self.own_bot_rng(seat).state()]
            return Question(bot, self.rules, 0, seat, len(self.steps), [self.view(seat)], [], generators)
        start = len(self.steps) if bot_name else self._plan_start(seat)
        run = self.steps[start:]
        views = [self.rules.view(state, seat) for state in (*(step.before for step in run), self.state)]
        bot = self.game.bots.load()[bot_name or self.players[seat - 1]]
        return Question(
            bot, self.rules, self.seed, seat, start, views, [step.move for step in run], (), self._named_rng
        )

    def _plan_start(self, seat: Seat) -> int:
        """Where this seat's plan began, if it may be unfinished, as in a game that was resumed. Otherwise, now."""
        start = len(self.steps)
        while start and (step := self.steps[start - 1]).seat == seat and step is not self._last_plan_end:
            start -= 1
        return start

    def _own_bot(self, seat: Seat) -> Bot:
        from boardgames.engine.own_bots.bot import OwnBot  # Slow to import, and few games need it.

        if seat not in self.bot_files:
            raise BotNotChosen(
                f"seat {seat} is played by the bot file {quoted(self.players[seat - 1], 255)}, which must move now. "
                "A bot file is code, so it runs only when you choose it or name it among the players"
            )
        return OwnBot(self.bot_files[seat], seat, len(self.steps) + 1, self.think_limit, self._key)

    def play_plan(self, plan: Iterable[Move]) -> list[Step[S]]:
        steps = list(map(self.play, plan))
        self._last_plan_end = steps[-1]
        return steps

    def advance(self, forced: Sequence[Move] = ()) -> None:
        """Lets chance and the bots play until a person must move or the game ends.

        Chance plays the first of the `forced` moves that it can, if any. They must be in standard spelling.
        """
        rules, named_rng, people, bots = self.rules, self._named_rng, self.human_seats, self._built_in_bots()
        while (seat := self.to_move) is not None and seat not in people:
            if seat == CHANCE:
                self._play_forced(forced) if forced else self.play_chance()
            elif seat in bots and (now := len(self.steps)) == self._plan_start(seat):
                # What its `Question` would answer. Making one takes longer than a quick bot's whole move.
                rng = named_rng(self.seed, "bot", seat, now)
                self.play_plan(bots[seat](rules, rules.view(self.state, seat), rng))
            else:
                self.play_plan(self._question().answer())  # It goes nowhere, and a bot gets only its generator.

    def _built_in_bots(self) -> dict[Seat, Bot]:
        names = {seat: name for seat, name in enumerate(self.players, 1) if name != HUMAN and not is_bot_file(name)}
        bots = self.game.bots.load() if names else {}
        return {seat: bots[name] for seat, name in names.items()}

    def _play_forced(self, forced: Sequence[Move]) -> Step[S]:
        move = next((move for move in forced if self.rules.is_possible(self.state, move)), None)
        return self.play(move) if move else self.play_chance()

    # Taking back.

    @property
    def can_undo(self) -> bool:
        return self.undo_point(self.human_seats) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Takes back a person's last move and the bots' replies to it."""
        point = self.undo_point(self.human_seats)
        if point is None:
            raise IllegalMove("there is nothing to undo")
        self.state = self.steps[point].before
        self._undone.append(self.steps[point:])
        del self.steps[point:]
        self.undos += 1

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMove("there is nothing to redo")
        self.steps += self._undone.pop()
        self.state = self.steps[-1].after

    def undo_point(self, seats: Collection[Seat]) -> int | None:
        """Where the last move of these seats is, if it can be taken back with all that followed."""
        for index in reversed(range(max(resignations(self.options).values(), default=0), len(self.steps))):
            step = self.steps[index]
            if step.seat == CHANCE or self.rules.is_final(step.move):
                return None
            if step.seat in seats:
                return index
        return None

    # What a seat may know.

    def view(self, seat: Seat) -> S:
        return self.rules.view(self.state, seat)

    def seen_moves(self, seat: Seat) -> list[Move]:
        moves = self.moves
        for back in self.rules.secret_moves(self.state, seat):
            moves[-back] = "?"
        return moves

    def seen_step(self, step: Step[S], seat: Seat) -> Step[S]:
        """A step as this seat saw it when it happened."""
        rules = self.rules
        if not rules.has_secrets:
            return step
        return replace(
            step,
            move="?" if 1 in rules.secret_moves(step.after, seat) else step.move,
            before=rules.view(step.before, seat),
            after=rules.view(step.after, seat),
            events=rules.view_events(step.events, seat),
        )

    def record(self) -> Record:
        outcome = self.outcome
        return Record(
            rules=self.rules.version,
            level=self.level,
            seed=self.seed,
            players=self.players,
            moves=tuple(self.moves),
            source=self.source,
            level_id=self.level_id,
            options=dict(self.options),
            hints=self.hints,
            undos=self.undos,
            round=self.rules.round(self.state),
            winners=outcome.winners if outcome else None,
            pictures=self.pictures,
        )
