"""Saves, replays and statistics."""
