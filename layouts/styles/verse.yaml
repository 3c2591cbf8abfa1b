format: 1
name: {ja: いろはかるた, en: Verse}
description:
  ja: 縦書きの読み札と、絵か文字の取り札。ことわざや、わが家のかるたに。
  en: A verse in columns, and a picture or a text to take. For proverbs, or a family's own.
layout: verse
columns:    # those that the app's table starts with
  yomifuda: {ja: 読み札のことば, en: Words on the yomifuda}
  efuda: {ja: 絵札のことば（なくても可）, en: Words on the efuda (optional)}
