# Group 4: period drama. Waves, notched corners, the sign in Mincho over its reading, and a name cartouche.
format: 1
extends: eto
colors: {ground: "#23426b", paper: "#f7eed6", ink: "#231c1e", accent: "#b92f25"}

yomifuda:
  ground: {image: eto-4-tile.svg, tile: 7mm}
  panel: {image: eto-4-panel.svg}
  main: {left: 9, right: 9, top: 11, bottom: 39, font: serif, size: 10pt to 62pt, ruby: false}
  reading: {left: 7.5, right: 7.5, top: 35.5, height: 13, field: reading, size: 6pt to 33pt, uniform: true, color: ink}
  # What the reader says when group 1 is also in play.
  cue: {left: 8, right: 8, top: 50, height: 6.6, field: cue, size: 5pt to 11pt, uniform: true, ruby-size: 0.56, color: accent}
  badge: {image: eto-4-badge.svg, left: 7.6, bottom: 8.2, width: 6.2, height: 6.2, font: bold}

efuda:
  name: {font: serif}
  corners: {image: eto-4-corner.svg, clear-of: [initial, caption]}
  caption:
    left: 3.4
    right:
    width: 8.6
    padding: 0.9
    top: 3.4
    bottom:
    height: 39.4
    font: serif
    direction: vertical
    align: start
    size: 7pt to 12.1pt
    uniform: true
    radius: 0.4
    stroke: ink
