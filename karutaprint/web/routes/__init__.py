"""What the page asks of the server: a module for each screen, and for what they share."""
