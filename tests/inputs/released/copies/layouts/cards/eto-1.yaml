# Group 1: a picture book. Leaves, round corners, large hiragana.
format: 1
extends: eto

yomifuda:
  ground: {image: eto-1-tile.svg}
  panel: {image: eto-1-panel.svg}
  main: {left: 12, right: 12, top: 8, bottom: 8, direction: vertical, size: 20pt to 48pt, tracking: 0.02}
  badge: {image: eto-1-badge.svg}

efuda:
  corners: {image: eto-1-corner.svg}
