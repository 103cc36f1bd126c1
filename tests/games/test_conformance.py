"""What every game must keep to, checked by playing each bundled level at random."""

import json
import pickle
import re
from functools import cache

import msgspec
import pytest

from boardgames.engine.catalog import GameInfo
from boardgames.engine.errors import MalformedMove, MoveError
from boardgames.engine.hosting.messages import SeenStep, Update
from boardgames.engine.hosting.wire import Wire
from boardgames.engine.manual import Entry
from boardgames.engine.rng import Rng
from boardgames.engine.rules import CHANCE, Rules
from boardgames.games import CATALOG
from boardgames.storage.files import encode
from boardgames.storage.levels.pictures import sprite_file
from boardgames.storage.matches.records import read_match
from tests.support.conformance import every_game, every_level, is_bundled
from tests.support.matches import BUNDLED, level_names, level_of, match_of


def play_at_random(match, rng):
    return match.play_chance() if match.to_move == CHANCE else match.play(rng.choice(match.legal_moves()))


@cache
def finished(name):
    match, rng = match_of(name, seed=1), Rng(name)
    while match.to_move is not None:
        assert len(match.steps) < 50_000, "the game does not end"
        assert match.outcome is None
        assert bool(match.legal_moves()) == (match.to_move != CHANCE)
        play_at_random(match, rng)
    return match


@every_level
def test_a_random_game_ends_with_a_reason(name):
    match = finished(name)
    assert match.outcome.reason.endswith(".")
    assert set(match.outcome.winners) <= set(match.human_seats)
    assert not match.legal_moves()
    with pytest.raises(MoveError, match="over"):
        match.check(match.moves[-1])


@every_level
def test_a_record_opens_as_the_same_game(name, tmp_path):
    match = finished(name)
    path = tmp_path / "game.json"
    path.write_bytes(encode(match.record()))
    again = read_match(path, BUNDLED)
    assert again.record() == match.record()
    # Every state, not just the last: one that was changed in place would differ.
    assert [step.after for step in again.steps] == [step.after for step in match.steps]


@every_level
def test_views_and_events_survive_json_and_views_can_be_hashed(name):
    match = finished(name)
    wire = Wire(match.rules)
    for seat in (CHANCE, 1):
        seen = [match.seen_step(step, seat) for step in match.steps[:150] + match.steps[-20:]]
        update = Update(
            seat=seat, kept=0, steps=tuple(SeenStep(s.seat, s.move, s.after, tuple(s.events)) for s in seen)
        )
        again = wire.read_for_client(wire.write(update))
        assert again == update
        assert [hash(step.after) for step in again.steps] == [hash(step.after) for step in seen]


@every_game
def test_the_ending_can_be_told_with_any_names(game_id):
    game = CATALOG[game_id]
    for name in level_names(game_id):
        match = finished(name)
        assert match.rules.ending(match.state, game.seat_names) == match.outcome.reason
        renamed = match.rules.ending(match.state, [f"P{seat}" for seat in match.human_seats])
        assert not set(re.findall(r"\w+", renamed)) & set(game.seat_names)


@every_level
def test_a_completed_level_reads_back_unchanged(name):
    level = level_of(name)
    assert CATALOG.read_level(json.loads(encode(level))) == level
    assert level.description or not is_bundled(level.game)


@every_game
def test_moves_are_read_in_any_case_and_listed_once(game_id):
    match = finished(game_id)
    assert match_of(game_id, [f" {move.swapcase()} " for move in match.moves]).moves == match.moves
    for step in match.steps[:60]:
        legal = match.rules.legal_moves(step.before)
        assert len(set(legal)) == len(legal)
        assert all(match.rules.parse(move.lower()) == move for move in legal)


@every_game
def test_any_refused_move_gets_a_reason(game_id):
    played = finished(game_id).moves
    match, rng = match_of(game_id), Rng(game_id)
    refusal = MoveError if type(match.rules).parse is Rules.parse else MalformedMove
    for nonsense in ("", "?", "fly away", "z99-z98", "\0", "roll " + "9" * 5000, played[0] + " x y z"):
        with pytest.raises(refusal, match=r"\w"):
            match.check(nonsense)
    refusals = []
    for move in played[:150]:
        for _ in range(10):
            try:
                match.check(rng.choice(played))
            except MoveError as error:
                refusals.append(str(error))
        match.play(move)
    assert refusals or not is_bundled(game_id)
    assert all(refusals)


@every_game
def test_undo_restores_and_never_crosses_chance(game_id):
    match, rng = match_of(game_id, seed=2), Rng(game_id)
    while match.to_move is not None and len(match.steps) < 200:
        before = match.state
        step = play_at_random(match, rng)
        assert match.can_undo == (step.seat != CHANCE and not match.rules.is_final(step.move))
        if match.can_undo:
            match.undo()
            assert match.state == before
            match.redo()
            assert match.state == step.after


@every_game
def test_views_hide_secrets(game_id):
    """Two games that differ only in moves hidden from a seat must look the same to that seat."""
    match = finished(game_id)
    rules = match.rules
    for count in range(1, min(40, len(match.steps))):
        state = match.steps[count - 1].after
        for seat in (CHANCE, *match.human_seats):
            view = rules.view(state, seat)
            json.dumps(rules.describe(view))
            if rules.to_move(state) == seat:
                assert rules.legal_moves(view) == rules.legal_moves(state)
            secrets = rules.secret_moves(state, seat)
            if not secrets:
                assert rules.describe(view) == rules.describe(state)
                continue
            twin, rng = match_of(game_id, seed=99), Rng(count)
            for index, move in enumerate(match.moves[:count]):
                step = play_at_random(twin, rng) if count - index in secrets else twin.play(move)
                assert twin.seen_step(step, seat) == match.seen_step(match.steps[index], seat)
            assert twin.view(seat) == view
            assert twin.seen_moves(seat).count("?") == len(secrets)


@every_game
def test_every_bot_plays_legally_and_alike_in_another_process(game_id):
    game = CATALOG[game_id]
    assert set(game.bots.load()) == set(game.all_bots()) or game.bots == GameInfo.bots
    match, rng, asked = match_of(game_id, seed=3), Rng(game_id), set()
    while len(asked) < min(2, match.rules.seats) and match.to_move is not None:
        seat = match.to_move
        if seat and seat not in asked:
            asked.add(seat)
            for bot in game.bots_for(seat):
                question = match.question(bot)
                plan = question.answer()
                assert plan == pickle.loads(pickle.dumps(question)).answer()
                trial = match_of(game_id, match.moves)
                assert {trial.play(move).seat for move in plan} == {seat}
        play_at_random(match, rng)
    assert len(asked) >= (2 if is_bundled(game_id) else 1)


@every_game
def test_the_registry_lists_the_bundled_levels(game_id):
    listed = [f"{game_id}/{stem}" for stem in CATALOG[game_id].levels]
    assert listed == level_names(game_id)[: len(listed)]
    if is_bundled(game_id):
        assert listed == level_names(game_id)
        assert sprite_file(game_id, "card")


@every_game
def test_the_rules_page_has_its_pictures(game_id):
    manual = CATALOG[game_id].manual
    sections = manual.load()(level_of(game_id)) if manual else ()
    assert len(sections) >= 3 or not is_bundled(game_id)
    entries = [part for section in sections for part in section.parts if isinstance(part, Entry)]
    assert all(sprite_file(game_id, entry.sprite) for entry in entries if entry.sprite or is_bundled(game_id))


@every_game
def test_every_level_key_is_described(game_id):
    _, structs = msgspec.json.schema_components([CATALOG[game_id].level_type.load()])
    for struct_name, struct in structs.items():
        for key, schema in struct["properties"].items():
            assert "description" in json.dumps(schema), f"{struct_name}.{key}"
