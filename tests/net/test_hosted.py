import pytest

from boardgames.net.hosted import Hosted, catch_up
from tests.support.matches import match_of


@pytest.mark.parametrize("name", ["own.py", "OWN.PY"])
def test_resuming_never_chooses_a_bot_file_that_the_hosted_file_names(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("def choose(turn):\n    return turn.legal[0]\n")
    match = match_of("high-ground", players=["human", "normal"])
    seats = {"roster": ("remote", "normal"), "tokens": ("", ""), "players": ("human", name)}
    resumed, _ = catch_up(match, Hosted(code="ABCD-EFGH", bind="127.0.0.1", port=0, **seats))
    assert (resumed.players, resumed.bot_files) == (("human", "normal"), {})
