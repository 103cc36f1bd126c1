"""What every screen and game is drawn and handled with. Knows no game."""
