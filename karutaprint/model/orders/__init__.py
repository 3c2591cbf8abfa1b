"""Orders, as they come in and as their folders record them."""
