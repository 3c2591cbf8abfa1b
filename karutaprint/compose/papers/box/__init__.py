"""The two-piece box: its measurements, its faces and its nets."""
