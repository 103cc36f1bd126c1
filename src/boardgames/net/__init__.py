"""Play between machines: a `Server` holds the game, and every screen, the host's own too, is a `Guest` of it."""
