# For practice: the 決まり字 is large and pale under the torifuda's verse.
format: 1
extends: hyakunin
efuda:
  kimariji: {when: [], left: 4, right: 4, top: 5, bottom: 5, field: kimariji, spelling: hiragana, lines: [3], font: bold, size: 12pt to 80pt, direction: vertical, leading: 1.05, color: pale}
