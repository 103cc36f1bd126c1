"""The board in the editor, and the tools that work on it."""
