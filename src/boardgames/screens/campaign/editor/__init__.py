"""Putting a campaign together."""
