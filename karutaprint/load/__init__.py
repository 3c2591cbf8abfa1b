"""Files into the model: decks, tables, layouts, fonts, pictures, templates and orders."""
