"""Notations, whatever they hold: YAML and ruby."""
