"""Positions in shorthand, such as "Gb3 Tf3 Dd6 Ch8". A wounded piece is "Gb3:1"."""

import msgspec

from boardgames.games.laser_chess.level import GRID
from tests.support.matches import level_of, match_of


def level_data(army, **keys):
    letters, hp = ["."] * 64, {}
    for word in army.split():
        letters[GRID.by_name[word[1:3]]] = word[0]
        if word[3:]:
            hp[word[1:3]] = int(word[4:])
    board = ["".join(letters[start : start + 8]) for start in range(56, -1, -8)]
    return {"game": "laser-chess", "deployment": "free", "board": board, "hp": hp, **keys}


def game(army, moves="", players=None, seed=0, **keys):
    return match_of(level_data(army, **keys), moves.split(), players, seed)


def health(match):
    return {GRID.names[cell]: piece.hp for cell, piece in match.state.pieces.items()}


def reply(army, machine="classic", **keys):
    """What the machine plays after the squad passes."""
    match = game(army, "end", ["human", machine], **keys)
    match.advance()
    return " ".join(match.moves[1:])


def extra_kinds():
    """The sniper (S), bulwark (B), stalker (K) and sentry (Y), as level data."""
    return msgspec.json.decode(msgspec.json.encode(level_of("laser-chess/new-recruits").pieces))


def random_pieces(rng, squad="GJT", machine="DDN", most=24):
    letters = ["C", rng.choice(squad)]
    letters += [rng.choice(squad) for _ in range(rng.below(5))]
    letters += [rng.choice(machine + "C") for _ in range(rng.below(most))]
    placed = zip(letters, rng.shuffled(GRID.names), strict=False)
    return " ".join(
        letter + square + (":1" if rng.random() < 0.3 else "")
        for letter, square in placed
        if not (letter == "D" and square[1] == "1")
    )


def play_solution(level, solution):
    match = match_of(level, players=level_of(level).default_players())
    for move in solution:
        match.play(move)
        match.advance()
    return match


def play_by_mouse(driver, moves):
    scene = driver.scene
    for move in moves:
        if move == "end":
            driver.click("End turn")
        else:
            driver.drag(*scene.controller.arrows_of(scene.client.view, move)[0])
        driver.settle()
