"""Contests and cups between machines."""
