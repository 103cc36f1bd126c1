"""Changing a level, without a window: what each game supplies, and the edits that all games share."""
