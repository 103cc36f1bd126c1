"""Five tabletop games in one window. Run `python -m boardgames`."""

__version__ = "0.1.0"
