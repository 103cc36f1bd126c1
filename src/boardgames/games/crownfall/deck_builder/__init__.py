"""The player's own decks: their files, and the screen that builds them."""
