"""What Laser Chess plugs into a campaign: a squad, salvage, and a shop."""
