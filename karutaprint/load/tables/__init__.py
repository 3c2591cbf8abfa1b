"""Spreadsheets and lists, whatever they hold, into rows of named fields."""
