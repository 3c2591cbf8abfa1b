"""Ruby drafted from a dictionary, for a text or for a whole deck file."""
