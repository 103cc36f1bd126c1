"""Goals, events and terrain, for any game of pieces on a grid. A game joins in through a `World`."""
