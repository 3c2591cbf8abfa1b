# 干支かるた: the catalogue. The keys are explained in docs/decks.md.
# Ruby is written ｜干支《えと》. Pictures are found in art/ by card id.
format: 1
title: {ja: ｜干支《えと》かるた, en: Eto Karuta}
maker: かるたサークル「どいだっけ」
rules: eto
art: art
# The circle's own example: what the three players turn up. The second card is read.
example: [1-01, 1-05, 1-08]

groups:
  - id: 1
    layout: eto-1
    name: {ja: ひらがな, en: Hiragana}
    description:
      ja: ｜読《よ》み｜札《ふだ》はひらがなで書いた動物の名前。｜絵札《えふだ》は、本物らしく描いた動物です。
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
      ja: ｜読《よ》み｜札《ふだ》は動物の英語の名前。｜絵札《えふだ》は、アニメ風の動物です。
      en: The yomifuda gives the animal’s English name. The efuda shows it in anime style.
    cards:
      - {id: 2-01, yomifuda: MOUSE, efuda: ｜鼠《ねずみ》, about: {ja: ｜鼠《ねずみ》, en: Mouse}}
      - {id: 2-02, yomifuda: COW, efuda: ｜牛《うし》, about: {ja: ｜牛《うし》, en: Cow}}
      - {id: 2-03, yomifuda: TIGER, efuda: ｜虎《とら》, about: {ja: ｜虎《とら》, en: Tiger}}
      - {id: 2-04, yomifuda: RABBIT, efuda: ｜兎《うさぎ》, about: {ja: ｜兎《うさぎ》, en: Rabbit}}
      - id: 2-05
        yomifuda: DRAGON
        efuda: タツノオトシゴ
        about: {ja: タツノオトシゴ, en: Seahorse}
        note:
          ja: 絵はタツノオトシゴです。英語では SEA HORSE といいますが、このかるたでは DRAGON と読みます。
          en: The picture is a seahorse. Its English name is SEA HORSE, but in this game the card reads DRAGON.
      - {id: 2-06, yomifuda: SNAKE, efuda: ｜蛇《へび》, about: {ja: ｜蛇《へび》, en: Snake}}
      - {id: 2-07, yomifuda: HORSE, efuda: ｜馬《うま》, about: {ja: ｜馬《うま》, en: Horse}}
      - {id: 2-08, yomifuda: SHEEP, efuda: ｜羊《ひつじ》, about: {ja: ｜羊《ひつじ》, en: Sheep}}
      - {id: 2-09, yomifuda: MONKEY, efuda: ｜猿《さる》, about: {ja: ｜猿《さる》, en: Monkey}}
      - id: 2-10
        yomifuda: ROOSTER
        efuda: ｜雄鳥《おんどり》
        about: {ja: ｜雄鳥《おんどり》, en: Rooster}
        note:
          ja: アメリカでは、｜干支《えと》の｜酉《とり》は「にわとり」ではなく「おんどり」（ROOSTER）とされています。
          en: In America the zodiac’s 酉 is a rooster (ondori), not a chicken (niwatori).
      - {id: 2-11, yomifuda: DOG, efuda: ｜犬《いぬ》, about: {ja: ｜犬《いぬ》, en: Dog}}
      - {id: 2-12, yomifuda: BOAR, efuda: ｜猪《いのしし》, about: {ja: ｜猪《いのしし》, en: Boar}}

  - id: 3
    layout: eto-3
    name: {ja: ｜順番《じゅんばん》, en: Numbers}
    description:
      ja: ｜読《よ》み｜札《ふだ》は｜干支《えと》の順番。｜絵札《えふだ》は、その番号のゼッケンをつけてスポーツをする動物です。
      en: The yomifuda gives the animal’s place in the zodiac. The efuda shows it playing a sport, with that number on its bib.
    note:
      ja: 数字は、日本語で読んでも英語で読んでもかまいません。
      en: The reader may say the number in Japanese or in English.
    cards:
      - id: 3-01
        yomifuda: 1
        english: ONE
        reading: いち
        romaji: ichi
        initial: 1
        efuda: ｜鼠《ねずみ》（アイスダンス）
        about: {ja: ｜鼠《ねずみ》（アイスダンス）, en: Mouse (ice dance)}
      - id: 3-02
        yomifuda: 2
        english: TWO
        reading: に
        romaji: ni
        initial: 2
        efuda: ｜牛《うし》（サッカー）
        about: {ja: ｜牛《うし》（サッカー）, en: Cow (football)}
      - id: 3-03
        yomifuda: 3
        english: THREE
        reading: さん
        romaji: san
        initial: 3
        efuda: ｜虎《とら》（｜野球《やきゅう》）
        about: {ja: ｜虎《とら》（｜野球《やきゅう》）, en: Tiger (baseball)}
      - id: 3-04
        yomifuda: 4
        english: FOUR
        reading: よん
        romaji: yon
        initial: 4
        efuda: ｜兎《うさぎ》（ハードル｜走《そう》）
        about: {ja: ｜兎《うさぎ》（ハードル｜走《そう》）, en: Rabbit (hurdles)}
      - id: 3-05
        yomifuda: 5
        english: FIVE
        reading: ご
        romaji: go
        initial: 5
        efuda: ｜龍《りゅう》（バドミントン）
        about: {ja: ｜龍《りゅう》（バドミントン）, en: Dragon (badminton)}
      - id: 3-06
        yomifuda: 6
        english: SIX
        reading: ろく
        romaji: roku
        initial: 6
        efuda: ｜蛇《へび》（ゴルフ）
        about: {ja: ｜蛇《へび》（ゴルフ）, en: Snake (golf)}
      - id: 3-07
        yomifuda: 7
        english: SEVEN
        reading: なな
        romaji: nana
        initial: 7
        efuda: ｜馬《うま》（｜競馬《けいば》）
        about: {ja: ｜馬《うま》（｜競馬《けいば》）, en: Horse (horse racing)}
      - id: 3-08
        yomifuda: 8
        english: EIGHT
        reading: はち
        romaji: hachi
        initial: 8
        efuda: ｜羊《ひつじ》（バレーボール）
        about: {ja: ｜羊《ひつじ》（バレーボール）, en: Sheep (volleyball)}
      - id: 3-09
        yomifuda: 9
        english: NINE
        reading: きゅう
        romaji: kyū
        initial: 9
        efuda: ｜猿《さる》（バスケットボール）
        about: {ja: ｜猿《さる》（バスケットボール）, en: Monkey (basketball)}
      - id: 3-10
        yomifuda: 10
        english: TEN
        reading: じゅう
        romaji: jū
        initial: 10
        efuda: ｜鶏《にわとり》（｜走《はし》り｜高跳《たかと》び）
        about: {ja: ｜鶏《にわとり》（｜走《はし》り｜高跳《たかと》び）, en: Chicken (high jump)}
      - id: 3-11
        yomifuda: 11
        english: ELEVEN
        reading: じゅういち
        romaji: jūichi
        initial: 11
        efuda: ｜犬《いぬ》（フリスビー）
        about: {ja: ｜犬《いぬ》（フリスビー）, en: Dog (frisbee)}
      - id: 3-12
        yomifuda: 12
        english: TWELVE
        reading: じゅうに
        romaji: jūni
        initial: 12
        efuda: ｜猪《いのしし》（スキージャンプ）
        about: {ja: ｜猪《いのしし》（スキージャンプ）, en: Boar (ski jump)}

  - id: 4
    layout: eto-4
    name: {ja: ｜十二支《じゅうにし》, en: Zodiac signs}
    description:
      ja: ｜読《よ》み｜札《ふだ》は十二支の漢字とその読み。｜絵札《えふだ》は、歴史上の人物になりきった時代劇風の動物です。
      en: The yomifuda gives the zodiac sign and its reading. The efuda shows the animal as a figure from history, in period-drama style.
    note:
      ja: ｜読《よ》み｜札《ふだ》の左の赤い文字は、読みが同じ札をまぜて遊ぶときにだけ使います。
      en: The small red words on each yomifuda are needed only in a game with other cards that read the same.
    prefix: ｜干支読《えとよ》みの
    prefix-romaji: eto-yomi no
    # The names are puns: 羊方 and 服鳥 are not typing mistakes.
    cards:
      - id: 4-01
        yomifuda: ｜子《ね》
        romaji: ne
        initial: 子
        efuda: ｜銭形《ぜにがた》チュウジ
        about: {ja: ｜銭形《ぜにがた》チュウジ, en: Zenigata Chūji (mouse)}
      - id: 4-02
        yomifuda: ｜丑《うし》
        romaji: ushi
        initial: 丑
        efuda: ｜柳生《やぎゅう》ギュウベエ
        about: {ja: ｜柳生《やぎゅう》ギュウベエ, en: Yagyū Gyūbee (cow)}
      - id: 4-03
        yomifuda: ｜寅《とら》
        romaji: tora
        initial: 寅
        efuda: ｜佐々木《ささき》コジロー
        about: {ja: ｜佐々木《ささき》コジロー, en: Sasaki Kojirō (tiger)}
      - id: 4-04
        yomifuda: ｜卯《う》
        romaji: u
        initial: 卯
        efuda: ｜宮本《みやもと》ウサシ
        about: {ja: ｜宮本《みやもと》ウサシ, en: Miyamoto Usashi (rabbit)}
      - id: 4-05
        yomifuda: ｜辰《たつ》
        romaji: tatsu
        initial: 辰
        efuda: ｜新門《しんもん》タツゴロー
        about: {ja: ｜新門《しんもん》タツゴロー, en: Shinmon Tatsugorō (dragon)}
      - id: 4-06
        yomifuda: ｜巳《み》
        romaji: mi
        initial: 巳
        efuda: ｜清水《しみず》ニョロ｜長《ちょう》
        about: {ja: ｜清水《しみず》ニョロ｜長《ちょう》, en: Shimizu Nyorochō (snake)}
      - id: 4-07
        yomifuda: ｜午《うま》
        romaji: uma
        initial: 午
        efuda: ｜東洲斎《とうしゅうさい》バラク
        about: {ja: ｜東洲斎《とうしゅうさい》バラク, en: Tōshūsai Baraku (horse)}
      - id: 4-08
        yomifuda: ｜未《ひつじ》
        romaji: hitsuji
        initial: 未
        efuda: ｜羊方《ひつじかた》トシゾー
        about: {ja: ｜羊方《ひつじかた》トシゾー, en: Hitsujikata Toshizō (sheep)}
      - id: 4-09
        yomifuda: ｜申《さる》
        romaji: saru
        initial: 申
        efuda: ｜猿飛《さるとび》サルスケ
        about: {ja: ｜猿飛《さるとび》サルスケ, en: Sarutobi Sarusuke (monkey)}
      - id: 4-10
        yomifuda: ｜酉《とり》
        romaji: tori
        initial: 酉
        efuda: ｜服鳥《はっとり》ハンゾー
        about: {ja: ｜服鳥《はっとり》ハンゾー, en: Hattori Hanzō (chicken)}
      - id: 4-11
        yomifuda: ｜戌《いぬ》
        romaji: inu
        initial: 戌
        efuda: ｜平賀《ひらが》ワンナイ
        about: {ja: ｜平賀《ひらが》ワンナイ, en: Hiraga Wannai (dog)}
      - id: 4-12
        yomifuda: ｜亥《い》
        romaji: i
        initial: 亥
        efuda: ｜猪川《いのかわ》ゴエモン
        about: {ja: ｜猪川《いのかわ》ゴエモン, en: Inokawa Goemon (boar)}
