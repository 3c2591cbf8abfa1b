# Your own list. docs/orders.md explains these files.
format: 1
name: karutaprint
columns:
  order: [order, 注文番号]
  shop: [shop, ショップ]
  groups: [groups, group, グループ]
  cards: [cards, card, 札]
  copies: [copies, 数量, 個数, 部数, セット数, quantity, qty]
  lang: [lang, 言語, language]
  name: [name, 氏名, 名前, お名前]
  message: [message, メッセージ]
  postcode: [postcode, 郵便番号]
  street: [address, 住所]
  date: [date, 注文日]
  amount: [amount, 金額]
required: [order]
name-in-rulebook: true
