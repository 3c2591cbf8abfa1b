# For learning: a torifuda's back has its 決まり字, its upper verse and its poet.
format: 1
extends: hyakunin-plain
efuda:
  boxes:
    # Well inside the trim, because printers misplace the back. --tell-apart's numbers take 10 mm of two corners.
    panel: {left: 5, right: 5, top: 5, bottom: 5, radius: 0.6, fill: paper, stroke: border, stroke-width: 0.9}
    kimariji: {right: 7, width: 14, top: 8.5, bottom: 10.2, field: kimariji, spelling: hiragana, font: bold, size: 8pt to 34pt, direction: vertical, align: start, color: red}
    upper: {left: 11.4, right: 22, top: 8.5, bottom: 8, field: yomifuda, font: serif, size: 6pt to 13.5pt, uniform: true, direction: vertical, align: start, wrap: true, leading: 1.4, color: ink}
    poet: {left: 6.4, width: 4.6, top: 8, bottom: 7.5, field: poet, font: serif, size: 5pt to 8pt, direction: vertical, align: end, color: ink}
