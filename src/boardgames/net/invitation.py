"""What a friend needs in order to join: an address, a port and a code."""

import re
import secrets
from ipaddress import ip_address, ip_network
from typing import Final, NamedTuple
from unicodedata import normalize
from urllib.parse import urlsplit

from boardgames.net.failures import NetFailure

DEFAULT_PORT: Final = 24242
LOOPBACK: Final = "127.0.0.1"
EVERYWHERE: Final = "0.0.0.0"
_LETTERS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES: Final = str.maketrans("OIL", "011")
_DASHES: Final = dict.fromkeys(map(ord, "\u2010\u2012–—−"), "-")
_INVITATION: Final = re.compile(
    r"(?<![\w.:/-])(?:(?P<scheme>(?:ws|http)s?)://)?(?P<host>\[[0-9a-f:.]+\]|[a-z0-9][a-z0-9._-]*)"
    r"(?:(?: ?: ?| )(?P<port>[0-9]{1,5}))?(?P<path>(?:/[a-z0-9._~-]+)*)"
    r"(?: ?[/#\\] ?| )(?P<code>[a-z0-9]{4}[ -]?[a-z0-9]{4})(?![\w/-])",
    re.IGNORECASE | re.ASCII,
)
_HOME_NETWORKS: Final = ("192.168.0.0/16", "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12")
"""The likeliest first. The third is that of many VPNs, and the last is often a container's."""


class Invitation(NamedTuple):
    host: str
    port: int
    code: str
    is_secure: bool = False
    path: str = ""
    """For a proxy that serves other things too."""

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.is_secure and self.port == 443 else f"{host}:{self.port}"

    @property
    def url(self) -> str:
        return f"{'wss' if self.is_secure else 'ws'}://{self.address}{self.path}"

    def __str__(self) -> str:
        return f"{self.url.removeprefix('ws://')}/{self.code}"


def new_code() -> str:
    return tidy_code("".join(secrets.choice(_LETTERS) for _ in range(8)))


def tidy_code(typed: str) -> str:
    letters = re.sub(r"[\s-]", "", typed).upper().translate(_LOOK_ALIKES)
    return f"{letters[:4]}-{letters[4:]}"


def read_invitation(text: str) -> Invitation:
    """From what was typed or pasted, even with a sentence round it. Raises `NetFailure`."""
    text = " ".join(normalize("NFKC", text[:500]).translate(_DASHES).replace("\u200b", "").split())
    for start in range(len(text)):
        found = _INVITATION.match(text, start)
        # Any word could be a machine's name, and any longer one a code.
        if not found or not (found["port"] or found["scheme"] or "/" in found[0] or "." in found["host"][:-1]):
            continue
        is_secure = (found["scheme"] or "").lower() in ("wss", "https")
        port = int(found["port"] or (443 if is_secure else DEFAULT_PORT))
        try:
            host = urlsplit(f"//{found['host']}").hostname or ""
            host.encode("idna")
        except ValueError:
            continue
        if 0 < port < 65536:
            return Invitation(host, port, tidy_code(found["code"]), is_secure, found["path"])
    raise NetFailure("bad-invitation")


def own_addresses() -> list[str]:
    """Where friends may reach this machine, the likeliest first. The system is asked, and no packet is sent."""
    import ifaddr

    def rank(text: str) -> int:
        homes = [ip_address(text) in ip_network(network) for network in _HOME_NETWORKS]
        return [*homes, True].index(True)

    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = [text for text in sorted(found) if not (ip_address(text).is_loopback or ip_address(text).is_link_local)]
    return sorted(usable, key=rank) or [LOOPBACK]
