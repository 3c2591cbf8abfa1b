# The packing slip and the summary. To change a phrase, put its line in your own ja.yaml.
format: 1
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
slip-leaflet: あそびかたのしおり
slip-box: 箱
slip-of-shop: "{number}（{shop}）"
slip-date: ご注文日
slip-day: "{year}年{month}月{day}日"
slip-amount: ご注文金額
slip-subtotal: 商品の合計
slip-yomifuda-efuda: "{ids} の読み札と絵札"
slip-yomifuda: "{ids} の読み札"
slip-efuda: "{ids} の絵札"
summary-title: 注文のまとめ
summary-note: これから印刷する注文だけを数えています。刷り終えたら、印刷済みにしてください。
groups-in-ja: "{groups}（日本語）"
groups-in-en: "{groups}（英語）"
summary-needs: 用意するもの
summary-orders: これから印刷する注文（{count}件）
summary-skipped: そのほかの注文（{count}件）
summary-stale: 今の内容と設定では、まだ作っていません
summary-status: 状況
summary-in-part: "{status}（一部の商品のみ）"
count-cards: "{count}枚"
summary-nothing: これから印刷する注文はありません。
summary-notes: ※ {notes}
summary-gift: 名前・メッセージ入り
summary-extras: 同梱品・オプションあり
summary-remarks: 備考あり
summary-kept: 前に作ったときの名前・住所のまま
summary-files: 使うファイル
summary-sheets: すべての注文の札（cards.pdf）をつないだものです。{how}
summary-folders: 注文ごとのフォルダ
summary-papers: 納品書（slip.pdf）、作業票（job.pdf）と、札以外に印刷するものが入っています。
summary-click-post: クリックポストの「まとめ申込」で読み込みます。印刷済みにする前に申し込んでください。
summary-by-hand: 宛名を別に用意する注文
summary-done: 印刷済みの注文（{count}件）
to-print-title: これから印刷する札
