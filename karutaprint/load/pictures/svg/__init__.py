"""SVG: flat drawings become PDF operators, and anything else is rasterised by resvg."""
