"""Changing a level's goals, events and tags."""
