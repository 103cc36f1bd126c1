"""What Wiz-Duels plugs into a campaign: spells as prizes, and a satchel to pack them in."""
