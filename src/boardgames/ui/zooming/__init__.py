"""Looking closely at a board that is too large to take in whole."""
