"""Each campaign has its own progress, whatever happens to its file."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.games import CATALOG
from boardgames.storage.campaigns.logbook import DamagedProgress, Logbook
from boardgames.storage.store import Store
from tests.campaigns.conftest import MISS, WIN, Run, chain, write
from tests.games.laser_chess.campaigning import CAMPAIGN, LOADED

FIXTURES = Path(__file__).parents[1] / "fixtures/campaigns"
RELEASED = (FIXTURES / "format-1-campaign.json").read_text("utf-8")
OLD_PROGRESS = {"format": 1, "run": 2, "losses": {"wake-up": 0, "gate": 1}, "loadout": {"grunt": {"health": 1}}}


def opened(home, path):
    store = Store(CATALOG, home)
    return Logbook(store, store.campaigns.at(path, "laser-chess"))


def saved_game(logbook, name, moves):
    match = logbook.new_match(logbook.journey.mission(name))
    for move in moves:
        match.play(move)
        match.advance()
    slot = logbook.store.saves.new_slot("laser-chess")
    slot.save(match.record())
    logbook.store.writer.flush()
    return match, slot.path


def win(logbook, name):
    logbook.count(*saved_game(logbook, name, WIN))
    logbook.store.writer.flush()


def wins(home, path):
    logbook = opened(home, path)
    logbook.count_unseen()
    logbook.store.writer.flush()
    return "".join(logbook.journey.wins)


def test_two_files_with_one_name_never_read_or_clear_each_others_wins(home):
    first = write(home, chain(), "z/campaign.json")
    win(opened(home, first), "a")
    twin = write(home, chain(), "a/campaign.json")
    assert (wins(home, first), wins(home, twin)) == ("a", "")
    logbook = opened(home, twin)
    win(logbook, "a")
    win(logbook, "b")
    assert (wins(home, first), wins(home, twin)) == ("a", "ab")
    logbook.start_over()
    logbook.store.writer.flush()
    assert (wins(home, first), wins(home, twin)) == ("a", "")


def test_progress_follows_a_file_that_is_renamed_broken_or_retitled(home):
    path = write(home, chain(id="x"))
    win(opened(home, path), "a")
    path = path.rename(home / "levels/other.campaign.json")
    assert wins(home, path) == "a"
    path.write_text("{")
    assert Store(CATALOG, home).campaigns.at(path, "laser-chess").progress.wins
    path.write_text(json.dumps(chain(id="x", name="Better")))
    assert wins(home, path) == "a"
    path.write_text(json.dumps(chain(id="y")))
    assert wins(home, path) == "", "another campaign in the same file"
    path.write_text(json.dumps(chain(id="x")))
    assert wins(home, path) == "a"


def test_a_copy_of_a_bundled_campaign_is_listed_beside_it_and_starts_afresh(home):
    logbook = opened(home, LOADED.path)
    logbook.count(*saved_game(logbook, "wake-up", CAMPAIGN.missions[0].solution))
    logbook.store.writer.flush()
    copy = write(home, RELEASED, "laser-chess/campaign.json")
    assert (wins(home, LOADED.path), wins(home, copy)) == ("wake-up", "")


def test_released_progress_goes_to_the_campaigns_that_have_those_missions(home):
    gate = {"id": "gate", "name": "Gate", "place": [0, 0], "salvage": 3, "board": ["...C....", *["." * 8] * 7]}
    data = {"name": "Trip", "squad": {"grunt": {"start": 1, "health": [1]}}, "missions": [gate]}
    own = write(home, data, "laser-chess/campaign.json")
    (old := home / "laser-chess-progress.json").write_text(json.dumps(OLD_PROGRESS))
    assert (wins(home, LOADED.path), wins(home, own)) == ("wake-up", "gate")
    assert [opened(home, path).journey.unspent for path in (LOADED.path, own)] == [3, 2]
    logbook = opened(home, LOADED.path)
    logbook.start_over()
    logbook.store.writer.flush()
    assert (wins(home, LOADED.path), wins(home, own), json.loads(old.read_text())) == ("", "gate", OLD_PROGRESS)


def test_a_released_save_in_mid_mission_goes_on_and_counts(home):
    home.mkdir()
    for name, folder in (
        ("format-1-progress.json", "laser-chess-progress.json"),
        ("format-1-save.json", "saves/a.json"),
    ):
        (home / folder).parent.mkdir(exist_ok=True)
        shutil.copy(FIXTURES / name, home / folder)
    logbook = opened(home, LOADED.path)
    [second] = logbook.journey.next_missions
    match, slot = logbook.store.saves.resume(logbook.unfinished_save(second))
    for move in json.loads(RELEASED)["missions"][1]["solution"][9:]:
        match.play(move)
        match.advance()
    logbook.count(match, slot.path)
    assert list(logbook.journey.wins) == ["wake-up", "cargo-deck"]


def test_stored_progress_of_format_1_opens_whole(home):
    shutil.copytree(FIXTURES / "home", home)
    journey = opened(home, LOADED.path).journey
    win = journey.wins["wake-up"]
    assert (win.rounds > 0, win.medals, win.flawless, journey.unspent) == (True, (1,), True, 2)
    [result] = Store(CATALOG, home).statistics.results_of("laser-chess")
    assert (result.level, result.ended > 0) == ("Rude Awakening", True)


def test_two_windows_lose_none_of_each_others_wins(home):
    path = write(home, chain("a", {"id": "b", "after": []}))
    one = opened(home, path)
    one.store.writer.flush()
    two = opened(home, path)
    win(one, "a")
    win(two, "b")
    assert "".join(opened(home, path).journey.wins) == "ab"


def test_quitting_before_the_debrief_does_not_save_a_lost_run(home, plug_in):
    plug_in(Run)
    path = write(home, chain())
    saved_game(opened(home, path), "a", MISS)
    for _ in range(2):
        logbook = opened(home, path)
        logbook.count_unseen()
        logbook.store.writer.flush()
        assert (logbook.journey.is_over, len(logbook.journey.progress.history)) == (True, 1)


def test_a_friends_fight_does_not_count_in_ones_own_run(home, plug_in, tmp_path):
    plug_in(Run)
    match, _ = saved_game(opened(tmp_path / "friend", write(tmp_path / "friend", chain())), "a", WIN)
    assert opened(home, write(home, chain())).mission_of(match) is None


@pytest.mark.parametrize("content", ['{"format": 2}', '{"wins": ['])
def test_a_newer_or_damaged_progress_file_is_kept_and_reported(home, content):
    path = write(home, chain())
    win(opened(home, path), "a")
    [file] = home.glob("campaigns/*/own*.json")
    file.write_text(content)
    logbook = opened(home, path)
    win(logbook, "a")
    assert content in [each.read_text() for each in file.parent.glob("own*")]
    assert file.name in logbook.store.writer.notices[0]


def test_what_is_carried_is_named_if_it_cannot_be_read(home):
    opened(home, LOADED.path).store.writer.flush()
    [file] = home.glob("campaigns/*/*.json")
    file.write_text(json.dumps({**json.loads(file.read_text()), "carried": {"loses": {}}}))
    with pytest.raises(DamagedProgress, match=f'{file.name}.*did you mean "losses"'):
        opened(home, LOADED.path)
