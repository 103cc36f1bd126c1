import json

import pytest

from boardgames.engine.hosting.messages import Throw
from boardgames.engine.hosting.options import NETWORK_OPTION
from boardgames.engine.rng import Rng, secret_seed
from boardgames.net import opening
from boardgames.net.opening import resume_game
from tests.support.matches import match_of
from tests.support.network import Party, at_once

KINDS = ({}, {"together": True}, {"window": True})


def play_run(party, script, seat, pick):
    """Every choice that the seat has before it must wait."""
    played = []
    while (seen := party.server.host.seen_by(seat))[0].to_move == seat and not seen[1]:
        played.append(seen[0].legal_moves()[pick])
        script.send(type="move", index=len(seen[0].steps), move=played[-1])
        party.settle()
        if played[-1].startswith(("lead", "place")):
            break
    return played


def bytes_sent(folder, hider, pick, kind, own_roll):
    """What the other seat and a watcher are sent while `hider` makes its first secret run."""
    party = Party(folder)
    try:
        server = party.host("wiz-duels/spellbound")
        # The hider's dice come from another seed, and so do the spells that it is dealt.
        roll = server.match.rules.roll
        server.match.rules.roll = lambda state, rng: roll(state, Rng(own_roll) if state.seat == hider else rng)
        joins = [{"together": True} if seat == hider else kind for seat in (1, 2)]
        scripts = [party.script(key=str(seat) * 16, **join) for seat, join in enumerate(joins)]
        watcher, other = party.script(watch=True, **kind), scripts[2 - hider]
        party.until(lambda: all(one.last("setup") for one in (other, watcher) if "window" in kind))
        other.send(type="ready")
        party.start()
        marks = len(other.texts), len(watcher.texts)
        secret = play_run(party, scripts[hider - 1], hider, pick)
        assert len(secret) > 1
        if hider == 2:
            assert marks == (len(other.texts), len(watcher.texts)), "not even the pace of seat 2 shows"
        return secret, other.texts, watcher.texts
    finally:
        party.close()


@pytest.mark.parametrize("kind", KINDS, ids=["plain", "together", "window"])
@pytest.mark.parametrize("hider", [1, 2])
def test_two_games_that_differ_only_in_a_secret_send_the_same_bytes(hider, kind, tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "new_game_id", lambda: "0" * 16)
    (one, *sent), (two, *sent_again) = (bytes_sent(tmp_path / str(n), hider, -n, kind, n) for n in (0, 1))
    assert one != two
    # Whether the level is packed yet decides the order of the first messages.
    for first, second in zip(sent, sent_again, strict=True):
        assert [text for text in first if b'"lobby"' not in text] == [text for text in second if b'"lobby"' not in text]
        assert any(json.loads(text)["type"] in ("position", "steps") for text in first)


def test_both_wizards_roll_and_place_at_once_and_the_record_is_as_ever(party):
    server = party.host("wiz-duels/classic")
    sun, moon = party.guest("Sun"), party.guest("Moon")
    party.start()
    assert sun.client.may_throw and moon.client.may_throw
    moon.client.submit(Throw, 2)
    party.settle()
    moon.play(second := moon.client.legal_moves()[3])
    party.settle()
    assert moon.client.status.is_sealed and not moon.client.may_move and not sun.moves and not server.match.moves

    server._door.close()  # Killed, with Moon's roll and placement in no record.
    party.members.remove(server)
    store = party.store("host")
    party.server = party.add(resume_game(store, *store.saves.resume(server.slot.path), at_once))
    party.until(lambda: sun.guest.is_returning)
    party.until(lambda: all(chair.state == "here" and chair.is_ready for chair in party.server.chairs()))
    party.settle()
    sun.client.submit(Throw, 1)
    party.until(lambda: sun.client.may_move)
    sun.play(first := sun.client.legal_moves()[0])
    party.until(lambda: sun.client.view.history and moon.client.view.history)

    alone = match_of("wiz-duels/classic", seed=1, options={NETWORK_OPTION: "x"})
    for move in first, second:
        alone.advance()
        alone.play(move)
    assert party.server.match.moves == alone.moves
    assert sun.client.may_throw and moon.client.may_throw


def test_a_plain_script_takes_its_turn(party):
    party.host("wiz-duels/classic")
    _, second = party.script(), party.script()
    party.start()
    assert second.last("position") | {"state": 0} == {
        **{"type": "position", "index": 1, "game": "wiz-duels", "to_move": 1},
        **{"legal": [], "winners": None, "moves": ["?"], "state": 0},
    }
    second.send(type="move", index=1, move="place abc/de")
    party.settle()
    assert second.last("refused")["reason"] == "it is not your turn"


def test_no_seed_path_or_other_token_travels_or_is_kept_in_a_record(party):
    server = party.host("crownfall", seed=None)
    server.match.options["deck1"], server.match.source = "file:mine.json", str(party.folder / "level.json")
    ann, script = party.guest("Ann"), party.script(window=True)
    script.send(type="ready")
    party.start()
    ann.guest.resign()
    party.until(lambda: ann.finished and script.last("over"))
    party.close()
    kept, seed = ann.guest.replay.path.read_text(), str(server.match.seed)
    for secret in seed, "mine.json", str(party.folder), server.hosted.tokens[0]:
        assert secret not in b"".join(script.texts).decode() + kept
    for secret in (*server.hosted.tokens, server.hosted.code):
        assert secret not in server.slot.path.read_text() + kept


def test_every_bit_of_the_seed_counts_and_no_generator_holds_it():
    def generators(seed):
        match = match_of("laser-chess/easy", players=["easy", "classic"], seed=seed, options={NETWORK_OPTION: "x"})
        return match.chance_rng().state(), match.question().generators[0]

    seed = secret_seed()
    chance, bot = generators(seed)
    assert seed.bit_length() > 128 and seed != secret_seed()
    assert (chance, bot) == (Rng.one_way(seed, "chance", 0).state(), Rng.one_way(seed, "bot", 1, 0).state())
    assert len({Rng.one_way(seed ^ 1 << bit, "chance", 0).random() for bit in range(128)}) == 128
