# The wording of sheets, box and job sheet; other papers have files beside this. A {blank} is filled in for you.
# To change a phrase, put just that line in layouts/words/ja.yaml in your own folder.
format: 1
groups: グループ {ids}
groups-several: グループ {ids}
separator: ・
run: "{all}"    # three or more groups in a row
list: "{first}、{second}"
replacements: 差し替え用
flip-long: 長辺とじ
flip-short: 短辺とじ
edge-long: 長い辺
edge-short: 短い辺
warning: ラミネートのふちや角で手を切らないよう、ご注意ください。
manual-title: "{title} あそびかた"

# Sheets and the lamination guide
sheet-label: "{set}　{sheet} / {sheets}　倍率100%（実際のサイズ）で印刷"
copy: "{set}　セット{number}"
for-order: "注文 {order}　{set}"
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
  ① 黒い丸が点線の枠の中に透けて見えますか。見えなければ、とじ方（長辺・短辺）がちがいます。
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
box-players: 2人から＋読み手1人
box-legend: 倍率100%で印刷。先に、向かい合う赤い印どうしを結んで折りすじをつけます。黒い線で切り、山折りにして、白いのりしろを内側に貼ります。

# Leaflet
leaflet-no-list: ふだの数が多いので、リストは入れていません。

# Job sheet
job-title: 作業票　{set}
job-product: 作るもの
job-materials: 用意するもの
job-settings: 印刷するファイルと設定
job-steps: 手順
job-steps-counted: "{steps}（{work}）"
count-cuts: 切るのは{count}回
count-corners: 丸める角は{count}か所
job-ticks: 札の確認（左の□は読み札、右の□は絵札。{copies}セット分）
job-ticks-yomifuda: 札の確認（読み札のみ。{copies}セット分）
job-ticks-efuda: 札の確認（絵札のみ。{copies}セット分）
label-cards: 札
label-paper: 用紙
label-pouches: フィルム
label-manual: 説明書
label-leaflet: しおり
label-box: 箱
label-tools: 道具
made: "札 {cards}枚（{copies}セット）、仕上がり {size}"
paper-card: "{paper}用紙 {count}枚。裏が透けないよう、180 g/m²（0.2 mm）ほどの厚紙"
paper-fold: "{paper}用紙 {count}枚と、のり。二つ折りにするので、普通紙でかまいません"
paper-copier: "{paper}用紙 {count}枚（コピー機の紙）。薄い紙は絵が透けます。折って貼る刷り方なら二重になります"
paper-plain: "{paper}用紙 {count}枚"
paper-box: "{paper}用紙 {count}枚（0.3 mmほどの厚紙）と、のり"
paper-box-copier: "{paper}用紙 {count}枚と、それを貼る厚紙、のり"
pouches: ラミネートフィルム（{size}、厚さ100 µm）{count}枚
tools: カッター、金属の定規、カッターマット、角丸パンチ（半径{radius} mm）
tools-knife: カッター、金属の定規、カッターマット
tool-machine: カッティングマシンとその台紙
tool-laminator: ラミネーター
tool-stapler: ホチキス
label-note: 注意
print-once: 札と箱は{copies}セット分入っているので、刷るのは1部です。
print-manual-copies: 説明書は{copies}部刷ります。
print-leaflet-copies: しおりは{copies}部刷ります。
print-leaflet: "{paper}横、倍率100%、両面（短辺とじ）。"
print-one-sided: "{paper}、倍率100%（実際のサイズ）、片面。"
print-two-sided: "{paper}、倍率100%（実際のサイズ）、両面（{edge}）。"
print-copier: ファイルは USB メモリーか、お店のアプリで持ち込みます。コピー機の「ちょっと小さめ」（縮小）は、どのファイルも「しない」にします。
print-offset: 裏面の位置は {offset} mm 補正してあります。
print-manual-pages: A5、{pages}ページ、両面（長辺とじ）。
print-manual-booklet: "{paper}横、倍率100%、両面（短辺とじ）。面付け済みなので「小冊子」の設定は使いません。"
print-manual-shop: A5、{pages}ページ、中とじ。単ページ、トンボ付き。
label-marks: トンボ
machine-files: 印刷せず、カッティングマシンのソフトで開きます。線の全体が {size} になっているか確かめます。
machine-dxf: 印刷せず、Silhouette Studio で開きます。DXFの読み込みは「As-is（そのまま）」、ページは{paper}にして、線の全体をページの中央に置き、{size} になっているか確かめます。
machine-marks: Silhouette Studio でトンボをオンにし、長さ {length} mm、太さ {thickness} mm、インセット（四辺）{inset} mm にします。
shop-x1a: PDF/X-1a、CMYK（色は近似）。仕上がり {size}、塗り足し{bleed} mm。
shop-x4: PDF/X-4、CMYK（プロファイル埋め込み）。仕上がり {size}、塗り足し{bleed} mm。
shop-backs-duplex: 1ページに1枚、おもて・うらの順です。
shop-backs-separate: 1ページに1枚。うらは backs.pdf の同じページです。
shop-backs-none: 1ページに1枚、片面です。
step-test: まず1枚だけ刷り、目盛りが50 mmあるかを確かめます。
step-test-duplex: まず1枚だけ刷り、目盛りが50 mmあるか、表と裏がずれていないかを確かめます。
step-test-separate: まず普通紙2枚に表と裏を試し刷りして、目盛りが50 mmあるかと、紙を入れ直す向きと順番を確かめます。
step-print: 札の残りと、ほかのPDFをすべて刷り、インクをよく乾かします。
step-print-copier: 札の残りと、ほかのPDFをすべて刷ります。
step-print-own: 入稿しないファイルは、手元のプリンターで刷ります。
step-separate: "{edge}を軸にして紙を裏返し、1枚目から同じ順になるよう入れ直して、backs.pdf を刷ります。"
step-fold: 中央の線で印刷面を外にして折り、内側の全面をのりで貼り合わせます。
step-shop: 印刷所に入稿します。できれば色校正を頼みます。
step-shop-laminate: 両面のラミネート（PP加工）と断裁も、あわせて頼みます。
step-laminate-sheet: 紙ごとフィルムにはさみ、フィルムの接着されている側からラミネーターに通します。
step-laminate-folded: 折った紙を2枚ずつ並べてフィルムにはさみ、フィルムの接着されている側からラミネーターに通します。
step-cut: トンボに定規を合わせ、縦の線、横の線の順にカッターで切ります。紙の端までは切らずに外枠を残すと、印が最後まで使えます。札の四隅の短い印も目安になります。
step-cut-shared: トンボに定規を合わせ、縦の線、横の線の順にカッターで切ります。1本の線で両側の札が切れるので、ずれないよう慎重に。紙の端までは切らずに外枠を残すと、印が最後まで使えます。
step-cut-machine: 紙を台紙に貼ってマシンでスキャンし、線を札に重ねて切ります。まず普通紙で試してください。
step-cut-silhouette: 黒い四角を左上にして台紙に貼り、マシンにトンボを読ませて切ります。まず普通紙で試してください。フィルムが光って読めないときは、トンボの上につや消しのテープを貼ります。
step-seal: lamination-guide.pdf の上にフィルムを置いて札を枠に並べ、ガイドは通さずに、フィルムの接着されている側からラミネートします。
step-cut-again: もう一度ガイドに重ねて赤い線で切り、札のまわりに透明なふちを{seal} mm残します。
step-pouch: 札を1枚ずつフィルムの中央にはさみ、フィルムの接着されている側からラミネーターに通します。
step-round: 四隅を半径{radius} mmに丸めます。角がとがったままだと、手を切るおそれがあります。
step-round-paper: 四隅を半径{radius} mmに丸めると、角が傷みにくくなります。
step-booklet: 説明書を刷った順に重ねて二つに折り、折り目を2か所とじます。
step-staple: 説明書をページ順に重ね、左側をとじます。
step-leaflet: しおりを、余白の印に合わせて長い辺を{along}等分、短い辺を{across}等分に折ります。題名が外側です。
step-box: 箱は、向かい合う赤い印どうしを結んで折りすじをつけてから、黒い線で切ります。山折りにして白いのりしろを内側に貼り、側面の折り返しを内側へ折りこみます。
step-count: 作業票の一覧で、札がそろっているか確かめます。
cut-outlines: 赤い線をマシンが切る
cut-first: ① 実線（縦）を切る
cut-second: ② 点線（横）を切る

# The estimate, on the job sheet and the summary
estimate-title: 費用と発送のめやす（{date} 時点の価格）
estimate-note: どれも計算上のめやすです。発送の前に、重さと厚さをはかってください。単価は karutaprint.yaml の prices で変えられます。
estimate-gaps: 「—」はわからない金額で、合計には入っていません。
yen: "{amount}円"
label-materials: 材料費
label-quantity: 数量
label-amount: 金額
label-total: 合計
label-order: 注文番号
label-parcel: 荷物
label-postage: 送料
label-price: 代金
label-fee: 手数料
label-left: 残り
cost-card-paper: 厚紙
cost-plain-paper: 普通紙
cost-box-paper: 箱の紙
cost-pouch: フィルム
cost-ink: インク
cost-copier: プリント代
cost-print-shop: 印刷所
cost-packing: 梱包材
cost-line: "{item} {yen}"
materials: "{yen}（{items}）"
print-shop-unknown: 印刷所の代金は入っていません。札1枚あたりの額を prices の materials に print-shop として書くと入ります。
parcel: 約{grams} g、{size}、厚さ約{thickness} mm
parcel-stacks: "{parcel}（{count}つの山に分けて並べたとき）"
parcel-short: "{grams} g、厚さ{thickness} mm"
postage: "{yen}（{service}。国内でいちばん安い方法）"
postage-none: 料金表にある方法では送れない大きさか重さです。宅配便の料金を調べてください。
postage-abroad: 海外あての送料は計算していません。
postage-shared: この注文のほかのセットと一緒に送ります。summary.pdf を見てください。
left: "{left}（代金 {price}から、{shop}の手数料 {fee}、送料、材料費を引いた額）"
left-direct: "{left}（代金 {price}から、送料と材料費を引いた額）"
left-in-part: 代金 {price}、{shop}の手数料 {fee}。わからない費用があるため、残りは計算していません。
left-unknown: 代金 {price}。わからない費用があるため、残りは計算していません。
left-no-fee: 代金 {price}。{shop}の手数料を prices の fees に書くと、残りを計算します。
