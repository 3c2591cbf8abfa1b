# A row for each item.
format: 1
name: Creema
columns:
  order: 注文ID
  status: ステータス
  product: 作品タイトル
  variation: 種類
  copies: 数量
  option: ギフトラッピング
  date: 購入日
  amount: ご注文金額
  name: 氏名
  postcode: 郵便番号
  street: 住所
  remarks: 備考
required: [order, status, product, copies]
statuses: {発送準備: build, 入金待ち: unpaid, 発送完了: shipped, キャンセル: cancelled}
