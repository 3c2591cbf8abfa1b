# How pictures are cropped when they are found by name: with --art art, or "art: art" in the deck.
# A picture that a card names itself takes "fit" and "focus" on that card instead.
format: 1
fit: cover    # cover fills the card; contain shows the whole picture
cards:
  # a: {fit: cover, focus: "50,30"}    # keep the point 50 % across and 30 % down in view
