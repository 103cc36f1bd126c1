"""The released names of what is in `replay_cursor`."""

from boardgames.engine.replay_cursor import TAKEN_OVER_OPTION, branch, copy_of
from boardgames.engine.replay_cursor import ReplayCursor as Reel

__all__ = ["TAKEN_OVER_OPTION", "Reel", "branch", "copy_of"]
