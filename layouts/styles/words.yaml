format: 1
name: {ja: 単語かるた, en: Words}
description:
  ja: 単語と絵と訳を、横書きで。英語や日本語の学習に。
  en: A word, its picture and a translation, set horizontally. For learning a language.
layout: words
backs: words
headers:
  yomifuda: [word, 単語, 英単語, ことば, expression, term, 英語]
  translation: [meaning, definition, 和訳, 日本語]
  art: [picture, image, 絵]
columns:    # those that the app's table starts with
  yomifuda: {ja: 単語, en: Word}
  translation: {ja: 訳, en: Translation}
