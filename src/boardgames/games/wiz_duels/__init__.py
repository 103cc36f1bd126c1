"""Wiz-Duels: two wizards place dice in secret, and try to read each other's habits."""

from boardgames.engine.catalog import GameInfo, Lazy
from boardgames.games.wiz_duels.wizards import WIZARDS

GAME = GameInfo(
    id="wiz-duels",
    title="Wiz-Duels",
    blurb="Place your dice in secret, and read your rival's habits.",
    players_label="1–2 players",
    accent=(180, 140, 255),
    seat_names=("Sun", "Moon"),
    seat_colours=((255, 200, 92), (111, 224, 214)),
    levels=(
        *("classic", "quick-draw", "tournament", "ley-lines", "great-hall", "thin-magic", "archmage"),
        *("high-magic", "fire-and-frost", "wild-surge", "spellbound", "open-book", "grand-conclave"),
        *("tutorial", "tutorial-high-magic"),
    ),
    suggested_level="high-magic",
    bot_names=("random", "easy", "normal", "hard", "expert", *WIZARDS),
    bot_titles={bot: wizard.name for bot, wizard in WIZARDS.items()},
    bot_lines={
        "easy": "Never rerolls, and keeps to old habits.",
        "normal": "Has no habit, and answers what you show.",
        "hard": "Learns your habits, and plans its lead.",
        "expert": "Plays to the score, and reads what your lead hides.",
        **{bot: f"{wizard.name} {wizard.epithet} has a tell. Find it!" for bot, wizard in WIZARDS.items()},
    },
    rivals=Lazy(__name__, "bots:rivals"),
    level_type=Lazy(__name__, "level:DuelLevel"),
    rules=Lazy(__name__, "rules:WizDuels"),
    bots=Lazy(__name__, "bots:BOTS"),
    model=Lazy(__name__, "bots.search:DuelModel"),
    manual=Lazy(__name__, "manual:manual"),
    scene=Lazy(__name__, "view.parts:parts"),
    music=Lazy(__name__, "view.music:THEME"),
    preview=Lazy(__name__, "view.board_art:draw_preview"),
    summary=Lazy(__name__, "view.summary:summary"),
    figures=Lazy(__name__, "figures:figures"),
    teacher=Lazy(__name__, "hints:DuelTeacher"),
    warnings=Lazy(__name__, "editor.warnings:warnings"),
    journey=Lazy(__name__, "campaign.climb:Climb"),
    camp=Lazy(__name__, "campaign.satchel:DuelCamp"),
    editing=Lazy(__name__, "editor.palette:EDITING"),
)
