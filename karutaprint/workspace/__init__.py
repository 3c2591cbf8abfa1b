"""The only code that touches the disk: reading, the cache, and committing a bundle."""
