format: 1
name: {ja: 百人一首, en: Hyakunin isshu}
description:
  ja: 歌人と歌の読み札、かなだけの取り札。決まり字は取り札の裏に入ります。五色にも対応。
  en: The poet and poem, and a torifuda in plain kana with its 決まり字 on the back. In five colours too.
layout: hyakunin
backs: hyakunin
headers:
  yomifuda: [上の句, 上句, かみのく]
  reading: [上の句かな, 上の句（かな）, 上の句の読み, 上の句よみ, よみ, 読み]
  efuda: [下の句かな, 下の句（かな）, 下の句の読み, 下の句よみ, 下の句, 下句, しものく]
  lower: [下の句, 下句]
  poet: [author, 詠み人]
  group: [色, color, colour]
  id: [歌番号]
