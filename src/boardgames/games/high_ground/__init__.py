"""The High Ground: two small armies, a map of hills, and a shrine in the low ground between them."""

from boardgames.engine.catalog import GameInfo, Lazy
from boardgames.engine.players import LADDER

GAME = GameInfo(
    id="high-ground",
    title="The High Ground",
    blurb="Hills win fights, but only the shrine wins points.",
    players_label="1–2 players",
    accent=(143, 209, 106),
    seat_names=("Blue", "Red"),
    seat_colours=((112, 174, 255), (255, 122, 104)),
    levels=(
        *("hollow", "muster", "river-valley", "mountain", "fort", "badlands", "great-field", "tutorial"),
        *("greenwood", "beacon-hill", "rams-leap", "two-fords", "wandering-light", "war-chest"),
        *("wildfire", "salt-road", "long-night", "ash-king"),
    ),
    bot_names=LADDER,
    adviser="expert",
    bot_lines={
        "easy": "Fights as if the map were flat.",
        "normal": "Takes the hills near the shrine.",
        "hard": "Picks its ground well, but strikes rashly.",
        "expert": "Plays out each idea, and your replies.",
    },
    level_type=Lazy(__name__, "level:HighGroundLevel"),
    rules=Lazy(__name__, "rules:HighGround"),
    bots=Lazy(__name__, "bots:BOTS"),
    model=Lazy(__name__, "bots.search:Tactics"),
    manual=Lazy(__name__, "manual:manual"),
    scene=Lazy(__name__, "view.parts:parts"),
    music=Lazy(__name__, "view.music:THEME"),
    preview=Lazy(__name__, "view.board_art:draw_preview"),
    summary=Lazy(__name__, "view.summary:summary"),
    teacher=Lazy(__name__, "hints:HighGroundTeacher"),
    recipes=Lazy(__name__, "editor.generator:RECIPES"),
    puzzles=Lazy(__name__, "puzzles:SETTER"),
    warnings=Lazy(__name__, "editor.warnings:warnings"),
    editing=Lazy(__name__, "editor.palette:EDITING"),
    journey=Lazy(__name__, "campaign.march:March"),
    camp=Lazy(__name__, "campaign.camp:CompanyCamp"),
)
