"""What every game shares while it is being played in the window."""
