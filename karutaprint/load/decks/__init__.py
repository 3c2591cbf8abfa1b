"""Decks: from YAML or a table, with their pictures found and their cards chosen."""
