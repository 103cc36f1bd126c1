"""The dungeon's picture, and the camera on it."""
