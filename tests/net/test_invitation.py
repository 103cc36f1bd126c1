import socket
from types import SimpleNamespace

import ifaddr
import pytest

from boardgames.net.failures import NetFailure
from boardgames.net.invitation import Invitation, new_code, own_addresses, read_invitation

HOME = Invitation("192.168.1.20", 24242, "AB01-EFGH")


@pytest.mark.parametrize(
    "text",
    [
        "192.168.1.20:24242/AB01-EFGH",
        "  192.168.1.20:24242/abol-efgh\n",
        "192.168.1.20 24242 AB01 EFGH",
        "192.168.1.20/ab01efgh",
        "192.168.1.20 : 24242 / ABOI–EFGH",
        "ws://192.168.1.20:24242#AB01-EFGH",
        'Come and play tomorrow, everyone: "192.168.1.20:24242/AB01-EFGH".',
        "boardgames join 192.168.1.20:24242/AB01-EFGH",
        "192.168.1.20\uff1a24242/AB01-EFGH",
    ],
)
def test_typing_and_pasting_are_forgiven(text):
    assert read_invitation(text) == HOME


@pytest.mark.parametrize(
    "invitation",
    [
        Invitation("::1", 5, new_code()),
        Invitation("attic", 65535, new_code()),
        Invitation("games.example", 443, new_code(), True),
        Invitation("games.example", 8443, new_code(), True, "/Tabletop/one"),
    ],
)
def test_an_invitation_reads_back(invitation):
    assert read_invitation(str(invitation)) == invitation


@pytest.mark.parametrize(
    "text", ["", "see you tomorrow", "10.0.0.1:24242", "10.0.0.1:70000/AB01-EFGH", "[:]:1/AB01-EFGH", "a/" * 9000]
)
def test_other_text_is_refused_with_an_example(text):
    with pytest.raises(NetFailure, match="one looks like") as caught:
        read_invitation(text)
    assert caught.value.kind == "bad-invitation"


def test_the_home_network_comes_first_and_no_socket_is_opened(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.3.3", ("fe80::1", 0, 2), "100.70.0.9", "192.168.1.20"]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])])
    monkeypatch.delattr(socket, "socket")
    assert own_addresses() == ["192.168.1.20", "100.70.0.9", "172.17.0.1"]
    ips.clear()
    assert own_addresses() == ["127.0.0.1"]
