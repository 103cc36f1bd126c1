"""The forms beside the board, a page to a tab."""
