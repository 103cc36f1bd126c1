"""Puzzles that are won in one turn: finding every solution, and setting new ones from a seed."""
