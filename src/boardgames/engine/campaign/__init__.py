"""Campaigns for any game: the file, the progress, what a game plugs in, and playing one without a window."""
