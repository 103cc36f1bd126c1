from itertools import islice

from boardgames.engine.wording import listed, numbered, printable


def test_a_list_reads_as_a_sentence():
    assert [listed("abcd"[:count]) for count in range(5)] == ["", "a", "a and b", "a, b and c", "a, b, c and d"]


def test_long_lists_are_cut_short():
    assert [listed(letters, most=2) for letters in ("", "a", "aba", "abcd")] == ["", "a", "a and b", "a, b and 2 more"]


def test_joiners_are_text_and_controls_are_not():
    assert printable("👩\u200d🚀 می\u200cروم\x1b\u202e\n") == "👩\u200d🚀 می\u200cروم?? "


def test_numbered_names_begin_with_the_name_itself():
    assert list(islice(numbered("raid"), 3)) == ["raid", "raid-2", "raid-3"]
    assert list(islice(numbered("night raid", "~", longest=5), 2)) == ["night raid", "night~2"]
