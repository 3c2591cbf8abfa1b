# What the four looks of 干支かるた share. eto-1.yaml to eto-4.yaml extend this.
# Boxes are painted in order. Their edges are measured inward from the trimmed card's.
format: 1
size: 52x73
colors: {ground: "#5f9a6a", paper: "#fff6e2", ink: "#3b2420", accent: "#3f7446", badge: "#ffffff"}

yomifuda:
  ground: {fill: ground, tile: 8mm}
  panel: {left: 4, right: 4, top: 4, bottom: 4, fit: stretch}
  foot: {when: never}
  main: {field: yomifuda, color: ink}
  badge: {left: 7, bottom: 7, width: 7, height: 7, field: group, font: round, size: 5pt to 12pt, color: badge, padding: 1}

efuda:
  picture: {field: art, fill: "#ffffff"}
  # Without a picture, the caption is set large on a plain panel.
  ground: {when: no-art, fill: ground}
  panel: {when: no-art, left: 4, right: 4, top: 4, bottom: 4, radius: 2, fill: paper}
  name:
    when: no-art
    left: 7
    right: 7
    top: 15
    bottom: 11
    field: efuda
    direction: auto
    wrap: true
    size: 11pt to 56pt
    ruby-size: 0.33
    color: ink
  # The corners give the group by their shape, from any side of the table. There is no group
  # number here, because a player would take it for one of group 3's numbers.
  corners: {left: 2, top: 2, width: 6.5, height: 6.5, corners: true}
  caption:
    when: art
    left: 8.6
    right: 8.6
    bottom: 3
    height: 6.2
    field: efuda
    size: 5pt to 9.5pt
    ruby-size: 0.48
    color: ink
    fill: paper
    stroke: accent
    stroke-width: 0.25
    radius: 3.1
    padding: 0.4
    hug: true
  initial:
    when: initials
    right: 3
    top: 3
    width: 11
    height: 11
    shape: ellipse
    field: initial
    size: 9pt to 21pt
    padding: 1.6
    color: ink
    fill: "#ffffff"
    stroke: accent
    stroke-width: 0.6
