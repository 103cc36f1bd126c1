"""Throws and solids for the dice. Draws nothing."""
