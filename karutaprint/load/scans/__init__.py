"""Scans and photos of worksheets into their cards' pictures."""
