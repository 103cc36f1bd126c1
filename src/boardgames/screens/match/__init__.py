"""The menus over a game, and what follows it."""
