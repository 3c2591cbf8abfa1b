# Vocabulary cards. Each entry under "cards" is one pair. / 「cards」の1項目が、読み札と絵札の1組です。
format: 1
title: Animals
style: words
art: art    # pictures named by id, such as art/cat.png, are found by themselves / 番号の名前の絵は自動で入ります

cards:
  - {id: cow, yomifuda: cow, translation: ｜牛《うし》, art: art/1-02.svg}
  - {id: tiger, yomifuda: tiger, translation: とら, art: art/1-03.svg}
  - {id: horse, yomifuda: horse, translation: ｜馬《うま》, art: art/1-07.svg}
