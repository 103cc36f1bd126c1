"""The kinds of piece, room and terrain that a level defines."""
