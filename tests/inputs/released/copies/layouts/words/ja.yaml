# The wording of everything but the cards and the rulebook. A {blank} is filled in for you.
# To change a phrase, put just that line in layouts/words/ja.yaml in your own folder.
format: 1
groups: グループ {ids}
separator: ・
list: "{first}、{second}"
replacements: 差し替え用
flip-long: 長辺とじ
flip-short: 短辺とじ
edge-long: 長い辺
edge-short: 短い辺
warning: ラミネートのふちや角で手を切らないよう、ご注意ください。
manual-title: "{title} あそびかた"

# Sheets and the lamination guide
sheet-label: "{set}　{sheet} / {sheets}　倍率100%（実際のサイズ）で印刷 print at 100 %"
ruler-note: 50 mm　定規で確かめてください
guide-title: ラミネート用ガイド
guide-card: ここに札を置く
guide-label: フィルムの下に敷きます（はさまない）。ラミネート後に赤い線で切り、角を半径{radius} mmに。仕上がり {size}

# Calibration
calibrate-title: 両面印刷のずれを測る
calibrate-front: 両面印刷のずれを測る（おもて）
calibrate-print: 札と同じ紙に、倍率100%（実際のサイズ）、両面（{edge}）で印刷します。手差しのときは、札の裏を刷るときと同じ向きで入れ直します。刷れたら、うらの面を見てください。
calibrate-back: 両面印刷のずれを測る（うら）
calibrate-read: |
  この面を手前にして文字が読める向きに持ち、明かりにかざします。
  ① 黒い丸が点線の枠の中に透けて見えますか。見えなければ、とじ方向（--flip）がちがいます。
  ② おもての縦の線が、Xの目盛りのどこを通るかを読みます。右が＋です。
  ③ おもての横の線が、Yの目盛りのどこを通るかを読みます。下が＋です。
  長い目盛りは1 mmごと、短い目盛りは0.5 mmです。
calibrate-use: |
  読んだ数をそのまま使います。Xが＋1.5、Yが−2なら、karutaprint.yaml に次の1行を書きます。
  back-offset: 1.5,-2
  赤い丸は今の設定（{offset}）の位置です。十字の中心が丸の中にあれば、もう合っています。

# Box
box-contents: 読み札・絵札 各{pairs}枚
box-tray: 身箱 {size}、深さ{depth} mm
box-lid: ふた {size}、深さ{depth} mm
box-legend: 倍率100%で印刷。実線を切り、点線を山折りにして、白いのりしろを内側に貼ります。

# Job sheet
job-title: 作業票　{set}
job-materials: 用意するもの
job-settings: 印刷の設定
job-steps: 手順
job-ticks: 札の確認（左の□は読み札、右の□は絵札。{copies}セット分）
label-cards: 札
label-paper: 用紙
label-pouches: フィルム
label-manual: 説明書
label-box: 箱
label-tools: 道具
made: "{cards}枚（{copies}セット）、仕上がり {size}"
paper-card: "{paper}用紙 {count}枚。裏が透けないよう、180 g/m²（0.2 mm）ほどの厚紙"
paper-fold: "{paper}用紙 {count}枚と、のり。二つ折りにするので、普通紙でかまいません"
paper-copier: "{paper}用紙 {count}枚（コピー機の紙）。薄い紙は絵が透けます。--backs fold なら二重になります"
paper-plain: "{paper}用紙 {count}枚"
paper-box: "{paper}用紙 {count}枚（0.3 mmほどの厚紙）と、のり"
paper-box-copier: "{paper}用紙 {count}枚と、それを貼る厚紙、のり"
pouches: "{size} を{count}枚（厚さ100 µm）"
tools: カッター、金属の定規、カッターマット、角丸パンチ（半径{radius} mm）
tool-laminator: ラミネーター
tool-stapler: ホチキス
label-note: 注意
print-once: 札と箱は{copies}セット分入っているので、刷るのは1部です。
print-manual-copies: 説明書は{copies}部刷ります。
print-one-sided: "{paper}、倍率100%（実際のサイズ）、片面。"
print-two-sided: "{paper}、倍率100%（実際のサイズ）、両面（{edge}）。"
print-copier: どのファイルも「ちょっと小さめ」は「しない」にします。
print-offset: 裏面の位置は {offset} mm 補正してあります。
print-manual-pages: A5、{pages}ページ、両面（長辺とじ）。
print-manual-booklet: A4横、倍率100%、両面（短辺とじ）。面付け済みなので「小冊子」の設定は使いません。
print-manual-shop: A5、{pages}ページ、中とじ。単ページ、トンボ付き。
shop-x1a: PDF/X-1a、CMYK（色は近似）。仕上がり {size}、塗り足し{bleed} mm。
shop-x4: PDF/X-4、CMYK（プロファイル埋め込み）。仕上がり {size}、塗り足し{bleed} mm。
shop-backs-duplex: 1ページに1枚、おもて・うらの順です。
shop-backs-separate: 1ページに1枚。うらは backs.pdf の同じページです。
shop-backs-none: 1ページに1枚、片面です。
step-test: まず1枚だけ刷り、目盛りが50 mmあるかを確かめます。
step-test-duplex: まず1枚だけ刷り、目盛りが50 mmあるか、表と裏がずれていないかを確かめます。
step-test-separate: まず普通紙2枚に表と裏を試し刷りして、目盛りが50 mmあるかと、紙を入れ直す向きと順番を確かめます。
step-print: 残りを刷り、インクをよく乾かします。
step-print-copier: 残りを刷ります。
step-separate: "{edge}を軸にして紙を裏返し、1枚目から同じ順になるよう入れ直して、backs.pdf を刷ります。"
step-fold: 中央の線で印刷面を外にして折り、内側の全面をのりで貼り合わせます。
step-shop: 印刷所に入稿します。できれば色校正を頼みます。
step-shop-laminate: 両面のラミネート（PP加工）と断裁も、あわせて頼みます。
step-laminate-sheet: 紙ごとフィルムにはさみ、閉じている辺からラミネーターに通します。
step-laminate-folded: 折った紙を2枚ずつ並べてフィルムにはさみ、閉じている辺からラミネーターに通します。
step-cut: トンボに定規を合わせ、縦の線、横の線の順にカッターで切ります。紙の端までは切らずに外枠を残すと、印が最後まで使えます。札の四隅の短い印も目安になります。
step-seal: lamination-guide.pdf の上にフィルムを置いて札を枠に並べ、ガイドは通さずに、閉じている辺からラミネートします。
step-cut-again: もう一度ガイドに重ねて赤い線で切り、札のまわりに透明なふちを{seal} mm残します。
step-pouch: 札を1枚ずつフィルムの中央にはさみ、閉じている辺からラミネーターに通します。
step-round: 四隅を半径{radius} mmに丸めます。角がとがったままだと、手を切るおそれがあります。
step-round-paper: 四隅を半径{radius} mmに丸めると、角が傷みにくくなります。
step-booklet: 説明書を刷った順に重ねて二つに折り、折り目を2か所とじます。
step-staple: 説明書をページ順に重ね、左側をとじます。
step-box: 箱を実線で切り、点線に折りすじをつけます。白いのりしろを内側に貼り、壁の外側の折り返しを内側へ折ります。説明書は箱に添えます。
step-count: 下の表で、札がそろっているか確かめます。
cut-first: ① 実線（縦）を切る
cut-second: ② 点線（横）を切る

# Packing slip and summary
slip-title: 納品書
slip-thanks: このたびはご注文いただき、ありがとうございます。下記のとおりお届けします。
slip-number: 注文番号
slip-name: お名前
slip-addressee: "{name} 様"
slip-address: お届け先
slip-remarks: 備考
slip-contents: 内容
slip-item: 品名
slip-quantity: 数量
slip-packed: 確認
slip-cards: 読み札・絵札 各{pairs}枚
slip-manual-ja: 説明書
slip-manual-en: 説明書（英語）
summary-title: 注文のまとめ
summary-note: この注文リストの全体です。前に作った注文や、もう印刷した注文も入っています。
lang-ja: （日本語）
lang-en: （英語）
summary-needs: 全部で必要なもの
summary-orders: 注文（{count}件）
summary-skipped: 数に入れていない注文（{count}件）
summary-stale: 今の内容と設定では、まだ作っていません
summary-status: 状況
summary-in-part: "{status}（一部の商品のみ）"
count-cards: "{count}枚"
