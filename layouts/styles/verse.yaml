format: 1
name: {ja: いろはかるた, en: Verse}
description:
  ja: 縦書きの読み札と、絵か文字の取り札。ことわざや、わが家のかるたに。
  en: A verse in columns, and a picture or a text to take. For proverbs, or a family's own.
layout: verse
