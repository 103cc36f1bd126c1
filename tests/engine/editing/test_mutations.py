"""Damaged level and record files are read or refused with a message: never a crash, and never a hang."""

import faulthandler
import json
import os
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from boardgames.engine.editing.review import warnings_about
from boardgames.engine.editing.tidy import tidy
from boardgames.engine.errors import BadContent
from boardgames.engine.match import Match
from boardgames.engine.rng import Rng
from boardgames.games import CATALOG
from boardgames.storage.files import encode
from boardgames.storage.levels.level_document import LevelDocument
from boardgames.storage.matches.records import read_match
from boardgames.storage.reading import read_json
from tests.support.matches import BUNDLED, level_names, match_of

MUTANTS = int(os.environ.get("BOARDGAMES_MUTANTS", "200"))
"""For each game, of levels and of records. Set it higher for a longer search."""

ODD_NUMBERS = [0, 1, 2, 3, 9, 26, 99, -1, 2.5, 1e308, 10**40]
ODD_VALUES = [*ODD_NUMBERS, None, True, "", " ", "a1", "z99", "end", "İ", "\0", "../x.png", [], [[]], {}, {"": {}}]
ODD_BYTES = [*(bytes([byte]) for byte in b'{}[],:"\\/*#.019CD \n\0\x93\xff'), b"/*", b"//", b"\\ud800", b"[" * 99]


def places_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def mutant(data, rng):
    """Most keep their syntax, so as to get past the parser and try the rules."""
    data = json.loads(json.dumps(data))
    for _ in range(1 + rng.below(2)):
        places = list(places_in(data))
        (parent, key), (other_parent, other_key) = rng.choice(places), rng.choice(places)
        old, copy = parent[key], json.loads(json.dumps(other_parent[other_key]))
        match rng.below(6):
            case 0:
                del parent[key]
            case 1:
                parent[key] = copy
            case 2 if isinstance(parent, dict):
                parent[str(rng.choice([other_key, copy, *ODD_VALUES]))] = parent.pop(key)
            case 3 | 4 if isinstance(old, str) and old:
                at = rng.below(len(old))
                parent[key] = old[:at] + rng.choice("..#01249CDGax") + old[at + 1 :]
            case 3 | 4 if isinstance(old, int):
                parent[key] = rng.choice([0, 1, old + 1, old - 1, old * 10])
            case _:
                parent[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))
    raw = json.dumps(data, indent=1).encode()
    if rng.below(5) == 0:
        at = rng.below(len(raw))
        raw = raw[:at] + rng.choice(ODD_BYTES) + raw[at + rng.choice([0, 1, 1, 20, len(raw)]) :]
    return raw


@contextmanager
def no_hang():
    faulthandler.dump_traceback_later(120, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def play_a_little(match, rng, moves):
    while len(match.steps) < moves and match.outcome is None:
        match.play(rng.choice(match.legal_moves())) if match.to_move else match.play_chance()
    return match


def assert_fit_to_show(error, path):
    assert str(error).startswith(str(path)) and str(error).isprintable() and error.problem


def try_level(path, rng):
    """Says whether it was read."""
    try:
        draft = LevelDocument.open(BUNDLED, path).draft
        draft.kit.options(draft.level), draft.kit.palette(draft.level), tidy(draft.data)
    except BadContent as error:
        assert_fit_to_show(error, path)
        draft = None
    try:
        level = BUNDLED.read(path)
    except BadContent as error:
        assert_fit_to_show(error, path)
        assert all(problem.position for problem in error.all) or b"\0" in path.read_bytes()[:4]
        if draft and not error.key.endswith("sprite"):  # A draft knows nothing of the files beside it.
            assert draft.playable is None, "the editor offers to play what the game refuses"
            assert draft.errors[0].problem == error.problem, "the editor gives another reason"
        return False
    assert draft and draft.playable, "the editor opens whatever can be played"
    assert replace(draft.playable, name=level.name) == level, "the editor would play another level"
    warnings_about(CATALOG[level.game], level)
    play_a_little(Match(CATALOG[level.game], level, level.default_players(), 0), rng, 8)
    return True


def try_record(path, rng):
    try:
        match = read_match(path, BUNDLED)
    except BadContent as error:
        assert_fit_to_show(error, path)
        return False
    play_a_little(match, rng, len(match.steps) + 4).rules.describe(match.state)
    return True


@pytest.mark.parametrize("game_id", CATALOG)
@pytest.mark.parametrize("attempt", [try_level, try_record])
def test_a_mutated_file_is_read_or_refused(tmp_path, game_id, attempt):
    names, path, read = level_names(game_id), tmp_path / "mutant.json", 0
    records = [json.loads(encode(play_a_little(match_of(name), Rng(name), 16).record())) for name in names]
    levels = [read_json(BUNDLED.find(name)) for name in names]
    originals = records if attempt is try_record else levels + [record["level"] for record in records]
    for number in range(MUTANTS):
        rng = Rng("mutant", game_id, number)
        path.write_bytes(mutant(rng.choice(originals), rng))
        try:
            with no_hang():
                read += attempt(path, rng)
        except Exception as error:
            raise AssertionError(f"mutant {number}, kept in {path}") from error
    assert MUTANTS // 25 < read < MUTANTS * 0.8, "the mutations should be neither all fatal nor all harmless"
