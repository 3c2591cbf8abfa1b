"""The order lists that can be read, each known by its headers.

The shops publish no specification and their columns vary, so only a few are required.
"""

from karutaprint.load.formats.tables import TableKind

OWN = TableKind(
    "karutaprint",
    {
        "order": ("order", "注文番号"),
        "name": ("name", "氏名", "名前", "お名前"),
        "groups": ("groups", "group", "グループ"),
        "copies": ("copies", "数量", "個数", "部数", "セット数", "quantity", "qty"),
        "lang": ("lang", "言語", "language"),
        "message": ("message", "メッセージ"),
    },
    ("order", "groups"),
)
BOOTH = TableKind(
    "BOOTH",
    {
        "order": ("注文番号",),
        "status": ("注文状況",),
        "items": ("商品ID / 数量 / 商品名",),
        "name": ("氏名",),
        "postcode": ("郵便番号",),
        "prefecture": ("都道府県",),
        "street": ("市区町村・丁目・番地",),
        "building": ("マンション・建物名・部屋番号",),
        "remarks": ("備考",),
    },
    ("order", "status", "items"),
)
BASE = TableKind(
    "BASE",
    {
        "order": ("注文ID",),
        "status": ("発送状況",),
        "product": ("商品名",),
        "product_id": ("商品ID",),
        "variation": ("バリエーション",),
        "copies": ("数量",),
        "name": ("氏(配送先)",),
        "given_name": ("名(配送先)",),
        "postcode": ("郵便番号(配送先)",),
        "prefecture": ("都道府県(配送先)",),
        "street": ("住所(配送先)",),
        "building": ("住所2(配送先)",),
        "remarks": ("備考",),
    },
    ("order", "status", "product", "copies"),
)
ORDER_LISTS = (OWN, BOOTH, BASE)

STATUSES = {
    BOOTH.name: {"支払済み": "build", "支払待ち": "skip", "発送完了": "skip", "キャンセル": "skip"},
    BASE.name: {"未発送": "build", "入金待ち": "skip", "発送済み": "skip", "キャンセル": "skip"},
}
BASE_OPTION = "商品オプション"
"""How BASE names a row that is an option on the item before it."""
