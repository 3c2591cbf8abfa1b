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
