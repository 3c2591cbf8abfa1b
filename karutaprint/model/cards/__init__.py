"""A deck, and what its cards say."""
