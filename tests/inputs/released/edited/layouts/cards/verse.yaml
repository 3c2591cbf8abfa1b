format: 1
extends: verse
colors: {red: "#23426b"}
yomifuda:
  verse: {font: serif, size: 12pt to 28pt}
