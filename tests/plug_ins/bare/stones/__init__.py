"""A game with no optional part: take one or two stones, and whoever takes the last wins."""

from boardgames.engine.catalog import GameInfo, Lazy

GAME = GameInfo(
    id="stones",
    title="Stones",
    level_type=Lazy(__name__, "rules:Heap"),
    rules=Lazy(__name__, "rules:Stones"),
    scene=Lazy(__name__, "view:parts"),
)
