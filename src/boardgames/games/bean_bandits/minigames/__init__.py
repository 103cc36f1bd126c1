"""The four real-time minigames between rounds. `logic` plays them without a window; the rest shows them."""
