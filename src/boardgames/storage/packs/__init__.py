"""Packs: zip files of levels, campaigns, decks and records, with their pictures."""
