"""Pictures, text, shapes and motion, at the window's real size."""
