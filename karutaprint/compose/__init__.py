"""The model into frames: cards, sheets, rulebook and papers. Touches no files."""
