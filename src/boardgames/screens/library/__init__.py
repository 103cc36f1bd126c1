"""Choosing a level, and setting a game up."""
