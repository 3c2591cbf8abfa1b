# 百人一首: the poet and the whole poem, and a torifuda in plain kana, in columns of 5, 5 and the rest.
# Boxes are painted in order. Their edges are measured inward from the trimmed card's, in mm.
format: 1
size: 52x73
colors: {border: "#2f6448", paper: "#fbf6e9", ink: "#1c1819", gold: "#c2a25a", pale: "#f3c9c2"}
# 五色百人一首: a group with one of these names takes its colour.
group-colors:
  青, 青札, あお, blue: {border: "#2a62ad"}
  桃, 桃札, もも, ピンク, 赤, pink: {border: "#e2809f"}
  黄, 黄札, 黄色, きいろ, yellow: {border: "#e9c02f"}
  緑, 緑札, みどり, green: {border: "#37894f"}
  橙, 橙札, だいだい, オレンジ, orange: {border: "#e9812c"}

yomifuda:
  border: {fill: border}
  panel: &panel {left: 2.6, right: 2.6, top: 2.6, bottom: 2.6, radius: 0.6, fill: paper}
  mist: {when: no-art, left: 2.6, right: 2.6, top: 2.6, bottom: 2.6, image: hyakunin-mist.svg, fit: stretch}
  portrait: {field: art, left: 2.6, right: 2.6, bottom: 2.6, height: 27, fit: contain}
  poet: &poet
    when: no-art
    right: 4.2
    width: 5.6
    top: 6
    bottom: 6
    field: poet
    font: serif
    size: 5pt to 10pt
    direction: vertical
    align: end
    color: ink
  poem: &poem
    when: no-art
    left: 4.6
    right: 10.2
    top: 6.5
    bottom: 8
    field: yomifuda+lower|efuda
    font: serif
    size: 6pt to 16pt
    uniform: true
    direction: vertical
    align: start
    wrap: true
    leading: 1.32
    color: ink
  poet-over-portrait: {<<: *poet, when: art, bottom: 30, top: 5}
  poem-over-portrait: {<<: *poem, when: art, bottom: 30, top: 5}

efuda:
  border: {fill: border}
  panel: *panel
  kimariji: {when: never}
  verse:
    left: 4
    right: 4
    top: 5.6
    bottom: 4
    field: efuda
    spelling: unvoiced
    lines: [5, 5]
    font: serif
    size: 12pt to 29.5pt    # at which a last column of six still fits, so all are one size
    uniform: true
    direction: vertical
    leading: 1.42
    color: ink
