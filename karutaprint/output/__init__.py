"""Frames into PDF and PNG, and those safely onto the disk."""
