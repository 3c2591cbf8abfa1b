"""Running text, tables and figures into numbered pages."""
