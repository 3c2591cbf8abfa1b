format: 1
title: {ja: ｜四季《しき》のかるた, en: Four Seasons}
maker: わたしたち
layout: verse
backs: mine
rules: mine
initials: false
art: art
example: [a, i, u]
groups:
  - id: haru
    name: {ja: はる, en: Spring}
    description: はるの札です。
    note: はるのおぼえがき
    prefix: はるの
    prefix-romaji: haru no
    cards:
      - {id: a, yomifuda: ｜朝日《あさひ》が のぼる, efuda: あさひ, romaji: asahi, about: おひさま, note: あさのおぼえがき}
      - {id: i, yomifuda: いちごの ケーキ, efuda: いちご, initial: イ, fit: contain}
      - {id: u, yomifuda: 海へ いく, reading: うみへ いく, art: art/u.svg, focus: "50,20"}
  - id: natsu
    layout: mine
    name: なつ
    cards:
      - {id: e, yomifuda: えのぐ, efuda: ｜絵具《えのぐ》, english: paint}
