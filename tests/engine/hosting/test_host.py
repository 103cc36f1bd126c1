"""The host's own rules, without a window."""

import pytest

from boardgames.engine.hosting.host import MatchHost
from boardgames.engine.hosting.messages import Look, Play, Refused, Report, Seek, Throw, Undo
from boardgames.engine.rules import CHANCE
from boardgames.engine.worker import Job, perform_now
from tests.support.matches import match_of


def at_once(work):
    perform_now(job := Job(work))
    return job


class Table:
    def __init__(self, *arguments, **details):
        self.match = match_of(*arguments, **details)
        self.host = MatchHost(self.match, at_once)
        self.client = self.host.connect()
        self.client.receive()

    def ask(self, *request):
        """The reason, if it is refused."""
        self.client.submit(*request)
        self.host.answer()
        answer = self.client.receive()
        return answer.reason if isinstance(answer, Refused) else None

    def show(self):
        self.client.tell_shown()
        self.host.answer()
        self.host.update()
        while self.client.receive():
            pass


def test_one_request_at_a_time_and_none_about_an_older_position():
    table = Table("laser-chess")
    assert table.client.submit(Play, 1, ("end",)) and not table.client.submit(Play, 1, ("end",))
    table.host.connection.to_host.append(Play(0, 2, ("end",)))
    table.host.answer()
    assert table.match.moves == ["end"] and table.host.connection.to_client[-1] == Refused("the game has moved on")


def test_several_moves_are_played_together_or_not_at_all_and_stop_with_the_turn():
    table = Table("laser-chess")
    step = next(move for move in table.match.legal_moves() if "-" in move)
    assert table.ask(Play, 1, (step, step)) and table.match.moves == []
    assert table.ask(Play, 1, (step, "end", "end")) is None and table.match.moves == [step, "end"]


def test_a_bot_waits_for_the_picture():
    table = Table("laser-chess", players=["human", "classic"])
    table.ask(Play, 1, ("end",))
    table.host.update()
    assert table.match.moves == ["end"]
    table.show()
    assert table.client.may_move and len(table.match.moves) > 1
    assert table.ask(Undo) is None and table.client.steps == []


def test_people_throw_but_the_host_rolls():
    table = Table("wiz-duels", players=["human", "normal"], seed=5)
    table.show()
    assert table.match.moves == [] and table.client.may_throw
    assert table.ask(Report, "roll 4 4 4 4 4") and table.ask(Throw, 2) and table.ask(Seek, 0)
    assert table.ask(Throw, 1) is None
    assert table.match.moves == [match_of("wiz-duels", seed=5).play_chance().move]


@pytest.mark.parametrize("secret", ["place abc/de", "place cde/ab"])
def test_a_shared_screen_holds_no_secret_until_its_owner_looks(secret):
    table = Table("wiz-duels", ["roll 3 3 3 1 1", secret])
    assert table.client.seat == CHANCE and [step.move for step in table.client.steps] == ["?", "?"]
    assert table.ask(Look, 1) == "it is not your turn"
    assert table.ask(Look, 2) is None and table.client.may_throw
    assert [step.move for step in table.client.steps] == ["?", "?"]
