"""Crownfall: lay tiles from a deck, set them moving, and strike the opposing crown."""

from boardgames.engine.catalog import Extra, GameInfo, Lazy

GAME = GameInfo(
    id="crownfall",
    title="Crownfall",
    blurb="Build a deck, lay a road of tiles, and ride it to the crown.",
    players_label="1–2 players",
    accent=(232, 196, 96),
    seat_names=("Player", "Enemy"),
    seat_colours=((116, 178, 248), (250, 124, 108)),
    levels=(
        *("open-field", "pillars", "wide-field", "siege"),
        *("tourney", "thornwood", "the-ford"),
        *("long-road", "fair-wind", "overload", "breach", "grand-tour", "battering-ram", "backstop"),
        *("masquerade", "outpost", "kings-man"),
        *("tutorial", "tutorial-2"),
    ),
    suggested_level="tourney",
    bot_lines={
        "easy": "Never sees your attack coming.",
        "normal": "Finds its own wins, but ignores your hand.",
        "hard": "Reads your hand, and guards its crown.",
    },
    level_type=Lazy(__name__, "level:CrownLevel"),
    rules=Lazy(__name__, "rules:Crownfall"),
    bots=Lazy(__name__, "bots:BOTS"),
    manual=Lazy(__name__, "manual:manual"),
    scene=Lazy(__name__, "view.parts:parts"),
    preview=Lazy(__name__, "view.board_art:draw_preview"),
    read_deck=Lazy(__name__, "deck_builder.deck_files:read_deck"),
    setup_options=Lazy(__name__, "deck_builder.deck_files:deck_options"),
    summary=Lazy(__name__, "view.summary:summary"),
    teacher=Lazy(__name__, "hints:CrownTeacher"),
    puzzles=Lazy(__name__, "puzzles:SETTER"),
    recipes=Lazy(__name__, "puzzles:RECIPES"),
    warnings=Lazy(__name__, "editor.warnings:warnings"),
    editing=Lazy(__name__, "editor.palette:EDITING"),
    extras=(Extra("Deck builder", "edit", Lazy(__name__, "deck_builder.scene:DeckBuilder")),),
)
