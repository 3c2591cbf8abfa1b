# The reader page, the notes for online tables, and the shop's pictures.
# To change a phrase, put its line in your own ja.yaml.
format: 1
reader-language: 日本語
reader-no-script: この画面では動きません。ブラウザーで開いてください。iPhone と iPad では、ウェブサイトに置いたものを開きます。
reader-groups: つかう ふだ
reader-group: グループ {id}
reader-count: "{count}まい"
reader-ordinary: かるたを よむ
reader-ordinary-about: 読み手は おまかせ。みんなで 取ろう
reader-table: オリジナルルール
reader-table-about: 場に出ている ふだだけを 読みます
reader-practice: ひとりで れんしゅう
reader-practice-about: ふだを タッチして タイムに ちょうせん
reader-continue: つづきから
reader-restart: はじめから
reader-home: メニュー
reader-settings: せってい
reader-close: とじる
reader-start: はじめる
reader-ready: 絵ふだを ならべたら、はじめましょう
reader-next: つぎへ
reader-again: もういちど
reader-back: もどる
reader-answer: こたえ
reader-auto: じどう
reader-finish: おわる
reader-end: おしまい！
reader-end-ordinary: いちばん たくさん 取った人の かちです
reader-end-table: 山ふだが 早く なくなった人の かちです
reader-replay: もういちど あそぶ
reader-pick: めくった 絵ふだを ぜんぶ タッチしてね
reader-call: この{count}まいで よむ
reader-call-more: 2まい いじょう えらんでね
reader-wait: よーい……
reader-taken: 取った！ つぎへ
reader-left: のこり {count}まい
reader-practice-ready: "読まれた ふだを タッチしてね\nおてつきは ＋{seconds}びょう"
reader-seconds: "{seconds}びょう"
reader-misses: おてつき {count}回
reader-best: さいこう きろく {seconds}びょう
reader-new-best: しんきろく！
reader-no-voice: この端末には、このふだを読める声がありません。大きな文字を見て読んでください。
reader-speed: 読む はやさ
reader-gap: じどう：こたえまでの 時間
reader-laid: れんしゅうで ならべる数
reader-cue: 読む前に 音を ならす
reader-english: 英語が 書いてある ふだは 英語で 読む
reader-keys: キーボード：→ つぎへ　← もどる　R もういちど　A こたえ

pile-yomifuda: 読み札
pile-efuda: 絵札
udonarium-note: |
  ユドナリウムへの読み込み方

  1. ブラウザーでユドナリウムを開きます。
  2. udonarium-efuda.zip を、展開せずにテーブルへドラッグします。絵札の山札ができます。
  3. udonarium-yomifuda.zip を、少し離れた場所へドラッグします。読み札の山札ができます。
  4. 山札を右クリックして「シャッフル」、続けて「すべて正位置にする」を選びます。
     シャッフルだけでは、半分ほどの札が逆さまになります。
tabletop-note: |
  Tabletop Simulator への読み込み方

  1. このフォルダーの .jpg をすべて、次のフォルダーにコピーします。
       ドキュメント\My Games\Tabletop Simulator\Mods\Images
  2. {file} を、次のフォルダーにコピーします。
       ドキュメント\My Games\Tabletop Simulator\Saves\Saved Objects
  3. ゲームの中で Objects → Saved Objects から選びます。
  4. このままでは、画像は自分のパソコンでしか見えません。ほかの人と遊ぶときは、
     Modding → Cloud Manager で画像をアップロードしてください。

  画像が出ないときは、Objects → Components → Custom → Deck で次のように指定します。
  Back is Hidden はオンにします。

  {sheets}
tabletop-sheet: "Face: {faces}　Back: {backs}　Width: {across}　Height: {down}　Number: {cards}"
tabletop-sheet-unique: "Face: {faces}　Back: {backs}　Width: {across}　Height: {down}　Number: {cards}　Unique Backs: オン"

shop-facts: "{first}　｜　{second}"
shop-size: 札の大きさ
shop-measure: "{size}"
shop-contents: セットの中身
shop-scale: ※ 縮尺は品物ごとに異なります。
shop-rulebook: 説明書
shop-pile: "{kind} {count}枚"
