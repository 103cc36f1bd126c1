"""Messages as JSON, and back."""

from functools import reduce
from operator import attrgetter, or_
from typing import Any, cast

import msgspec

from boardgames.engine.hosting.messages import Refused, ToClient, ToHost, Update
from boardgames.engine.rules import Rules
from boardgames.engine.turns import Event


class Wire:
    """For one game on one level. What the level defines, such as a kind of piece, goes by its name."""

    def __init__(self, rules: Rules[Any]) -> None:
        events = reduce(or_, rules.event_types) if rules.event_types else Event
        update = cast(Any, Update)[type(rules.start()), events]
        self._encoder = msgspec.json.Encoder(enc_hook=attrgetter("name"))
        self._for_host = msgspec.json.Decoder(ToHost)
        self._for_client = msgspec.json.Decoder(update | Refused, dec_hook=rules.part_named)

    def write(self, message: ToHost | ToClient) -> bytes:
        return self._encoder.encode(message)

    def read_for_host(self, text: bytes) -> ToHost:
        return self._for_host.decode(text)

    def read_for_client(self, text: bytes) -> ToClient:
        return cast(ToClient, self._for_client.decode(text))
