"""The coach in the window: a replay with a graph, and the moments that mattered."""
