"""Stands between a scene's client and its host, as a poor network would."""

from collections import deque

from boardgames.engine.hosting.messages import Connection, Refused, Request
from boardgames.engine.hosting.wire import Wire
from boardgames.engine.rng import Rng

LOST = "the host is busy"


class BadLine:
    """Every message is late and goes as JSON, and some requests are refused unread."""

    def __init__(self, scene, seed=0, refusals=0.2, longest_delay=4):
        self.requests, self.host_s_refusals, self.lost = [], [], 0
        self._near = scene.client.connection = Connection()
        self._far, self._wire = scene.host.connection, Wire(scene.client.rules)
        self._rng, self.refusals, self._longest_delay = Rng("line", seed), refusals, longest_delay
        self._frame, self._outward, self._inward = 0, deque(), deque()
        scene.app.every_frame.append(self._carry)

    @property
    def is_quiet(self):
        queues = (*vars(self._near).values(), *vars(self._far).values(), self._outward, self._inward)
        return not any(queues)

    def _carry(self, _seconds):
        self._frame += 1
        while self._near.to_host:
            message = self._near.to_host.popleft()
            if isinstance(message, Request) and self._rng.random() < self.refusals:
                self.lost += 1
                self._post(self._inward, Refused(LOST))
            else:
                self.requests += [message] if isinstance(message, Request) else []
                self._post(self._outward, message)
        while self._far.to_client:
            message = self._far.to_client.popleft()
            self.host_s_refusals += [message.reason] if isinstance(message, Refused) else []
            self._post(self._inward, message)
        while self._outward and self._outward[0][0] <= self._frame:
            self._far.to_host.append(self._wire.read_for_host(self._outward.popleft()[1]))
        while self._inward and self._inward[0][0] <= self._frame:
            self._near.to_client.append(self._wire.read_for_client(self._inward.popleft()[1]))

    def _post(self, queue, message):
        queue.append((self._frame + 1 + self._rng.below(self._longest_delay), self._wire.write(message)))
