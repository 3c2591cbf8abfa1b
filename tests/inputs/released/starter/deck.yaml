# yaml-language-server: $schema=schemas/deck.json
# Your deck. Each entry under "cards" is one pair. / 「cards」の1項目が、読み札と絵札の1組です。
format: 1
title: わが｜家《や》のかるた
maker: わたしたち
layout: verse     # layouts/cards/verse.yaml
rules: karuta     # layouts/manual/karuta.ja.md.j2, or karuta.en.md.j2 with --lang en
art: art          # pictures named by id, such as art/a.png: SVG, PNG, JPEG, WebP or TIFF
initials: true    # the circled first character on each efuda / 絵札の丸い頭文字

# A space starts a new column. Ruby is written ｜漢字《かんじ》.
# スペースで行が変わります。ふりがなは ｜漢字《かんじ》 と書きます。
cards:
  - id: a
    yomifuda: ｜朝日《あさひ》が のぼって おはようさん
    efuda: あさひ
  - id: i
    yomifuda: いちごの ケーキは ｜誕生日《たんじょうび》
    efuda: いちご     # with no picture, this is set large / 絵がなければ、この文字を大きく刷ります
  - id: u
    yomifuda: ｜海《うみ》の ｜向《む》こうへ ヨットが｜走《はし》る
    efuda: うみ
