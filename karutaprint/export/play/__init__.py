"""Cards for a screen: the reader, online tables and a shop's pictures."""
