"""A rulebook's template into blocks of text and figures."""
