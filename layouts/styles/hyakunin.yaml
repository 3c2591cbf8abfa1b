format: 1
name: {ja: 百人一首, en: Hyakunin isshu}
description:
  ja: 歌人と歌の読み札、かなだけの取り札。決まり字は取り札の裏に入ります。五色にも対応。
  en: The poet and poem, and a torifuda in plain kana with its 決まり字 on the back. In five colours too.
layout: hyakunin
backs: hyakunin
phrased: true
headers:    # A+B joins columns, for tables that give each phrase its own
  yomifuda: [上の句, 上句, かみのく, 初句+二句+三句, 一句+二句+三句, verse1+verse2+verse3]
  reading:
    [上の句かな, 上の句（かな）, 上の句の読み, 上の句よみ, よみ, 読み, 初句かな+二句かな+三句かな, 一句かな+二句かな+三句かな,
     verse1 hiragana+verse2 hiragana+verse3 hiragana]
  efuda:
    [下の句かな, 下の句（かな）, 下の句の読み, 下の句よみ, 四句かな+結句かな, 四句かな+五句かな, verse4 hiragana+verse5 hiragana,
     下の句, 下句, しものく, 四句+結句, 四句+五句, verse4+verse5]
  lower: [下の句, 下句, 四句+結句, 四句+五句, verse4+verse5]
  poet: [author, 詠み人]
  group: [色, color, colour]
  id: [歌番号]
columns:    # those that the app's table starts with
  yomifuda: {ja: 上の句, en: Upper verse}
  lower: {ja: 下の句, en: Lower verse}
  reading: {ja: 上の句（かな）, en: Upper verse in kana}
  efuda: {ja: 下の句（かな）, en: Lower verse in kana}
  poet: {ja: 歌人, en: Poet}
