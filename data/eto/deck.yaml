# 干支かるた: the catalogue. The keys are explained in docs/decks.md.
# Ruby is written ｜干支《えと》. Every kanji taught after the third school year has it.
# Pictures are found in art/ by card id.
format: 1
title: {ja: ｜干支《えと》かるた, en: Eto Karuta}
maker: {ja: かるたサークル「どいだっけ」, en: Karuta club Doidakke (どいだっけ)}
logo: logo.svg
cover: cover.svg
players: {ja: 2人から＋読み手1人, en: 2 or more players and a reader}
rules: eto
art: art
# The circle's own example: what the three players turn up. The second card is read.
example: [1-01, 1-05, 1-08]

groups:
  - id: 1
    layout: eto-1
    name: {ja: ひらがな, en: Hiragana}
    description:
      ja: 読み｜札《ふだ》はひらがなで書いた動物の名前。｜絵札《えふだ》は、本物そっくりの動物です。
      en: The yomifuda gives the animal’s name in hiragana. The efuda shows it true to life.
    cards:
      - {id: 1-01, yomifuda: ねずみ, efuda: ｜鼠《ねずみ》, romaji: nezumi, about: {ja: ｜鼠《ねずみ》, en: Mouse}}
      - {id: 1-02, yomifuda: うし, efuda: ｜牛《うし》, romaji: ushi, about: {ja: ｜牛《うし》, en: Cow}}
      - {id: 1-03, yomifuda: とら, efuda: ｜虎《とら》, romaji: tora, about: {ja: ｜虎《とら》, en: Tiger}}
      - {id: 1-04, yomifuda: うさぎ, efuda: ｜兎《うさぎ》, romaji: usagi, about: {ja: ｜兎《うさぎ》, en: Rabbit}}
      - {id: 1-05, yomifuda: りゅう, efuda: ｜龍《りゅう》, romaji: ryū, about: {ja: ｜龍《りゅう》, en: Dragon}}
      - {id: 1-06, yomifuda: へび, efuda: ｜蛇《へび》, romaji: hebi, about: {ja: ｜蛇《へび》, en: Snake}}
      - {id: 1-07, yomifuda: うま, efuda: ｜馬《うま》, romaji: uma, about: {ja: ｜馬《うま》, en: Horse}}
      - {id: 1-08, yomifuda: ひつじ, efuda: ｜羊《ひつじ》, romaji: hitsuji, about: {ja: ｜羊《ひつじ》, en: Sheep}}
      - {id: 1-09, yomifuda: さる, efuda: ｜猿《さる》, romaji: saru, about: {ja: ｜猿《さる》, en: Monkey}}
      - {id: 1-10, yomifuda: とり, efuda: ｜鶏《にわとり》, romaji: tori, about: {ja: ｜鶏《にわとり》, en: Chicken}}
      - {id: 1-11, yomifuda: いぬ, efuda: ｜犬《いぬ》, romaji: inu, about: {ja: ｜犬《いぬ》, en: Dog}}
      - {id: 1-12, yomifuda: いのしし, efuda: ｜猪《いのしし》, romaji: inoshishi, about: {ja: ｜猪《いのしし》, en: Boar}}

  - id: 2
    layout: eto-2
    name: {ja: ｜英語《えいご》, en: English}
    description:
      ja: 読み｜札《ふだ》は動物の｜英語《えいご》の名前。｜絵札《えふだ》は、アニメ風の動物です。
      en: The yomifuda gives the animal’s English name. The efuda shows it in anime style.
    cards:
      - {id: 2-01, yomifuda: MOUSE, reading: マウス, initial: M, efuda: ｜鼠《ねずみ》, about: {ja: ｜鼠《ねずみ》, en: Mouse}}
      - {id: 2-02, yomifuda: COW, reading: カウ, initial: C, efuda: ｜牛《うし》, about: {ja: ｜牛《うし》, en: Cow}}
      - {id: 2-03, yomifuda: TIGER, reading: タイガー, initial: T, efuda: ｜虎《とら》, about: {ja: ｜虎《とら》, en: Tiger}}
      - {id: 2-04, yomifuda: RABBIT, reading: ラビット, initial: R, efuda: ｜兎《うさぎ》, about: {ja: ｜兎《うさぎ》, en: Rabbit}}
      - id: 2-05
        yomifuda: DRAGON
        reading: ドラゴン
        initial: D
        efuda: タツノオトシゴ
        about: {ja: タツノオトシゴ, en: Seahorse}
        note:
          ja: 絵はタツノオトシゴです。｜英語《えいご》では SEA HORSE ですが、このかるたでは DRAGON と読みます。
          en: The picture is a SEA HORSE, in Japanese “the dragon’s lost child”, so the card reads DRAGON.
      - {id: 2-06, yomifuda: SNAKE, reading: スネーク, initial: S, efuda: ｜蛇《へび》, about: {ja: ｜蛇《へび》, en: Snake}}
      - {id: 2-07, yomifuda: HORSE, reading: ホース, initial: H, efuda: ｜馬《うま》, about: {ja: ｜馬《うま》, en: Horse}}
      - {id: 2-08, yomifuda: SHEEP, reading: シープ, initial: S, efuda: ｜羊《ひつじ》, about: {ja: ｜羊《ひつじ》, en: Sheep}}
      - {id: 2-09, yomifuda: MONKEY, reading: モンキー, initial: M, efuda: ｜猿《さる》, about: {ja: ｜猿《さる》, en: Monkey}}
      - id: 2-10
        yomifuda: ROOSTER
        reading: ルースター
        initial: R
        efuda: ｜雄鳥《おんどり》
        about: {ja: ｜雄鳥《おんどり》, en: Rooster}
        note:
          ja: アメリカでは、｜干支《えと》の｜酉《とり》は「にわとり」ではなく「おんどり」（ROOSTER）とされています。
          en: In America the zodiac’s 酉 is a rooster (ondori), not a chicken (niwatori).
      - {id: 2-11, yomifuda: DOG, reading: ドッグ, initial: D, efuda: ｜犬《いぬ》, about: {ja: ｜犬《いぬ》, en: Dog}}
      - {id: 2-12, yomifuda: BOAR, reading: ボア, initial: B, efuda: ｜猪《いのしし》, about: {ja: ｜猪《いのしし》, en: Boar}}

  - id: 3
    layout: eto-3
    name: {ja: ｜順番《じゅんばん》, en: Numbers}
    description:
      ja: 読み｜札《ふだ》は｜干支《えと》の｜順番《じゅんばん》。｜絵札《えふだ》は、その番号のゼッケンをつけてスポーツをする動物です。
      en: The yomifuda gives the animal’s place in the zodiac. The efuda shows it playing a sport, with that number on its bib.
    note:
      ja: 数字は、日本語で読んでも｜英語《えいご》で読んでもかまいません。
      en: The reader may say the number in Japanese or in English.
    cards:
      - id: 3-01
        yomifuda: 1
        english: ONE
        reading: いち
        romaji: ichi
        initial: 1
        efuda: アイスダンス
        about: {ja: ｜鼠《ねずみ》（アイスダンス）, en: Mouse (ice dance)}
      - id: 3-02
        yomifuda: 2
        english: TWO
        reading: に
        romaji: ni
        initial: 2
        efuda: サッカー
        about: {ja: ｜牛《うし》（サッカー）, en: Cow (football)}
      - id: 3-03
        yomifuda: 3
        english: THREE
        reading: さん
        romaji: san
        initial: 3
        efuda: ｜野球《やきゅう》
        about: {ja: ｜虎《とら》（｜野球《やきゅう》）, en: Tiger (baseball)}
      - id: 3-04
        yomifuda: 4
        english: FOUR
        reading: よん
        romaji: yon
        initial: 4
        efuda: ハードル｜走《そう》
        about: {ja: ｜兎《うさぎ》（ハードル｜走《そう》）, en: Rabbit (hurdles)}
      - id: 3-05
        yomifuda: 5
        english: FIVE
        reading: ご
        romaji: go
        initial: 5
        efuda: バドミントン
        about: {ja: ｜龍《りゅう》（バドミントン）, en: Dragon (badminton)}
      - id: 3-06
        yomifuda: 6
        english: SIX
        reading: ろく
        romaji: roku
        initial: 6
        efuda: ゴルフ
        about: {ja: ｜蛇《へび》（ゴルフ）, en: Snake (golf)}
      - id: 3-07
        yomifuda: 7
        english: SEVEN
        reading: なな
        romaji: nana
        initial: 7
        efuda: ｜競馬《けいば》
        about: {ja: ｜馬《うま》（｜競馬《けいば》）, en: Horse (horse racing)}
      - id: 3-08
        yomifuda: 8
        english: EIGHT
        reading: はち
        romaji: hachi
        initial: 8
        efuda: バレーボール
        about: {ja: ｜羊《ひつじ》（バレーボール）, en: Sheep (volleyball)}
      - id: 3-09
        yomifuda: 9
        english: NINE
        reading: きゅう
        romaji: kyū
        initial: 9
        efuda: バスケットボール
        about: {ja: ｜猿《さる》（バスケットボール）, en: Monkey (basketball)}
      - id: 3-10
        yomifuda: 10
        english: TEN
        reading: じゅう
        romaji: jū
        initial: 10
        efuda: ｜走《はし》り｜高跳《たかと》び
        about: {ja: ｜鶏《にわとり》（｜走《はし》り｜高跳《たかと》び）, en: Chicken (high jump)}
      - id: 3-11
        yomifuda: 11
        english: ELEVEN
        reading: じゅういち
        romaji: jūichi
        initial: 11
        efuda: フリスビー
        about: {ja: ｜犬《いぬ》（フリスビー）, en: Dog (frisbee)}
      - id: 3-12
        yomifuda: 12
        english: TWELVE
        reading: じゅうに
        romaji: jūni
        initial: 12
        efuda: スキージャンプ
        about: {ja: ｜猪《いのしし》（スキージャンプ）, en: Boar (ski jump)}

  - id: 4
    layout: eto-4
    name: {ja: ｜十二支《じゅうにし》, en: Zodiac signs}
    description:
      ja: 読み｜札《ふだ》は｜十二支《じゅうにし》の漢字とその読み。｜絵札《えふだ》は、｜歴史上《れきしじょう》の人物になりきった｜時代劇《じだいげき》風の動物です。
      en: The yomifuda gives the zodiac sign and its reading. The efuda shows the animal as a figure from history, in period-drama style.
    note:
      ja: 読み｜札《ふだ》の赤い文字は、グループ1といっしょに遊ぶときの読み方です。
      en: The red words on a yomifuda are what the reader says when group 1 is also in play.
    prefix: ｜干支読《えとよ》みの
    prefix-romaji: eto-yomi no
    # The names are puns: 羊方 and 服鳥 are not typing mistakes.
    # Each note names the figure that the pun seems to be after. That is an inference, not the circle's word.
    cards:
      - id: 4-01
        yomifuda: ｜子《ね》
        romaji: ne
        initial: 子
        efuda: ｜銭形《ぜにがた》チュウジ
        about: {ja: ｜銭形《ぜにがた》チュウジ, en: Zenigata Chūji (mouse)}
        note: {ja: 銭形《ぜにがた》平次《へいじ》, en: Zenigata Heiji}
      - id: 4-02
        yomifuda: ｜丑《うし》
        romaji: ushi
        initial: 丑
        efuda: ｜柳生《やぎゅう》ギュウベエ
        about: {ja: ｜柳生《やぎゅう》ギュウベエ, en: Yagyū Gyūbee (cow)}
        note: {ja: 柳生《やぎゅう》十兵衛《じゅうべえ》, en: Yagyū Jūbee}
      - id: 4-03
        yomifuda: ｜寅《とら》
        romaji: tora
        initial: 寅
        efuda: ｜佐々木《ささき》コジロー
        about: {ja: ｜佐々木《ささき》コジロー, en: Sasaki Kojirō (tiger)}
        note: {ja: 佐々木《ささき》小次郎《こじろう》, en: Sasaki Kojirō}
      - id: 4-04
        yomifuda: ｜卯《う》
        romaji: u
        initial: 卯
        efuda: ｜宮本《みやもと》ウサシ
        about: {ja: ｜宮本《みやもと》ウサシ, en: Miyamoto Usashi (rabbit)}
        note: {ja: 宮本《みやもと》武蔵《むさし》, en: Miyamoto Musashi}
      - id: 4-05
        yomifuda: ｜辰《たつ》
        romaji: tatsu
        initial: 辰
        efuda: ｜新門《しんもん》タツゴロー
        about: {ja: ｜新門《しんもん》タツゴロー, en: Shinmon Tatsugorō (dragon)}
        note: {ja: 新門《しんもん》辰五郎《たつごろう》, en: Shinmon Tatsugorō}
      - id: 4-06
        yomifuda: ｜巳《み》
        romaji: mi
        initial: 巳
        efuda: ｜清水《しみず》ニョロ｜長《ちょう》
        about: {ja: ｜清水《しみず》ニョロ｜長《ちょう》, en: Shimizu Nyorochō (snake)}
        note: {ja: 清水《しみずの》次郎長《じろちょう》, en: Shimizu no Jirochō}
      - id: 4-07
        yomifuda: ｜午《うま》
        romaji: uma
        initial: 午
        efuda: ｜東洲斎《とうしゅうさい》バラク
        about: {ja: ｜東洲斎《とうしゅうさい》バラク, en: Tōshūsai Baraku (horse)}
        note: {ja: 東洲斎《とうしゅうさい》写楽《しゃらく》, en: Tōshūsai Sharaku}
      - id: 4-08
        yomifuda: ｜未《ひつじ》
        romaji: hitsuji
        initial: 未
        efuda: ｜羊方《ひつじかた》トシゾー
        about: {ja: ｜羊方《ひつじかた》トシゾー, en: Hitsujikata Toshizō (sheep)}
        note: {ja: 土方《ひじかた》歳三《としぞう》, en: Hijikata Toshizō}
      - id: 4-09
        yomifuda: ｜申《さる》
        romaji: saru
        initial: 申
        efuda: ｜猿飛《さるとび》サルスケ
        about: {ja: ｜猿飛《さるとび》サルスケ, en: Sarutobi Sarusuke (monkey)}
        note: {ja: 猿飛《さるとび》佐助《さすけ》, en: Sarutobi Sasuke}
      - id: 4-10
        yomifuda: ｜酉《とり》
        romaji: tori
        initial: 酉
        efuda: ｜服鳥《はっとり》ハンゾー
        about: {ja: ｜服鳥《はっとり》ハンゾー, en: Hattori Hanzō (chicken)}
        note: {ja: 服部《はっとり》半蔵《はんぞう》, en: Hattori Hanzō}
      - id: 4-11
        yomifuda: ｜戌《いぬ》
        romaji: inu
        initial: 戌
        efuda: ｜平賀《ひらが》ワンナイ
        about: {ja: ｜平賀《ひらが》ワンナイ, en: Hiraga Wannai (dog)}
        note: {ja: 平賀《ひらが》源内《げんない》, en: Hiraga Gennai}
      - id: 4-12
        yomifuda: ｜亥《い》
        romaji: i
        initial: 亥
        efuda: ｜猪川《いのかわ》ゴエモン
        about: {ja: ｜猪川《いのかわ》ゴエモン, en: Inokawa Goemon (boar)}
        note: {ja: 石川《いしかわ》五右衛門《ごえもん》, en: Ishikawa Goemon}
