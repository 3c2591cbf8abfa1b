# Group 4: period drama. Waves, notched corners, the sign in Mincho, and a name cartouche.
format: 1
extends: eto
colors: {ground: "#23426b", paper: "#f7eed6", ink: "#231c1e", accent: "#b92f25"}

yomifuda:
  ground: {image: eto-4-tile.svg, tile: 7mm}
  panel: {image: eto-4-panel.svg}
  main: {left: 13.6, right: 6.6, top: 12, bottom: 16, direction: vertical, font: serif, size: 30pt to 70pt, ruby-size: 0.27}
  # What the reader says when group 1 is also in play.
  cue: {left: 7.6, width: 5, top: 14, bottom: 17, field: cue, direction: vertical, size: 6pt to 8.5pt, uniform: true, color: accent, align: end, tracking: 0.05}
  badge: {image: eto-4-badge.svg, left: 7.6, bottom: 8.2, width: 6.2, height: 6.2}

efuda:
  name: {font: serif}
  corners: {image: eto-4-corner.svg}
  caption:
    left: 4
    right:
    width: 7.6
    padding: 0.9
    top: 4.4
    bottom:
    height: 38.4
    direction: vertical
    align: start
    size: 7pt to 12pt
    uniform: true
    ruby-size: 0.42
    radius: 0.4
    stroke: ink
