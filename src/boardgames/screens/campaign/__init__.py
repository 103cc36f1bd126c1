"""The screens of any campaign: its map, briefing and debrief, and the list of them."""
