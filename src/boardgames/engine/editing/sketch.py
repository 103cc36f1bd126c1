"""The released names of what is in `level_draft`."""

from boardgames.engine.editing.level_draft import History
from boardgames.engine.editing.level_draft import LevelDraft as Sketch

__all__ = ["History", "Sketch"]
