"""Everything on disk: bundled data, the level library, saves and settings. Needs no window."""
