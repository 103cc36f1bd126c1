"""Bots that players write: what a bot file is given, and the process that it runs in."""
