"""What The High Ground carries through a campaign: a company whose survivors are promoted."""
