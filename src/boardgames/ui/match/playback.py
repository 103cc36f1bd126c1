"""Brings the picture up to what the host has said, one step at a time."""

from typing import Any, Final

from boardgames.engine.hosting.messages import Refused, Update
from boardgames.engine.rules import CHANCE, Step
from boardgames.ui.audio import sounds
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import Parts
from boardgames.ui.match.stage import Drop, Sent, Stage

_HANDOVER: Final = 0.3
"""A beat as the turn passes to a person."""


class Playback:
    def __init__(self, stage: Stage[Any, Any], parts: Parts) -> None:
        self._stage = stage
        self._client = stage.client
        self._board = parts.board
        self._drag = parts.controller.drag

    def receive(self) -> bool:
        """Acts on the host's next message. Says whether there was one."""
        stage, message = self._stage, self._client.receive()
        if message is None:
            return False
        sent = Sent()
        if isinstance(message, Refused) or message.is_answer:
            sent, stage.sent = stage.sent, Sent()
            self._drag.let_go(glide_back=isinstance(message, Refused))
        if isinstance(message, Refused):
            stage.say_why(message.reason)
            if stage.caught_up:
                self.catch_up()  # Whatever the hand did on the way, such as throwing the dice, did not happen.
        else:
            self._follow(message, sent)
        stage.redraw()
        return True

    def _follow(self, update: Update[Any, Any], sent: Sent) -> None:
        if update.is_cut and (update.is_answer or update.steps):
            self.start_afresh()
        elif update.is_cut or self._stage.is_hurried:
            # Such a cut only passes the screen to the next person, so sparks and numbers fly on.
            self.catch_up()
        else:
            if self._stage.is_rerun and not self._client.is_replay:
                self._cut_to(update.kept)
            for step in self._client.steps[update.kept :]:
                self._stage.timeline.add(self._script(step, sent.drop))
        if sent.then:
            sent.then()

    def catch_up(self) -> None:
        """Drops any animation, and shows the position that the host has reached."""
        self._cut_to(len(self._client.steps))

    def start_afresh(self) -> None:
        self._stage.refusal = ""
        self._drag.reset()
        self._stage.effects.clear()
        self.catch_up()

    @property
    def can_repeat(self) -> bool:
        is_at_rest = self._stage.caught_up and not self._client.pending
        return is_at_rest and self._client.seat != CHANCE and bool(self._board.last_turn())

    def repeat_last_turn(self) -> None:
        steps = self._board.last_turn()
        self.start_afresh()
        self._cut_to(steps.start, is_rerun=True)
        self._stage.timeline.add(self._repetition(steps))

    def _cut_to(self, index: int, is_rerun: bool = False) -> None:
        self._stage.timeline.clear()
        self._stage.is_rerun = is_rerun or self._client.is_replay
        self._show(index)

    def _repetition(self, steps: range) -> Script:
        yield wait(_HANDOVER)
        for index in steps:
            yield from self._script(self._client.steps[index], None)
        yield wait(_HANDOVER)
        self.catch_up()

    def _script(self, step: Step[Any], drop: Drop | None) -> Script:
        yield from self._board.animate(step, drop)
        self._show(self._stage.shown_steps + 1)
        following = self._client.rules.to_move(step.after)
        if step.seat not in (CHANCE, following) and self._client.is_human(following) and not self._stage.is_rerun:
            self._stage.sound(sounds.YOUR_TURN)
            yield wait(_HANDOVER)

    def _show(self, index: int) -> None:
        stage, steps = self._stage, self._client.steps
        stage.shown_steps, stage.shown = index, steps[index].before if index < len(steps) else self._client.view
        self._board.show(stage.shown)
        stage.redraw()
