"""Bytes into the model: settings, decks, layouts, fonts, words, pictures, templates and orders."""
