"""Reads JSON files as people really save them, and says exactly what is wrong with the rest."""
