"""A shop's pictures of a set, and the ornaments of its reader page."""
