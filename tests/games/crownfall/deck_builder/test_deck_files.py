import json

import pytest

from boardgames.games.crownfall.deck_builder.deck_files import DeckFolder, deck_options, list_decks
from boardgames.games.crownfall.decks import STARTERS
from boardgames.storage.writer import Writer
from tests.support.matches import level_of

AMBUSH = STARTERS["ambush"]


@pytest.fixture
def writer():
    return Writer()


def write(home, name, text):
    (home / "decks").mkdir(parents=True, exist_ok=True)
    (home / "decks" / name).write_text(text)


def test_decks_are_saved_renamed_and_deleted(home, writer):
    folder = DeckFolder(home, writer)
    first, second = folder.create("Mine", AMBUSH), folder.create("mine", {"step": 1})
    folder.rename(first, "Écu")
    writer.flush()
    assert json.loads(first.path.read_bytes()) == {"format": 1, "name": "Écu", "cards": AMBUSH}
    assert {deck.name for deck in list_decks(home)[len(STARTERS) :]} == {"Écu", "mine 2"}
    folder.delete(second)
    assert [deck.name for deck in DeckFolder(home, writer).decks[len(STARTERS) :]] == ["Écu"]


@pytest.mark.parametrize("name", ["../../up", "CON", "???", "a" * 500, "tab\there"])
def test_a_name_is_never_a_path(home, writer, name):
    deck = DeckFolder(home, writer).create(name, AMBUSH)
    writer.flush()
    assert list((home / "decks").iterdir()) == [deck.path]
    assert list_decks(home)[len(STARTERS)].name == deck.name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"cards": {"sward": 1}}', 'mine-1.json:1:12: cards: unknown tile "sward"; did you mean "sword"?'),
        ("{\n“cards”: {}}", "mine-1.json:2:1: curly quote"),
        ('{"cards": {"step": -1}}', "cards.step: needs a whole number from 0"),
        ('{"format": 2, "sideboard": []}', "upgrade boardgames"),
        ("[]", "needs an object"),
    ],
)
def test_a_broken_file_is_listed_with_its_message_and_never_overwritten(home, writer, text, message):
    write(home, "mine-1.json", text)
    folder = DeckFolder(home, writer)
    assert message in folder.decks[len(STARTERS)].problem
    folder.create("Mine", AMBUSH)
    writer.flush()
    assert (home / "decks" / "mine-1.json").read_text() == text


def test_a_file_written_by_hand_reads_like_a_clean_one(home):
    write(home, "Raid.JSON", '// mine\n{"Cards": {"STEP": "2", "wall": 0,},}')
    deck = list_decks(home)[len(STARTERS)]
    assert (deck.name, deck.cards) == ("Raid", {"step": 2})


def test_set_up_offers_the_legal_decks_for_either_seat(home):
    cards = {**AMBUSH, "wall": 2, "guard": 0}
    write(home, "raid.json", json.dumps({"name": "Raid", "cards": cards}))
    write(home, "draft.json", '{"cards": {"step": 2}}')
    write(home, "broken.json", "{")
    level = level_of("crownfall")
    for seat, option in enumerate(deck_options(level, home), start=1):
        assert list(option.choices) == ["level", "charge", "bastion", "ambush", "file:raid.json"]
        assert option.apply(level, "file:raid.json").deck(seat)["wall"] == 2
        assert option.apply(level, "ambush").deck(3 - seat) == level.deck(3 - seat)
        assert option.apply(level, "level") == option.apply(level, "file:deleted.json") == level
    assert deck_options(level_of("crownfall/breach"), home) == []


def test_a_deck_with_new_tiles_is_offered_only_where_they_are_allowed(home):
    write(home, "raid.json", json.dumps({"cards": STARTERS["engines"]}))
    assert "file:raid.json" not in deck_options(level_of("crownfall"), home)[0].choices
    assert list(deck_options(level_of("crownfall/tourney"), home)[0].choices) == ["level", *STARTERS, "file:raid.json"]
