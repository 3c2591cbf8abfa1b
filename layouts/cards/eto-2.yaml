# Group 2: anime. Dots, scallops and a rounded English word over its katakana.
format: 1
extends: eto
colors: {ground: "#ff9fc2", paper: "#ffffff", ink: "#4a2018", accent: "#d92b5c"}

yomifuda:
  ground: {image: eto-2-tile.svg, tile: 6mm}
  panel: {image: eto-2-panel.svg}
  main: {left: 8.6, right: 8.6, top: 25, bottom: 34, font: round, size: 14pt to 34pt, uniform: true, color: accent}
  reading: {left: 9, right: 9, top: 39, height: 7.5, field: reading, size: 6pt to 16pt, uniform: true, color: ink}
  badge: {image: eto-2-badge.svg, left: 8, bottom: 8}

efuda:
  corners: {image: eto-2-corner.svg}
