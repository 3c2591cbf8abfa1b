"""Text into frames: shaping, ruby, line breaking and fitting."""
