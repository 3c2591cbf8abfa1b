# The backs. Efuda are dealt face down, so a pattern must look the same upside down.
# The tile is adjusted a little, so that a whole number of them spans a card and its bleed.
format: 1
yomifuda: {fill: "#a8322d", image: shippo.svg, tile: 11.4mm}
efuda: {fill: "#1f3a63", image: asanoha.svg, tile: 11.4mm}
