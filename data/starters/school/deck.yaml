# A class's karuta. Each entry under "cards" is one pair. / 「cards」の1項目が、読み札と絵札の1組です。
format: 1
title: どうぶつかるた
maker: 1年1組
style: school
art: art    # pictures named by id, such as art/a.png, are found by themselves / 番号の名前の絵は自動で入ります

# A space starts a new column. Ruby is written ｜漢字《かんじ》.
# スペースで行が変わります。ふりがなは ｜漢字《かんじ》 と書きます。
cards:
  - id: i
    yomifuda: いぬと さんぽ さくらの｜道《みち》
    art: art/1-11.svg
    name: なまえ    # on both cards / 両方の札に入ります
    explanation: しばいぬは、むかしから日本にいる犬です。くるりとまいたしっぽが、じまんです。    # on the back / うらに入ります
  - id: u
    yomifuda: うさぎが ｜見上《みあ》げる まるい｜月《つき》
    art: art/1-04.svg
    name: なまえ
    explanation: ｜月《つき》のもようは、もちをつくうさぎに見えるといわれています。
  - id: sa
    yomifuda: さるも だいすき あまいかき
    art: art/1-09.svg
    name: なまえ
