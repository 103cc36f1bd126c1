"""Minigames between machines: the host plays a `Bout`, and each screen follows it with a `Mirror`."""
