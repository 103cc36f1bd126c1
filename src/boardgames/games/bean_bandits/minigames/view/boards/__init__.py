"""How each minigame looks and sounds. A view reads its game and never changes it."""
