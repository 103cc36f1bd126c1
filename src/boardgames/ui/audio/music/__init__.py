"""Music: its notation, its synthesis in another process, and choosing what plays."""
