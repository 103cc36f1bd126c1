"""Level files and their pictures."""
