"""The order desk, through the app's routes."""

import pytest

from tests.support import pdf
from tests.support.app import Client
from tests.support.decks import workbook
from tests.support.running import INPUTS, write


@pytest.fixture
def client():
    write("karutaprint.yaml", "format: 1\n")
    client = Client()
    client.ask("orders/files", (INPUTS / "orders/booth-variations.csv").read_bytes(), name="a.csv")
    return client


def answer(client, *groups):
    for unknown, chosen in zip(client.ask("orders")["unknown"], groups, strict=True):
        client.change({**unknown, "op": "product", "groups": chosen})


def test_an_order_with_nothing_to_print_still_gets_its_slip(client):
    answer(client, [], ["4"])
    made = client.finish("orders/make", {})
    assert made["problems"] == []
    papers = {order: [file["name"] for file in files] for order, files in made["result"]["papers"]}
    assert papers["6001"] == ["slip.pdf"]
    assert "グループ3" in pdf.text("build/orders/6001/slip.pdf")


def test_a_gifts_mistake_names_its_order(client):
    answer(client, ["3"], ["4"])
    client.change({"op": "gift", "order": "booth:6002", "value": {"message": "🎉"}, "was": None})
    (problem,) = client.ask("orders")["problems"]
    assert (problem["code"], problem["place"]) == ("no-glyph", "A gift message for order 6002")


def test_one_gift_is_changed_and_the_users_other_rows_stay(client):
    answer(client, ["3"], ["4"])
    workbook(["注文番号", "メッセージ"], ["6001", "いち"], ["6002", "に"], name="orders/gifts.xlsx")
    was = client.ask("orders")["orders"][0]["gift"]
    client.change({"op": "gift", "order": "booth:6001", "value": {}, "was": was})
    assert [order["dedication"] for order in client.ask("orders")["orders"]] == [[], ["に"]]
