format: 1
extends: hyakunin
name: {ja: 百人一首（決まり字なし）, en: Hyakunin isshu (no 決まり字)}
description:
  ja: 決まり字をどこにも刷りません。試合に。
  en: No 決まり字 anywhere, for matches.
backs: hyakunin-plain
