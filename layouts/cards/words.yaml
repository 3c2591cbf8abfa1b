# Vocabulary: the word and its translation to read, and its picture to take. All horizontal.
# Boxes are painted in order. Their edges are measured inward from the trimmed card's, in mm.
format: 1
size: 52x73
colors: {word: "#1f7f86", take: "#f2a93b", paper: "#ffffff", tint: "#e6f4f3", ink: "#1d2630", soft: "#56636d"}

yomifuda:
  border: {fill: word}
  panel: &panel {left: 3, right: 3, top: 3, bottom: 3, radius: 3, fill: paper}
  word: &word
    when: [translation]
    left: 5.5
    right: 5.5
    top: 13
    bottom: 30
    field: yomifuda
    font: round
    size: 7pt to 32pt
    wrap: true
    leading: 1.2
    ruby-size: 0.4
    color: ink
  word-alone: {<<: *word, when: no-translation, bottom: 13}
  reading: {when: reading, left: 6, right: 6, top: 6.5, height: 6, field: reading, size: 5pt to 12pt, color: word}
  well: {when: translation, left: 5.5, right: 5.5, bottom: 5.5, height: 21, radius: 2, fill: tint}
  translation: {left: 7.5, right: 7.5, bottom: 7.5, height: 17, field: translation, size: 6pt to 17pt, wrap: true, leading: 1.25, color: ink}

efuda:
  border: {fill: take}
  panel: *panel
  picture: {field: art, left: 4.5, right: 4.5, top: 4.5, bottom: 15, radius: 2}
  caption: {when: art, left: 5.5, right: 5.5, bottom: 4.2, height: 9.8, field: efuda|yomifuda, font: round, size: 5pt to 20pt, wrap: true, leading: 1.1, color: ink}
  # Without a picture, the players look for the meaning.
  words: {<<: *word, when: no-art, top: 8, bottom: 8, field: efuda|translation|yomifuda, font: round, size: 7pt to 26pt, leading: 1.3}
