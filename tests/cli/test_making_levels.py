"""`check`'s warnings, `generate`, `edit`, and the manual's examples."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames.cli import main
from boardgames.storage.folders import BUNDLED_LEVELS
from boardgames.storage.reading import read_json
from tests.support.editing import LASER, own_level
from tests.support.matches import level_of
from tests.support.packs import png, write

PAGES = {
    page.stem: re.findall(r"```(\w*)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for page in sorted(Path(__file__).parents[2].glob("docs/authors/*.md"))
}
BLOCKS = [block for blocks in PAGES.values() for block in blocks]
EXAMPLES = [index for index, (kind, text) in enumerate(BLOCKS) if kind == "json" and '"game"' in text]

EASY = read_json(BUNDLED_LEVELS / "laser-chess" / "easy.json")
HILLS = {"game": "high-ground", "blue": {"a1": "soldier"}, "red": {"d3": "soldier"}}
TINY_DECKS = {"game": "crownfall", "deck_rules": {"size": 2, "min_movers": 0, "min_attackers": 0}}
SPOILED = [
    ({**EASY, "solution": EASY["solution"][:-1]}, "solution: it no longer wins; the game is not over"),
    ({**EASY, "solution": ["a1-a2"]}, 'solution: it no longer wins; move 1 ("a1-a2") is illegal'),
    ({**LASER, "max_rounds": 1, "solution": ["end"]}, "Squad does not win by it"),
    ({**LASER, "pieces": {"tank": {"power": 0}}}, "no squad piece can ever hurt the command on d8"),
    (
        {**LASER, "board": [*LASER["board"][:7], "J..T...."], "pieces": {"jumpship": {"move": None}}},
        "the jumpship on a1 can never reach an enemy",
    ),
    ({**HILLS, "board": ["0000", "#000", "0#00"]}, "Blue's soldier on a1 can reach neither the shrine nor an enemy"),
    ({**HILLS, "board": ["0000", "0200", "0000"], "shrine": ["b2"]}, "no unit can enter the shrine on b2"),
    ({**HILLS, "board": ["0022", "0022", "0022"], "shrine": ["d1"]}, "no unit of Blue's can enter the shrine"),
    (
        {"game": "high-ground", "board": ["000", "000", "090", "000", "000"], "shrine": ["b3"], "draft": {}},
        "no unit can enter the shrine on b3",
    ),
    ({"game": "crownfall", "board": [".#2#.", ".###.", ".....", "..1.."]}, "pillars wall in the crown on c4"),
    ({"game": "crownfall", "board": ["#2#", "...", ".1."], "zone": 1}, "seat 2 has no free square"),
    ({"game": "crownfall", "tiles": [{"at": "a1", "seat": 1, "kind": "step", "aim": "s"}]}, "leads off the board"),
    ({"game": "bean-bandits", "board": [".#" + "." * 24, "##" + "." * 24, "12" + "." * 24]}, "shuts off 1 cell at a3"),
    ({"game": "bean-bandits", "special_chance": {"base": 0, "per_step": 0, "lantern": 0}}, "no gem can turn up"),
    ({"game": "wiz-duels", "health": [1, 20], "max_rounds": 2}, "cannot catch up in 2 rounds"),
    ({"game": "wiz-duels", "max_rounds": 5, "sudden_death": 4}, "so 4 counts as 3 at most"),
    ({"game": "crownfall", "plays": {"1": 0}, "max_turns": 9999}, "seat 1 never gets to play a card"),
    ({"game": "crownfall", "plays": {"1": 1, "2": 0}}, "seat 2 never gets to play a card"),
    ({"game": "crownfall", "plays": {"1": 6}}, "6 plays count as 4"),
    ({"game": "crownfall", "plays": {"1": 1, "90": 2}}, "ends after turn 80, so this never applies"),
    ({**TINY_DECKS, "decks": [{"step": 2}, {"step": 1, "sword": 1}]}, "strike the crown: it has no attacker"),
    ({**TINY_DECKS, "decks": [{"step": 1, "sword": 1}, {"gust": 1, "sword": 1}]}, "no mover that carries its pieces"),
    ({**TINY_DECKS, "decks": [{"step": 1, "sword": 1}] * 2, "hand": 3}, "only 2 cards, so no hand reaches 3"),
    ({"game": "bean-bandits", "gems": 6}, "the game uses 7 for 3 players and 9 for 4 players"),
    ({"game": "bean-bandits", "max_rounds": 1}, "nobody can stash 3 gems in 1 round"),
    ({"game": "bean-bandits", "special_chance": {"base": 60, "lantern": 50}}, "50 counts as 40 at most"),
    ({"game": "bean-bandits", "special_chance": {"lantern": 50}, "minigames": []}, "nobody wins a lantern"),
    ({"game": "bean-bandits", "rooms": {"nook": {"doors": "N"}}}, 'the room "nook" is never drawn'),
]


@pytest.mark.parametrize(("data", "warning"), SPOILED, ids=[warning for _, warning in SPOILED])
def test_check_warns_of_what_would_spoil_a_game(call, home, data, warning):
    path = own_level(home, data)
    status, out, err = call("check", path)
    assert (status, ": ok" in out) == (0, True)
    assert re.match(rf"{re.escape(str(path))}:\d+:\d+: warning: ", err) and warning in err
    assert call("check", "--strict", path)[0] == 1


def test_the_bundled_levels_and_campaign_pass_without_a_warning(call):
    status, out, err = call("check", "--strict", BUNDLED_LEVELS)
    assert (status, err) == (0, "")
    assert "easy.json: ok" in out and "campaign.json: ok (a campaign)" in out and ".schema.json" not in out


def test_a_broken_campaign_fails(call, home):
    status, _, err = call("check", own_level(home, '{"misions": []}', "campaign").parent)
    assert status == 1 and "campaign.json" in err and "misions" in err


def test_check_and_generate_never_import_pygame():
    levels = "'laser-chess', 'wiz-duels', 'bean-bandits', 'crownfall', 'high-ground'"
    script = (
        f"import sys; from boardgames.cli import main; main(['check', {levels}]);"
        "main(['generate', 'laser-chess', '--difficulty=easy', '--seed=1']); sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_generate_gives_the_same_level_for_a_seed_wherever_the_flag_stands(call):
    counts = ["--grunts", "0", "--jumpships", "0", "--tanks", "3", "--drones", "1", "--dreadnoughts", "0"]
    status, first, _ = call("generate", "laser-chess", "--seed", "4", *counts)
    assert status == 0 and first == call("generate", "--seed", "4", "laser-chess", *counts)[1]
    assert first != call("generate", "laser-chess", "--seed", "5", *counts)[1]
    data = json.loads(first)
    assert (data["format"], data["$schema"]) == (1, "../schema/laser-chess.schema.json")
    assert sorted(level_of(data).placement().values()) == ["command", "drone", "tank", "tank", "tank"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate lazer-chess", 'did you mean "laser-chess"'),
        ("generate wiz-duels", "has no generator"),
        ("generate laser-chess --tanks 99", "needs a whole number from 0 to 16"),
        ("generate laser-chess --difficulty silly", "one of easy, medium, hard"),
        ("generate laser-chess --commands 0", "command"),
        ("generate laser-chess --grunts 16 --tanks 1", "16"),
        ("generate laser-chess --tanks 1 --difficulty easy", "either --difficulty or --tanks"),
        ("generate high-ground --tanks 1", "unrecognized arguments"),
        ("edit laser-chess/esay", 'did you mean "easy"'),
    ],
)
def test_a_wrong_call_says_why(call, arguments, message):
    status, out, err = call(*arguments.split())
    assert (status, out) == (2, "") and message in err


def test_edit_refuses_a_file_that_it_cannot_draw_before_opening_a_window(call, home):
    status, _, err = call("edit", own_level(home, '{"game": "laser-chess",\n "board" []}'))
    assert status == 1 and "mine.json:2:10: a colon is missing" in err


def test_edit_opens_the_editor(monkeypatch):
    from boardgames.ui.app import App

    opened = []
    monkeypatch.setattr(App, "run", lambda app: (app.tick(0), opened.append(app.scene.work.name)))
    assert main(["edit", "laser-chess/easy", "--size", "960x540"]) == 0
    assert opened == ["First Contact"]


@pytest.mark.parametrize("index", EXAMPLES)
def test_the_manual_s_levels_check_as_it_says(call, tmp_path, monkeypatch, index):
    monkeypatch.chdir(tmp_path)
    name = "campaign.json" if '"missions"' in BLOCKS[index][1] else "mine.json"
    Path(name).write_text(BLOCKS[index][1], "utf-8")
    status, out, err = call("check", name)
    kind, transcript = [*BLOCKS, ("", "")][index + 1]
    if kind == "console":
        assert transcript == f"$ boardgames check mine.json\n{err}{out}"
    else:
        assert (status, err) == (0, "")


def test_the_manual_leads_to_a_shared_campaign(call, home, monkeypatch):
    ambush, nest, campaign = (text.encode() for kind, text in PAGES["first-level"][:3])
    files = {"ambush.json": ambush, "nest.json": nest, "campaign.json": campaign, "wasp.png": png("gold")}
    monkeypatch.chdir(write(home / "levels" / "laser-chess", files).parent)
    assert call("check", "--strict", ".")[::2] == (0, "")
    results = [call(*shlex.split(line)[1:]) for line in PAGES["first-level"][3][1].splitlines()]
    assert all(result[::2] == (0, "") for result in results) and "(wasp-summer): 1 campaign" in results[-1][1]


@pytest.mark.parametrize("line", [line for kind, text in BLOCKS if kind == "sh" for line in text.splitlines()])
def test_the_manual_s_commands_print_sound_levels(call, home, line):
    status, out, _ = call(*shlex.split(line)[1:])
    assert status == 0 and call("check", "--strict", own_level(home, json.loads(out)))[0] == 0
