"""A run: one deck, carried and changed from fight to fight."""
