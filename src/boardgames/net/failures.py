"""What can go wrong between machines, each with words that say what to do."""

from typing import Final

from boardgames.engine.errors import UserError

MOST_BYTES: Final = 64 * 1024
MOST_A_SECOND: Final = 200
MOST_CONNECTIONS: Final = 32
MOST_WRONG_CODES: Final = 10

ADVICE: Final = {
    "bad-invitation": "that is not an invitation; one looks like 192.168.1.20:24242/ABCD-EFGH",
    "wrong-code": "the code is wrong; check the end of the invitation, or ask the host for a new one",
    "wrong-token": "no seat has that token; join with the code alone",
    "other-version": "the host has another version of boardgames; both of you should upgrade to the latest",
    "full": "the game is full; you can still watch it",
    "port-in-use": "port {} is in use; close the other game or program that has it, or choose another port",
    "cannot-listen": "cannot listen on {}: {}; choose one of this machine's addresses, and a port above 1023",
    "no-answer": (
        "there is no answer from {}; check the address, that the game is being hosted, that you are on the same "
        "network or VPN, and that the host's firewall lets boardgames in"
    ),
    "unknown-address": "no machine is called {}; check the start of the invitation",
    "bad-certificate": "{} could not prove who it is: {}; ask the host to check its certificate",
    "not-a-host": "something other than boardgames answers at {}; check the address and the port",
    "broken-host": "the host sent something that cannot be used: {}; ask them to host the game again",
    "closed": "the host has closed the game; ask for a new invitation",
    "removed": "the host has given your seat away; ask before you join again",
    "replaced": "your seat has been taken up in another window; play on there",
    "rubbish": "that is not a message of this protocol: {}",
    "silent": "no join message came in time; send one as soon as you connect",
    "too-large": f"that message is too large; the limit is {MOST_BYTES // 1024} KB",
    "too-fast": f"too many messages; the limit is {MOST_A_SECOND} a second",
    "too-many-connections": f"too many connections; the limit is {MOST_CONNECTIONS}, so try again when one has left",
    "too-many-codes": f"too many wrong codes; the limit is {MOST_WRONG_CODES} a minute, so wait and try again",
}


class NetFailure(UserError):
    """`kind` is a key of `ADVICE`."""

    def __init__(self, kind: str, *details: object) -> None:
        super().__init__(ADVICE[kind].format(*details))
        self.kind = kind
