"""Following a level's tutorial: which step the match has reached, and which moves that step allows."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Final, Generic

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import BadContent, Key, MoveError, raise_all
from boardgames.engine.level import Lesson, Level
from boardgames.engine.match import Match, Step
from boardgames.engine.rules import Move
from boardgames.engine.teacher import teacher_of
from boardgames.engine.turns import S
from boardgames.engine.wording import quoted, unknown

STEP_OPTION: Final = "tutorial-step"
"""The match's option that holds how many steps are done, since a step need not add a move."""
PANEL_PARTS: Final = ("card", "log")


def check_tutorial(game: GameInfo, level: Level) -> None:
    """Raises `BadContent` unless the level's tutorial, if it has one, can be played to its end."""
    if level.tutorial:
        _rehearse(game, level, game.default_players(level))


def _rehearse(game: GameInfo, level: Level, players: Sequence[str]) -> list[Move]:
    """Every move of the tutorial, in standard spelling."""
    match: Match[Any] = Match(game, level, players, seed=0)
    teacher = teacher_of(game, match.rules)
    found, on_script = [], True
    for index, lesson in enumerate(level.tutorial):
        key = Key("tutorial", index)
        if not lesson.say.strip():
            found.append(BadContent("is empty; write a sentence for the player", key=Key(key, "say")))
        for name in lesson.look:
            if name not in PANEL_PARTS and not teacher.spots_named(name):
                problem = f'there is no {quoted(name)} to highlight; name a place on the board, "card" or "log"'
                found.append(BadContent(problem, key=Key(key, "look"), at=name))
        if lesson.practise and (problem := _why_not_practise(lesson, teacher.contests())):
            found.append(BadContent(problem, key=Key(key, "practise")))
        for part, moves in (("play", lesson.play), ("then", lesson.then)):
            for at, move in enumerate(moves if on_script else ()):
                try:
                    match.play(move)
                except MoveError as error:
                    found.append(
                        BadContent(f"{quoted(move)} cannot be played here: {error}", key=Key(key, part), at=at)
                    )
                    on_script = False
                    break
    raise_all(found)
    return match.moves


def _why_not_practise(lesson: Lesson, contests: Sequence[str]) -> str:
    if not contests:
        return "this game has no minigames; remove it"
    if lesson.practise not in contests:
        return unknown("minigame", lesson.practise, contests)
    return 'a step cannot also have "play"; give the minigame a step of its own' if lesson.play else ""


class Tutorial(Generic[S]):
    """Raises `BadContent` if the tutorial cannot be played by this match's players."""

    def __init__(self, match: Match[S]) -> None:
        self.match = match
        self.lessons = match.level.tutorial
        self._script = _rehearse(match.game, match.level, match.players)
        self._starts = [0, *accumulate(len(lesson.play + lesson.then) for lesson in self.lessons)]
        self.index = self._resumed_index()

    def _resumed_index(self) -> int:
        """The saved step if the moves bear it out, since a record may have been written by hand."""
        moves, starts = self.match.moves, [*self._starts, len(self._script)]
        if moves != self._script[: len(moves)]:
            return len(self.lessons)
        fitting = [index for index in range(len(self._starts)) if starts[index] <= len(moves) <= starts[index + 1]]
        saved = self.match.options.get(STEP_OPTION)
        return next((index for index in fitting if str(index) == saved), fitting[0])

    @property
    def is_over(self) -> bool:
        return self.index == len(self.lessons)

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.index]

    @property
    def awaited(self) -> list[Move]:
        """What the player has still to play in this step."""
        return self._script[len(self.match.steps) : self._starts[self.index] + len(self.lesson.play)]

    def allows(self, moves: Sequence[Move]) -> bool:
        return bool(self.awaited) and list(moves) == self._rest_of_step()[: len(moves)]

    def finish_step(self) -> list[Step[S]]:
        """Plays what is left of this step, and turns to the next."""
        steps = [self.match.play(move) for move in self._rest_of_step()]
        self.index += 1
        self.match.options[STEP_OPTION] = str(self.index)
        return steps

    def _rest_of_step(self) -> list[Move]:
        return self._script[len(self.match.steps) : self._starts[self.index + 1]]
