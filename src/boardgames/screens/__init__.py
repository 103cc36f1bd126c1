"""The screens around the games. They know a game only through its `GameInfo`."""
