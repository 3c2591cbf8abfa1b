format: 1
extends: default
yomifuda: {fill: "#204060", image: spot.svg, tile: 6}
efuda: {fill: "#602040"}
