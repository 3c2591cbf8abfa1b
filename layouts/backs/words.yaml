# An efuda's back has the answer, for practising alone. "boxes" are as on a card's face.
format: 1
colors: {paper: "#ffffff", ink: "#1d2630", word: "#1f7f86", take: "#f2a93b"}
yomifuda: {fill: word, image: dots.svg, tile: 7.2mm}
efuda:
  fill: take
  image: dots.svg
  tile: 7.2mm
  boxes:
    # Well inside the trim, because printers misplace the back.
    panel: {left: 5, right: 5, top: 17, bottom: 17, radius: 3, fill: paper, stroke: take, stroke-width: 0.9}
    word: {left: 7, right: 7, top: 19.5, height: 18, field: yomifuda, font: round, size: 6pt to 24pt, wrap: true, leading: 1.15, color: word}
    translation: {left: 7, right: 7, bottom: 20, height: 15, field: translation, size: 5pt to 16pt, wrap: true, leading: 1.2, color: ink}
