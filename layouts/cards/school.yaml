# A class's karuta: the circled kana and the child's name on both cards.
# Boxes are painted in order. Their edges are measured inward from the trimmed card's, in mm.
format: 1
size: 52x73
colors: {warm: "#ee7b4d", cool: "#3f9fc4", paper: "#fffdf6", ink: "#2a2326", red: "#d8402f", soft: "#51443f"}

yomifuda:
  border: {fill: warm, image: school-tile.svg, tile: 6.5mm}
  panel: &panel {left: 3.2, right: 3.2, top: 3.2, bottom: 3.2, radius: 3.5, fill: paper}
  flower: {left: 5, top: 5, width: 8, height: 8, image: school-flower.svg}
  sentence: &sentence
    when: initials
    left: 5.8
    right: 5.8
    top: 19
    bottom: 11.5
    align: start
    field: yomifuda
    font: school
    size: 9pt to 22pt    # not uniform, so that one child's long sentence does not shrink the rest
    direction: auto
    wrap: true
    leading: 1.45
    color: ink
  sentence-alone: {<<: *sentence, when: no-initials, top: 13}
  name: {left: 6.5, right: 6.5, bottom: 4.2, height: 5.2, field: name, font: school, size: 5pt to 9pt, ruby-size: 0.55, align: start, color: soft}
  initial: &initial
    when: initials
    right: 4.6
    top: 4.6
    width: 12.4
    height: 12.4
    shape: ellipse
    field: initial
    spelling: hiragana
    font: school
    size: 8pt to 24pt
    padding: 1.8
    color: ink
    fill: "#ffffff"
    stroke: red
    stroke-width: 0.8

efuda:
  picture: {field: art, fill: "#ffffff"}
  # Without a picture, there is room to draw one, or the efuda's own words.
  border: {when: no-art, fill: cool, image: school-tile.svg, tile: 6.5mm}
  panel: {<<: *panel, when: no-art}
  words: {<<: *sentence, when: [no-art, efuda], field: efuda, size: 9pt to 34pt, uniform: true}
  caption: &plate
    when: [art, efuda]
    left: 3.5
    right: 19
    top: 3.5
    height: 6.4
    field: efuda
    font: school
    size: 4.5pt to 10pt
    align: start
    color: ink
    fill: paper
    radius: 3.2
    padding: 0.4
    hug: true
  name: {<<: *plate, when: [], field: name, top: ~, bottom: 3.6, left: 4, right: 4, height: 5.6, size: 5pt to 9pt, ruby-size: 0.55, color: soft}
  initial: *initial
