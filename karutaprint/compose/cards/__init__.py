"""Fronts and backs, from layouts."""
