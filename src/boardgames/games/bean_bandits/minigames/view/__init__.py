"""A minigame in the window: its card, its play and its podium, and the practice screen."""
