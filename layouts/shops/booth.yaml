# 宛名印刷用CSV, in Japanese or English, and 未発送注文のCSV, which has no status.
format: 1
name: BOOTH
columns:
  order: [注文番号, Order Number]
  status: [注文状況, State]
  items: [商品ID / 数量 / 商品名, Item ID / Quantity / Name]
  date: [注文日時, Created At]
  amount: [合計金額, Total Price]
  name: [氏名, Name]
  postcode: [郵便番号, ZIP code]
  prefecture: [都道府県, Prefecture]
  street: [市区町村・丁目・番地, Address Line 1]
  building: [マンション・建物名・部屋番号, Address Line 2]
  remarks: 備考
required: [order, items]
statuses:
  支払済み: build
  支払待ち: unpaid
  発送完了: shipped
  キャンセル: cancelled
  Paid: build
  Unpaid: unpaid
  Completed: shipped
  Cancelled: cancelled
  Canceled: cancelled
