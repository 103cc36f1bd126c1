"""What a game builds its own campaign screens from."""
