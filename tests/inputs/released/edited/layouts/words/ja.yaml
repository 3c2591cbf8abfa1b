format: 1
ruler-note: わたしのものさし
sheet-label: "{set} の {sheet}まいめ（ぜんぶで{sheets}）"
lang-ja: 【にほんご】
slip-thanks: まいどありがとう
