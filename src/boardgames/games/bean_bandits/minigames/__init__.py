"""The real-time minigames between rounds. `rules` plays them without a window; `view` shows them."""
