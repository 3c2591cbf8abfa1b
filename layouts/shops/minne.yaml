# A row for each item.
format: 1
name: minne
columns:
  order: 注文ID
  status: 注文状況
  product: 作品名
  product-id: 作品管理番号
  copies: 数量
  date: 注文日
  amount: 注文の合計
  name: 配送先の氏名
  postcode: 配送先の郵便番号
  street: 配送先の住所1
  building: 配送先の住所2
  remarks: 備考
required: [order, status, product, copies]
statuses:
  発送準備中: build
  入金待ち: unpaid
  発送済み: shipped
  発送完了: shipped
  キャンセル: cancelled
