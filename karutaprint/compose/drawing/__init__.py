"""What cards, sheets and papers are all drawn with: shapes, labels and pictures."""
