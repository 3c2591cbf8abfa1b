"""The reader: one page, with its script, style, cards and recordings inside it."""
