"""The bundled levels that have goals, and the tutorial."""

import re

import pytest

from boardgames.engine.editing.review import SOLUTION_SEED
from boardgames.games.high_ground import GAME
from boardgames.games.high_ground.editor.warnings import warnings
from boardgames.games.high_ground.manual import manual
from tests.support.matches import level_of, match_of

LEVELS = [f"high-ground/{stem}" for stem in GAME.levels]
SCENARIOS = LEVELS[LEVELS.index("high-ground/tutorial") + 1 :]


@pytest.mark.parametrize("name", LEVELS)
def test_no_bundled_level_gets_a_warning(name):
    assert [str(warning) for warning in warnings(level_of(name))] == []


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_solution_wins_within_par_and_earns_every_medal(name):
    level = level_of(name)
    match = match_of(name, players=level.default_players(), seed=SOLUTION_SEED)
    for move in level.solution:
        match.advance()
        match.play(move)
    match.advance()
    assert set(match.rules.scenario.medals(match.state)) == {True}
    assert match.state.round <= level.par
    assert level.briefing and level.difficulty != "unrated" and any(event.say for event in level.events)


@pytest.mark.parametrize("name", SCENARIOS)
def test_normal_wins_the_easy_levels_and_random_none_of_the_others(name):
    bot, winner = ("normal", 1) if level_of(name).difficulty == "easy" else ("random", 2)
    for seed in range(5):
        match = match_of(name, players=[bot, "normal"], seed=seed)
        match.advance()
        assert match.outcome.winners == (winner,)


def test_a_tutorial_step_names_and_rings_the_one_cell_that_it_accepts():
    steps = [(lesson, move) for lesson in level_of("high-ground/tutorial").tutorial for move in lesson.play]
    ends = [(lesson, found[1]) for lesson, move in steps if (found := re.fullmatch(r"\w+-(\w+)", move))]
    assert len(ends) == 3
    for lesson, square in ends:
        assert square in lesson.say and lesson.look == (square,)


def test_the_rules_page_tells_of_the_terrain_and_traits_in_play():
    page = {section.title: section.parts for section in manual(level_of("high-ground/salt-road"))}
    assert [entry.name for entry in page["Terrain"]] == ["Road", "Spring", "Deep sand"]
    assert page["Terrain"][2].text == "Entering it takes 2 steps."
    assert "give up to 6 HP back" in next(entry.text for entry in page["Units"] if entry.name == "Healer")
    assert "never heal" not in str(page) and "defeat every enemy" not in str(page).lower()
    assert "Terrain" not in [section.title for section in manual(level_of("high-ground"))]
