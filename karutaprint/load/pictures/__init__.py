"""Photos, SVG drawings and colour profiles."""
