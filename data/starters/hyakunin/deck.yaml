# 百人一首: five poems to start from, one in each of the five colours. / 五色から1首ずつの見本です。
format: 1
title: 百人一首
style: hyakunin    # 決まり字 on the back; hyakunin-pale for on the face, hyakunin-plain for nowhere

# yomifuda 上の句、reading その読み、lower 下の句、efuda 下の句のかな、poet 歌人
# kimariji is here as it is among all hundred. Leave it out, and it is worked out among this file's poems.
# kimariji は百首での決まり字です。書かなければ、このファイルにある歌どうしをくらべて求めます。
groups:
  - id: 青
    cards:
      - id: 5
        poet: 猿丸大夫
        yomifuda: 奥山に 紅葉踏み分け 鳴く鹿の
        reading: おくやまに もみぢふみわけ なくしかの
        lower: 声聞く時ぞ 秋は悲しき
        efuda: こゑきくときぞ あきはかなしき
        kimariji: おく
  - id: 桃
    cards:
      - id: 4
        poet: 山部赤人
        yomifuda: 田子の浦に うち出でて見れば 白妙の
        reading: たごのうらに うちいでてみれば しろたへの
        lower: 富士の高嶺に 雪は降りつつ
        efuda: ふじのたかねに ゆきはふりつつ
        kimariji: たご
  - id: 黄
    cards:
      - id: 33
        poet: 紀友則
        yomifuda: 久方の 光のどけき 春の日に
        reading: ひさかたの ひかりのどけき はるのひに
        lower: しづ心なく 花の散るらむ
        efuda: しづこころなく はなのちるらむ
        kimariji: ひさ
  - id: 緑
    cards:
      - id: 17
        poet: 在原業平朝臣
        yomifuda: ちはやぶる 神代も聞かず 竜田川
        reading: ちはやぶる かみよもきかず たつたがは
        lower: からくれなゐに 水くくるとは
        efuda: からくれなゐに みづくくるとは
        kimariji: ちは
  - id: 橙
    cards:
      - id: 77
        poet: 崇徳院
        yomifuda: 瀬をはやみ 岩にせかるる 滝川の
        reading: せをはやみ いはにせかるる たきがはの
        lower: われても末に 逢はむとぞ思ふ
        efuda: われてもすゑに あはむとぞおもふ
        kimariji: せ
