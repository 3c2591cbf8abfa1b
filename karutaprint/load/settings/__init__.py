"""Flags, keywords and `karutaprint.yaml` into a request. Options go no further than here."""
