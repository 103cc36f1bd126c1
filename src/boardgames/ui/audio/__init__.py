"""Sounds: their recipes, their synthesis, and playing them."""
