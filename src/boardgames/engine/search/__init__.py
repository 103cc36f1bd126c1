"""Searches: `paths` over a board, and for bots a `tree` and a `beam`."""

from boardgames.engine.search.paths import Steps, costs_from, distances, shortest_path

__all__ = ["Steps", "costs_from", "distances", "shortest_path"]
