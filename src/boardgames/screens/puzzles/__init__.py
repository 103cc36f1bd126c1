"""The daily and endless puzzles."""
