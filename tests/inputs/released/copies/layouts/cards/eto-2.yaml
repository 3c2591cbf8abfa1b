# Group 2: anime. Dots, scallops and a rounded English word.
format: 1
extends: eto
colors: {ground: "#ff9fc2", paper: "#ffffff", ink: "#4a2018", accent: "#d92b5c"}

yomifuda:
  ground: {image: eto-2-tile.svg, tile: 6mm}
  panel: {image: eto-2-panel.svg}
  main: {left: 8, right: 8, top: 24, bottom: 26, font: round, size: 14pt to 34pt, color: accent, tracking: 0.02}
  badge: {image: eto-2-badge.svg, left: 8, bottom: 8}

efuda:
  corners: {image: eto-2-corner.svg}
