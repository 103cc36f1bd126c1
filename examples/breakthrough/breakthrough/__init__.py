"""Breakthrough, by Dan Troyka: a race of pawns. Every start imports this file, so it only names the rest."""

from boardgames.engine.catalog import GameInfo, Lazy

GAME = GameInfo(
    id="breakthrough",
    title="Breakthrough",
    blurb="Get one pawn across the board before your rival does.",
    players_label="1–2 players",
    accent=(240, 168, 96),
    seat_names=("Ivory", "Garnet"),
    seat_colours=((246, 226, 184), (255, 122, 112)),
    levels=("small", "classic", "duel"),
    level_type=Lazy(__name__, "rules:PawnLevel"),
    rules=Lazy(__name__, "rules:Breakthrough"),
    scene=Lazy(__name__, "view:parts"),
    manual=Lazy(__name__, "rules:manual"),
    preview=Lazy(__name__, "view:draw_preview"),
)
