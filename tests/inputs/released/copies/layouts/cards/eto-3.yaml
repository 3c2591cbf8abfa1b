# Group 3: sport. Stripes, cut corners, and the number on a bib over its two readings.
format: 1
extends: eto
colors: {ground: "#1268c9", paper: "#ffffff", ink: "#151c38", accent: "#151c38", badge: "#ffe12b"}

yomifuda:
  ground: {image: eto-3-tile.svg, tile: 6mm}
  panel: {image: eto-3-panel.svg}
  foot: {when: [], left: 4, right: 4, bottom: 4, height: 26, image: eto-3-foot.svg, fit: stretch}
  main: {left: 6, right: 6, top: 10, bottom: 31, font: round, size: 40pt to 90pt}
  english: {left: 8, right: 8, bottom: 18.3, height: 8.5, field: english, font: round, size: 10pt to 22pt, uniform: true, color: "#1268c9", tracking: 0.04}
  reading: {left: 13, right: 13, bottom: 10.8, height: 7, field: reading, size: 9pt to 16pt, uniform: true, color: ink}
  badge: {image: eto-3-badge.svg, left: 5.8, bottom: 5.6, width: 6.6, height: 6.6, size: 5pt to 9.5pt}

efuda:
  corners: {image: eto-3-corner.svg}
  caption: {radius: 0.6}
