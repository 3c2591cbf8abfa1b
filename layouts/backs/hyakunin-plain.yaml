# The border's colour, with a quiet pattern.
format: 1
colors: {border: "#2f6448", paper: "#fbf6e9", ink: "#1c1819", red: "#b92f25"}
group-colors:
  青, 青札, あお, blue: {border: "#2a62ad"}
  桃, 桃札, もも, ピンク, 赤, pink: {border: "#e2809f"}
  黄, 黄札, 黄色, きいろ, yellow: {border: "#e9c02f"}
  緑, 緑札, みどり, green: {border: "#37894f"}
  橙, 橙札, だいだい, オレンジ, orange: {border: "#e9812c"}
yomifuda: {fill: border, image: shippo.svg, tile: 11.4mm}
efuda: {fill: border, image: hanabishi.svg, tile: 7.2mm}
