"""The minigames' rules and bots, on a fixed time step. Draws nothing."""
