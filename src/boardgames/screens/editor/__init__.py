"""The level editor. It knows no game: each describes itself with a `Kit`, and draws with an `BoardPainter`."""
