"""Playing with friends on other machines: joining, the lobby, and what such a game adds to the match scene."""
