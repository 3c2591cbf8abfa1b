# Dots, and on a yomifuda that has an explanation, a panel with it. "boxes" are as on a card's face.
format: 1
colors: {warm: "#ee7b4d", paper: "#fffdf6", ink: "#2a2326"}
yomifuda:
  fill: warm
  image: dots.svg
  tile: 7.2mm
  boxes: &explained
    # Well inside the trim, because printers misplace the back. --tell-apart's numbers take 10 mm of two corners.
    panel: {when: explanation, left: 5, right: 5, top: 5, bottom: 5, radius: 3.5, fill: paper, stroke: warm, stroke-width: 0.9}
    initial: {when: [explanation, initials], top: 6.8, width: 8, height: 8, shape: ellipse, field: initial, spelling: hiragana, font: school, size: 6pt to 14pt, padding: 1.2, color: ink, stroke: "#d8402f", stroke-width: 0.5}
    explanation: {left: 7.5, right: 7.5, top: 16, bottom: 10.2, field: explanation, font: school, size: 6pt to 12pt, direction: auto, align: start, wrap: true, leading: 1.6, color: ink}
efuda: {fill: "#3f9fc4", image: dots.svg, tile: 7.2mm}
