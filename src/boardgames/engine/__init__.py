"""What every game is made of: rules, turns, matches, grids and levels. Needs no window."""
