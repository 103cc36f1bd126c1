"""The game in the window: its board, its controller and its part of the panel."""
