"""How the player left the window, kept in `window.json`."""

from typing import Annotated

from msgspec import Meta, Struct

_Side = Annotated[int, Meta(ge=0)]


class WindowState(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    width: _Side = 0
    """While it is neither maximised nor full screen. 0 until the player resizes it."""
    height: _Side = 0
    maximised: bool = False
