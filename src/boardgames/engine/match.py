"""One game being played: the log, the only legality check, chance, bots' turns, undo and redo."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from boardgames.engine.bots import Bot
from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import IllegalMove, MoveError
from boardgames.engine.level import HUMAN, Level
from boardgames.engine.record import Record
from boardgames.engine.rng import Rng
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
    seat: Seat
    first_position: int
    views: Sequence[Any]
    """The seat's view before each of `played`, and now."""
    played: Sequence[Move]
    """What it has played of a plan that may be unfinished."""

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
        rng = Rng(self.seed, "bot", self.seat, self.first_position + done)
        return self.bot(self.rules, self.views[done], rng)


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
    ) -> None:
        game.check_players(level, players)
        self.game = game
        self.level = level
        self.players = tuple(players)
        self.seed = seed
        self.source = source
        self.level_id = ""
        self.options = dict(options or {})
        self.hints = 0
        self.undos = 0
        self.rules: Rules[S] = game.rules.load()(level.seated(players), len(players))
        self.state: S = self.rules.start()
        self.steps: list[Step[S]] = []
        self._undone: list[list[Step[S]]] = []
        self._chance_moves = 0
        self._last_plan_end: Step[S] | None = None

    @property
    def to_move(self) -> Seat | None:
        return self.rules.to_move(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    @property
    def human_seats(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, start=1) if player == HUMAN]

    def is_human(self, seat: Seat | None) -> bool:
        return seat in self.human_seats

    def legal_moves(self) -> Sequence[Move]:
        return self.rules.legal_moves(self.state)

    # Playing.

    def check(self, text: str) -> Move:
        """The gate that every move passes, whoever made it. Raises `MoveError`."""
        return self.rules.check(self.state, text)

    def play(self, text: str) -> Step[S]:
        move = self.check(text)
        seat = self.to_move or CHANCE
        after, events = self.rules.apply(self.state, move)
        step = Step(seat, move, self.state, after, events)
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
        return Rng(self.seed, "chance", self._chance_moves)

    def play_chance(self) -> Step[S]:
        return self.play(self.rules.roll(self.state, self.chance_rng()))

    def question(self, bot_name: str | None = None) -> Question:
        """For the bot whose turn it is; or, given a name, for that bot to advise the seat to move."""
        seat = self.to_move
        assert seat, "only a seat can be asked for a plan"
        start = len(self.steps)
        while not bot_name and start and self.steps[start - 1].seat == seat:
            if self.steps[start - 1] is self._last_plan_end:
                break
            start -= 1
        run = self.steps[start:]
        views = [self.rules.view(state, seat) for state in (*(step.before for step in run), self.state)]
        bot = self.game.bots.load()[bot_name or self.players[seat - 1]]
        return Question(bot, self.rules, self.seed, seat, start, views, [step.move for step in run])

    def play_plan(self, plan: Iterable[Move]) -> list[Step[S]]:
        steps = [self.play(move) for move in plan]
        self._last_plan_end = steps[-1]
        return steps

    def advance(self) -> None:
        """Lets chance and the bots play until a person must move or the game ends."""
        while (seat := self.to_move) is not None and not self.is_human(seat):
            if seat == CHANCE:
                self.play_chance()
            else:
                self.play_plan(self.question().answer())

    # Taking back.

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Takes back a person's last move and the bots' replies to it."""
        point = self._undo_point()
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

    def _undo_point(self) -> int | None:
        humans = self.human_seats
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if step.seat == CHANCE or self.rules.is_final(step.move):
                return None
            if step.seat in humans:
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
        )
