"""Bean Bandits: a race for gems through a dungeon that the players build as they go."""

from boardgames.engine.catalog import Extra, GameInfo, Lazy

GAME = GameInfo(
    id="bean-bandits",
    title="Bean Bandits",
    blurb="Dig into the dark, grab three gems, and get home before you are robbed.",
    players_label="1–4 players",
    accent=(255, 179, 71),
    seat_names=("Kidney", "Navy", "Lima", "Butter"),
    seat_colours=((255, 116, 106), (104, 178, 255), (132, 217, 96), (255, 221, 102)),
    levels=(
        "curse-of-skol",
        "smash-and-grab",
        "cramped-crypt",
        "hall-of-spikes",
        "dead-ends",
        "great-vault",
        "tutorial",
    ),
    bot_lines={
        "easy": "Wanders about, and fumbles in minigames.",
        "normal": "Grabs gems, robs you, and runs for home.",
        "hard": "Knows the odds, and is sharp in minigames.",
    },
    level_type=Lazy(__name__, "level:BanditLevel"),
    rules=Lazy(__name__, "rules:BeanBandits"),
    bots=Lazy(__name__, "bots:BOTS"),
    manual=Lazy(__name__, "manual:manual"),
    scene=Lazy(__name__, "view.parts:parts"),
    preview=Lazy(__name__, "view.dungeon.board_art:draw_preview"),
    summary=Lazy(__name__, "view.summary:summary"),
    teacher=Lazy(__name__, "hints:BanditTeacher"),
    setup_options=Lazy(__name__, "minigames.setup_options:setup_options"),
    controls=Lazy(__name__, "minigames.view.controls:controls"),
    contests=Lazy(__name__, "minigames.view.cup_games:CONTESTS"),
    contest_sprites=tuple(f"bean-bandits/bandit-{seat}" for seat in range(1, 5)),
    extras=(Extra("Practise minigames", "play", Lazy(__name__, "minigames.view.practice:PracticeScene")),),
    warnings=Lazy(__name__, "editor.warnings:warnings"),
    editing=Lazy(__name__, "editor.palette:EDITING"),
    figures=Lazy(__name__, "figures:figures"),
)
