"""How a set reaches paper: its route, its imposition, its plan and its manifest."""
