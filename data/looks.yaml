# What the app offers under "Look". Anything else can be written in a layout or in karutaprint.yaml.
format: 1

# These come first, in this order.
styles: [verse, school, words, hyakunin]

# The yomifuda's colour, then the efuda's.
palettes:
  - {name: {ja: 紅と藍, en: Crimson and indigo}, colors: ["#b02a37", "#23426b"]}
  - {name: {ja: 桜と若葉, en: Cherry and young leaf}, colors: ["#dd7f9b", "#6fa35b"]}
  - {name: {ja: 柿と空, en: Persimmon and sky}, colors: ["#e2702f", "#3d93c2"]}
  - {name: {ja: 藤と山吹, en: Wisteria and gold}, colors: ["#74589c", "#cf9420"]}
  - {name: {ja: 浅葱と珊瑚, en: Teal and coral}, colors: ["#17868c", "#e06a5c"]}
  - {name: {ja: 墨と松, en: Ink and pine}, colors: ["#33302f", "#3d5c45"]}

# For the backs: a picture in layouts/backs, and the width of its tile.
patterns:
  asanoha: {name: {ja: 麻の葉, en: Hemp leaf}, image: asanoha.svg, tile: 11.4mm}
  shippo: {name: {ja: 七宝, en: Linked circles}, image: shippo.svg, tile: 11.4mm}
  hanabishi: {name: {ja: 花菱, en: Flower diamonds}, image: hanabishi.svg, tile: 7.2mm}
  dots: {name: {ja: 水玉, en: Dots}, image: dots.svg, tile: 7.2mm}
  plain: {name: {ja: 無地, en: Plain}}

sizes:
  40x56: {ja: ミニ, en: Mini}
  52x73: {ja: かるた, en: Karuta}
  63x88: {ja: トランプ, en: Playing card}
  88x128: {ja: 大判, en: Large}
  full: {ja: 用紙いっぱい, en: As large as the paper}

# Roles in fonts.yaml.
fonts:
  bold: {ja: ゴシック体, en: Gothic}
  serif: {ja: 明朝体, en: Mincho}
  school: {ja: 教科書体, en: Textbook}
  rounded: {ja: 丸ゴシック体, en: Rounded}
  brush: {ja: 筆文字, en: Brush}
