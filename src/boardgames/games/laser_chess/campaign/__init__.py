"""The campaign: its file, the player's progress and purchases, and its screens."""
