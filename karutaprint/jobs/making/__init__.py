"""What `build`, `manual` and `orders` share: a set, its parts and its rules."""
