"""Laser Chess: a small squad against a machine army that follows fixed rules."""

from boardgames.engine.catalog import GameInfo, Lazy
from boardgames.engine.players import LADDER

GAME = GameInfo(
    id="laser-chess",
    title="Laser Chess",
    blurb="Outwit a machine army that always follows its orders.",
    players_label="1 player",
    accent=(63, 216, 232),
    seat_names=("Squad", "Machine"),
    seat_colours=((63, 216, 232), (255, 106, 96)),
    levels=(
        *("easy", "medium", "hard", "grunts", "tanks", "last-stand", "full-army", "new-recruits", "tutorial"),
        *("broom-closet", "periscope", "powder-store", "thin-ice", "mind-the-gap", "uplink", "safe-conduct"),
        *("relief-column", "the-foreman", "meltdown"),
    ),
    bot_names=LADDER,
    seat_bot_names={2: ("random", "classic", "cunning")},
    bot_lines={
        "easy": "Acts with no thought for the reply.",
        "normal": "Looks one reply ahead.",
        "hard": "Plans up to three turns ahead.",
        "expert": "Weighs many plans, four turns ahead or more.",
        "classic": "Follows fixed orders, which you can learn.",
        "cunning": "Thinks ahead, and is harder to lure.",
    },
    level_type=Lazy(__name__, "level:LaserLevel"),
    rules=Lazy(__name__, "rules:LaserChess"),
    bots=Lazy(__name__, "bots:BOTS"),
    model=Lazy(__name__, "bots.model:LaserModel"),
    manual=Lazy(__name__, "manual:manual"),
    scene=Lazy(__name__, "view.parts:parts"),
    music=Lazy(__name__, "view.music:THEME"),
    preview=Lazy(__name__, "view.board_art:draw_preview"),
    summary=Lazy(__name__, "view.summary:summary"),
    teacher=Lazy(__name__, "hints:LaserTeacher"),
    puzzles=Lazy(__name__, "puzzles:SETTER"),
    warnings=Lazy(__name__, "editor.warnings:warnings"),
    editing=Lazy(__name__, "editor.palette:EDITING"),
    recipes=Lazy(__name__, "editor.generator:RECIPES"),
    journey=Lazy(__name__, "campaign.expedition:Expedition"),
    camp=Lazy(__name__, "campaign.shop:LaserCamp"),
    check_campaign=Lazy("boardgames.storage", "campaigns.reading:check_campaign"),
)
