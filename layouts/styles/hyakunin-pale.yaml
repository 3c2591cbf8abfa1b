format: 1
extends: hyakunin
name: {ja: 百人一首（決まり字を表に）, en: Hyakunin isshu (決まり字 on the face)}
description:
  ja: 取り札の表に、決まり字を薄く大きく刷ります。覚えはじめの練習に。
  en: The 決まり字 is large and pale under the torifuda's verse, for beginners.
layout: hyakunin-pale
backs: hyakunin-plain
