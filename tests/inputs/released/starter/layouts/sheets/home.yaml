# yaml-language-server: $schema=../../schemas/sheet.json
# A printer at home. The grid of cards is computed from these and the card size.
format: 1
paper: a4      # a4, a3, b4, b5, letter, or a size such as 100x148
margin: 3mm    # the border that the printer cannot reach
bleed: 3mm     # ink past the cut, for cutting through the laminate
marks: cut
