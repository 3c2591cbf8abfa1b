format: 1
name: {ja: 学級かるた, en: School}
description:
  ja: 丸い頭文字と、作った子の名前が入ります。説明は裏に。郷土かるたにも。
  en: A circled kana and the child's name on both cards, and any explanation on the back.
layout: school
backs: school
initials: true
syllabary: true
headers:
  yomifuda: [文, 文章, 読み句, sentence]
  initial: [かな, 文字, kana]
  name: [作者, 作った人, 児童名]
columns:    # those that the app's table starts with
  yomifuda: {ja: 読み札の文, en: Sentence}
  name: {ja: 名前, en: Child's name}
  explanation: {ja: 説明（裏に入ります）, en: Explanation (on the back)}
