"""The rules on paper: the booklet and the leaflet, and what their templates draw."""
