"""What goes with the cards: rulebook, box, job sheet, slip and summary."""
