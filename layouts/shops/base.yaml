# A row for each item, and one for each of its options.
format: 1
name: BASE
columns:
  order: 注文ID
  status: 発送状況
  product: 商品名
  product-id: 商品ID
  variation: バリエーション
  copies: 数量
  date: 注文日時
  subtotal: 合計金額
  postage: 送料
  adjustment: 調整金額
  name: 氏(配送先)
  given-name: 名(配送先)
  postcode: 郵便番号(配送先)
  prefecture: 都道府県(配送先)
  street: 住所(配送先)
  building: 住所2(配送先)
  remarks: 備考
required: [order, status, product, copies]
option-rows: 商品オプション
statuses: {未発送: build, 入金待ち: unpaid, 発送済み: shipped, キャンセル: cancelled}
