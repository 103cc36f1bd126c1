"""What the level editor and the generator need to know of the game."""
